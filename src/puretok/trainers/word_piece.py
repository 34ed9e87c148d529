"""Trains WordPiece: merges pairs as BPE does, and keeps only the vocabulary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from puretok.common import checks
from puretok.component.base import Setting
from puretok.models import Model, WordPiece
from puretok.pipeline.added_tokens import AddedToken
from puretok.trainers.base import callback
from puretok.trainers.bpe import MergingTrainer
from puretok.trainers.merging import OnMerge
from puretok.trainers.progress import OnProgress, Progress


class WordPieceTrainer(MergingTrainer):
    """Trains a `models.WordPiece`, with the options of `BpeTrainer`.

    With `score="frequency"` it merges the most frequent pair, as the reference does. With
    `score="likelihood"` it merges the pair with the highest count(ab) / (count(a) x count(b)).
    """

    _model_type = WordPiece

    score = Setting(checks.one_of("frequency", "likelihood"))

    def __init__(
        self,
        vocab_size: int = 30000,
        min_frequency: int = 0,
        show_progress: bool = True,
        special_tokens: Iterable[str | AddedToken] = (),
        limit_alphabet: int | None = None,
        initial_alphabet: Iterable[str] = (),
        continuing_subword_prefix: str | None = "##",
        end_of_word_suffix: str | None = None,
        *,
        max_token_length: int | None = None,
        score: str = "frequency",
        on_merge: OnMerge | None = None,
        on_progress: OnProgress | None = None,
        **unknown: object,
    ) -> None:
        super().__init__(vocab_size, show_progress, special_tokens, on_progress, unknown)
        self.min_frequency = min_frequency
        self.limit_alphabet = limit_alphabet
        self.initial_alphabet = initial_alphabet
        self.continuing_subword_prefix = continuing_subword_prefix
        self.end_of_word_suffix = end_of_word_suffix
        self.max_token_length = max_token_length
        self.score = score
        self.on_merge = callback(on_merge, "on_merge")

    def _train(self, words: Mapping[str, int], model: WordPiece, progress: Progress) -> Model:
        suffix = self.end_of_word_suffix or model.end_of_word_suffix
        vocab, _ = self._learn(words, suffix, progress, by_likelihood=self.score == "likelihood")
        return WordPiece(
            vocab,
            unk_token=model.unk_token,
            max_input_chars_per_word=model.max_input_chars_per_word,
            continuing_subword_prefix=self.continuing_subword_prefix or "",
            # The reference's model knows no suffix, so ours has one only if it was made with one.
            end_of_word_suffix=model.end_of_word_suffix and suffix,
        )

"""Trains BPE: merges the most frequent pair of symbols until the vocabulary is full."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from puretok.common import checks
from puretok.component.base import Setting
from puretok.models import BPE, Model
from puretok.pipeline.added_tokens import AddedToken
from puretok.trainers.base import Trainer, callback, first_characters
from puretok.trainers.merging import Merger, OnMerge, choose_alphabet
from puretok.trainers.progress import OnProgress, Progress


class MergingTrainer(Trainer):
    """The settings and the steps that BPE and WordPiece share."""

    min_frequency = Setting(checks.natural)
    limit_alphabet = Setting(checks.optional(checks.natural))
    initial_alphabet = Setting(first_characters)
    continuing_subword_prefix = Setting(checks.optional(checks.string))
    end_of_word_suffix = Setting(checks.optional(checks.string))
    max_token_length = Setting(checks.optional(checks.natural))
    on_merge: OnMerge | None = None

    def _first_tokens(self, words: Mapping[str, int]) -> list[str]:
        alphabet = choose_alphabet(words, self.initial_alphabet, self.limit_alphabet)
        return [*self._special_texts(), *alphabet]

    def _last_tokens(self) -> list[str]:
        return []

    def _learn(
        self,
        words: Mapping[str, int],
        suffix: str | None,
        progress: Progress,
        *,
        by_likelihood: bool = False,
    ) -> tuple[dict[str, int], list[tuple[str, str]]]:
        prefix = self.continuing_subword_prefix or ""
        merger = Merger(words, self._first_tokens(words), prefix, suffix or "")
        start = len(merger.vocab)
        last = [token for token in self._last_tokens() if token not in merger.vocab]
        remedy = "" if self.initial_alphabet else "keep fewer characters with limit_alphabet"
        self._check_room(start + len(last), "the special tokens and the alphabet", remedy)

        size = self.vocab_size - len(last)
        progress.start("Merging pairs", size - start)
        # The reference's limit is exclusive, and does not apply to pairs of single characters.
        longest = None if self.max_token_length is None else self.max_token_length - 1
        merges = []
        for merge in merger.merges(
            size,
            min_count=max(self.min_frequency, 1),
            longest=longest,
            by_likelihood=by_likelihood,
        ):
            merges.append((merge.left, merge.right))
            if self.on_merge is not None:
                self.on_merge(merge)
            progress.advance(len(merger.vocab) - start)
        progress.finish(len(merger.vocab) - start)
        for token in last:
            merger.vocab.setdefault(token, len(merger.vocab))
        return merger.vocab, merges


class BpeTrainer(MergingTrainer):
    """Trains a `models.BPE`. Of equally frequent pairs, the one with the smallest ids goes first.

    `vocab_size` counts the special tokens, the alphabet and the merges. Training stops early when
    no pair occurs `min_frequency` times. `on_merge` is called with each `Merge`, and `on_progress`
    with the stage, the steps done and their total, if known.
    """

    _model_type = BPE

    def __init__(
        self,
        vocab_size: int = 30000,
        min_frequency: int = 0,
        show_progress: bool = True,
        special_tokens: Iterable[str | AddedToken] = (),
        limit_alphabet: int | None = None,
        initial_alphabet: Iterable[str] = (),
        continuing_subword_prefix: str | None = None,
        end_of_word_suffix: str | None = None,
        max_token_length: int | None = None,
        *,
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
        self.on_merge = callback(on_merge, "on_merge")

    def _train(self, words: Mapping[str, int], model: BPE, progress: Progress) -> Model:
        vocab, merges = self._learn(words, self.end_of_word_suffix, progress)
        return BPE(
            vocab,
            merges,
            dropout=model.dropout,
            unk_token=model.unk_token,
            continuing_subword_prefix=self.continuing_subword_prefix,
            end_of_word_suffix=self.end_of_word_suffix,
            fuse_unk=model.fuse_unk,
            byte_fallback=model.byte_fallback,
            ignore_merges=model.ignore_merges,
        )

"""Trains WordLevel: keeps the most frequent words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from puretok.common import checks
from puretok.component.base import Setting
from puretok.models import Model, WordLevel
from puretok.pipeline.added_tokens import AddedToken
from puretok.trainers.base import Trainer
from puretok.trainers.progress import OnProgress, Progress


class WordLevelTrainer(Trainer):
    """Trains a `models.WordLevel`: the special tokens, then words by count and then by spelling."""

    _model_type = WordLevel

    min_frequency = Setting(checks.natural)

    def __init__(
        self,
        vocab_size: int = 30000,
        min_frequency: int = 0,
        show_progress: bool = True,
        special_tokens: Iterable[str | AddedToken] = (),
        *,
        on_progress: OnProgress | None = None,
        **unknown: object,
    ) -> None:
        super().__init__(vocab_size, show_progress, special_tokens, on_progress, unknown)
        self.min_frequency = min_frequency

    def _train(self, words: Mapping[str, int], model: WordLevel, progress: Progress) -> Model:
        specials = self._special_texts()
        self._check_room(len(specials) or 1, "the special tokens" if specials else "any word")
        common = sorted(word for word, count in words.items() if count >= self.min_frequency)
        common.sort(key=words.__getitem__, reverse=True)
        # As in the reference, a special token that is also a word takes the word's id.
        tokens = [*specials, *common][: self.vocab_size]
        vocab = {token: number for number, token in enumerate(tokens)}
        return WordLevel(vocab, unk_token=model.unk_token)

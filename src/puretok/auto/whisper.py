"""Whisper's ids hold more than the transcript, and `decode` leaves the rest out."""

from __future__ import annotations

from puretok.tokenizer import Tokenizer


def transcript(tokenizer: Tokenizer, ids: list[int], skip_special_tokens: bool) -> str:
    """The text without timestamps such as `<|0.02|>`. A prompt goes with the special tokens."""
    if skip_special_tokens and ids[:1] == [tokenizer.token_to_id("<|startofprev|>")]:
        start = tokenizer.token_to_id("<|startoftranscript|>")
        ids = ids[ids.index(start) :] if start is not None and start in ids else []
    first, *others = tokenizer.decode(ids, skip_special_tokens).split("<|")
    return first + "".join(map(_without_timestamp, others))


def _without_timestamp(part: str) -> str:
    inside, closing, rest = part.partition("|>")
    seconds, _, fraction = inside.partition(".")
    return rest if closing and seconds.isdecimal() and fraction.isdecimal() else f"<|{part}"

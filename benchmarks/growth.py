"""How the time and memory of single calls grow with ten times the work: `-m benchmarks.growth`."""

from __future__ import annotations

import tracemalloc
from collections.abc import Callable
from typing import Any

import tokenizers

import puretok
from benchmarks.peers import print_table
from benchmarks.worker import timed
from dev.assets import real_tokenizer

# A case prepares a call of the given size, from a library and a tokenizer of its own.
Call = Callable[[], object]
Case = Callable[[Any, Any, int], Call]

_BERT, _GPT2 = "google-bert/bert-base-uncased", "openai-community/gpt2"
_SENTENCE = "The naïve fox isn't jumping over 13 lazy dogs. "


def _text(size: int) -> str:
    return (_SENTENCE * (size // len(_SENTENCE) + 1))[:size]


def _merge(library: Any, tokenizer: Any, size: int) -> Call:
    encodings = tokenizer.encode_batch([_SENTENCE] * size, add_special_tokens=False)
    return lambda: library.Encoding.merge(encodings).offsets


def _look_up(method: str, words: bool = False) -> Case:
    def case(_: Any, tokenizer: Any, size: int) -> Call:
        text = _text(size).split() if words else _text(size)

        def call() -> object:
            find = getattr(tokenizer.encode(text, is_pretokenized=words), method)
            return list(map(find, range(size)))

        return call

    return case


def _truncated_pair(read: Callable[[Any], object]) -> Case:
    def case(_: Any, tokenizer: Any, size: int) -> Call:
        tokenizer.enable_truncation(512)
        return lambda: read(tokenizer.encode(_text(size), _text(size)))

    return case


def _windows(_: Any, tokenizer: Any, size: int) -> Call:
    tokenizer.enable_truncation(512, 128)
    return lambda: [window.byte_offsets for window in tokenizer.encode(_text(size)).overflowing]


def _blank_lines(field: str, **strip: bool) -> Case:
    def case(library: Any, tokenizer: Any, size: int) -> Call:
        tokenizer.add_tokens([library.AddedToken("\n", **strip)])
        return lambda: getattr(tokenizer.encode("\n" * size), field)

    return case


def _warm(method: str, ending: str = "") -> Case:
    def case(_: Any, tokenizer: Any, size: int) -> Call:
        text = _text(size) + ending
        return lambda: getattr(tokenizer, method)(text)

    return case


def _stream(library: Any, tokenizer: Any, size: int) -> Call:
    ids = tokenizer.encode(_text(5 * size)).ids[:size]

    def call() -> object:
        stream = library.decoders.DecodeStream(ids)
        return [stream.step(tokenizer, id) for id in ids]

    return call


# The tokenizer, the case, its larger size, and whether the reference can run it in a few seconds.
_CASES: dict[str, tuple[str, Case, int, bool]] = {
    "`Encoding.merge` of {} encodings": (_BERT, _merge, 5_000, True),
    "`char_to_token` of {} characters": (_BERT, _look_up("char_to_token"), 50_000, True),
    "`char_to_word` of {}, given as words": (_BERT, _look_up("char_to_word", True), 50_000, True),
    "`word_to_chars` of {} words": (_BERT, _look_up("word_to_chars"), 50_000, True),
    "`token_to_chars` of {} tokens": (_BERT, _look_up("token_to_chars"), 50_000, True),
    "`tokens` of a truncated pair, {} characters each": (
        _BERT, _truncated_pair(lambda pair: pair.tokens), 100_000, False,
    ),
    "`byte_offsets` of all windows of {} characters": (_BERT, _windows, 500_000, False),
    "ids of {} added line feeds with `rstrip`": (
        _GPT2, _blank_lines("ids", rstrip=True), 100_000, False,
    ),
    "offsets of {} added line feeds with `rstrip`": (
        _GPT2, _blank_lines("offsets", rstrip=True), 10_000, False,
    ),
    "offsets of {} added line feeds with `lstrip`": (
        _GPT2, _blank_lines("offsets", lstrip=True), 10_000, True,
    ),
    "`encode` of {} characters": (_GPT2, _warm("encode"), 500_000, True),
    "`encode` of {} characters and a NUL": (_GPT2, _warm("encode", "\0"), 500_000, True),
    "`count` of {} characters": (_GPT2, _warm("count"), 5_000_000, False),
    "{} stream steps after as long a prompt": (_GPT2, _stream, 20_000, True),
}  # fmt: skip


def _prepared(library: Any, name: str, case: Case, size: int) -> Call:
    return case(library, library.Tokenizer.from_file(str(real_tokenizer(name))), size)


def _seconds(call: Call) -> float:
    return min(timed(call)[0] for _ in range(3))


def _megabytes(call: Call) -> float:
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth() -> None:
    rows = []
    for title, (name, case, size, has_peer) in _CASES.items():
        calls = [_prepared(puretok, name, case, each) for each in (size // 10, size)]
        (quick, slow), (little, much) = map(_seconds, calls), map(_megabytes, calls)
        peer = has_peer and timed(_prepared(tokenizers, name, case, size))[0]
        rows.append(
            [
                title.format(f"{size:,}"),
                f"{slow:.3f} s ({slow / quick:.0f}x)",
                f"{much:.1f} MB ({much / little:.0f}x)",
                f"{slow / peer:.2f}" if peer else "",
            ]
        )
    print_table(["Call (growth from a tenth)", "time", "peak memory", "time / reference's"], rows)


if __name__ == "__main__":
    growth()

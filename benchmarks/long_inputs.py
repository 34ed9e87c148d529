"""How time grows from 100,000 to 1,000,000 characters of the inputs that break tokenizers."""

from __future__ import annotations

import base64
import random
from collections.abc import Callable
from functools import partial

from benchmarks.growth import growth
from benchmarks.peers import Choice, print_table, tokenizer_path
from benchmarks.worker import timed
from puretok import Regex, Tokenizer, normalizers

_SIZES = 100_000, 1_000_000


def _inputs(size: int, special: str) -> dict[str, str]:
    rng = random.Random(0)
    common_ideographs = (
        "的一是不了人我在有他这为之大来以个中上们到说国和地也子时道出而要于就下得可你年生"
    )
    texts = {
        "one letter": "a" * size,
        "spaces": " " * size,
        "newlines": "\n" * size,
        "digits": "".join(rng.choices("0123456789", k=size)),
        "base64": base64.b64encode(rng.randbytes(size)).decode(),
        "unspaced Chinese": "".join(rng.choices(common_ideographs, k=size)),
        "combining marks": "a" + "\u0301\u0323" * size,
        "a special token": special * size,
    }
    return {name: text[:size] for name, text in texts.items()}


def _growth(runs: list[Callable[[], object]]) -> str:
    small, large = (timed(run)[0] for run in runs)
    return f"{large:.2f} s ({large / small:.0f}x)"


def long_inputs(choice: Choice) -> None:
    rows: dict[str, list[str]] = {}
    for name in choice.tokenizers:
        load = partial(Tokenizer.from_file, tokenizer_path(name))
        special = next(iter(load().get_added_tokens_decoder().values())).content
        small, large = (_inputs(size, special) for size in _SIZES)
        for kind in large:
            for field in ("ids", "offsets"):
                runs = [partial(_read, load(), texts[kind], field) for texts in (small, large)]
                rows.setdefault(f"{kind}, {field}", []).append(_growth(runs))
    header = ["1,000,000 characters (growth from 100,000)", *choice.tokenizers]
    print_table(header, [[kind, *cells] for kind, cells in rows.items()])
    replace = normalizers.Replace(Regex(r"\s+$"), "").normalize_str
    cell = _growth([partial(replace, " " * size + "a") for size in _SIZES])
    print(f"`\\s+$` on spaces and a letter: {cell}\n")
    growth()


def _read(tokenizer: Tokenizer, text: str, field: str) -> object:
    return getattr(tokenizer.encode(text), field)

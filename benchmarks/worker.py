"""Times one library in its own process, in CPython or Pyodide: `worker.py JOB_AS_JSON`."""

from __future__ import annotations

import gc
import json
import sys
import time
import zlib
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path
from typing import Any

DOCUMENT_CHARACTERS = 4000
SENTENCE = "The quick brown fox isn't jumping over 13 lazy dogs."

# Processor time is steadier on a shared machine. Pyodide has only the wall clock, as Node has.
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def documents(path: str) -> list[str]:
    text = Path(path).read_bytes().decode()
    return [text[at : at + DOCUMENT_CHARACTERS] for at in range(0, len(text), DOCUMENT_CHARACTERS)]


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    gc.collect()
    start = clock()
    result = work()
    return clock() - start, result


def loader(library: str) -> Callable[[str], Any]:
    """puretok is imported anew, so that nothing it cached for an earlier cell helps this one."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "puretok"]:
        del sys.modules[name]
    module = __import__(library)
    if library == "puretok":  # Importing is measured on its own.
        for name in ("scanner", "formats.detect", "formats.files"):
            __import__(f"puretok.{name}")
    if library == "tokie":
        return module.Tokenizer.from_json
    if hasattr(module.Tokenizer, "compile"):
        return lambda path: module.Tokenizer.from_file(path).compile()
    return module.Tokenizer.from_file


def two_passes(library: str, tokenizer_path: str, text_path: str) -> dict[str, Any]:
    texts = documents(text_path)
    encode = loader(library)(tokenizer_path).encode

    def run() -> list[list[int]]:
        return [encode(text, add_special_tokens=False).ids for text in texts]

    first, ids = timed(run)
    checksums = [zlib.crc32(",".join(map(str, each)).encode()) for each in ids]
    del ids
    return {"first": first, "second": timed(run)[0], "checksums": checksums}


def offsets(library: str, tokenizer_path: str, text_path: str) -> dict[str, Any]:
    texts = documents(text_path)

    def reading(*fields: str) -> float:
        encode = loader(library)(tokenizer_path).encode
        read = attrgetter(*fields)
        return timed(lambda: sum(len(read(encode(text))) for text in texts))[0]

    return {"offsets": reading("offsets"), "word ids too": reading("word_ids", "offsets")}


def small_calls(library: str, tokenizer_path: str, text_path: str) -> dict[str, Any]:
    load = loader(library)
    loading = timed(lambda: load(tokenizer_path).encode(SENTENCE).ids)[0]
    tokenizer = load(tokenizer_path)
    texts = documents(text_path)
    sentences = [part for text in texts for part in text.split(". ") if len(part) < 120]

    def encode_sentences() -> list[list[int]]:
        return [tokenizer.encode(sentence).ids for sentence in sentences]

    first, second = timed(encode_sentences)[0], timed(encode_sentences)[0]
    ids = [tokenizer.encode(text).ids for text in texts]
    decoding = timed(lambda: [tokenizer.decode(each) for each in ids])[0]
    return {
        "load and encode": loading,
        "sentences, first": first,
        "sentences, second": second,
        "decode": decoding,
    }


def replacing(library: str, pattern: str, text_path: str) -> dict[str, Any]:
    module = __import__(library)
    texts = documents(text_path)
    tokens = [[f" {word}" for word in text.split(" ")] for text in texts]
    normalize = module.normalizers.Replace(module.Regex(pattern), " ").normalize_str
    decode = module.decoders.Replace(module.Regex(pattern), " ").decode
    return {
        "normalizer": timed(lambda: list(map(normalize, texts)))[0],
        "decoder": timed(lambda: list(map(decode, tokens)))[0],
    }


if __name__ == "__main__":
    job = json.loads(sys.argv[1])
    task = {each.__name__: each for each in (two_passes, offsets, small_calls, replacing)}
    print(json.dumps([task[job["task"]](job["library"], *cell) for cell in job["cells"]]))

"""Users' threads may share a tokenizer and its encodings.

Races are too rare to wait for. So one thread is stopped at each line of a call in turn, and a
second runs meanwhile.
"""

import itertools
import multiprocessing
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from operator import attrgetter
from pathlib import Path

import pytest

import puretok
from puretok import normalizers, processors
from puretok.common.lock import EDIT_LOCK
from tests.support import small
from tests.support.parity import WHOLE

PACKAGE = str(Path(puretok.__file__).parent)
TEXT = "The cats sat, undone, on a mát."
STEP = 1 if WHOLE else 41


def interleavings(make, first, second, every=1):
    """For each line that `first` runs: the shared object, and the two calls' results."""
    with ThreadPoolExecutor(1) as other:
        for pause in itertools.count(0, every):
            shared = make()
            result, started = interrupted(first, second, shared, pause, other)
            if not started:
                assert pause > 0
                return
            yield shared, result, started[0].result(60)


def interrupted(first, second, shared, pause, other):
    lines, started = itertools.count(), []

    def trace(frame, event, _):
        if event == "line" and next(lines) == pause:
            started.append(other.submit(second, shared))
            # It may be waiting for a lock that this thread holds. Going on early is harmless.
            wait(started, timeout=0.001 if EDIT_LOCK._is_owned() else 0.02)
        return trace if frame.f_code.co_filename.startswith(PACKAGE) else None

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        return first(shared), started
    finally:
        sys.settrace(previous)


def described(encoding):
    return encoding.ids, encoding.offsets, encoding.tokens, encoding.word_ids


def encoded(tokenizer):
    return described(tokenizer.encode(TEXT))


def chained():
    tokenizer = small.bert()
    tokenizer.normalizer = normalizers.Sequence([tokenizer.normalizer, normalizers.NFC()])
    return tokenizer


EDITS = {
    "add_tokens": lambda t: t.add_tokens(["cats"]),
    "add_special_tokens": lambda t: t.add_special_tokens(["sat"]),
    "truncation": lambda t: t.enable_truncation(6),
    "padding": lambda t: t.enable_padding(length=20),
    "component": lambda t: setattr(t, "post_processor", processors.TemplateProcessing()),
    "setting": lambda t: setattr(t.normalizer[0], "strip_accents", False),
    "model": lambda t: setattr(t.model, "unk_token", "[unused0]"),
    "step": lambda t: t.normalizer.__setitem__(1, normalizers.Replace("the", "a")),
}


def after(*edits):
    tokenizer = chained()
    for edit in edits:
        edit(tokenizer)
    return tokenizer


@pytest.mark.parametrize(
    "names",
    [
        ("add_tokens", "add_special_tokens"),
        ("truncation", "padding"),
        ("component", "add_tokens"),
        ("setting", "step"),
        ("model", "model"),
    ],
)
def test_no_edit_is_lost(names):
    first, second = map(EDITS.get, names)
    either = [encoded(after(first, second)), encoded(after(second, first))]
    for tokenizer, _, _ in interleavings(chained, first, second):
        assert encoded(tokenizer) in either


@pytest.mark.parametrize("name", EDITS)
def test_a_call_sees_all_of_an_edit_or_none_and_the_next_sees_it(name):
    edit = EDITS[name]
    old, new = encoded(after()), encoded(after(edit))
    for tokenizer, _, seen in interleavings(chained, edit, encoded, every=2):
        assert seen in (old, new)
        assert encoded(tokenizer) == new
    for tokenizer, _, _ in interleavings(chained, lambda t: t.encode(""), edit, every=STEP):
        assert encoded(tokenizer) == new


@pytest.mark.parametrize("name", small.NAMES)
def test_caches_may_be_filled_by_two_threads_at_once(name):
    wanted = encoded(small.load(name))
    text = small.load(name).to_str()
    spaces = itertools.count()  # A text that differs is parsed afresh, and shares no table.

    def cold():
        return puretok.Tokenizer.from_str(text + " " * next(spaces))

    for _, *results in interleavings(cold, encoded, encoded, every=1 if WHOLE else 397):
        assert results == [wanted, wanted]


@pytest.mark.parametrize("names", [*itertools.permutations(["type_ids", "offsets", "word_ids"], 2)])
def test_two_threads_may_read_one_encoding(names):
    tokenizer = small.gpt()
    wanted = described(tokenizer.encode("a done"))
    readers = map(attrgetter, names)
    for encoding, _, _ in interleavings(lambda: tokenizer.encode("a done"), *readers, every=3):
        assert described(encoding) == wanted


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_that_is_forked_during_an_edit_can_edit():
    tokenizer, is_held = small.bert(), threading.Event()

    def edit_slowly():
        with EDIT_LOCK:
            is_held.set()
            time.sleep(0.1)

    threading.Thread(target=edit_slowly).start()
    is_held.wait()
    child = multiprocessing.get_context("fork").Process(target=tokenizer.no_padding, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0

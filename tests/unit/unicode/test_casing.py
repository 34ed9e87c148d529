"""Case mappings do not depend on the host, the neighbours or the length of the text."""

import pytest

from puretok.unicode import casing
from puretok.unicode.casing import lower, upper


@pytest.mark.parametrize("repeats", [1, 200])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Plain ", "plain "),
        ("ΟΔΟΣ ", "οδοσ "),
        ("İÉ", "i\u0307é"),
        ("\u1c89\ua7ce\U00010d50\U00016ea0", "\u1c8a\ua7cf\U00010d70\U00016ebb"),
    ],
)
def test_lower(text, expected, repeats):
    assert lower(text * repeats) == expected * repeats


def test_upper():
    assert upper("plain") == "PLAIN"
    assert upper("ßﬁςŉ\u0264\U00016ebb") == "SSFIΣʼN\ua7cb\U00016ea0"


def test_the_host_shortcut_equals_the_table_that_later_hosts_use(monkeypatch):
    text = "".join(map(chr, [*range(0xD800), *range(0xE000, 0x20000)]))
    with_shortcut = lower(text)
    monkeypatch.setattr(casing, "unidata_version", "99.0.0")
    monkeypatch.setattr(casing, "_host_exceptions", casing._host_exceptions.__wrapped__)
    assert casing._host_exceptions() is None
    assert lower(text) == with_shortcut != text

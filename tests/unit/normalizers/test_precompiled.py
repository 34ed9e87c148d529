import random

import pytest

from puretok import TokenizerError
from puretok.normalizers import Precompiled
from tests.support.charsmap import RULES, charsmap
from tests.support.small import normalized, speller

MAP = charsmap()


def test_characters_are_replaced_grown_and_deleted():
    assert normalized(Precompiled(MAP), "Ａﬁb\x01c") == ("Afibc", [0, 1, 1, 2, 4])


@pytest.mark.parametrize(
    ("text", "expected"), [("e\u0301", "é"), ("Ａ\u0301", "A"), ("a\r\nb", "a b")]
)
def test_a_short_grapheme_is_replaced_whole_if_it_begins_with_a_key(text, expected):
    assert Precompiled(MAP).normalize_str(text) == expected


def test_a_grapheme_of_six_bytes_goes_character_by_character():
    assert Precompiled(MAP).normalize_str("Ａ\u20d0") == "A\u20d0"


def test_a_deletion_at_the_start_shifts_later_spans():
    assert normalized(Precompiled(MAP), "\x01ab") == ("ab", [0, 1])


@pytest.mark.parametrize("blob", [b"", None])
def test_no_map_means_nfkc_with_white_space_folded(blob):
    assert Precompiled(blob).normalize_str("ﬁ\t\u2028e\u0301") == "fi  é"


@pytest.mark.parametrize("length", [1, 4, 100, len(MAP) - 6])
def test_a_truncated_map_is_refused(length):
    with pytest.raises(TokenizerError, match="precompiled_charsmap is damaged"):
        Precompiled(MAP[:length])


def test_a_map_damaged_at_random_works_or_is_refused():
    rng, refusals, rounds = random.Random(0), 0, 500
    in_use = [at for at in range(len(MAP)) if any(MAP[at - at % 4 :][:4])]
    for _ in range(rounds):
        blob = bytearray(MAP)
        for at in rng.sample(in_use, rng.randint(1, 3)):
            blob[at] = rng.choice([rng.randrange(256), blob[at] ^ 1 << rng.randrange(8)])
        try:
            encoding = speller(Precompiled(bytes(blob))).encode(" x".join(RULES))
            assert len(encoding.offsets) == len(encoding.ids)
        except TokenizerError:
            refusals += 1
    assert 0 < refusals < rounds

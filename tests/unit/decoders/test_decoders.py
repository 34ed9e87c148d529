import pytest

from puretok import decoders


def test_byte_level_joins_bytes_across_tokens():
    assert decoders.ByteLevel().decode(["ĠÃ", "©", "Ã"]) == " é\ufffd"


def test_byte_level_keeps_a_token_that_is_not_all_byte_symbols():
    assert decoders.ByteLevel().decode(["Ġa", "Ġ中"]) == " aĠ中"


def test_byte_fallback_replaces_every_byte_of_an_invalid_run():
    decode = decoders.ByteFallback().decode
    assert decode(["<0xC3>", "<0xA9>", "a"]) == "éa"
    assert decode(["<0x61>", "<0xC3>", "b"]) == "\ufffd\ufffdb"


def test_word_piece_keeps_the_prefix_of_the_first_token():
    assert decoders.WordPiece().decode(["##a", "##b", "c"]) == "##ab c"


def test_word_piece_cleans_up_token_by_token():
    tokens = ["do", "n't", ",", "it", "'", "s"]
    assert decoders.WordPiece().decode(tokens) == "don't, it ' s"
    assert decoders.WordPiece(cleanup=False).decode(tokens) == "do n't , it ' s"


def test_a_suffix_is_replaced_anywhere_and_by_nothing_in_the_last_token():
    assert decoders.BPEDecoder().decode(["a</w>b</w>", "c</w>d</w>"]) == "a b cd"


@pytest.mark.parametrize(
    ("scheme", "text"), [("always", "ab c"), ("first", "ab c"), ("never", " a b c")]
)
def test_metaspace_drops_every_mark_of_the_first_token(scheme, text):
    assert decoders.Metaspace(prepend_scheme=scheme).decode(["▁a▁b", "▁c"]) == text


def test_ctc_folds_repeats_and_removes_padding_even_inside_tokens():
    assert decoders.CTC().decode(["a", "a", "<pad>", "a", "b<pad>c"]) == "aabc"


def test_ctc_makes_spaces_only_with_cleanup():
    assert decoders.CTC().decode(["a", "|", "b"]) == "a b"
    assert decoders.CTC(cleanup=False).decode(["a", "|", "b"]) == "a|b"


def test_replace_works_token_by_token_until_they_are_fused():
    replace = decoders.Replace("ab", "x")
    assert replace.decode(["a", "b", "ab"]) == "abx"
    assert decoders.Sequence([decoders.Fuse(), replace]).decode(["a", "b", "ab"]) == "xx"


def test_strip_takes_at_most_so_many_from_each_token():
    assert decoders.Strip("_", left=1, right=2).decode(["__a___", "b_"]) == "_a_b"

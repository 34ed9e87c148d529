"""`repr` writes nothing that a terminal would act on."""

import pytest

import puretok
from puretok import decoders, models, normalizers, pre_tokenizers, processors, trainers

RAW = "é\n\x1b[2J\x9b\u202e"
SHOWN = r"é\n\x1b[2J\x9b\u202e"


def with_added_token():
    tokenizer = puretok.Tokenizer(models.BPE())
    tokenizer.add_tokens([RAW])
    return tokenizer


@pytest.mark.parametrize(
    "make",
    [
        with_added_token,
        lambda: puretok.AddedToken(RAW),
        lambda: puretok.NormalizedString(RAW),
        lambda: puretok.Token(0, RAW, (0, 1)),
        lambda: models.WordLevel({RAW: 0}, RAW),
        lambda: normalizers.Sequence([normalizers.Replace(RAW, RAW)]),
        lambda: pre_tokenizers.Split(RAW, "removed"),
        lambda: processors.TemplateProcessing([RAW, "$A"], None, [(RAW, 0)]),
        lambda: decoders.WordPiece(RAW),
        lambda: trainers.BpeTrainer(special_tokens=[RAW]),
    ],
)
def test_control_characters_are_shown_as_escapes(make):
    shown = repr(make())
    assert SHOWN in shown
    assert shown.isprintable()


def test_str_of_a_text_is_the_text():
    assert str(puretok.AddedToken(RAW)) == str(puretok.NormalizedString(RAW)) == RAW
    assert SHOWN in str(with_added_token())

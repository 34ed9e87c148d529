import pytest

from puretok import TokenizerError, pre_tokenizers
from puretok.processors import (
    BertProcessing,
    ByteLevel,
    RobertaProcessing,
    Sequence,
    TemplateProcessing,
)
from tests.support.small import speller

ENDS = ("]", 2), ("[", 1)


def encode(processor, *texts, **options):
    tokenizer = speller(None, pre_tokenizers.ByteLevel(add_prefix_space=False))
    tokenizer.post_processor = processor
    return tokenizer.encode(*texts, **options)


def test_without_a_processor_the_second_text_has_type_one():
    assert encode(None, "a", "b").type_ids == [0, 1]


def test_bert():
    encoding = encode(BertProcessing(*ENDS), "a", "b")
    assert encoding.tokens == ["[", "a", "]", "b", "]"]
    assert encoding.type_ids == [0, 0, 0, 1, 1]
    assert encoding.special_tokens_mask == [1, 0, 1, 0, 1]
    assert encoding.offsets == [(0, 0), (0, 1), (0, 0), (0, 1), (0, 0)]


def test_roberta_doubles_the_separator_and_has_one_type():
    encoding = encode(RobertaProcessing(*ENDS), "a", "b")
    assert encoding.tokens == ["[", "a", "]", "]", "b", "]"]
    assert encoding.type_ids == [0] * 6


def test_trimming_takes_spaces_out_of_offsets():
    assert encode(ByteLevel(trim_offsets=False), "a  b").offsets == [(0, 1), (1, 2), (2, 4)]
    assert encode(ByteLevel(trim_offsets=True), "a  b").offsets == [(0, 1), (2, 2), (3, 4)]


@pytest.mark.parametrize(("add_prefix_space", "start"), [(True, 0), (False, 1)])
def test_a_first_space_is_not_trimmed_if_it_may_have_been_added(add_prefix_space, start):
    processor = RobertaProcessing(*ENDS, add_prefix_space=add_prefix_space)
    assert encode(processor, " a", add_special_tokens=False).offsets == [(start, 2)]


def test_a_template_can_reorder_and_insert_several_tokens():
    both = {"id": "x", "ids": [7, 8], "tokens": ["<", ">"]}
    encoding = encode(TemplateProcessing("$A", "$B:2 x:1 $A", [both]), "a", "b")
    assert encoding.tokens == ["b", "<", ">", "a"]
    assert encoding.type_ids == [2, 1, 1, 0]
    assert encoding.sequence_ids == [1, None, None, 0]


def test_a_template_sets_types_even_without_its_special_tokens():
    template = TemplateProcessing("[ $A:3", special_tokens=[("[", 1)])
    encoding = encode(template, "a", add_special_tokens=False)
    assert (encoding.tokens, encoding.type_ids) == (["a"], [3])


def test_a_sequence_applies_each():
    processor = Sequence([ByteLevel(trim_offsets=True), BertProcessing(*ENDS)])
    assert encode(processor, "a b").offsets == [(0, 0), (0, 1), (2, 3), (0, 0)]
    assert [processor.num_special_tokens_to_add(pair) for pair in (False, True)] == [2, 3]


@pytest.mark.parametrize(
    ("single", "pair", "message"),
    [("[X] $A", None, r"Missing .*\[X\]"), ("$A", "$A", "both sequences"), ("$C", None, r"\$C")],
)
def test_a_template_that_cannot_work_is_refused(single, pair, message):
    with pytest.raises(TokenizerError, match=message):
        TemplateProcessing(single, pair)

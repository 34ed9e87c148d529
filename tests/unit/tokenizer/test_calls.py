"""`count`, the special-token switch, the other call forms, and wrong calls."""

import random

import pytest

from puretok import AddedToken, BertWordPieceTokenizer, Tokenizer, TokenizerError, normalizers
from puretok.decoders import Decoder
from puretok.pre_tokenizers import PreTokenizer
from tests.support.random_stacks import random_text, random_tokenizer


def awaited(coroutine):
    """No event loop is needed, as these coroutines never suspend."""
    with pytest.raises(StopIteration) as finish:
        coroutine.send(None)
    return finish.value.value


def test_count_is_the_length_without_truncation_or_padding():
    compared = 0
    for seed in range(150):
        rng = random.Random(seed)
        source = random_tokenizer(rng)
        tokenizer, bare = Tokenizer.from_str(source), Tokenizer.from_str(source)
        bare.no_truncation()
        bare.no_padding()
        is_split = rng.random() < 0.3
        texts = [random_text(rng) for _ in range(rng.randint(1, 2))]
        texts = [text.split(" ") for text in texts] if is_split else texts
        options = {"is_pretokenized": is_split, "add_special_tokens": rng.random() < 0.7}
        try:
            wanted = len(bare.encode(*texts, **options))
        except TokenizerError:
            continue
        assert tokenizer.count(*texts, **options) == wanted, seed
        compared += 1
    assert compared > 100


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("asked", [None, False, True])
def test_the_switch_overrides_the_attribute_for_one_call(gpt, stored, asked):
    def expected(splits):
        return [*(b"<|end|>" if splits else [262]), 263]

    gpt.add_tokens(["<kept>"])
    gpt.encode_special_tokens = stored
    text, switch = "<|end|><kept>", {"split_special_tokens": asked}
    wanted = expected(stored if asked is None else asked)
    encodings = [
        gpt.encode(text, **switch),
        gpt.encode([text], is_pretokenized=True, **switch),
        *gpt.encode_batch([text], **switch),
        *gpt.encode_batch_fast([text], **switch),
        awaited(gpt.async_encode(text, **switch)),
        *awaited(gpt.async_encode_batch([text], **switch)),
    ]
    assert gpt.encode(text).ids == expected(stored)
    for encoding in encodings:
        assert (encoding.ids, len(encoding.offsets)) == (wanted, len(wanted))
    assert (gpt.count(text, **switch), gpt.trace(text, **switch).ids) == (len(wanted), wanted)


def test_the_switch_keeps_the_tokens_that_the_template_adds(bert):
    ready_made = BertWordPieceTokenizer(bert.get_vocab())
    for tokenizer in bert, ready_made:
        [encoding] = tokenizer.encode_batch(["[SEP]"], split_special_tokens=True)
        assert encoding.tokens == ["[CLS]", "[UNK]", "[UNK]", "[UNK]", "[SEP]"]


def test_async_forms_pass_every_argument_on(bert):
    assert awaited(bert.async_encode(["do"], ["a"], True, False)).ids == [8, 10]
    for method in bert.async_encode_batch, bert.async_encode_batch_fast:
        assert [each.ids for each in awaited(method([["do", "a"]], True, False))] == [[8, 10]]
    assert awaited(bert.async_decode_batch([[3, 8]])) == ["do"]
    assert awaited(bert.async_decode_batch([[3, 8]], False)) == ["[CLS] do"]


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda t: t.encode(None), TypeError, "sequence must be a str, not None"),
        (lambda t: t.encode(b"a"), TypeError, "decode the bytes first"),
        (lambda t: t.encode("a", "b\ud800"), ValueError, "pair holds a lone surrogate.*index 1"),
        (lambda t: t.encode(["a", "b"]), TypeError, "use encode_batch"),
        (lambda t: t.encode("a", is_pretokenized=True), TypeError, "pass a list of words"),
        (lambda t: t.encode("a", split_special_tokens="no"), TypeError, "true or false"),
        (lambda t: t.encode_batch("ab"), TypeError, "input must be a list"),
        (lambda t: t.encode_batch(["a", ("b", None)]), TypeError, r"input\[1\]\[1\] must be a str"),
        (lambda t: t.count(7), TypeError, "must be a str, not 7"),
        (lambda t: t.decode([-100]), ValueError, "must not be negative, but is -100"),
        (lambda t: t.decode([[1]]), TypeError, r"ids\[0\] must be a whole number"),
        (lambda t: t.decode(None), TypeError, "ids must be a list"),
        (lambda t: t.id_to_token(-1), ValueError, "must not be negative"),
        (lambda t: t.token_to_id(1), TypeError, "must be a str"),
        (lambda t: t.add_tokens("abc"), TypeError, "tokens must be a list"),
        (lambda t: t.add_tokens(["zz", 1]), TypeError, "a str or an AddedToken"),
        (lambda t: t.enable_truncation(5, stride=4), ValueError, "leaves only 3 tokens"),
        (lambda t: t.enable_truncation(-1), ValueError, "max_length must not be negative"),
        (lambda t: t.enable_padding(direction="up"), ValueError, "one of"),
        (lambda t: setattr(t, "decoder", t.normalizer), TypeError, "must be a Decoder"),
        (lambda t: Tokenizer("gpt2"), TypeError, "from_pretrained"),
        (lambda t: Tokenizer.from_file(None), TypeError, "a str or a path"),
    ],
)
def test_a_wrong_call_is_named_and_changes_nothing(bert, call, kind, message):
    before = bert.to_str()
    with pytest.raises(kind, match=message) as caught:
        call(bert)
    assert isinstance(caught.value, TokenizerError)
    assert bert.to_str() == before


def test_options_that_the_reference_lets_pass_give_a_warning(bert):
    with pytest.warns(UserWarning, match="AddedToken has no option id") as caught:
        assert AddedToken("a", id=7, lstrip=True).lstrip
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="enable_truncation has no option side"):
        bert.enable_truncation(max_length=3, side="left")
    with pytest.warns(DeprecationWarning, match="now called length"):
        bert.enable_padding(max_length=4)
    assert bert.encode("do a").ids == [3, 8, 4, 0]


class Custom:
    def __init__(self, **methods):
        vars(self).update(methods)


def test_a_custom_component_is_asked_every_time(bert):
    words = iter(["do", "a"])
    custom = Custom(normalize=lambda text: text.replace("x", next(words)))
    bert.normalizer = normalizers.Normalizer.custom(custom)
    first, second = bert.encode("x"), bert.encode("x")
    assert (first.tokens[1], second.tokens[1], first.offsets[1]) == ("do", "a", (0, 1))


def test_custom_components_count_chunk_and_trace(bert):
    def at_commas(pretok):
        pretok.split(lambda _, part: part.split(",", "removed"))

    bert.normalizer = normalizers.Normalizer.custom(Custom(normalize=lambda t: t.lowercase()))
    bert.pre_tokenizer = PreTokenizer.custom(Custom(pre_tokenize=at_commas))
    bert.decoder = Decoder.custom(Custom(decode_chain=lambda tokens: ["+".join(tokens)]))
    assert bert.encode("Undo,A").ids == bert.trace("Undo,A").ids == [3, 5, 6, 10, 4]
    assert "un+##do+a" in str(bert.trace("Undo,A"))
    assert (bert.count("Undo,A"), list(bert.chunks("Undo,A", 4))) == (5, [(0, 5), (5, 6)])


def test_a_custom_components_failures_are_named(bert, tmp_path):
    kept = []
    bert.normalizer = normalizers.Normalizer.custom(Custom(normalize=kept.append))
    bert.encode("a")
    with pytest.raises(TokenizerError, match="outside `normalize`"):
        kept[0].lowercase()
    with pytest.raises(TokenizerError, match="Custom Normalizer cannot be serialized"):
        bert.save(tmp_path / "a.json")
    assert list(tmp_path.iterdir()) == []
    bert.normalizer = normalizers.Normalizer.custom(Custom(normalize=lambda text: 1 / 0))
    with pytest.raises(TokenizerError, match=r"ZeroDivisionError.*Custom\.normalize") as caught:
        bert.encode("a")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)

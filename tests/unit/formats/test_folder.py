import gzip

import pytest

from puretok import Tokenizer
from puretok.errors import InvalidTokenizerFile, TokenizerError, UnsupportedComponent
from tests.support.format_samples import (
    BERT_TOKENS,
    rank_file,
    sentencepiece_model,
    small_json,
    vocab_txt,
    write_folder,
)

CONFIG = "tokenizer_config.json"
BERT = {"vocab.txt": vocab_txt()}
GPT2 = {"vocab.json": {"a": 0, "Ġ": 1, "Ġa": 2, "<|endoftext|>": 3}, "merges.txt": "Ġ a\n"}
SPM = {"tokenizer.model": sentencepiece_model(normalizer={4: 0})}


@pytest.fixture
def load(tmp_path):
    def load(files, **config):
        files = {**files, CONFIG: config} if config else files
        return Tokenizer.from_pretrained(str(write_folder(tmp_path / "my modèl", files)))

    return load


def test_vocab_txt_gets_berts_pipeline(load):
    tokenizer = load(BERT)
    encoding = tokenizer.encode("HELLOs[MASK]", "世")
    assert encoding.tokens == ["[CLS]", "hello", "##s", "[MASK]", "[SEP]", "世", "[SEP]"]
    assert encoding.type_ids == [0, 0, 0, 0, 0, 1, 1]
    assert (tokenizer.pad_token_id, tokenizer.unk_token, tokenizer.bos_token) == (0, "[UNK]", None)


def test_merges_cut_at_a_line_end_get_a_warning(load):
    vocab = GPT2["vocab.json"] | {"  ": 4, "    ": 5, "Ġaa": 6}
    with pytest.warns(UserWarning, match="merges.txt may be truncated.*'Ġaa'"):
        load(GPT2 | {"vocab.json": vocab})


def test_case_follows_the_settings_then_the_vocabulary(load):
    cased = {"vocab.txt": vocab_txt([*BERT_TOKENS, "Hello"])}
    assert load(cased).encode("Hello").tokens[1] == "Hello"
    assert load(cased, do_lower_case=True).encode("Hello").tokens[1] == "hello"
    assert load(BERT, do_lower_case=False).encode("Hello").tokens[1] == "[UNK]"
    assert load(BERT, strip_accents=False).encode("É").tokens[1] == "é"


def test_do_lower_case_overrules_tokenizer_json_as_in_transformers(load):
    saved = {"tokenizer.json": load(BERT).to_str()}
    assert load(saved, do_lower_case=False).encode("Hello").tokens[1] == "[UNK]"


def test_roles_and_length_survive_saving(load):
    tokenizer = load(
        {"tokenizer.json": small_json()},
        bos_token={"content": "😀", "lstrip": False, "__type": "AddedToken"},
        eos_token="</s>",
        model_max_length=512,
    )
    for each in tokenizer, Tokenizer.from_str(tokenizer.to_str()):
        assert (each.bos_token_id, each.eos_token_id, each.model_max_length) == (2, 3, 512)


@pytest.mark.parametrize("length", [10**30, 1e30, float("inf"), None])
def test_no_length_limit(load, length):
    assert load(BERT, model_max_length=length).model_max_length is None


def test_null_removes_a_usual_role(load):
    tokenizer = load(GPT2, unk_token=None)
    assert (tokenizer.unk_token, tokenizer.eos_token) == (None, "<|endoftext|>")


def test_which_file_names_the_special_tokens(load):
    files = BERT | {"special_tokens_map.json": {"pad_token": "hello"}}
    assert load(files, pad_token="é").pad_token == "hello"
    assert load(files, pad_token="é", added_tokens_decoder={}).pad_token == "é"


def test_added_tokens_keep_their_stated_ids_across_a_gap(load):
    files = GPT2 | {"added_tokens.json": {"<b>": 9, "<a>": 4}}
    tokenizer = load(files, additional_special_tokens=["<b>", "<c>"])
    assert tokenizer.encode("<a><b><c>").ids == [4, 9, 10]
    assert tokenizer.decode([4, 9, 10]) == "<a>"


@pytest.mark.parametrize(
    ("files", "config", "ids"),
    [
        (GPT2, {}, [0, 2]),
        (GPT2, {"add_prefix_space": True, "add_bos_token": True}, [3, 2, 2]),
        ({"vocab.txt.gz": gzip.compress(vocab_txt().encode())}, {}, [2, 1, 1, 3]),
        ({"any name.model": sentencepiece_model()}, {}, [3, 3]),
        (SPM, {"tokenizer_class": "LlamaTokenizerFast"}, [1, 3, 3]),
        (SPM, {"add_eos_token": True, "add_prefix_space": False}, [5, 3, 2]),
        (SPM | GPT2, {"tokenizer_class": "T5Tokenizer"}, [3, 3, 2]),
    ],
)
def test_settings_shape_the_pipeline(load, files, config, ids):
    assert load(files, **config).encode("a a").ids == ids


@pytest.mark.parametrize(("legacy", "last"), [(True, "▁a"), (False, "a")])
def test_legacy_decides_the_prefix_after_a_special_token(load, legacy, last):
    assert load(SPM, legacy=legacy).encode("a</s>a").tokens == ["▁a", "</s>", last]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no tokenizer"),
        ({CONFIG: {}}, "holds no tokenizer"),
        ({"vocab.json": {"a": 0}}, "has a vocab.json but no merges.txt"),
        ({"vocab.txt": "a\nb\n"}, r"\[UNK\] is missing"),
        ({"vocab.txt": "[UNK]\n[CLS]\n"}, "needs a sep token"),
        ({"tokenizer.model": rank_file()}, "tiktoken rank file"),
        (BERT | {CONFIG: '{"do_lower_case": tr'}, "tokenizer_config.json is truncated"),
        (BERT | {CONFIG: []}, "must hold a JSON object"),
        (BERT | {CONFIG: {"do_lower_case": "no"}}, "do_lower_case must be true or false, not 'no'"),
        (BERT | {"special_tokens_map.json": {"pad_token": 0}}, "map.json: pad_token must be text"),
        (BERT | {"added_tokens.json": {"new": 1}}, "'new' should have the id 1, which another"),
        (BERT | {"added_tokens.json": {"new": 2**40}}, "ids run from 0 to"),
        (SPM | {CONFIG: {"tokenizer_class": "T5", "extra_ids": 10**9}}, "extra_ids must be from"),
    ],
)
def test_a_damaged_folder(load, files, message):
    with pytest.raises(InvalidTokenizerFile, match=message):
        load(files)


@pytest.mark.parametrize(
    ("files", "feature"),
    [
        (BERT | {CONFIG: {"tokenizer_class": "BertJapaneseTokenizer"}}, "BertJapaneseTokenizer"),
        (BERT | {CONFIG: {"do_basic_tokenize": False}}, "do_basic_tokenize"),
        (BERT | {CONFIG: {"never_split": ["a.b"]}}, "never_split"),
        (SPM | {"config.json": {"model_type": "marian"}}, "marian"),
        (SPM | {"added_tokens.json": {"new": 99}}, "no gap"),
        (GPT2 | {"merges.txt": "a a</w>\n"}, "not byte-level"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(load, files, feature):
    with pytest.raises(UnsupportedComponent, match=feature):
        load(files)


def test_rank_file_options_are_not_dropped_in_silence(tmp_path):
    Tokenizer.default().save(tmp_path / "tokenizer.json")
    with pytest.raises(TokenizerError, match="pass the rank file itself"):
        Tokenizer.from_file(tmp_path, pattern=".")

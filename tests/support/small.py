"""Our own small tokenizers, and ways to see what one component does. Safe inside Pyodide."""

import json
from pathlib import Path

from puretok import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from puretok.text.byte_alphabet import BYTE_TOKENS, SYMBOLS, to_symbols

FOLDER = Path(__file__).resolve().parents[2] / "fixtures/tokenizers"
NAMES = ["byte_fallback", "byte_level", "unigram", "word_level", "wordpiece"]


def fixture_path(name):
    return FOLDER / f"{name}.json"


def load(name):
    return Tokenizer.from_file(str(fixture_path(name)))


def document(name):
    return json.loads(fixture_path(name).read_bytes())


def from_document(content):
    return Tokenizer.from_str(json.dumps(content))


def numbered(tokens):
    """`numbered("a b")` and `numbered(["a", "b"])` are `{"a": 0, "b": 1}`."""
    listed = tokens.split() if isinstance(tokens, str) else tokens
    return {token: number for number, token in enumerate(listed)}


def speller(normalizer=None, pre_tokenizer=None):
    """A tokenizer whose tokens are its words, as Unigram shows unknown text as it is."""
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.normalizer = normalizer
    tokenizer.pre_tokenizer = pre_tokenizer
    return tokenizer


def located(tokenizer, *texts):
    encoding = tokenizer.encode(*texts)
    return list(zip(encoding.tokens, encoding.offsets, strict=True))


def normalized(normalizer, text):
    """The normalized text, and where each of its characters starts in the original."""
    encoding = speller(normalizer, pre_tokenizers.FixedLength(1)).encode(text)
    assert "".join(encoding.tokens) == normalizer.normalize_str(text)
    return "".join(encoding.tokens), [start for start, _ in encoding.offsets]


def words(pre_tokenizer, text):
    found = pre_tokenizer.pre_tokenize_str(text)
    assert located(speller(None, pre_tokenizer), text) == found
    return [word for word, _ in found]


def bert():
    tokens = "[PAD] [unused0] [UNK] [CLS] [SEP] un ##do ##ne do done a ##a 海 洋 ##海 ! cafe 42"
    tokenizer = Tokenizer(models.WordPiece(numbered(tokens)))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 4), ("[CLS]", 3))
    tokenizer.decoder = decoders.WordPiece()
    tokenizer.add_special_tokens(["[PAD]", "[UNK]", "[CLS]", "[SEP]"])
    return tokenizer


def gpt():
    sea = to_symbols("海")
    merges = [("n", "e"), ("d", "o"), ("Ġ", "do"), ("Ġdo", "ne"), (sea[0], sea[1])]
    merges.append((sea[:2], sea[2]))
    tokenizer = Tokenizer(models.BPE(numbered([*SYMBOLS, *map("".join, merges)]), merges))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(["<|end|>"])
    return tokenizer


def llama():
    """It passes the whole text to the model as one word."""
    merges = [("a", "b"), ("▁", "ab")]
    vocab = numbered(["<unk>", *BYTE_TOKENS, "▁", "a", "b", "ab", "▁ab"])
    tokenizer = Tokenizer(models.BPE(vocab, merges, unk_token="<unk>", byte_fallback=True))
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")]
    )
    tokenizer.decoder = decoders.Sequence(
        [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()]
    )
    return tokenizer


def t5():
    scores = {"<unk>": 0.0, "▁": -1.0, "a": -2.0, "b": -3.0, "▁a": -2.5, "ab": -4.75, "▁ab": -6.5}
    tokenizer = Tokenizer(models.Unigram(list(scores.items()), unk_id=0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.decoder = decoders.Metaspace()
    return tokenizer


TOYS = [bert, gpt, llama, t5]

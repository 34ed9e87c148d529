"""Small tokenizers whose every token can be worked out by eye."""

from puretok import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors
from puretok.byte_alphabet import BYTE_TOKENS, SYMBOLS, to_symbols


def numbered(tokens):
    return {token: number for number, token in enumerate(tokens)}


def bert():
    tokens = "[PAD] [unused0] [UNK] [CLS] [SEP] un ##do ##ne do done a ##a 海 洋 ##海 ! cafe 42"
    tokenizer = Tokenizer(models.WordPiece(numbered(tokens.split())))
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

"""The vocabulary files of each tokenizer class, trained small so that they load at once."""

import io
import json
from functools import cache

import sentencepiece
import tokenizers
from tokenizers import models, normalizers, pre_tokenizers, trainers

from tests.support.format_samples import own_lines, vocab_txt

_LINES = [line for line in own_lines() if line.isascii()] + ["Hello World é É 中 “so”"] * 30
_BERT = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "[unused0]"]
_FAIRSEQ = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
_END = "<|endoftext|>"
WHISPER_TOKENS = [
    f"<|{word}|>"
    for word in ["startoftranscript", "en", "zh", "de", "translate", "transcribe", "notimestamps"]
]


def _wordpiece(specials):
    tokenizer = tokenizers.Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.train_from_iterator(_LINES, trainers.BpeTrainer(vocab_size=250, show_progress=False))
    pieces = sorted(tokenizer.get_vocab())
    return {"vocab.txt": vocab_txt([*specials, *pieces, *(f"##{piece}" for piece in pieces)])}


def _byte_level(specials, **options):
    tokenizer = tokenizers.Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel()
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    if options:
        tokenizer.normalizer = normalizers.Lowercase()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    trainer = trainers.BpeTrainer(vocab_size=250, show_progress=False, **options)
    tokenizer.train_from_iterator(filter(str.isascii, _LINES), trainer)
    merges = json.loads(tokenizer.to_str())["model"]["merges"]
    ends = [symbol + "</w>" for symbol in alphabet if options]
    tokens = dict.fromkeys([*specials, *alphabet, *ends, *map("".join, merges)])
    return {
        "vocab.json": {token: token_id for token_id, token in enumerate(tokens)},
        "merges.txt": "#version: 0.2\n" + "".join(f"{left} {right}\n" for left, right in merges),
    }


def _sentencepiece(filename, vocab_size=300, **options):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(_LINES),
        model_writer=model,
        vocab_size=vocab_size,
        character_coverage=1.0,
        num_threads=1,
        minloglevel=2,
        **options,
    )
    return {filename: model.getvalue()}


def _like_llama(**options):
    return _sentencepiece(
        "tokenizer.model",
        600,
        model_type="bpe",
        byte_fallback=True,
        normalization_rule_name="identity",
        remove_extra_whitespaces=False,
        allow_whitespace_only_pieces=True,
        control_symbols=["[control_0]"],
        user_defined_symbols=["[REF]"],
        **options,
    )


_MAKERS = {
    "Bert": lambda: _wordpiece(_BERT),
    "MPNet": lambda: _wordpiece([*_FAIRSEQ, "[UNK]"]),
    "GPT2": lambda: _byte_level([_END]),
    "Roberta": lambda: _byte_level(_FAIRSEQ),
    "Deberta": lambda: _byte_level(_BERT),
    "CLIP": lambda: _byte_level(["<|startoftext|>", _END], end_of_word_suffix="</w>"),
    "Whisper": lambda: _byte_level([_END, *WHISPER_TOKENS]),
    "T5": lambda: _sentencepiece("spiece.model", pad_id=0, eos_id=1, unk_id=2, bos_id=-1),
    "Albert": lambda: _sentencepiece(
        "spiece.model",
        pad_id=0,
        unk_id=1,
        bos_id=-1,
        eos_id=-1,
        control_symbols=["[CLS]", "[SEP]", "[MASK]"],
        user_defined_symbols=["(", ")"],
    ),
    "XLMRoberta": lambda: _sentencepiece("sentencepiece.bpe.model"),
    "DebertaV2": lambda: _sentencepiece(
        "spm.model",
        pad_id=0,
        bos_id=1,
        eos_id=2,
        unk_id=3,
        pad_piece="[PAD]",
        bos_piece="[CLS]",
        eos_piece="[SEP]",
        unk_piece="[UNK]",
    ),
    "Llama": _like_llama,
    "Gemma": lambda: _like_llama(
        pad_id=0,
        eos_id=1,
        bos_id=2,
        unk_id=3,
        eos_piece="<eos>",
        bos_piece="<bos>",
        add_dummy_prefix=False,
    ),
}
_SAME_FILES = {
    "DistilBert": "Bert",
    "CodeGen": "GPT2",
    "GPTNeoX": "GPT2",
    "Qwen2": "GPT2",
    "Camembert": "XLMRoberta",
}
CLASSES = [*_MAKERS, *_SAME_FILES]


@cache
def vocabulary_files(name):
    """File names and contents, for one of `CLASSES`."""
    return vocabulary_files(_SAME_FILES[name]) if name in _SAME_FILES else _MAKERS[name]()

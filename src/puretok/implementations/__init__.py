"""Five classic pipelines, each assembled and trained in one call."""

from puretok.implementations.base_tokenizer import BaseTokenizer
from puretok.implementations.bert_wordpiece import BertWordPieceTokenizer
from puretok.implementations.byte_level_bpe import ByteLevelBPETokenizer
from puretok.implementations.char_level_bpe import CharBPETokenizer
from puretok.implementations.sentencepiece_bpe import SentencePieceBPETokenizer
from puretok.implementations.sentencepiece_unigram import SentencePieceUnigramTokenizer

__all__ = [
    "BaseTokenizer",
    "BertWordPieceTokenizer",
    "ByteLevelBPETokenizer",
    "CharBPETokenizer",
    "SentencePieceBPETokenizer",
    "SentencePieceUnigramTokenizer",
]

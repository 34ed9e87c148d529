"""Trainers: each takes the counts of a corpus's words and makes a model.

>>> from puretok import Tokenizer, models, pre_tokenizers, trainers
>>> tokenizer = Tokenizer(models.BPE())
>>> tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
>>> trainer = trainers.BpeTrainer(min_frequency=2)
>>> tokenizer.train_from_iterator(["the cat sat on the mat"], trainer)
>>> tokenizer.encode("the mat").tokens
['the', 'm', 'at']
"""

from puretok.trainers.base import Trainer
from puretok.trainers.bpe import BpeTrainer
from puretok.trainers.merging import Merge
from puretok.trainers.unigram import UnigramTrainer
from puretok.trainers.word_level import WordLevelTrainer
from puretok.trainers.word_piece import WordPieceTrainer

__all__ = [
    "BpeTrainer",
    "Merge",
    "Trainer",
    "UnigramTrainer",
    "WordLevelTrainer",
    "WordPieceTrainer",
]

"""Post-processors add special tokens, set type ids and trim offsets."""

from puretok.component.base import Registry
from puretok.processors.base import PostProcessor, Sequence
from puretok.processors.bert import BertProcessing, RobertaProcessing
from puretok.processors.byte_level import ByteLevel
from puretok.processors.template import TemplateProcessing

__all__ = [
    "BertProcessing",
    "ByteLevel",
    "PostProcessor",
    "RobertaProcessing",
    "Sequence",
    "TemplateProcessing",
]

_REGISTRY = Registry[PostProcessor](
    "post-processor", RobertaProcessing, BertProcessing, TemplateProcessing, ByteLevel, Sequence
)

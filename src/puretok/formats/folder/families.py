"""What each `transformers` tokenizer class adds to a bare vocabulary: roles and a template."""

from __future__ import annotations

from typing import NamedTuple


class Family(NamedTuple):
    name: str
    algorithm: str  # "wordpiece", "byte_level" or "sentencepiece"
    roles: dict[str, str]
    # Words are A, B or a role, with ":1" for the type id 1. None leaves it to `add_bos_token`.
    templates: tuple[str, str] | None
    aliases: str = ""


_BERT_ROLES = {"pad": "[PAD]", "unk": "[UNK]", "cls": "[CLS]", "sep": "[SEP]", "mask": "[MASK]"}
_PLAIN_ROLES = {"bos": "<s>", "eos": "</s>", "unk": "<unk>"}
_FAIRSEQ_ROLES = _PLAIN_ROLES | {"pad": "<pad>", "cls": "<s>", "sep": "</s>", "mask": "<mask>"}
_ALBERT_ROLES = _BERT_ROLES | {"bos": "[CLS]", "eos": "[SEP]", "pad": "<pad>", "unk": "<unk>"}
_GEMMA_ROLES = {"bos": "<bos>", "eos": "<eos>", "pad": "<pad>", "unk": "<unk>"}
_T5_ROLES = {"eos": "</s>", "pad": "<pad>", "unk": "<unk>"}
_END_OF_TEXT = "<|endoftext|>"
_BERT_TEMPLATES = ("cls A sep", "cls A sep B:1 sep:1")
_FAIRSEQ_TEMPLATES = ("cls A sep", "cls A sep sep B sep")

BERT = Family(
    "bert",
    "wordpiece",
    _BERT_ROLES,
    _BERT_TEMPLATES,
    "distilbert electra mobilebert squeezebert convbert layoutlm lxmert",
)
GPT2 = Family(
    "gpt2",
    "byte_level",
    dict.fromkeys(("bos", "eos", "unk"), _END_OF_TEXT),
    None,
    "gptneo gptj gptbigcode codegen",
)
ROBERTA = Family("roberta", "byte_level", _FAIRSEQ_ROLES, _FAIRSEQ_TEMPLATES, "bart longformer led")
SENTENCEPIECE = Family("sentencepiece", "sentencepiece", {}, None)

_FAMILIES = (
    BERT,
    GPT2,
    ROBERTA,
    Family("mpnet", "wordpiece", _FAIRSEQ_ROLES | {"unk": "[UNK]"}, _FAIRSEQ_TEMPLATES),
    Family("qwen2", "byte_level", dict.fromkeys(("eos", "pad", "unk"), _END_OF_TEXT), None),
    Family("t5", "sentencepiece", _T5_ROLES, ("A eos", "A eos B eos"), "mt5"),
    Family("albert", "sentencepiece", _ALBERT_ROLES, _BERT_TEMPLATES),
    Family("xlmroberta", "sentencepiece", _FAIRSEQ_ROLES, _FAIRSEQ_TEMPLATES),
    Family("llama", "sentencepiece", _PLAIN_ROLES, None, "mistral mixtral"),
    Family("gemma", "sentencepiece", _GEMMA_ROLES, None, "gemma2"),
)


def short_name(tokenizer_class: str) -> str:
    """One spelling for a class ("XLMRobertaTokenizerFast") and a model type ("xlm-roberta")."""
    name = tokenizer_class.removesuffix("Fast").removesuffix("Tokenizer")
    return name.lower().replace("-", "").replace("_", "")


def is_generic(tokenizer_class: str) -> bool:
    return short_name(tokenizer_class) in ("pretrained", "tokenizersbackend", "auto")


def find_family(tokenizer_class: str) -> Family | None:
    name = short_name(tokenizer_class)
    return next((f for f in _FAMILIES if name in (f.name, *f.aliases.split())), None)


def usual_family(algorithm: str, vocab: dict[str, int]) -> Family:
    """The family of a vocabulary whose files name none."""
    if algorithm == "byte_level":
        starts_as_fairseq = list(map(vocab.get, ("<s>", "<pad>", "</s>", "<unk>"))) == [0, 1, 2, 3]
        return ROBERTA if starts_as_fairseq else GPT2
    return BERT if algorithm == "wordpiece" else SENTENCEPIECE

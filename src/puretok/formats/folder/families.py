"""What each `transformers` tokenizer class adds to a vocabulary, as a table.

Where versions 4 and 5 give a class different roles or defaults, these are 5's.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from puretok.formats.folder.filenames import BPE_FILES, WORDPIECE_FILES


class Family(NamedTuple):
    name: str  # The class, without "Tokenizer".
    roles: Mapping[str, str | None]
    # Classes of one kind build the same pipeline.
    kind: str = ""
    # What it reads in place of a tokenizer.json. Empty where puretok cannot build the pipeline.
    files: tuple[str, ...] = ()
    # Words are A, B or a role, with ":1" for the type id 1. None leaves it to `add_bos_token`.
    templates: tuple[str, str] | None = None
    # Settings that both versions lay over a tokenizer.json, each with its value if unstated.
    imposes: Mapping[str, bool | None] = {}
    # Roles that version 4 lacks, so they add no token to a tokenizer.json.
    new_roles: tuple[str, ...] = ()
    extra_tokens: tuple[str, ...] = ()
    # The mask stands for a word together with the space before it.
    mask_takes_space: bool = False
    inputs: tuple[str, ...] = ("input_ids", "attention_mask")
    padding_side: str = "right"


_END = "<|endoftext|>"
_PLAIN_ROLES = {"bos": "<s>", "eos": "</s>", "unk": "<unk>"}
_PADDED_ROLES = _PLAIN_ROLES | {"pad": "<pad>"}
_FAIRSEQ_ROLES = _PADDED_ROLES | {"cls": "<s>", "sep": "</s>", "mask": "<mask>"}
_BERT_ROLES = {"pad": "[PAD]", "unk": "[UNK]", "cls": "[CLS]", "sep": "[SEP]", "mask": "[MASK]"}
_DEBERTA_ROLES = _BERT_ROLES | {"bos": "[CLS]", "eos": "[SEP]"}
_ALBERT_ROLES = _DEBERTA_ROLES | {"pad": "<pad>", "unk": "<unk>"}
_XLNET_ROLES = _FAIRSEQ_ROLES | {"cls": "<cls>", "sep": "<sep>"}
_T5_ROLES = {"eos": "</s>", "pad": "<pad>", "unk": "<unk>"}
_GPT2_ROLES = {"bos": _END, "eos": _END, "unk": _END, "pad": None}
_COHERE_ROLES = {
    "bos": "<BOS_TOKEN>",
    "eos": "<|END_OF_TURN_TOKEN|>",
    "unk": "<UNK>",
    "pad": "<PAD>",
    "cls": "<CLS>",
    "sep": "<SEP>",
    "mask": "<MASK_TOKEN>",
}

_BERT_TEMPLATES = ("cls A sep", "cls A sep B:1 sep:1")
_FAIRSEQ_TEMPLATES = ("cls A sep", "cls A sep sep B sep")
_BERT_CASE = {"do_lower_case": True, "strip_accents": None}
_NO_PREFIX = {"add_prefix_space": False}

GENERIC = Family("PreTrained", {})

BERT = Family(
    "Bert",
    _BERT_ROLES,
    "bert",
    WORDPIECE_FILES,
    _BERT_TEMPLATES,
    _BERT_CASE | {"tokenize_chinese_chars": True},
    inputs=("input_ids", "token_type_ids", "attention_mask"),
)
GPT2 = Family("GPT2", _GPT2_ROLES, "gpt2", BPE_FILES, imposes=_NO_PREFIX)
ROBERTA = Family(
    "Roberta",
    _FAIRSEQ_ROLES,
    "roberta",
    BPE_FILES,
    _FAIRSEQ_TEMPLATES,
    _NO_PREFIX | {"trim_offsets": True},
    mask_takes_space=True,
)
CLIP = Family(
    "CLIP",
    _GPT2_ROLES | {"bos": "<|startoftext|>", "pad": _END},
    "clip",
    BPE_FILES,
    ("bos A eos", "bos A eos eos B eos"),
)
_QWEN2 = Family("Qwen2", _GPT2_ROLES | {"bos": None, "pad": _END}, "qwen2", BPE_FILES)
_XLM_ROBERTA = Family(
    "XLMRoberta",
    _FAIRSEQ_ROLES,
    "xlm-roberta",
    ("sentencepiece.bpe.model",),
    ("bos A eos", "bos A eos eos B eos"),
)
_DEBERTA = Family(
    "Deberta",
    _DEBERTA_ROLES,
    "deberta",
    BPE_FILES,
    _FAIRSEQ_TEMPLATES,
    _NO_PREFIX,
    inputs=("input_ids", "attention_mask", "token_type_ids"),
)
_MBART50 = Family(
    "MBart50",
    _FAIRSEQ_ROLES | {"bos": None},
    "translation",
    templates=("lang A eos", "lang A B eos"),
)

FAMILIES = (
    GENERIC,
    BERT,
    BERT._replace(name="DistilBert", inputs=GENERIC.inputs),
    Family(
        "MPNet",
        _FAIRSEQ_ROLES | {"unk": "[UNK]"},
        "mpnet",
        WORDPIECE_FILES,
        _FAIRSEQ_TEMPLATES,
        _BERT_CASE,
        mask_takes_space=True,
    ),
    GPT2,
    GPT2._replace(name="CodeGen"),
    GPT2._replace(
        name="GPTNeoX", kind="neox", roles=_GPT2_ROLES | {"pad": "<|padding|>"}, new_roles=("pad",)
    ),
    GPT2._replace(
        name="Whisper",
        kind="whisper",
        roles=dict.fromkeys(("bos", "eos", "unk"), _END),
        templates=("A eos", "A B:1 eos:1"),
    ),
    _QWEN2,
    _QWEN2._replace(name="Qwen3_5", files=()),
    ROBERTA,
    CLIP,
    _DEBERTA,
    _DEBERTA._replace(
        name="DebertaV2",
        kind="deberta-v2",
        files=("spm.model",),
        templates=_BERT_TEMPLATES,
        imposes={},
    ),
    Family("T5", _T5_ROLES, "t5", ("spiece.model",), ("A eos", "A eos B eos")),
    Family("Albert", _ALBERT_ROLES, "albert", ("spiece.model",), _BERT_TEMPLATES),
    _XLM_ROBERTA,
    _XLM_ROBERTA._replace(
        name="Camembert",
        kind="camembert",
        extra_tokens=("<s>NOTUSED", "</s>NOTUSED", "<unk>NOTUSED"),
        mask_takes_space=True,
    ),
    Family(
        "Llama",
        _PLAIN_ROLES,
        "llama",
        ("tokenizer.model",),
        imposes={"add_prefix_space": None},
        padding_side="left",
    ),
    Family(
        "Gemma",
        {"bos": "<bos>", "eos": "<eos>", "unk": "<unk>", "pad": "<pad>", "mask": "<mask>"},
        "gemma",
        ("tokenizer.model",),
        new_roles=("mask",),
        padding_side="left",
    ),
    # The rest need their tokenizer.json.
    _MBART50,
    _MBART50._replace(name="Nllb", roles=_FAIRSEQ_ROLES),
    _MBART50._replace(name="MBart", roles=_FAIRSEQ_ROLES, templates=("A eos lang", "A B eos lang")),
    Family("CodeLlama", _PLAIN_ROLES, padding_side="left"),
    Family("Cohere", _COHERE_ROLES, new_roles=("pad", "cls", "sep", "mask"), padding_side="left"),
    Family("XLNet", _XLNET_ROLES, extra_tokens=("<eop>", "<eod>"), padding_side="left"),
    Family("Funnel", _XLNET_ROLES, imposes=_BERT_CASE),
    Family("RoFormer", _BERT_ROLES, imposes=_BERT_CASE),
    Family("BigBird", _BERT_ROLES | _PADDED_ROLES),
    Family("RemBert", _ALBERT_ROLES),
    Family("FNet", _ALBERT_ROLES, inputs=("input_ids", "token_type_ids")),
    Family("Barthez", _FAIRSEQ_ROLES),
    Family("Blenderbot", _FAIRSEQ_ROLES, imposes={"add_prefix_space": None}),
    Family("Herbert", _FAIRSEQ_ROLES | {"bos": None, "eos": None}),
    Family("XGLM", _FAIRSEQ_ROLES | {"mask": None}),
    Family("Pegasus", _T5_ROLES | {"mask": "<mask_2>"}),
    Family("Nougat", _PADDED_ROLES),
    Family("Reformer", {"eos": "</s>", "unk": "<unk>"}),
    Family("OpenAIGPT", {"unk": "<unk>"}),
)


def usual_bpe_family(vocab: Mapping[str, int]) -> Family:
    """The family of a `vocab.json` whose folder names none."""
    if list(map(vocab.get, ("<s>", "<pad>", "</s>", "<unk>"))) == [0, 1, 2, 3]:
        return ROBERTA
    return CLIP if "<|startoftext|>" in vocab and "!</w>" in vocab else GPT2

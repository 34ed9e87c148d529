"""The pipelines of models whose files cannot be fetched, each over a small vocabulary of our own.

`fixtures/models.json` names the source of each, and says how much of it that source gives.
"""

import base64
import json

from dev.assets import real_tokenizer
from puretok import AddedToken, Regex, Tokenizer, decoders, models, processors, trainers
from puretok import normalizers as norm
from puretok import pre_tokenizers as pre
from puretok.compat.awkward_texts import AWKWARD_TEXTS
from puretok.text.byte_alphabet import BYTE_TOKENS
from tests.support.format_samples import own_lines

CONTRACTIONS = "'s|'t|'re|'ve|'m|'ll|'d"
SPACES = r"\s*[\r\n]+|\s+(?!\S)|\s+"
LEAD = r"[^\r\n\p{L}\p{N}]?"
UPPER, LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
CL100K = (
    rf"(?i:{CONTRACTIONS})|{LEAD}\p{{L}}+|\p{{N}}{{1,3}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|{SPACES}"
)
DEEPSEEK_LETTERS = (
    "A-Za-zµÀ-ÖØ-öø-ƺƼ-ƿǄ-ʓʕ-ʯͰ-ͳͶͷͻ-ͽͿΆΈ-ΊΌΎ-ΡΣ-ϵϷ-ҁҊ-ԯԱ-ՖႠ-ჅᎠ-Ᏽᏸ-ᏽᲐ-ᲺᲽ-Ჿᴀ-ᴫᵫ-ᵷᵹ-ᶚḀ-ἕἘ-Ἕἠ-ὅὈ-Ὅ"
    "ὐ-ὗὙὛὝὟ-\u1f7dᾀ-ᾴᾶ-ᾼ\u1fbeῂ-ῄῆ-ῌῐ-\u1fd3ῖ-\u1fdbῠ-Ῥῲ-ῴῶ-ῼℂℇℊ-ℓℕℙ-ℝℤ\u2126ℨ\u212a-ℭℯ-ℴℹℼ-ℿ"
    "ⅅ-ⅉⅎↃↄⰀ-ⱻⱾ-ⳤⳫ-ⳮⳲⳳꙀ-ꙭꚀ-ꚛꜢ-ꝯꝱ-ꞇꞋ-ꞎꭰ-ꮿﬀ-ﬆﬓ-ﬗＡ-Ｚａ-ｚ𐐀-𐑏𐒰-𐓓𐓘-𐓻𐲀-𐲲𐳀-𐳲𑢠-𑣟𞤀-𞥃"
)
SPECIALS = ["<s>", "</s>", "<unk>"]
BERT_LAYOUT = "<s> $A </s>", "<s> $A </s> $B:1 </s>:1"
BOS_LAYOUT = "<s> $A", "<s> $A <s>:1 $B:1"
BARE_LAYOUT = "$A", "$A $B:1"


def cased_words(suffix, digits):
    words = f"{LEAD}{UPPER}*{LOWER}+{suffix}|{LEAD}{UPPER}+{LOWER}*{suffix}"
    return rf"{words}|{digits}| ?[^\s\p{{L}}\p{{N}}]+[\r\n/]*|{SPACES}"


def split(pattern):
    return pre.Split(Regex(pattern), "isolated")


def matches_only(pattern):
    return pre.Split(Regex(pattern), "removed", invert=True)


def to_bytes(use_regex=False):
    return pre.ByteLevel(add_prefix_space=False, use_regex=use_regex)


def template(single, pair):
    return processors.TemplateProcessing(single, pair, [("<s>", 0), ("</s>", 1)])


def trained(model, trainer, normalizer, steps):
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizer
    tokenizer.pre_tokenizer = steps[0] if len(steps) == 1 else pre.Sequence(steps)
    # Some of the awkward texts too, so that a wrong split there would change the merges.
    tokenizer.train_from_iterator([*own_lines(), *AWKWARD_TEXTS[::2]], trainer)
    return tokenizer


def byte_level(*steps, normalizer=None, processor=None, suffix=None, **options):
    trainer = trainers.BpeTrainer(
        vocab_size=1500,
        show_progress=False,
        special_tokens=SPECIALS,
        initial_alphabet=pre.ByteLevel.alphabet(),
        end_of_word_suffix=suffix,
    )
    tokenizer = trained(models.BPE(**options), trainer, normalizer, steps)
    tokenizer.post_processor = processor or processors.ByteLevel(trim_offsets=False)
    tokenizer.decoder = decoders.ByteLevel()
    return tokenizer


def byte_fallback(normalizer, pre_tokenizer, layout):
    model = models.BPE(unk_token="<unk>", fuse_unk=True, byte_fallback=True)
    specials = SPECIALS + BYTE_TOKENS
    trainer = trainers.BpeTrainer(vocab_size=2000, show_progress=False, special_tokens=specials)
    steps = [pre.Metaspace(split=False), pre.Split(Regex("▁+"), "merged_with_next")]
    document = json.loads(trained(model, trainer, None, steps).to_str())
    del document["added_tokens"][len(SPECIALS) :]  # Bytes are plain entries of the vocabulary.
    tokenizer = Tokenizer.from_str(json.dumps(document))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, pre_tokenizer
    tokenizer.post_processor = template(*layout)
    tokenizer.decoder = decoders.Sequence(
        [
            decoders.Replace("▁", " "),
            decoders.ByteFallback(),
            decoders.Fuse(),
            decoders.Strip(" ", 1),
        ]
    )
    return tokenizer


def unigram(first_steps, layout):
    published = json.loads(real_tokenizer("google-t5/t5-small").read_bytes())["normalizer"]
    rules = norm.Precompiled(base64.b64decode(published["precompiled_charsmap"]))
    normalizer = norm.Sequence([*first_steps, rules, norm.Replace(Regex(" {2,}"), " ")])
    trainer = trainers.UnigramTrainer(
        vocab_size=1500, show_progress=False, special_tokens=SPECIALS, unk_token="<unk>"
    )
    tokenizer = trained(models.Unigram(), trainer, normalizer, [pre.Metaspace()])
    tokenizer.add_special_tokens([AddedToken("<mask>", lstrip=True)])
    tokenizer.post_processor = template(*layout)
    tokenizer.decoder = decoders.Metaspace()
    return tokenizer


def clip():
    return byte_level(
        matches_only(CONTRACTIONS + r"|[\p{L}]+|[\p{N}]|[^\s\p{L}\p{N}]+"),
        to_bytes(use_regex=True),
        normalizer=norm.Sequence([norm.NFC(), norm.Replace(Regex(r"\s+"), " "), norm.Lowercase()]),
        processor=processors.RobertaProcessing(("</s>", 1), ("<s>", 0), False, False),
        suffix="</w>",
        unk_token="</s>",
    )


def deepseek_llm():
    patterns = [
        "[\r\n]",
        rf"\s?[{DEEPSEEK_LETTERS}]+",
        "\\s?[!-/:-~！-／：-～‘-‟\u3000-。]+",
        r"\s+$",
        "[一-龥ࠀ-一가-\ud7ff]+",
    ]
    return byte_level(*map(split, patterns), pre.Digits(individual_digits=True), to_bytes())


def falcon():
    punctuation = pre.Punctuation("contiguous")
    return byte_level(punctuation, to_bytes(use_regex=True), pre.Digits(), split("[0-9][0-9][0-9]"))


def gpt_neox():
    layout = template(*BARE_LAYOUT)
    tokenizer = byte_level(to_bytes(use_regex=True), normalizer=norm.NFC(), processor=layout)
    tokenizer.add_tokens([" " * length for length in range(24, 1, -1)])
    return tokenizer


def llama_3():
    layout = processors.Sequence([processors.ByteLevel(trim_offsets=False), template(*BOS_LAYOUT)])
    return byte_level(split(CL100K), to_bytes(), processor=layout, ignore_merges=True)


def phi_3():
    normalizer = norm.Sequence([norm.Prepend("▁"), norm.Replace(" ", "▁")])
    tokenizer = byte_fallback(normalizer, None, BARE_LAYOUT)
    tokenizer.add_tokens([AddedToken("<|end|>", rstrip=True, normalized=False)])
    tokenizer.add_special_tokens([AddedToken("<|user|>", rstrip=True)])
    return tokenizer


PIPELINES = {
    "cl100k": lambda: byte_level(split(CL100K), to_bytes()),
    "cl100k-inverted": lambda: byte_level(matches_only(CL100K), to_bytes()),
    "clip": clip,
    "deberta": lambda: byte_level(to_bytes(use_regex=True), processor=template(*BERT_LAYOUT)),
    "deberta-v2": lambda: unigram([norm.Strip()], BERT_LAYOUT),
    "deepseek-llm": deepseek_llm,
    "falcon": falcon,
    "gpt-neox": gpt_neox,
    "llama-3": llama_3,
    "metaspace-first": lambda: byte_fallback(
        None, pre.Metaspace(prepend_scheme="first", split=False), BOS_LAYOUT
    ),
    "o200k-inverted": lambda: byte_level(
        matches_only(cased_words(f"(?i:{CONTRACTIONS})?", r"\p{N}{1,3}")), to_bytes()
    ),
    "phi-3": phi_3,
    "starcoder": lambda: byte_level(pre.Digits(individual_digits=True), to_bytes(use_regex=True)),
    "tekken": lambda: byte_level(split(cased_words("", r"\p{N}")), to_bytes()),
    "xlm-roberta-converted": lambda: unigram([], ("<s> $A </s>", "<s> $A </s> </s> $B </s>")),
}

"""Random tokenizer files and texts over a small alphabet, so that the rules keep colliding."""

import json

from puretok.text.byte_alphabet import BYTE_TOKENS, SYMBOLS

LETTERS = "aabbcA1 ▁é,"
ODD = [
    *"\t\n\r\x00\x01\x1c\x85\xa0\u3000\u200d\u0301\u0323\u0600\ufffd",
    *"'s.!#_2²ßİΣﬁ½ＡĠ中文あ한😀",
    *("  ", "   ", " \n", "\r\n", "'s", "e\u0301", "\u1112\u1161", "\U0001d16d\U0001d165"),
    *("<s>", " <s> ", "[M]", "<unk>", "<0x61>", "##", "</w>"),
]
PATTERNS = [
    *({"String": text} for text in (" ", "a", "ab", "▁", "  ", "a b", " a", "")),
    *(
        {"Regex": source}
        for source in (
            r"\s+",
            r" {2,}",
            r"\d{1,3}",
            r"\p{L}+",
            r" ?\p{L}+|\s+(?!\S)|\s+",
            r" ?[^\s]+",
            r"[ ▁]",
            r"a*",
            r"^",
            r"\b",
            r"\s+$",
            r"(?<=a)b",
            r"(?i:'s)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+"
            r"|\s+(?!\S)|\s+",
        )
    ),
]
BEHAVIORS = ["Removed", "Isolated", "MergedWithPrevious", "MergedWithNext", "Contiguous"]


def random_text(rng):
    odd_share = rng.choice([0, 0.2, 0.5])
    size = rng.choice([0, 1, 3, 8, 14, 30, 90])
    return "".join(rng.choice(ODD if rng.random() < odd_share else LETTERS) for _ in range(size))


def random_tokenizer(rng, charsmap=None):
    """The text of a tokenizer.json. `charsmap`, in base64, lets `Precompiled` take part."""
    maker = _Maker(rng, charsmap)
    return json.dumps(
        {
            "version": "1.0",
            "truncation": maker.sometimes(0.3, maker.truncation),
            "padding": maker.sometimes(0.3, maker.padding),
            "added_tokens": maker.added_tokens(),
            "normalizer": maker.stack(0.65, maker.normalizer, "normalizers"),
            "pre_tokenizer": maker.stack(0.8, maker.pre_tokenizer, "pretokenizers"),
            "post_processor": maker.stack(0.7, maker.post_processor, "processors"),
            "decoder": maker.stack(0.9, maker.decoder, "decoders"),
            "model": rng.choice([maker.bpe, maker.bpe, maker.word_piece, maker.unigram])(),
        }
    )


class _Maker:
    def __init__(self, rng, charsmap):
        self.rng = rng
        self.pick = rng.choice
        self.charsmap = charsmap

    def flags(self, *names):
        return {name: self.rng.random() < 0.5 for name in names}

    def sometimes(self, chance, make):
        return make() if self.rng.random() < chance else None

    def stack(self, chance, make, key):
        if self.rng.random() >= chance:
            return None
        size = self.pick([1, 1, 2, 2, 3])
        steps = [make() for _ in range(size)]
        return steps[0] if size == 1 else {"type": "Sequence", key: steps}

    def one_of(self, **kinds):
        name = self.pick(sorted(kinds))
        return {"type": name, **kinds[name]()}

    def replace(self):
        return {"pattern": self.pick(PATTERNS), "content": self.pick(["", " ", "▁", "b", "é "])}

    def byte_level(self):
        return self.flags("add_prefix_space", "trim_offsets") | {
            "use_regex": self.rng.random() < 0.7
        }

    def metaspace(self):
        scheme = self.pick(["always", "first", "never"])
        return {"replacement": self.pick("▁▁a "), "prepend_scheme": scheme, **self.flags("split")}

    def normalizer(self):
        if self.charsmap and self.rng.random() < 0.08:
            return {"type": "Precompiled", "precompiled_charsmap": self.charsmap}
        plain = ["NFC", "NFD", "NFKC", "NFKD", "Lowercase", "StripAccents", "Nmt", "ByteLevel"]
        return self.one_of(
            **dict.fromkeys(self.rng.sample(plain, 4), dict),
            Replace=self.replace,
            Strip=lambda: self.flags("strip_left", "strip_right"),
            Prepend=lambda: {"prepend": self.pick(["▁", " ", "a b"])},
            BertNormalizer=lambda: {
                **self.flags("clean_text", "handle_chinese_chars", "lowercase"),
                "strip_accents": self.pick([None, True, False]),
            },
        )

    def pre_tokenizer(self):
        if self.rng.random() < 0.25:
            split = {"pattern": self.pick(PATTERNS), "behavior": self.pick(BEHAVIORS)}
            return {"type": "Split", **split, **self.flags("invert")}
        plain = ["Whitespace", "WhitespaceSplit", "BertPreTokenizer", "UnicodeScripts"]
        return self.one_of(
            **dict.fromkeys(self.rng.sample(plain, 2), dict),
            ByteLevel=self.byte_level,
            Metaspace=self.metaspace,
            Punctuation=lambda: {"behavior": self.pick(BEHAVIORS)},
            Digits=lambda: self.flags("individual_digits"),
            CharDelimiterSplit=lambda: {"delimiter": self.pick(" a▁")},
            FixedLength=lambda: {"length": self.pick([1, 2, 5])},
        )

    def post_processor(self):
        ends = {"sep": ["[SEP]", 901], "cls": [" [CLS]", 900]}
        return self.one_of(
            BertProcessing=lambda: ends,
            RobertaProcessing=lambda: ends | self.flags("trim_offsets", "add_prefix_space"),
            ByteLevel=self.byte_level,
            TemplateProcessing=lambda: {
                "single": self.template(self.pick(["A", "xA", "xAy", "Ay", "AxA"])),
                "pair": self.template(self.pick(["AB", "xAyBy", "BxA", "AyB"])),
                "special_tokens": {
                    "x": {"id": "x", "ids": [902], "tokens": ["<x>"]},
                    "y": {"id": "y", "ids": [903, 904], "tokens": ["<y", "y>"]},
                },
            },
        )

    def template(self, names):
        return [
            {"Sequence" if name in "AB" else "SpecialToken": {"id": name, "type_id": type_id}}
            for name in names
            for type_id in [self.pick([0, 1, 2])]
        ]

    def decoder(self):
        return self.one_of(
            ByteLevel=self.byte_level,
            ByteFallback=dict,
            Fuse=dict,
            Metaspace=self.metaspace,
            Replace=self.replace,
            WordPiece=lambda: {"prefix": self.pick(["##", "a", ""]), **self.flags("cleanup")},
            BPEDecoder=lambda: {"suffix": self.pick(["</w>", "b", ""])},
            Strip=lambda: {
                "content": self.pick(" a▁"),
                "start": self.pick([0, 1, 2]),
                "stop": self.pick([0, 0, 1]),
            },
            CTC=lambda: {
                "pad_token": self.pick(["<unk>", "a", ""]),
                "word_delimiter_token": self.pick(["▁", "b", ""]),
                **self.flags("cleanup"),
            },
        )

    def truncation(self):
        return {
            "max_length": self.pick([8, 9, 12, 20]),
            "stride": self.pick([0, 0, 1, 2]),
            "strategy": self.pick(["LongestFirst", "LongestFirst", "OnlyFirst", "OnlySecond"]),
            "direction": self.pick(["Left", "Right"]),
        }

    def padding(self):
        return {
            "strategy": self.pick(["BatchLongest", {"Fixed": 11}]),
            "direction": self.pick(["Left", "Right"]),
            "pad_to_multiple_of": self.pick([None, 0, 4]),
            "pad_id": 905,
            "pad_type_id": self.pick([0, 3]),
            "pad_token": "[PAD]",
        }

    def added_tokens(self):
        contents = ["<s>", "[M]", "ab", "abb", "A", "  ", "é", " a", "中"]
        return [
            {"id": 0, "content": content}
            | self.flags("single_word", "lstrip", "rstrip", "normalized", "special")
            for content in self.rng.sample(contents, self.pick([0, 0, 1, 2, 4]))
        ]

    def characters(self):
        """The common characters but for one or two, and sometimes all byte symbols or tokens."""
        tokens = [char for char in dict.fromkeys(LETTERS + "ĠÃ©\n中") if self.rng.random() < 0.93]
        tokens += self.pick([[], list(SYMBOLS), BYTE_TOKENS, BYTE_TOKENS[:0xC8]])
        return list(dict.fromkeys(["<unk>", *tokens]))

    def fragments(self, count):
        letters = LETTERS + "Ġ"
        sizes = [self.pick([2, 2, 3, 4]) for _ in range(count)]
        return ["".join(self.pick(letters) for _ in range(size)) for size in sizes]

    def bpe(self):
        prefix, suffix = self.pick([(None, None)] * 5 + [("##", None), (None, "</w>"), ("#", "$")])
        tokens = self.characters()
        common = tokens[1:14]
        heads, tails = list(common), [(prefix or "") + token for token in common]
        tails += [token + suffix for token in tails] if suffix else []
        tokens += tails + [token + (suffix or "") for token in common]
        if self.rng.random() < 0.1:  # Merges that take stand-ins, as no trainer would make.
            heads += [token for token in ("<unk>", "<0xA9>") if token in tokens] * 4
        merges = []
        for _ in range(self.pick([0, 10, 40])):
            left, right = self.pick(heads + tails), self.pick(tails)
            product = left + right[len(prefix or "") :]
            merges.append([left, right])
            tokens.append(product)
            (tails if product.startswith(prefix or "") else heads).append(product)
        if self.rng.random() < 0.3:
            self.rng.shuffle(merges)
        return {
            "type": "BPE",
            "dropout": self.pick([None] * 8 + [0.0, 1.0]),
            "unk_token": self.pick(["<unk>", "<unk>", None]),
            "continuing_subword_prefix": prefix,
            "end_of_word_suffix": suffix,
            **self.flags("fuse_unk", "byte_fallback", "ignore_merges"),
            "vocab": _numbered(tokens + self.fragments(5)),
            "merges": merges,
        }

    def word_piece(self):
        pieces = self.characters() + self.fragments(20)
        if self.rng.random() < 0.2:
            return {"type": "WordLevel", "unk_token": "<unk>", "vocab": _numbered(pieces)}
        prefix = self.pick(["##", "##", "", "▁"])
        return {
            "type": "WordPiece",
            "unk_token": "<unk>",
            "continuing_subword_prefix": prefix,
            "max_input_chars_per_word": self.pick([100, 4]),
            "vocab": _numbered(pieces + [prefix + piece for piece in pieces[::-1]]),
        }

    def unigram(self):
        pieces = self.characters() + self.fragments(30)
        return {
            "type": "Unigram",
            "unk_id": self.pick([0] * 6 + [1, None]),
            **self.flags("byte_fallback"),
            "vocab": [
                [piece, self.pick([-1.0, -2.0, -0.1, -0.3, -3.7, -30.0])] for piece in pieces
            ],
        }


def _numbered(tokens):
    return {token: number for number, token in enumerate(dict.fromkeys(tokens))}

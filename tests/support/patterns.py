"""Patterns for the scanner's tests: the common ones, and seeded random ones."""

GPT2 = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
CONTRACTIONS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)"
SPACES = r"\s*[\r\n]+|\s+(?!\S)|\s+"
LEAD = r"[^\r\n\p{L}\p{N}]?"
UPPER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]"
LOWER = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
MAIN_PATTERNS = {
    "gpt2": GPT2,
    "llama3": rf"{CONTRACTIONS}|{LEAD}\p{{L}}+|\p{{N}}{{1,3}}"
    rf"| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|{SPACES}",
    "qwen": rf"{CONTRACTIONS}|{LEAD}\p{{L}}+|\p{{N}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|{SPACES}",
    "o200k": rf"{LEAD}{UPPER}*{LOWER}+{CONTRACTIONS}?|{LEAD}{UPPER}+{LOWER}*{CONTRACTIONS}?"
    rf"|\p{{N}}{{1,3}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n/]*|{SPACES}",
    "deepseek": r"[!-/:-@\[-`{-~][A-Za-z]+|[^\r\n\p{L}\p{P}\p{S}]?[\p{L}\p{M}]+"
    rf"| ?[\p{{P}}\p{{S}}]+[\r\n]*|{SPACES}",
    "cl100k": r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}++|\p{N}{1,3}+"
    r"| ?[^\s\p{L}\p{N}]++[\r\n]*+|\s++$|\s*[\r\n]|\s+(?!\S)|\s",
}
AWKWARD = [*"aZst1٣ ' \n\r\t!/.中，éſ\u0301\u3000\xa0\x1c😀𠀀²", "'ll", "'RE", "  ", "123"]

ATOMS = ["a", "b", "a", "c", " ", "'", ".", "[ab]", "[^a]", r"\w", r"\s", r"\S", r"\n", "ab", ""]
CASED_ATOMS = [*"ssSßtfiﬁſﬃẞ", "[s]", "[ß]", "[^ß]", "[a-z]", r"\x73", "ss", "ſt", "(?#c)", ""]
ANCHORS = ["^", "$", r"\A", r"\z", r"\Z", r"\b", r"\B", r"\G"]
GROUPS = ["(", "(?:", "(?:", "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?m:", "(?i:"]
QUANTIFIERS = ["*", "+", "?", "*?", "+?", "??", "*+", "++", "?+", "{1,2}", "{2,}", "{1,3}?", "{2}"]
FRAGMENTS = [
    *"ab12-^$.|()[][]{},*+?\\\\:&#< >=!'\né",
    *["(?", "(?:", "(?i)", "(?x)", "(?<", "(?W)", "(?P)", "(?#", "[:alpha:]", "[:", "[^", "&&"],
    *[
        r"\x",
        r"\x{",
        r"\p{",
        "L}",
        r"\w",
        r"\d",
        r"\0",
        r"\u00",
        "61",
        r"\c",
        r"\M-",
        r"\o{",
        r"\R",
    ],
]


def random_pattern(rng, atoms=ATOMS, anchors=ANCHORS, groups=GROUPS, stacking=True, depth=2):
    def choice(depth):
        branches = rng.choice([1, 1, 1, 2, 2, 3])
        return "|".join(
            "".join(item(depth) for _ in range(rng.choice([1, 1, 2, 2, 3])))
            for _ in range(branches)
        )

    def item(depth):
        roll = rng.random()
        if roll < 0.08 and anchors:
            return rng.choice(anchors)
        if roll < 0.35 and depth:
            opener = rng.choice(groups)
            text = f"{opener}{choice(depth - 1)})"
            if opener[-1] in "=!":
                return text
        else:
            text = rng.choice(atoms)
        while text and rng.random() < 0.3:
            text += rng.choice(QUANTIFIERS)
            if not stacking:
                break
        return text

    return choice(rng.randint(0, depth))


def random_syntax(rng):
    """A jumble of the characters that mean something in a pattern. Most are malformed."""
    jumble = "".join(rng.choices(FRAGMENTS, k=rng.randint(1, 7)))
    return f"[{jumble}]" if rng.random() < 0.3 else jumble


def random_text(rng, alphabet="aaabbc '\n", longest=9):
    return "".join(rng.choices(alphabet, k=rng.randint(1, longest)))

"""Parses a pattern in Oniguruma's syntax, the one that the reference reads, into a syntax tree.

What is not a regular language, or depends on how the reference's engine happens to backtrack, is
refused by name.
"""

from __future__ import annotations

from puretok.scanner import quirks, tree
from puretok.scanner.classes import ClassReader
from puretok.scanner.escapes import read_literal
from puretok.scanner.folding import fold_class
from puretok.scanner.quantifiers import read_quantifier
from puretok.scanner.references import References
from puretok.scanner.source import DIGITS, Source
from puretok.scanner.tree import Atomic, Chain, Chars, Choice, Group, Look, Node, Text
from puretok.unicode.charset import CharSet
from puretok.unicode.properties import bare_word

Options = frozenset[str]

ANCHORS: dict[str, Node] = {
    "^": tree.LINE_START,
    "$": tree.LINE_END,
    r"\A": tree.TEXT_START,
    r"\z": tree.TEXT_END,
    r"\Z": tree.LAST_LINE_END,
    r"\G": tree.SearchStart(),
}
WILDCARDS: dict[str, Node] = {r"\N": tree.NOT_NEWLINE, r"\O": tree.ANY, r"\R": tree.LINE_BREAK}
LOOKS = {"(?=": (False, False), "(?!": (False, True), "(?<=": (True, False), "(?<!": (True, True)}
REFUSED = {
    r"\g<": "a subexpression call",
    r"\g'": "a subexpression call",
    r"\K": r"a match reset (\K)",
    r"\X": r"a text segment (\X)",
    r"\y": r"a text segment boundary (\y)",
    r"\Y": r"a text segment boundary (\Y)",
    "(?(": "a conditional group",
    "(?~": "an absent group",
    "(?{": "a callout",
    "(*": "a callout",
}
REFUSED_OPENERS = tuple(REFUSED)
# Folding a large class goes through every cased character: the work of this many ranges.
FOLDING_COST = 1_000


def parse(pattern: str, word: CharSet | None = None) -> Node:
    source = Source(pattern)
    references = References(source)
    node, _ = _Parser(source, word, references).choice(frozenset())
    if source.peek():
        raise source.malformed("a ) that closes nothing", source.at)
    if quirks.loses_matches_to_leading_dots(node):
        raise source.unsupported("an assertion before a leading .* or .+", 0)
    return references.written_out(node)


class _Parser:
    """Methods that give `(node, flag)` flag a bare anchor, which may not be repeated."""

    def __init__(self, source: Source, word: CharSet | None, references: References) -> None:
        self._source = source
        self._classes = ClassReader(source, word)
        self._references = references
        self._last_boundary = -1
        self._behind: list[bool] = []  # Whether each enclosing look-behind is negated.

    def choice(self, options: Options) -> tuple[Node, bool]:
        branches = [self._chain(options)]
        while self._source.skip("|"):
            branches.append(self._chain(options))
        if len(branches) == 1:
            return branches[0]
        return Choice(tuple(node for node, _ in branches)), any(flag for _, flag in branches)

    def _chain(self, options: Options) -> tuple[Node, bool]:
        items: list[Node] = []
        anchors = []
        while self._skip_comments(options) not in ("", "|", ")"):
            node, is_anchor = self._repeated(options)
            anchors.append(is_anchor)
            for item in node.items if isinstance(node, Chain) and node.items and items else [node]:
                last = items[-1] if items else None
                if (
                    isinstance(item, Text)
                    and isinstance(last, Text)
                    and item.ignore_case == last.ignore_case
                ):
                    items[-1] = Text(last.text + item.text, item.ignore_case)
                else:
                    items.append(item)
        if not items:
            return tree.EMPTY, False
        return items[0] if len(items) == 1 else Chain(tuple(items)), anchors == [True]

    def _skip_comments(self, options: Options) -> str:
        """Moves to the next character that means something, and gives it."""
        source = self._source
        while True:
            start = source.at
            if source.skip("(?#"):
                while (char := source.take("comment", start)) != ")":
                    source.at += char == "\\"
            elif "x" in options and source.skip("#"):
                source.at = source.pattern.find("\n", start) + 1 or len(source.pattern)
            elif "x" not in options or not source.take_run(" \t\n\r\f"):
                return source.peek()

    def _repeated(self, options: Options) -> tuple[Node, bool]:
        source = self._source
        start = source.at
        if read_quantifier(source) is not None:
            raise source.malformed("a quantifier with nothing to repeat", start)
        deepest_before = source.begin_item()
        node, is_anchor = self._atom(options)
        # In `\x{61 62}+` only the last character repeats.
        lead: Node | None = None
        if isinstance(node, Text) and len(node.text) > 1 and source.pattern[start] == "\\":
            lead, node = node._replace(text=node.text[:-1]), node._replace(text=node.text[-1])
        while self._skip_comments(options) and (quantifier := read_quantifier(source)):
            if is_anchor:
                raise source.malformed("a quantifier on an anchor", quantifier.position)
            if quantifier.possessive:
                self._refuse_behind("a possessive quantifier", quantifier.position)
            source.reach(source.deepest + 1, quantifier.position)
            node = quantifier.apply(node, source)
        source.reach(deepest_before, start)
        return node if lead is None else Chain((lead, node)), is_anchor

    def _atom(self, options: Options) -> tuple[Node, bool]:
        source = self._source
        start = source.at
        char = source.peek()
        if source.sees(REFUSED_OPENERS):
            opener = next(opener for opener in REFUSED if source.sees(opener))
            raise source.unsupported(REFUSED[opener], start)
        if char == "(":
            source.descend(start)
            group = self._group(options)
            source.ascend()
            return group
        if char == "[":
            chars, negated = self._classes.read_brackets(options)
            if "i" not in options:
                return Chars(~chars if negated else chars), False
            source.count_ranges(min(len(chars), FOLDING_COST), start)
            return fold_class(chars, negated), False
        if char == "\\":
            return self._escape(options)
        source.at += 1
        if char in ANCHORS:
            return ANCHORS[char], True
        if char == ".":
            return tree.ANY if "m" in options else tree.NOT_NEWLINE, False
        return Text(char, "i" in options), False

    def _escape(self, options: Options) -> tuple[Node, bool]:
        source = self._source
        start = source.at
        escape = source.pattern[start : start + 2]
        if escape in (r"\z", r"\Z") and self._behind:
            raise source.malformed(f"{escape} in a look-behind", start)
        if escape in (r"\G", r"\R"):
            self._refuse_behind(escape, start)
        if escape in ANCHORS or escape in WILDCARDS:
            source.at += 2
            return (ANCHORS[escape], True) if escape in ANCHORS else (WILDCARDS[escape], False)
        if escape in (r"\b", r"\B"):
            source.at += 2
            self._last_boundary = start
            return tree.word_boundary(self._classes.word(options), escape == r"\B"), True
        if (chars := self._classes.read_shorthand(options)) is not None:
            return Chars(chars), False
        if (label := self._read_reference()) is not None:
            self._refuse_behind("a back-reference", start)
            return self._references.refer(label, "i" in options, start), False
        return Text(read_literal(source), "i" in options), False

    def _read_reference(self) -> str | None:
        """The group that the escape under the cursor names, if it is a back-reference."""
        source = self._source
        start = source.at
        for opener, closer in ((r"\k<", ">"), (r"\k'", "'")):
            if source.skip(opener):
                return source.take_until(closer, "back-reference", start)
        source.at += 1
        number = source.take_run(DIGITS, 6)
        # Any other number is octal.
        if number and number[0] != "0" and int(number) <= max(9, self._references.group_count):
            return number
        source.at = start
        return None

    def _group(self, options: Options) -> tuple[Node, bool]:
        source = self._source
        start = source.at
        for opener, (behind, negated) in LOOKS.items():
            if source.skip(opener):
                return self._look(options, behind, negated, start), True
        if source.skip("(?:"):
            return self._body(options, start)
        if source.skip("(?>"):
            self._refuse_behind("an atomic group", start)
            return Atomic(self._body(options, start)[0]), False
        name = None
        if source.skip("(?<") or source.skip("(?'"):
            closer = ">" if source.pattern[source.at - 1] == "<" else "'"
            name = source.take_until(closer, "group name", start)
            if not name or name[0] not in bare_word() or name[0].isdecimal() or ")" in name:
                raise source.malformed("an invalid group name", start)
        elif source.skip("(?"):
            options = self._read_options(options, start)
            if source.skip(":"):
                return Group(self._body(options, start)[0]), False
            # A bare option takes in the rest of its group, later alternatives included.
            source.at += 1
            return Group(self.choice(options)[0]), False
        else:
            source.at += 1
        if any(self._behind):
            raise source.malformed("a capturing group in a negative look-behind", start)
        index = self._references.open_group(name)
        return self._references.close_group(index, self._body(options, start)[0]), False

    def _body(self, options: Options, start: int) -> tuple[Node, bool]:
        body = self.choice(options)
        self._source.take("group", start)
        return body

    def _look(self, options: Options, behind: bool, negated: bool, start: int) -> Node:
        if self._behind and (not behind or (negated and not all(self._behind))):
            raise self._source.malformed("a look-around that a look-behind cannot hold", start)
        if behind:
            self._behind.append(negated)
        body, _ = self._body(options, start)
        if behind:
            self._behind.pop()
            if negated and self._behind and tree.widths(body)[0] == 0:
                raise self._source.unsupported("a nested look-behind that may be empty", start)
            if self._last_boundary > start and quirks.varies_from_empty(body):
                what = "a word boundary in a look-behind that may or may not be empty"
                raise self._source.unsupported(what, self._last_boundary)
        return Look(body, behind, negated)

    def _read_options(self, options: Options, start: int) -> Options:
        source = self._source
        letters = source.take_run("-imxDPSW")
        if source.sees(("y", "C", "I", "L")):
            raise source.unsupported(f"the option (?{source.peek()})", start)
        if not letters or not source.sees((":", ")")):
            raise source.malformed("an unknown group option", start)
        switched_on, _, switched_off = letters.partition("-")
        return options.union(switched_on).difference(switched_off)

    def _refuse_behind(self, what: str, start: int) -> None:
        if self._behind:
            raise self._source.unsupported(f"{what} in a look-behind", start)

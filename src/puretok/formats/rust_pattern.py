"""Rewrites a pattern for Rust's `fancy-regex` in the Ruby syntax that format 1.0 uses.

tiktoken and `tokenizers` 1.0.0 run that engine. The dialects look alike, and differ quietly:
`a{1,3}+` is possessive in one and a repeated group in the other, `$` ends the text or a line.
"""

from __future__ import annotations

from typing import NoReturn

from puretok.errors import UnsupportedComponent

_WORD_MEMBERS = r"\w\x{200C}\x{200D}"
_WORD = f"[{_WORD_MEMBERS}]"
_WORD_START, _WORD_END = f"(?<!{_WORD})(?={_WORD})", f"(?<={_WORD})(?!{_WORD})"
_RUST_ESCAPES = {
    "w": _WORD,
    "W": f"[^{_WORD_MEMBERS}]",
    "b": f"(?:{_WORD_START}|{_WORD_END})",
    "B": f"(?:(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD}))",
    "<": f"(?:{_WORD_START})",
    ">": f"(?:{_WORD_END})",
}
_ASCII_CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "ascii": r"\x00-\x7F",
    "blank": r"\t ",
    "cntrl": r"\x00-\x1F\x7F",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\t-\r ",
    "upper": "A-Z",
    "word": "0-9A-Z_a-z",
    "xdigit": "0-9A-Fa-f",
}
# Ignoring case, Ruby also matches these with one character (ß, ﬁ, ...), and Rust does not.
_LIGATURES = ("ss", "st", "ff", "fi", "fl")


def to_ruby_syntax(pattern: str, where: str, oniguruma_mode: bool = False) -> str:
    """In `oniguruma_mode` the engine reads anchors, `\\w` and `{m,n}+` as Ruby does already."""
    return _Rewriter(pattern, where, oniguruma_mode).rewrite()


class _Rewriter:
    """Malformed input is passed through, for the pattern compiler to report."""

    def __init__(self, pattern: str, where: str, oniguruma_mode: bool) -> None:
        self._pattern, self._where, self._oniguruma = pattern, where, oniguruma_mode
        self._position = 0
        self._output: list[str] = []
        self._flags = frozenset("m" if oniguruma_mode else "")
        self._ruby_ignores_case = False
        # For each open group: where its output starts, and the state to restore at its end.
        self._groups: list[tuple[int, frozenset[str], bool]] = []
        self._atom_start = 0

    def rewrite(self) -> str:
        while character := self._take():
            if character == "(":
                self._open_group()
            elif character == ")" and self._groups:
                self._atom_start, self._flags, self._ruby_ignores_case = self._groups.pop()
                self._output.append(")")
            elif character == "{" and (bounds := self._take_bounds()):
                self._repeat(bounds)
            elif character in "|?*+":
                self._output.append(character)
            else:
                self._atom_start = len(self._output)
                self._output.append(self._with_case_flag(self._atom(character)))
        return "".join(self._output)

    def _atom(self, character: str) -> str:
        if character == "\\":
            return self._escape(in_class=False)
        if character == "[":
            return self._class()
        if character in "^$":
            at_lines = "m" in self._flags
            # Ruby's ^ does not match after a line feed that ends the text.
            line_start = "^" if self._oniguruma else r"(?<![^\n])"
            return {"^": (r"\A", line_start), "$": (r"\z", "$")}[character][at_lines]
        if character == "." and "s" in self._flags:
            return r"[\s\S]"
        self._check_case_folding(character)
        pair = self._pattern[max(self._position - 2, 0) : self._position].lower()
        if "i" in self._flags and pair in _LIGATURES:
            return f"(?-i:[{pair[1]}{pair[1].upper()}{'ſ' * (pair[1] == 's')}])"
        return character

    def _with_case_flag(self, atom: str) -> str:
        """Rust's bare `(?i)` reaches across `|` and Ruby's does not, so it goes on each atom."""
        ignores_case = "i" in self._flags
        is_anchor = atom in ("^", "$", r"\A", r"\z")
        if ignores_case == self._ruby_ignores_case or is_anchor:
            return atom
        return f"(?{'i' if ignores_case else '-i'}:{atom})"

    def _open_group(self) -> None:
        self._groups.append((len(self._output), self._flags, self._ruby_ignores_case))
        if not self._take_if("?"):
            self._output.append("(")
        elif opening := self._take_if("=", "!", ">", "<=", "<!"):
            self._output.append("(?" + opening)
        elif self._take_if("P<", "<"):
            self._take_until(">")
            self._output.append("(")  # It keeps its number, which in Ruby a name would forbid.
        else:
            self._set_flags()

    def _set_flags(self) -> None:
        letters = ""
        while (character := self._take()) not in ("", ":", ")"):
            if character not in "ims-":
                self._refuse(f"(?{letters}{character}")
            letters += character
        on, _, off = letters.partition("-")
        self._flags = self._flags.union(on).difference(off)
        if character == ")":
            self._groups.pop()
            return
        ignores_case = "i" in self._flags
        change = "" if ignores_case == self._ruby_ignores_case else "i" if ignores_case else "-i"
        self._output.append(f"(?{change}:")
        self._ruby_ignores_case = ignores_case

    def _take_bounds(self) -> str:
        bounds, closed, _ = self._pattern[self._position : self._position + 24].partition("}")
        if not closed or not bounds.replace(",", "", 1).isdecimal():
            return ""
        self._position += len(bounds) + 1
        return bounds

    def _repeat(self, bounds: str) -> None:
        self._output.append(f"{{{bounds}}}")
        if self._take_if("?"):  # Ruby reads a{2}? as optional.
            self._output.append("?" if "," in bounds else "")
        elif not self._oniguruma and self._take_if("+"):
            self._output[self._atom_start] = "(?>" + self._output[self._atom_start]
            self._output.append(")")

    def _escape(self, in_class: bool) -> str:
        letter = self._take()
        if letter in ("p", "P"):
            name = self._take_until("}") if self._take_if("{") else self._take()
            if "i" in self._flags:
                self._refuse(rf"\{letter}{{{name}}} while ignoring case")
            key, _, value = name.partition("=")
            is_default_key = key.lower() in ("gc", "general_category", "sc", "script")
            return rf"\{letter}{{{value if value and is_default_key else name}}}"
        if letter in ("x", "u", "U"):  # Ruby's \xE9 is a byte, not é.
            length = {"x": 2, "u": 4, "U": 8}[letter]
            digits = self._take_until("}") if self._take_if("{") else self._take(length)
            return rf"\x{{{digits}}}"
        if letter == "Z" and not in_class:
            return r"(?=\n*\z)"
        if letter in ("b", "B") and self._pattern.startswith("{", self._position):
            self._refuse(rf"\{letter}{{...}}")
        if not self._oniguruma and letter in (("w", "W") if in_class else _RUST_ESCAPES):
            return _RUST_ESCAPES[letter]
        return "\\" + letter

    def _class(self) -> str:
        output, depth = [self._class_opening()], 1
        while depth and (character := self._take()):
            if character == "[" and (named := self._take_ascii_class()):
                output.append(named)
            elif character == "[":
                output.append(self._class_opening())
                depth += 1
            elif character == "\\":
                output.append(self._escape(in_class=True))
            elif character in "-~" and self._take_if(character):
                self._refuse(f"the class operator {character * 2}")
            else:
                self._check_case_folding(character)
                output.append(character)
                depth -= character == "]"
        return "".join(output)

    def _class_opening(self) -> str:
        return "[" + self._take_if("^") + (r"\]" if self._take_if("]") else "")

    def _take_ascii_class(self) -> str:
        for name, members in _ASCII_CLASSES.items():
            if found := self._take_if(f":{name}:]", f":^{name}:]"):
                return f"[{'^' * ('^' in found)}{members}]"
        return ""

    def _check_case_folding(self, character: str) -> None:
        if "i" in self._flags and len(character.casefold()) > 1:
            self._refuse(f"{character} while ignoring case")

    def _take(self, count: int = 1) -> str:
        self._position += count
        return self._pattern[self._position - count : self._position]

    def _take_if(self, *options: str) -> str:
        for option in options:
            if self._pattern.startswith(option, self._position):
                return self._take(len(option))
        return ""

    def _take_until(self, end: str) -> str:
        stop = self._pattern.find(end, self._position)
        if stop < 0:
            self._refuse(f"a construct with no closing {end}")
        return self._take(stop + 1 - self._position)[:-1]

    def _refuse(self, construct: str) -> NoReturn:
        raise UnsupportedComponent(
            f"{self._where}: the pattern uses {construct[:60]} near position {self._position}, "
            "which puretok cannot run exactly as Rust's engine does. Write it another way"
        )

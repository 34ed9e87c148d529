"""Spots the rare patterns on which the reference's optimiser changes the matches.

Its results there follow from which shortcuts it picks, not from the pattern, so these are refused.
Each check errs on the side of refusing.
"""

from __future__ import annotations

from collections.abc import Iterator

from puretok.scanner import tree
from puretok.scanner.tree import Atomic, Chain, Choice, Group, Look, Node, Repeat, widths

# The reference writes a counted repeat out if that takes at most this many of its instructions.
UNROLLED_SIZE = 10

Nodes = tuple[Node, ...]


def depends_on_unrolling(repeat: Repeat) -> bool:
    """Whether the matches could depend on how the reference happens to compile this repeat.

    An empty turn ends its loops, and ours, even short of the count. A repeat that it writes out
    goes on to the next turn instead.
    """
    body, least, most, lazy = repeat
    turns = least if most is None else most
    if turns < 2 or (lazy and most is not None):
        return False
    low, high = widths(body)
    if low > 0 or high == 0 or _empty_comes_last(body):
        return False
    size = _least_size(body) + (most is not None)
    return isinstance(body, Repeat) or size * turns <= UNROLLED_SIZE


def _empty_comes_last(node: Node) -> bool:
    """Whether the node can always match nothing, and does so only as its last resort."""
    match node:
        case Chain(items):
            return all(map(_empty_comes_last, items))
        case Choice((*others, last)):
            return _empty_comes_last(last) and all(widths(other)[0] for other in others)
        case Repeat(body, least, _, lazy):
            return not lazy and (least == 0 if widths(body)[0] else _empty_comes_last(body))
        case Group(body):
            return _empty_comes_last(body)
    return False


def _least_size(node: Node) -> int:
    """A lower bound on the reference's instructions for a node."""
    match node:
        case Chain(items):
            return sum(map(_least_size, items))
        case Choice(options) if widths(node)[1]:
            return sum(map(_least_size, options)) + 2 * (len(options) - 1)
        case Repeat(body, _, most):
            return 0 if most == 0 else _least_size(body)
        case Group(body) | Atomic(body):
            return _least_size(body)
    return widths(node)[1] > 0


def varies_from_empty(body: Node) -> bool:
    r"""Whether a look-behind can be empty, and has an alternative of no fixed width.

    At the start of the text, the reference hides the first character from a `\b` in there.
    """
    spans = [widths(option) for option in (body.options if isinstance(body, Choice) else [body])]
    return any(low == 0 for low, _ in spans) and any(low != high for low, high in spans)


def loses_matches_to_leading_dots(pattern: Node) -> bool:
    r"""Whether the reference may skip a match, as it does with `\b.*c` on `" ac"`.

    Where a pattern that opens with `.*` fails, it tries no more of that line (or, if the dot takes
    newlines, of the text). That is wrong when it was an assertion before the dot that failed.
    """
    openings = list(_openings(pattern, (), ()))
    if any(dot is None for _, dot, _ in openings):
        return False
    return any(_is_at_risk(*opening) for opening in openings)


def _openings(
    node: Node, before: Nodes, after: Nodes
) -> Iterator[tuple[Nodes, Node | None, Nodes]]:
    """For each way to begin: the assertions, the endlessly repeated dot if any, and the rest."""
    match node:
        case Chain(items):
            for at, item in enumerate(items):
                if widths(item)[1]:
                    yield from _openings(item, before + items[:at], items[at + 1 :] + after)
                    return
        case Choice(options):
            for option in options:
                yield from _openings(option, before, after)
            return
        case Group(body) | Atomic(body):
            yield from _openings(body, before, after)
            return
        case Repeat(body, least, _, lazy):
            inner = body
            while isinstance(inner, Repeat):
                lazy = lazy and inner.lazy
                inner = inner.body
            is_dot = inner is tree.ANY or inner is tree.NOT_NEWLINE
            if is_dot and not lazy and widths(node)[1] >= tree.UNBOUNDED:
                yield before, inner, after
                return
            if least:
                yield from _openings(body, before, after)
                return
    yield before, None, after


def _is_at_risk(before: Nodes, dot: Node | None, after: Nodes) -> bool:
    looks = [node for node in before if isinstance(node, Look)]
    if all(node is tree.LINE_START or node is tree.EMPTY for node in before):
        return False
    if any(node is tree.TEXT_START or isinstance(node, tree.SearchStart) for node in before):
        return False
    # The shortcut is off after a look-behind, unless that is dropped for being always true.
    if any(look.behind and not look.negated and widths(look.body)[0] for look in looks):
        return False
    if dot is tree.ANY:
        return True
    # For a single line it is also off after a negative look-ahead, or with no text to search for.
    anchors = (tree.LINE_END, tree.TEXT_END)
    if any(look.negated and not look.behind and not _is_one_of(look, anchors) for look in looks):
        return False
    if _is_one_of(tree.LINE_START, before):
        return False
    return any(map(_needs_text, after)) or any(_needs_text(node, tree.UNBOUNDED) for node in before)


def _needs_text(node: Node, reach: int = 1) -> bool:
    """Whether a node must consume, or holds a look-ahead that sees `reach` characters or more."""
    match node:
        case Look(body, behind, negated):
            hidden = behind or negated or node is tree.LAST_LINE_END or body is tree.ANY
            return not hidden and (widths(body)[1] >= reach or _needs_text(body, reach))
        case Chain(parts):
            return any(_needs_text(part, reach) for part in parts)
        case Choice(parts):
            return all(_needs_text(part, reach) for part in parts)
        case Group(body) | Atomic(body):
            return _needs_text(body, reach)
        case Repeat(body, least):
            return least > 0 and _needs_text(body, reach)
    return widths(node)[0] >= reach


def _is_one_of(node: Node, nodes: Nodes) -> bool:
    return any(node is other for other in nodes)

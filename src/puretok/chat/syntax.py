"""Changes to a template's syntax tree: the `generation` tag, limits, and reports to the budget."""

from __future__ import annotations

from collections.abc import Iterator

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser
from jinja2.visitor import NodeTransformer

MAX_SYNTAX_DEPTH = 100
MAX_TERMS = 500
_LITERAL_TOKENS = "string", "integer", "float", "comma", "colon", "lbrace", "rbrace", "rbracket"
# The filters that the sandbox supplies for what jinja2 has no hook for.
STEP, BUILT, PRINTED = "<step>", "<built>", "<printed>"
NAMESPACE, GENERATION = "<namespace>", "<generation>"


def _through(hook: str, value: nodes.Node | None, line: int) -> nodes.Filter:
    return nodes.Filter(value, hook, [], [], None, None, lineno=line)


class GenerationTag(Extension):
    """`{% generation %}...{% endgeneration %}` marks what the assistant wrote."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        body = parser.parse_statements(("name:endgeneration",), drop_needle=True)
        return nodes.FilterBlock(body, _through(GENERATION, None, line), lineno=line)


class ShortTags(Extension):
    """Refuses `1 + 1 + ...` before its tree exists: freeing that overflows a browser's stack."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        terms = 0
        for token in stream:
            terms = (
                0 if token.type.endswith("_begin") else terms + (token.type not in _LITERAL_TOKENS)
            )
            if terms > MAX_TERMS:
                raise TemplateSyntaxError(
                    f"a tag has over {MAX_TERMS} names and operators", token.lineno
                )
            yield token


class _Reporter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *_: object, **__: object) -> nodes.Node:
        super().generic_visit(node)
        line = node.lineno
        match node:
            case nodes.For():
                step = _through(STEP, nodes.Const(None), line)
                node.body.insert(0, nodes.ExprStmt(step, lineno=line))
                node.test = node.test and _through(STEP, node.test, line)
            case nodes.Output() | nodes.Concat():
                node.nodes = [_through(PRINTED, each, each.lineno) for each in node.nodes]
            case nodes.AssignBlock(target=nodes.NSRef(name=name)):
                # jinja2 checks this for `set a.b = c`, but not for a `set a.b` block.
                check = _through(NAMESPACE, nodes.Name(name, "load", lineno=line), line)
                node.body.insert(0, nodes.ExprStmt(check, lineno=line))
        return _through(BUILT, node, line) if _needs_accounting(node) else node


def _needs_accounting(node: nodes.Node) -> bool:
    """Expressions that jinja2 compiles to plain Python, and whose cost depends on their values."""
    match node:
        case nodes.Tuple():
            return node.ctx == "load"
        case nodes.Name():
            return node.ctx == "load" and node.name in ("varargs", "kwargs")
        case nodes.Getitem():
            return isinstance(node.arg, nodes.Slice)
        case nodes.Const():
            return isinstance(node.value, int) and node.value >= 2**64
    return isinstance(node, nodes.List | nodes.Dict | nodes.Concat | nodes.Compare)


def _check_depth(tree: nodes.Template) -> None:
    """Compiling recurses, and in a browser the stack can end before Python's own limit."""
    waiting: list[tuple[nodes.Node, int]] = [(tree, 0)]
    while waiting:
        node, depth = waiting.pop()
        depth += 1 + len(getattr(node, "elif_", ()))  # Python nests each in the one before.
        if depth > MAX_SYNTAX_DEPTH:
            raise TemplateSyntaxError("it is nested too deeply", node.lineno)
        waiting += ((child, depth) for child in node.iter_child_nodes())


def instrumented(tree: nodes.Template, environment: Environment) -> nodes.Template:
    _check_depth(tree)
    _Reporter().visit(tree)
    tree.set_environment(environment)
    return tree

"""A stranger's template reaches nothing, and is stopped by a stated limit."""

import subprocess
import sys

import jinja2
import pytest

from puretok import TokenizerError
from puretok.chat import ChatTemplateError, budget
from puretok.chat.prompts import prompt
from tests.support.hostile_templates import BIG, HOSTILE, repeated

MESSAGES = [{"role": "user", "content": "Hi"}]


def render(template, messages=MESSAGES, **variables):
    return prompt(messages, template, variables=variables).text


@pytest.mark.parametrize("template", HOSTILE, ids=lambda text: text.removeprefix(BIG)[:60])
def test_a_limit_stops_it(template, monkeypatch):
    monkeypatch.setattr(budget, "BASE_SECONDS", 600)  # The clock is only the last resort.
    with pytest.raises(ChatTemplateError, match=HOSTILE[template]):
        render(template)


def test_slow_steps_run_out_of_time(monkeypatch):
    monkeypatch.setattr(budget, "BASE_SECONDS", 0.05)
    with pytest.raises(ChatTemplateError, match="seconds"):
        render(BIG + "{% for i in range(99999) if 'ab' in big %}{% endfor %}")


def test_the_limits_grow_with_the_conversation():
    messages = [{"role": "user", "content": "word " * 1000}] * 400
    template = repeated("''", "ns.x + messages[_].content", 400)
    assert render(template, messages) == "word " * 400_000


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ raise_exception.__globals__.keys() }}",
        "{{ (messages|attr('__class__')).mro() }}",
        "{{ '{0.__class__.__name__}'.format(1) }}",
        "{{ ('{0.__class__.__name__}'|attr('format'))(1) }}",
        "{{ 'a'.__mul__(9) }}",
        "{{ ([1]|select).gi_frame.f_globals }}",
        "{{ self._TemplateReference__context.environment }}",
        "{{ 'a'.encode('punycode') }}",
        "{{ dict.clear(messages[0]) }}",
        "{{ messages.append(1) }}",
        "{% set first = messages[0] %}{% set first.content %}x{% endset %}",
        "{{ namespace(__html__=raise_exception)|e }}",
        "{% include 'pyproject.toml' %}",
        "{% import 'pyproject.toml' as file %}",
        "{% extends 'pyproject.toml' %}",
    ],
)
def test_python_and_files_are_out_of_reach(template):
    with pytest.raises(ChatTemplateError, match=r"line 1: .*(unsafe|cannot|has no attribute)"):
        render(template)


def test_a_users_object_is_only_its_name():
    assert render("{{ thing }}{{ thing.modules }}", thing=sys) == "<module>"


def test_the_guards_change_no_result():
    template = """{{ '%5s|%03d' % ('a', 7) }} {{ '{:>4}{x}'.format(1, x=[2]) }} {{ 2**70 // 3 }}
        {{ 'a\\nb'|indent(2) }} {{ '-'.join(['x', 'y']|map('upper')) }} {{ ' a '.strip() }}
        {{ [1, 2]|sum }} {{ 'aaa'|replace('a', 'b', 2) }} {{ 'a,b'.rsplit(',', maxsplit=1) }}
        {{ '<'|safe + '<' }} {{ ([]|select) is iterable }} {{ 2.567|round(2) }} {{ 'x' * 3 }}
        {% for a, b in {'k': 1}|items %}{{ a ~ b ~ loop.length }}{% endfor %}
        {% macro f(a) %}{{ a }}{{ varargs }}{{ caller() }}{% endmacro %}
        {% call f(1, 2) %}c{% endcall %} {{ [1, 2, 3]|batch(2)|list }} {{ 'a b'|wordwrap(1) }}
        {% for x in [[1], [2]] recursive %}{{ loop(x) if x is iterable else x }}{% endfor %}
        {{ 6 is divisibleby 3 }} {{ 'Year 20250101 %s'|format('x') }} {{ 'ab'[::-1] }}"""
    plain = jinja2.Environment(trim_blocks=True, lstrip_blocks=True)
    assert render(template) == plain.from_string(template).render()


@pytest.mark.parametrize(
    ("third_line", "message"),
    [
        ("{% if %}", "is not valid at line 3: Expected an expression"),
        ("{{ 1|nothing }}", "is not valid at line 3: No filter named 'nothing'"),
        (
            "{{ raise_exception('Roles must alternate') }}",
            "stopped at line 3: Roles must alternate",
        ),
        ("{{ messages[5].role }}", "stopped at line 3: list object has no element 5"),
        ("{{ 'a' + 1 }}", "stopped at line 3: can only concatenate"),
        ("{% macro f() %}{{ 1 / 0 }}{% endmacro %}\n{{ f() }}", "line 3: division by zero"),
        ("{% for i in range(9999) %}{{ 'a' * 999 }}{% endfor %}", "line 3: it writes more than"),
    ],
)
def test_an_error_has_its_line(third_line, message):
    with pytest.raises(ChatTemplateError, match=message) as caught:
        render("one\n{{ 2 }}\n" + third_line + "\nfour")
    assert caught.value.line == 3


def test_a_missing_jinja_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "jinja2", None)
    with pytest.raises(TokenizerError, match="pip install jinja2") as caught:
        render("text")
    assert isinstance(caught.value, ImportError)


def test_a_jinja_with_a_broken_sandbox_is_refused(monkeypatch):
    monkeypatch.setattr(jinja2, "__version__", "3.1.4")
    with pytest.raises(TokenizerError, match=r"upgrade it to 3\.1\.6"):
        render("text")


def test_jinja_loads_only_to_render():
    code = (
        "import sys, puretok, puretok.chat; tokenizer = puretok.Tokenizer.default();"
        "puretok.explain.lengths(puretok.AutoTokenizer(tokenizer), ['a']);"
        "sys.exit('jinja2' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

"""A stranger's template reaches nothing, and is stopped by a stated limit."""

import subprocess
import sys

import jinja2
import pytest

from puretok import TokenizerError
from puretok.chat import ChatTemplateError, budget
from puretok.chat.prompts import prompt

MESSAGES = [{"role": "user", "content": "Hi"}]
BIG = "{% set big = 'a' * 500000 %}"
SIZE, STEPS, BITS, MEMORY = "characters, which", "steps", "bits", "MB of values"


def render(template, messages=MESSAGES, **variables):
    return prompt(messages, template, variables=variables).text


def repeated(start, step, times=200):
    return (
        f"{{% set ns = namespace(x={start}) %}}{{% for _ in range({times}) %}}"
        f"{{% set ns.x = {step} %}}{{% endfor %}}{{{{ ns.x }}}}"
    )


HUGE_EXPRESSIONS = """
'a' * 10**10
10**10 * [1]
'a'|center(10**10)
'a'.ljust(10**10)
'a'.ljust.__wrapped__(10**10)
'a'['zfill'](10**10)
('a'|attr('center'))(10**10)
('a'|safe).rjust(10**10)
'\\t'.expandtabs(10**10)
'a'|indent(10**10, true)
('\\n' * 100000)|indent(big, blank=true)
'%10000000000s' % 'a'
'%.10000000000f' % 1
'%*s' % (10**10, 'a')
'%(a)10000000000s' % {'a': 1}
('%(a)s' * 10000) % {'a': big}
'%10000000000s'|format('a')
'%10000000000s' is divisibleby(1)
'{:10000000000}'.format('a')
'{:{}}'.format('a', 10**10)
('{0}' * 100000).format(big)
('{a}' * 100000).format_map({'a': big})
strftime_now('%2000000000Y')
big.replace('a', big)
big|replace('', big)
big.join(big)
big|join(big)
range(999)|map('string')|join(d=big)
big.translate({97: big})
big|wordwrap(1)
big|urlize(target=big)
big|striptags
big.strip('b' * 400000 + 'a')
big.rfind('ab' + 'a' * 200000)
[1]|batch(10**10, 0)|list
[1]|slice(10**10)|first
1|round(10**10, 'ceil')
([[1]] * 100000)|sum(start=[])
[[1]]|tojson(indent=10**10)
([1] * 100000)|tojson(indent=100000)
([1] * 100000)|tojson(separators=(big, big))
range(100000)|map(attribute='x', default=big)|sort
range(100000)|map('center', 500000)|list
dict.fromkeys(range(100000), big)
[big, big, big]
big ~ big ~ big
"""
HOSTILE = {
    **{f"{BIG}{{{{ {line} }}}}": SIZE for line in HUGE_EXPRESSIONS.strip().split("\n")},
    "{{ 9**9**9 }}": BITS,
    "{% if 9**9**9 %}{% endif %}": BITS,
    "{% autoescape 'a'|center(10000000000) %}{% endautoescape %}": SIZE,
    "{{ ('f' * 500000)|int(base=16) }}": BITS,
    "{{ 0x" + "f" * 100000 + " }}": "",
    "{% for i in range(10**10) %}{% endfor %}": "Range too big",
    "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}": STEPS,
    "{% for i in range(99999) %}{% for j in range(99999) if 0 %}{% endfor %}{% endfor %}": STEPS,
    "{% for i in range(99999) %}" + "text " * 99 + "{% endfor %}": "writes more than",
    BIG + "{% set x %}{% for i in range(99999) %}{{ big }}{% endfor %}{% endset %}": MEMORY,
    BIG + "".join(f"{{% set v{at} = big[1:] %}}" for at in range(300)): MEMORY,
    repeated("'a'", "ns.x + ns.x"): SIZE,
    repeated("'a'", "ns.x ~ ns.x"): SIZE,
    repeated("[1]", "ns.x + ns.x"): SIZE,
    repeated("[1]", "[ns.x, ns.x]"): SIZE,
    repeated("1", "dict(a=ns.x, b=ns.x)"): SIZE,
    repeated("'\"'", "ns.x|tojson"): SIZE,
    repeated("3", "ns.x * ns.x"): BITS,
    repeated("1", "(ns.x,)"): "nests lists",
    repeated("[1]", "ns.x|select", 9999) + "{{ ns.x|list }}": "nested too deeply",
    "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}": "nests calls",
    "{% macro f() %}{{ f(varargs, varargs) }}{% endmacro %}{{ f() }}": SIZE,
    "{% for i in [1] recursive %}{{ loop([1]) }}{% endfor %}": "nests calls",
    "{% block a %}{{ self.a() }}{% endblock %}": "nests calls",
    "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}": "nested too deeply",
    "{% for i in [1] %}" * 30 + "{% endfor %}" * 30: "too many statically nested",
    "a" * 200000: "longer than the limit of 131,072",
}


@pytest.mark.parametrize("template", HOSTILE, ids=lambda text: text.removeprefix(BIG)[:60])
def test_a_limit_stops_it(template, monkeypatch):
    monkeypatch.setattr(budget, "BASE_SECONDS", 600)  # The clock is only the last resort.
    with pytest.raises(ChatTemplateError, match=HOSTILE[template] or None):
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

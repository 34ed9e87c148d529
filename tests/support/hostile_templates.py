"""Templates that would use all time, memory or stack, and words of the error that stops each."""

BIG = "{% set big = 'a' * 500000 %}"
SIZE, STEPS, BITS, MEMORY = "characters, which", "steps", "bits", "MB of values"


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
    "{{ 0x" + "f" * 100000 + " }}": "is not valid",
    "{% for i in range(10**9) %}{% endfor %}": "Range too big",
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
    repeated("1", "(ns.x,)"): "inside one another",
    repeated("[1]", "ns.x|select", 9999) + "{{ ns.x|list }}": "inside one another",
    "{% set x = [x] %}" * 99: "nests lists",
    "{{ 1" + " + 1" * 95 + " / 0 }}": "division by zero",
    repeated("1", "cycler(ns.x)", 9999): "inside one another",
    repeated("1", "namespace(a=ns.x)", 9999): "inside one another",
    repeated("1", "{'a': ns.x}.get", 9999): "nests lists",
    repeated("1", "{}[ns.x]", 9999) + "{{ 1 / 0 }}": "division by zero",
    "{% set x = joiner(x) %}" * 600: "inside one another",
    "{% set ns = namespace(x=1) %}{% for _ in range(9999) %}{% for _ in [ns.x] %}"
    "{% set ns.x = loop %}{% break %}{% endfor %}{% endfor %}": "inside one another",
    "{{ 1" + " + 1" * 499 + " }}": "nested too deeply",
    "{{ 1" + "|abs" * 5000 + " }}": "names and operators",
    "{% if 1 %}" * 3000 + "{% endif %}" * 3000: "nested too deeply",
    "{% if 0 %}" + "{% elif 0 %}" * 2000 + "{% endif %}": "nested too deeply",
    "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}": "nests calls",
    "{% macro f() %}{{ f(varargs, varargs) }}{% endmacro %}{{ f() }}": SIZE,
    "{% for i in [1] recursive %}{{ loop([1]) }}{% endfor %}": "nests calls",
    "{% block a %}{{ self.a() }}{% endblock %}": "nests calls",
    "{{ " + "(" * 240 + "1" + ")" * 240 + " }}": "nested too deeply",
    "{% for i in [1] %}" * 30 + "{% endfor %}" * 30: "too many statically nested",
    "a" * 200000: "longer than the limit of 131,072",
}
DEEP = {
    template: words
    for template, words in HOSTILE.items()
    if any(word in words for word in ("nest", "inside", "operators", "division"))
}


if __name__ == "__main__":
    from puretok.chat import ChatTemplateError, budget, prompt

    budget.BASE_SECONDS = 600
    for template in DEEP:
        try:
            prompt([{"role": "user"}], template)
        except ChatTemplateError as error:
            print(repr(str(error)), flush=True)

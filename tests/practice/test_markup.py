"""Markdown and mathematics as students type them."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
import sympy as sp

from mvcourse.practice.printing.markup import macros_in, markdown
from mvcourse.practice.printing.maths import with_glyphs
from mvcourse.practice.text import latex

TYPED = json.loads(Path(__file__).with_name("typed_maths.json").read_bytes())


def letters(text, **options):
    """The characters that are drawn, by their code points."""
    return re.findall(r'href="#MJX-TEX-\w+-(\w+)"', markdown(text, **options))


@pytest.mark.parametrize("name", [name for name in TYPED if name != "indented"])
def test_what_jupyterlab_sets_is_set(name):
    page = markdown(TYPED[name])
    outside = re.sub(r"(?s)<[^>]*>", "", page)
    assert "<svg" in page and "unset" not in page and not set("$\\") & set(outside)


def test_a_line_break_is_never_dropped():
    assert markdown(r"$$x = 1 \\ 2y = 4$$").count("<use") == 7
    rows = re.findall(r"translate\(0,(-?\d+)", markdown(r"$$x = 1 \\ 2y = 4$$"))
    assert len(set(rows)) == 2
    assert "unset" in markdown(r"$$\frac{1 \\ 2}{3}$$")


def test_markdown_leaves_formulas_alone_and_code_stays_code():
    assert letters("$$\na = b % by (1)\n+ c\n$$") == letters("$$a = b + c$$")
    assert letters("$a*b*c$") == letters(r"$a \ast b \ast c$")
    for text in ["`$a$`", "```\n$a$\n```", "Proof:\n\n    $a$", r"\$a\$"]:
        assert "$a$" in markdown(text)


@pytest.mark.parametrize("tex", ["x^", r"\nosuch x", r"\def\a{\a\a}\a", r"\href{http://x}{y}"])
def test_a_faulty_formula_shows_its_source(tex):
    assert f'<code class="unset">${tex}$</code>' in markdown(f"${tex}$")


def test_macros_hold_for_one_notebook_only():
    macros = macros_in([r"$\renewcommand{\alpha}{y}$"])
    assert letters(r"$\alpha$", macros=macros) == letters("$y$")
    assert letters(r"$\renewcommand{\alpha}{y}\alpha$") == letters("$y$")
    assert letters(r"$\alpha + 1$")[0] == "1D6FC"


def test_every_letter_has_its_outline():
    page = with_glyphs(f"<body>{markdown(TYPED['sum'])}</body>")
    assert set(re.findall(r'href="#([^"]+)', page)) == set(re.findall(r'id="([^"]+)" d="M', page))


def test_html_never_runs_and_nothing_is_fetched():
    class Tags(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag not in ("script", "a", "iframe", "style")
            for name, value in attrs:
                assert not name.startswith("on")
                assert name not in ("src", "href") or value.startswith(("#MJX", "data:image/"))

    text = r"""<script>x()</script> <img src=http://x/y onerror=x()> <b onclick=x()>b</b> [a](http://x)
$\text{<script>}$ $\mmlToken{mi}[href="javascript:x()"]{y}$ $\color{" onload="x()}{y}$
&#57344;9&#57345;
![$a$](http://x/$b$.png) <img width=9 src="attachment:0"> ![](C:\me\Proof.JPG)"""
    page = markdown(text, {"attachment:0": "data:image/png;AA", "proof.jpg": "data:image/jpeg;BB"})
    Tags().feed(page)
    assert "&lt;script&gt;" in page and ";AA" in page and ";BB" in page


def test_text_past_the_limit_is_shown_as_typed():
    assert markdown(r"\( <" * 5000) == "<pre>" + r"\( &lt;" * 5000 + "</pre>"
    assert "<img" in markdown(f"![](data:image/png;base64,{'A' * 300_000})")


@pytest.mark.parametrize(
    "call", ["typeset()", "asyncio.run(in_a_loop())", "asyncio.run(asyncio.to_thread(typeset))"]
)
def test_a_program_that_set_formulas_ends_cleanly(call):
    program = f"""
import asyncio
from mvcourse.practice.printing.maths import formula
def typeset(): print(all(formula(r"\\frac{{x^{{%d}}}}{{\\sum y}}" % i, False) for i in range(200)))
async def in_a_loop(): typeset()
{call}
"""
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=90
    )
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "True\n", "")


def test_hotellings_statistic_is_set_as_a_square():
    T2, n1 = sp.symbols("T2 n1")
    assert latex(T2 / n1) == r"\frac{{T^2}}{n_{1}}"

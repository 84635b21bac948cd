"""Formulas as drawings, set by MathJax, so that a page needs no script, font or network."""

import html
import json
import re
import threading
from concurrent.futures import Future
from functools import cache, lru_cache
from pathlib import Path

from py_mini_racer import JSEvalException, MiniRacer

ENGINE = Path(__file__).with_name("mathjax.js")  # built from tools/mathjax
MOST_CHARACTERS, MOST_MACROS, MOST_SECONDS = 10_000, 100, 5  # for one formula
DEFINES = re.compile(
    r"\\((re)?new(command|environment|tagform)|def|let|Declare|usetagform|Newext|mathtoolsset)"
)
STYLE = """
.maths > svg { overflow: visible; max-width: 100%; }
.maths.display { display: block; text-align: center; margin: .6em 0; }
.maths.long { display: block; overflow: auto hidden; } .maths.long > svg { max-width: none; }
.maths [data-table], .maths [data-labels] { overflow: visible; }
.maths [data-line], .maths [data-frame] { stroke-width: 70px; fill: none; }
.maths .mjx-dashed { stroke-dasharray: 140; } .maths use { stroke: none; }
.together { white-space: nowrap; }
code.unset { background: #fff3cd; white-space: pre-wrap; }
.b { font-weight: bold; } .i { font-style: italic; } .u { text-decoration: underline; }
.sub, .sup { font-size: .75em; vertical-align: sub; } .sup { vertical-align: super; }
"""


def _keep_engine(made: Future[MiniRacer]) -> None:
    """Open the engine, and close it when the program ends.

    In the caller's thread it would tie itself to the caller's event loop. And only this thread may
    close it: where the processor has protection keys, V8's memory is locked against the others.
    """
    try:
        engine = MiniRacer()
    except Exception as error:
        return made.set_exception(error)
    with engine:
        made.set_result(engine)
        threading.main_thread().join()


@cache
def _engine() -> MiniRacer:
    made: Future[MiniRacer] = Future()
    threading.Thread(target=_keep_engine, args=[made], daemon=False).start()
    engine = made.result()
    engine.eval(ENGINE.read_text(encoding="utf-8"))
    return engine


@lru_cache(maxsize=2000)
def formula(tex: str, display: bool, macros: tuple[str, ...] = ()) -> str:
    """A drawing, or "" if it would not be faithful. ``macros`` are the formulas that define any.

    The page must go through `with_glyphs`.
    """
    if len(tex) + sum(map(len, macros)) > MOST_CHARACTERS or len(macros) > MOST_MACROS:
        return ""
    own = macros + (tex,) * bool(DEFINES.search(tex))  # so that it is kept from everyone else's
    try:
        svg = _engine().call("typeset", tex, display, json.dumps(own), timeout_sec=MOST_SECONDS)
    except (JSEvalException, TimeoutError):
        return ""
    if not svg:
        return ""
    svg = re.sub(r' (data-c|data-mml-node|xmlns(:xlink)?|focusable)="[^"]*"|xlink:', "", str(svg))
    width = re.search(r' width="([\d.]+)ex"', svg)
    kind = " display" * display + " long" * bool(width and float(width[1]) > 120)
    return f'<span class="maths{kind}" title="{html.escape(tex.strip())}">{svg}</span>'


@cache
def _glyph(name: str) -> str:
    return f'<path id="{name}" d="{_engine().call("glyph", name)}"/>'


def with_glyphs(page: str) -> str:
    """The page with the outline of each letter that its formulas use, once."""
    names = dict.fromkeys(re.findall(r'<use href="#(MJX-[\w-]+)"', page))
    outlines = f'<svg style="display: none"><defs>{"".join(map(_glyph, names))}</defs></svg>'
    return page.replace("</body>", outlines + "</body>")

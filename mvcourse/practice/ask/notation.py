"""Mathematics as people type it (Python, Unicode or LaTeX), brought to one spelling."""

import re
import unicodedata

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵖᵏᵐ"
_SIGNS = {
    **dict.fromkeys("−–—‐‑", "-"),
    **dict.fromkeys("×·⋅∙•∗@", "*"),
    **dict.fromkeys("÷⁄∕", "/"),
    **dict.fromkeys("′’‘´`ᵀ⊤", "'"),
    **dict.fromkeys("“”", '"'),
    "√": " sqrt ",
    "≈": "=",
    "$": "",
}
# In a string without its r, Python has turned the start of \frac or \rho into one character.
_ESCAPES = {"\a": r"\a", "\b": r"\b", "\f": r"\f", "\v": r"\v"}

_REWRITES = [
    (r"\r(?=ho|ight|vert)", r"\\r"),
    (r"\t(?=heta|au|imes|op|frac|ext)", r"\\t"),
    (r"\n(?=u\b)", r"\\n"),
    (
        r"\b(?:np|numpy|math|sp|sym|sympy|scipy|special)\.(?:linalg\.|special\.)?(?=[A-Za-z]{2}|[eEI]\b)",
        "",
    ),
    (r"\\(?:left|right|[bB]igg?[lr]?|quad|displaystyle)(?![A-Za-z])|\\[,;!()\[\]]", " "),
    (r"\\(?:math[a-z]+|operatorname|text|boldsymbol|bm)\s*(?:\{([^{}]*)\})?", r" \1"),
    (r"\\(?:cdot|times)", "*"),
    (r"\\pm|\+/-", "±"),
    (r"\\[lr]?vert", "|"),
    (r"\\[dt]?frac\s*(\d)", r"\\frac{\1}"),
    (r"(\\[dt]?frac\{[^{}]*\})\s*(\d)", r"\1{\2}"),
    (r"\\[dt]frac", r"\\frac"),
    (r"\\bar\s*(?:\{(\w)\}|(\w))", r" \1\2bar"),
    (r"\\var(?=[a-z])", r"\\"),
    (r"\*\*", "^"),
    (r"\^\s*(?:\{\s*\\?(?:T|top|prime|intercal)\s*\}|\\(?:top|prime|intercal)|T(?![a-z\d_]))", "'"),
    (r"\.(?:T\b|transpose\(\))", "'"),
    (r"\.(?:I\b|inv\(\)|inverse\(\))", "^(-1)"),
    (r"_\{([\w ]*)\}", r"_\1 "),
    (r"\{,\}", ","),
    (r"\\%", "%"),
    (r"\\", " "),
]


def _matrix(match: re.Match[str]) -> str:
    rows = [row.replace("&", ",") for row in re.split(r"\\\\", match[1]) if row.strip()]
    return "[" + ",".join(f"[{row}]" for row in rows) + "]"


def _spelt(character: str) -> str:
    """A Greek letter by its name, and ½ as (1/2)."""
    name = unicodedata.name(character, "")
    if name.startswith("VULGAR FRACTION"):
        return f"({unicodedata.normalize('NFKC', character)})".replace("⁄", "/")
    character = unicodedata.normalize("NFKC", character)
    if greek := re.fullmatch(r"GREEK (\w+) LETTER (\w+)", unicodedata.name(character[0], "")):
        letter = greek[2].lower().replace("lamda", "lambda")
        return " " + (letter.title() if greek[1] == "CAPITAL" else letter)
    return character


def normalize(text: str) -> str:
    """Plain ASCII, with ``^`` for a power and ``'`` for a transpose.

    >>> normalize("y = 1 − ρ²")
    '1 -  rho^(2)'
    """
    text = text.translate(str.maketrans(_SIGNS | _ESCAPES))
    text = re.sub(f"[{_RAISED}]+", r"^(\g<0>)", text)
    text = "".join(map(_spelt, text)).replace("−", "-").replace("\u0304", "bar")
    text = re.sub(r"\\begin\{[pb]?matrix\}(.*?)\\end\{[pb]?matrix\}", _matrix, text, flags=re.S)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"""^(["'])(.*)\1$""", r"\2", text.strip(), flags=re.S)
    return text.rpartition("=")[2].strip().removesuffix(".")

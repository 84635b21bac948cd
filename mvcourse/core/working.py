"""A test's working, put together from the named paragraphs in the folder `workings`."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mvcourse.core.display import latex, plain


@dataclass(frozen=True, repr=False)
class Explanation:
    """Working, shown as typeset formulas in a notebook and as text elsewhere."""

    markdown: str

    def _repr_markdown_(self) -> str:
        return self.markdown

    def __repr__(self) -> str:
        parts = self.markdown.split("\n```\n")  # a fenced line, such as labels, is never a formula
        return "".join(f" {x}\n" if i % 2 else plain(x) for i, x in enumerate(parts))


@cache
def paragraphs() -> dict[str, str]:
    """The text under each heading "## name"."""
    files = Path(__file__).parents[1].glob("workings/*.md")
    parts = (part for f in files for part in f.read_text(encoding="utf-8").split("\n## ")[1:])
    return dict(part.strip().split("\n", 1) for part in parts)


def filled(names: str, numbers: dict[str, Any]) -> str:
    """The named paragraphs, with `numbers["n"]` in place of each `@n`. Text goes in as it is."""
    tex = {name: x if isinstance(x, str) else latex(x) for name, x in numbers.items()}
    text = "\n\n".join(paragraphs()[name] for name in names.split())
    return re.sub(r"@(\w+)", lambda match: tex[match[1]], text)

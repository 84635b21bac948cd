"""The kinds of answer that a question can ask for. ``docs/answers.md`` is their reference."""

from mvcourse.practice.ask.base import Kind, Undecided, Unreadable
from mvcourse.practice.ask.choices import Choice, Labels
from mvcourse.practice.ask.composite import Custom, Parts
from mvcourse.practice.ask.following import formula
from mvcourse.practice.ask.forms import unmarkable
from mvcourse.practice.ask.functions import Function
from mvcourse.practice.ask.laws import Law, Normal
from mvcourse.practice.ask.numeric import Estimate, Number, Tail, tabled
from mvcourse.practice.ask.proofs import Chain, Flaw, Proof
from mvcourse.practice.ask.reading import numbers
from mvcourse.practice.ask.symbolic import Symbolic

__all__ = [
    "Chain",
    "Choice",
    "Custom",
    "Estimate",
    "Flaw",
    "Function",
    "Kind",
    "Labels",
    "Law",
    "Normal",
    "Number",
    "Parts",
    "Proof",
    "Symbolic",
    "Tail",
    "Undecided",
    "Unreadable",
    "formula",
    "numbers",
    "tabled",
    "unmarkable",
]

"""What every kind of answer has in common."""

import inspect
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache
from itertools import islice
from math import inf, prod
from typing import Any

from mvcourse.practice.ask.calling import Overtime, time_limit
from mvcourse.practice.verdict import Status

Fill = Callable[[str], str]  # puts the student's numbers into an author's text
Missteps = Callable[[], Iterable[tuple[str, Any, str]]]  # name, answer and message of each
Form = dict[str, Any]  # what an answer looks like, as JSON, with nothing of its value

MOST_ITEMS, MOST_CELLS = 200_000, 5_000_000  # in Python's containers, and in arrays
LECTURE = "lecture's numbers"


class Unreadable(Exception):
    """The answer is not of the form asked for. The message tells the student why."""


class Undecided(Exception):
    """Raised by a grader's own machinery. It passes through ``judge``, so nothing is marked."""


@dataclass(frozen=True)
class Outcome:
    status: Status
    share: float = 0.0
    message: str = ""
    misconceptions: tuple[str, ...] = ()


CORRECT = Outcome("correct", 1.0)
BLANK = Outcome("not attempted", message="Replace `...` with your answer, or ask for a `hint()`.")


def wrong(message: str, *misconceptions: str) -> Outcome:
    return Outcome("wrong", 0.0, message, misconceptions)


@dataclass(frozen=True)
class Context:
    """What a kind may know of the question around it."""

    fill: Fill = str
    given: Mapping[str, Any] = field(default_factory=dict)
    lecture: Callable[[], "Kind | None"] = lambda: None
    follow: bool = True
    part: str = ""
    missteps: Missteps = list


def bounded(answer: Any) -> Any:
    """The answer with its generators run out, unless it is too large or never ends."""
    items = cells = 0
    too_large = Unreadable("This is far larger than any answer. Pass only what is asked for.")

    def visit(value: Any, depth: int) -> Any:
        nonlocal items, cells
        shape = getattr(value, "shape", ())
        # Text and SymPy's objects are slow to read, so they count for more.
        items += 2 * len(value) if isinstance(value, str) else 200 if hasattr(value, "atoms") else 1
        cells += prod(shape) if isinstance(shape, tuple) else 0
        if items > MOST_ITEMS or cells > MOST_CELLS or depth > 20:
            raise too_large
        if isinstance(value, Mapping):
            return {key: visit(item, depth + 1) for key, item in value.items()}
        if isinstance(value, Iterator):
            with time_limit():
                value = list(islice(value, MOST_ITEMS))
        if isinstance(value, Collection) and not hasattr(value, "shape"):
            if not isinstance(value, str | bytes):
                inner = [visit(item, depth + 1) for item in value]
                return tuple(inner) if isinstance(value, tuple) else inner
        return value

    try:
        return visit(answer, 0)
    except Overtime:
        raise too_large from None


def is_blank(answer: Any) -> bool:
    """Whether this is an untouched stub: ``...``, None, or a container of nothing else."""
    if isinstance(answer, dict):
        answer = list(answer.values())
    if isinstance(answer, list | tuple):
        return bool(answer) and all(map(is_blank, answer))
    return answer is ... or answer is None or (isinstance(answer, str) and not answer.strip(". \n"))


def guarded(assess: Callable[[Any], Outcome], answer: Any) -> Outcome:
    """Assess whatever a student passes, without raising."""
    try:
        with warnings.catch_warnings(action="ignore"):
            answer = bounded(answer)
            return BLANK if is_blank(answer) else assess(answer)
    except Unreadable as reason:
        return wrong(str(reason))
    except Undecided:
        raise
    except Exception:
        return wrong(
            "The check cannot read this. Compare its form with what the question asks for."
        )


@dataclass
class Kind:
    """An expected answer.

    Parameters
    ----------
    mistakes : ``{name: (wrong answer, message)}``
    also : other answers that are right, such as those worked from a printed table
    follows : for a part, a function from the earlier parts that its parameters name to this one
    """

    expected: Any
    _: KW_ONLY
    mistakes: Mapping[str, tuple[Any, str]] = field(default_factory=dict)
    also: Sequence[Any] = ()
    follows: Any = None

    def __post_init__(self) -> None:
        for name, pair in self.mistakes.items():
            if not (isinstance(pair, tuple | list) and len(pair) == 2 and isinstance(pair[1], str)):
                raise TypeError(f'the mistake "{name}" must be a pair: (wrong answer, message).')

    def judge(
        self,
        answer: Any,
        fill: Fill = str,
        *,
        given: Mapping[str, Any] | None = None,
        lecture: Callable[[], "Kind"] | None = None,
        follow: bool = True,
        missteps: Missteps = list,
    ) -> Outcome:
        """Judge whatever a student passes, without raising.

        ``given`` supplies the sizes that a slip may involve, and ``lecture()`` this question's
        kind with the lecture's numbers. ``follow=False`` gives nothing for follow-through.
        ``missteps()`` lists further wrong answers, and is called only when all else fails.
        """
        context = Context(fill, given or {}, cache(lecture or (lambda: None)), follow, "", missteps)
        return self.outcome(answer, context)

    def outcome(self, answer: Any, context: Context) -> Outcome:
        return guarded(lambda answer: self.assess(answer, context), answer)

    def assess(self, answer: Any, context: Context) -> Outcome:
        near = self.accepts(answer)
        for name, (mistaken, message) in self.mistakes.items():
            if self.betrays(answer, mistaken) if near else self.resembles(answer, mistaken):
                return wrong(context.fill(message), name)
        if near:
            return CORRECT
        lecture = context.lecture()
        if lecture and lecture.accepts(answer):
            message = "This is the answer for the lecture's numbers. Run `.given` again for yours."
            return wrong(message, LECTURE)
        outcome = self.diagnose(answer, context)
        if outcome.misconceptions:
            return outcome
        return self._misstep(answer, context) or outcome

    def _misstep(self, answer: Any, context: Context) -> Outcome | None:
        left = self.guesses(answer)
        for name, mistaken, message in context.missteps() if left >= 1 else ():
            with suppress(Exception):  # a spoilt calculation can give anything
                if self.reproduces(answer, mistaken):
                    return wrong(message, name)
                left -= self.is_guess(answer, mistaken)
            if left < 1:
                break
        return None

    def guesses(self, answer: Any) -> float:
        """How many wrong values may be tried before one is likely to agree by chance."""
        return inf

    def is_guess(self, answer: Any, mistaken: Any) -> bool:
        """Whether this wrong value might have agreed with the answer by chance."""
        return False

    def reproduces(self, answer: Any, mistaken: Any) -> bool:
        return self.matches(answer, mistaken)

    def accepts(self, answer: Any) -> bool:
        return any(self.fits(answer, target) for target in (self.expected, *self.also))

    def fits(self, answer: Any, target: Any) -> bool:
        """Like ``matches``, but an answer of another form simply does not fit."""
        try:
            return self.matches(answer, target)
        except Unreadable:
            return False

    def resembles(self, answer: Any, mistaken: Any) -> bool:
        """Whether a wrong answer is this mistake."""
        return self.fits(answer, mistaken)

    def betrays(self, answer: Any, mistaken: Any) -> bool:
        """Whether an answer that is near enough to the right one is this mistake all the same."""
        return False

    def matches(self, answer: Any, target: Any) -> bool:
        raise NotImplementedError

    def diagnose(self, answer: Any, context: Context) -> Outcome:
        """What to say of a wrong answer that is no named mistake."""
        self.matches(answer, self.expected)  # says why, if it cannot be read
        return wrong(self.advice(answer))

    def advice(self, answer: Any) -> str:
        return "Go over your working, or ask for a `hint()`."

    # Follow-through

    def sources(self, earlier: Collection[str]) -> list[str]:
        """The earlier parts from which this one follows."""
        parameters = inspect.signature(self.follows).parameters if self.follows else {}
        return [name for name, p in parameters.items() if p.default is p.empty]

    def value(self, answer: Any) -> Any:
        """The student's answer, as a later part's ``follows`` receives it."""
        return answer

    def nudged(self, value: Any) -> Iterator[Any]:
        """The value with each entry in turn moved by as much as its rounding may hide."""
        return iter(())

    def following(self, values: Mapping[str, Any]) -> "Kind":
        """This part as it would be if the student's earlier values were right."""
        return replace(self, expected=self.follows(**values), mistakes={}, also=())

    # For sheets and handouts

    def collect(self, /, *answers: Any, **named: Any) -> Any:
        """One answer from the arguments of a call to ``check``."""
        return collect(self.form(), answers, named)

    def form(self) -> Form:
        return {"kind": "any"}

    def accuracy(self) -> str:
        """How closely to answer, as in "to 3 decimals", or nothing."""
        return ""

    def precision(self) -> str:
        """The sentence on precision for the prompt, or nothing."""
        return f"Give your answer {self.accuracy()}." if self.accuracy() else ""

    # For the tests of a question

    def right_example(self) -> Any:
        return self.expected

    def wrong_example(self) -> Any:
        raise NotImplementedError

    def mistake_examples(self) -> list[tuple[str, Any]]:
        return [(name, answer) for name, (answer, _) in self.mistakes.items()]

    def passing_mistakes(self) -> list[str]:
        """The named mistakes that these numbers cannot tell from the right answer."""
        return [name for name, answer in self.mistake_examples() if self.accepts(answer)]


def collect(form: Form, answers: Sequence[Any], named: Mapping[str, Any]) -> Any:
    """One answer from a call's arguments. Those without a name fill the unnamed parts in order."""
    if not named and len(answers) < 2:
        return answers[0] if answers else ...
    if form["kind"] not in ("parts", "any"):
        values = (*answers, *named.values())
        return values[0] if len(values) == 1 else values
    parts = list(form.get("parts", ()))
    if not answers and set(named) == {"answer"} - set(parts):
        return named["answer"]
    if len(answers) == 1 and isinstance(answers[0], Mapping):
        if not parts or set(answers[0]) & set(parts):
            return {**answers[0], **named}
    free = [part for part in parts if part not in named]
    if len(answers) > len(free):
        return (*answers, *named.values())
    return {**dict(zip(free, answers)), **named}

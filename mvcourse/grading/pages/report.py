"""How each question went, over the whole class."""

import base64
import io
from collections import Counter
from dataclasses import dataclass, field

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from mvcourse.grading.released import Question
from mvcourse.grading.store import Store

_COLOURS = {
    "correct": "#009E73",
    "partly": "#56B4E9",
    "wrong": "#D55E00",
    "did not run": "#E69F00",
    "not attempted": "#C9CDD3",
    "not checked": "#24292F",
}


@dataclass
class Tally:
    question: Question
    outcomes: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    said: dict[str, str] = field(default_factory=dict)  # for each mistake, its briefest feedback
    checked: list[float] = field(default_factory=list)
    written: list[float] = field(default_factory=list)


def tally(store: Store) -> list[Tally]:
    tallies = {name: Tally(question) for name, question in store.sheet()[1].items()}
    for student in store.students():
        for name, score in student.result.scores.items() if student.result else ():
            one, mark = tallies[name], student.marks.get(name)
            one.outcomes[score.status] += 1
            one.mistakes.update(dict.fromkeys(score.misconceptions, 1))
            lines = score.feedback.splitlines()
            said = "\n".join(line for line in lines if not line.endswith("`: correct."))
            for mistake in score.misconceptions:
                one.said[mistake] = min(one.said.get(mistake, said), said, key=len)
            if score.points is not None:
                one.checked.append(score.points)
            if mark and mark.points is not None:
                one.written.append(mark.points)
    return list(tallies.values())


def plot(tallies: list[Tally]) -> str:
    """A bar for each question, as a data URL."""
    figure = Figure(figsize=(8, 1.2 + 0.32 * len(tallies)), layout="constrained")
    ax = figure.subplots()
    names, left = [one.question.name for one in tallies], [0] * len(tallies)
    for outcome, colour in _COLOURS.items():
        counts = [one.outcomes[outcome] for one in tallies]
        if any(counts) or outcome == "correct":
            ax.barh(names, counts, left=left, color=colour, label=outcome, edgecolor="white")
            left = [a + b for a, b in zip(left, counts)]
    ax.set(xlabel="students", ylabel="question", ylim=(len(names) - 0.5, -0.5))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(_COLOURS), frameon=False)
    picture = io.BytesIO()
    figure.savefig(picture, format="svg")
    return "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode("ascii")

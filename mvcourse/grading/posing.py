"""Posing one question for a whole class, without doing the same work twice."""

from dataclasses import replace

from mvcourse.practice.draw import Draw
from mvcourse.practice.questions import Problem, Question


def remembering(question: Question) -> Question:
    """The question, keeping the lecture's problem and the latest student's.

    Every wrong answer and every variant is compared with the lecture's, and a variant is posed
    first to be tested and then to be used. A problem that draws nothing is every student's.
    """
    kept: dict[tuple[bool, bool], tuple[Draw, Problem]] = {}

    def draw(d: Draw) -> Problem:
        last = kept.get((d.lecture, d.fresh))
        if last is None or (last[0].is_used and last[0].seed != d.seed):
            last = kept[d.lecture, d.fresh] = d, question.draw(d)
        return last[1]

    return replace(question, draw=draw)

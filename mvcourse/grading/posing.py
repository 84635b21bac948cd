"""Posing one question for a whole class, without doing the same work twice."""

from dataclasses import replace

from mvcourse.practice.draw import Draw
from mvcourse.practice.questions import Problem, Question


def remembering(question: Question) -> Question:
    """The question, keeping the lecture's problem and the latest student's.

    Every wrong answer and every variant is compared with the lecture's, and a variant is posed
    first to be tested and then to be used.
    """
    kept: dict[bool, tuple[object, Problem]] = {}

    def draw(d: Draw) -> Problem:
        seed, last = d.rng.bit_generator.state, kept.get(d.lecture)
        if last is None or last[0] != seed:
            last = kept[d.lecture] = seed, question.draw(d)
        return last[1]

    return replace(question, draw=draw)

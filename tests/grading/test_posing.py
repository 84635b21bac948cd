"""What is kept from one student to the next changes nobody's problem."""

import pytest

from mvcourse import practice
from mvcourse.grading.posing import remembering
from mvcourse.practice.exercise import Exercise

SEATS = [("a1", ""), ("", ""), ("b2", ""), ("a1", "x"), ("b2", "x"), ("a1", "y"), ("a1", "")]


@pytest.mark.parametrize("name", list(practice.sheet("01")))
def test_each_student_gets_the_problem_that_they_would_get_alone(name):
    question = practice.sheet("01")[name].question
    shared = remembering(question)
    for student, variant in SEATS:
        alone, in_class = (Exercise(q, student, variant, 0) for q in (question, shared))
        assert in_class.digest == alone.digest
        assert in_class.solution().markdown == alone.solution().markdown


@pytest.mark.parametrize("name, is_shared", [("1.3", True), ("1.1", False)])
def test_only_a_problem_that_draws_nothing_is_posed_once(name, is_shared):
    """1.3 is a proof, and 1.1 has data."""
    question = remembering(practice.sheet("01")[name].question)
    assert (Exercise(question, "a1").problem is Exercise(question, "b2").problem) == is_shared

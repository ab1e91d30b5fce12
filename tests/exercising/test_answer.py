"""What a check says about each kind of answer."""

import cProfile
import os
import sys
import warnings
from collections import deque

import numpy as np
import pytest

from arcadelib import Vec2, vector
from arcadelib.collision import Rect
from arcadelib.engine.parts import Parts
from arcadelib.exercises import Exercise, Mistake, any_order, close, plain
from arcadelib.exercises.answer import Answer
from arcadelib.exercises.exercise import CourseError
from arcadelib.exercises.feedback import CheckFailed, failure_text
from arcadelib.exercises.runner import LocalRunner, Outcome, Outline, Request

CASES = [Vec2(3, 4), Vec2(0, 2), Vec2(1, 1)]


def answer_with(function):
    return Answer(Exercise("length", library=["distance"]), LocalRunner(function))


def failure(function, reference=vector.length, cases=CASES, **options):
    with pytest.raises(CheckFailed) as caught:
        answer_with(function).matches(reference, cases, **options)
    return caught.value.failure


@pytest.mark.parametrize(
    ("got", "expected", "same"),
    [
        (np.array([1, 2]), Vec2(1, 2 + 1e-9), True),
        ([[1, 2]], np.array([[1.0, 2.0]]), True),
        (deque([[0, 1]]), [(0, 1)], True),
        ({"a": 0.1 + 0.2}, {"a": 0.3}, True),
        (1, True, True),
        (np.zeros((0, 2)), [], True),
        ((1, 2, 3), (1, 2), False),
        (np.ones((2, 1)), np.ones(2), False),
        (np.ones(2), 1, False),
        (float("nan"), 0, False),
        (10**400, 1.0, False),
        (10**9 + 1, 10**9, False),
        (None, False, False),
        ([], None, False),
        ("ab", ["a", "b"], False),
        ([1, 1], {1, 2}, False),
    ],
)
def test_close(got, expected, same):
    assert close(got, expected) == same


def noisy(v):
    print("working")
    warnings.warn("careful", stacklevel=1)
    return np.linalg.norm(v)


def test_a_right_answer_may_print_and_warn(capsys):
    answer = answer_with(noisy)
    answer.matches(vector.length, CASES)
    assert answer.cases_passed == len(CASES)
    assert capsys.readouterr() == ("", "")


def forgets_to_return(v):
    np.hypot(*v)


def loops(v):
    while True:
        print("again")


def not_written(v): ...


class Agreeable:
    def __eq__(self, other):
        return True


@pytest.mark.parametrize(
    ("function", "fragment"),
    [
        (forgets_to_return, "`return` missing"),
        (lambda v: print(5), "prints instead"),
        (lambda v: 5 if v.x else None, "every branch"),
        (lambda x, y: 5, "should begin `def length(vector):`"),
        (lambda v: math.hypot(*v), "`import math`"),  # noqa: F821
        (lambda v: not_written(v) + 1, "`not_written`, which is not written yet"),
        (lambda v: v, "should return a single number"),
        (lambda v: 1.5 ^ 2, "not a power"),
        (lambda v: (-1 - v.x**2) ** 0.5, "root of a negative number"),
        (lambda v: max(0, (-1 - v.x**2) ** 0.5), "root of a negative number"),
        (lambda v: setattr(Rect(0, 0, 1, 1), "x", 1), "A `Rect`"),
        (lambda v: input(), "Nobody is there"),
        (lambda v: sys.exit(), "tried to quit"),
        (lambda v: os._exit(0), "tried to quit"),
        (lambda v: Agreeable(), "an object of type `Agreeable`"),
        (loops, "never ends"),
        (vector.length, "write it yourself"),
        (lambda v: vector.distance(v, (0, 0)), "own `distance`"),
        (lambda v: Parts().length(v), "write it yourself"),
        (lambda v: 5 if v.x == 3 else next(map(vector.length, [v])), "write it yourself"),
    ],
)
def test_slips_that_need_no_declaring(short_limits, function, fragment):
    assert fragment in failure_text(failure(function))
    assert sys.getprofile() is None


def returns_what_append_gives(v):
    return [].append(v)


def returns_only_none(v):
    if not v:
        return


@pytest.mark.parametrize(
    ("function", "fragment"),
    [
        (returns_what_append_gives, "gives nothing back"),
        (forgets_to_return, "`return` missing"),
        (returns_only_none, "`return` missing"),
    ],
)
def test_a_mistake_about_none_is_named_unless_the_return_really_is_missing(function, fragment):
    mistakes = [
        Mistake("This fits by accident.", when=lambda got, *_: not got),
        Mistake("`append` gives nothing back.", when=lambda got, *_: got is None),
    ]
    assert fragment in failure(function, mistakes=mistakes).diagnosis


def test_other_library_functions_are_allowed():
    answer = answer_with(lambda v: vector.dot(v, v) ** 0.5)
    answer.matches(vector.length, CASES)
    assert answer.cases_passed == len(CASES)


def test_checking_works_under_a_profiler():
    answer = answer_with(noisy)
    with cProfile.Profile():
        answer.matches(vector.length, CASES)
    assert answer.cases_passed == len(CASES)


def test_only_the_first_failing_case_is_shown():
    def slips(v):
        print("x is", v.x)
        return 15 / v.x

    assert dict(failure(slips).facts) == {
        "Call": "length(Vec2(0, 2))",
        "Printed": "x is 0",
        "At your line": "return 15 / v.x",
        "Error": "ZeroDivisionError: division by zero",
        "Expected": "2.0",
    }


def test_one_shared_wrong_result_is_not_a_likeness():
    mistakes = [
        Mistake("never", like=lambda n: False),
        Mistake("strict", like=lambda n: n > 2),
    ]
    found = failure(lambda n: n > 2, lambda n: n >= 2, range(8), mistakes=mistakes)
    assert found.diagnosis == "strict"


def test_a_judge_replaces_the_comparison_and_may_explain():
    def judge(got, expected, n):
        return any_order(got, expected) or f"You have {len(got)}."

    answer_with(lambda n: range(n)[::-1]).matches(range, [3], judge=judge)
    assert failure(lambda n: [0], range, [3], judge=judge).summary == "You have 1."
    assert "went wrong" in failure(lambda n: 7, range, [3], judge=judge).summary


def test_long_results_say_where_they_differ():
    found = failure(lambda n: [*range(n - 1), 0], range, [40])
    assert "`[39]`, where yours has `0` instead of `39`" in found.summary


def test_arguments_are_copies_and_changing_them_can_be_refused():
    def sorts_in_place(items):
        items.sort()
        return items

    given = [2, 1]
    answer_with(sorts_in_place).matches(sorted, [given])
    assert given == [2, 1]
    assert ("After", "[1, 2]") in failure(sorts_in_place, sorted, [given], unchanged=True).facts
    assert "Make a new value" in failure(list.sort, sorted, [given]).diagnosis


def test_a_set_that_is_only_read_counts_as_unchanged():
    # These two share a slot, so each copy of the set lists them in the other order.
    answer_with(len).matches(len, [{7, 15}], unchanged=True)


def last_two(queue_class, items):
    """Queue({items})"""
    return deque(queue_class(items), maxlen=2)


def test_a_driver_runs_beside_the_answer_and_describes_itself():
    assert answer_with(list).drive(last_two, "abc") == deque("bc")
    assert ("Call", "Queue('cba')") in failure(sorted, list, ["cba"], driver=last_two).facts


def test_an_error_can_be_required():
    answer_with(int).raises(ValueError, "one")
    with pytest.raises(CheckFailed, match="should raise `ValueError`"):
        answer_with(int).raises(ValueError, "1")


def test_a_result_too_odd_to_draw_is_left_out_of_the_picture():
    def draw(screen, got, expected, v):
        screen.circle(v, expected if got is None else got, "red")

    assert len(failure(lambda v: "five", draw=draw).picture.batches) == 2


@pytest.mark.parametrize(("reference", "case"), [(lambda v: 1 / 0, 1), (repr, object())])
def test_an_authors_fault_is_not_the_students(reference, case):
    with pytest.raises(CourseError):
        answer_with(abs).matches(reference, [case])


class OverAWire:
    """A runner with nothing but bytes between it and the answer."""

    def __init__(self, function):
        self.far = LocalRunner(function)

    def outline(self):
        return Outline(*plain.loads(plain.dumps(self.far.outline())))

    def run(self, request):
        outcomes = self.far.run(Request(*plain.loads(plain.dumps(request))))
        return [Outcome(*row) for row in plain.loads(plain.dumps(outcomes))]


def test_everything_that_crosses_is_plain():
    with pytest.raises(CheckFailed) as caught:
        Answer(Exercise("length"), OverAWire(sum)).matches(vector.length, CASES)
    assert caught.value.failure == failure(sum)

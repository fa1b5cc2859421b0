"""What the examples have shown about each part."""

from math import nan

import pytest

from aoc.actions.checks import Checks
from tests.actions.support import CRASH, checks_after, example, result_of

OWN = example(1)
GUESSED = example(2, is_guessed=True)
NO_ANSWERS = example(3, expected={})
PIECE = example(4, is_guessed=True, is_piece=True)


@pytest.mark.parametrize(
    ("runs", "state"),
    [
        ([], "none"),
        ([(OWN, "3")], "pass"),
        ([(GUESSED, "3")], "pass"),
        ([(OWN, "4")], "fail"),
        ([(OWN, CRASH)], "fail"),
        ([(OWN, None)], "fail"),
        ([(GUESSED, "4")], "guess fails"),
        ([(GUESSED, None)], "guess fails"),
        ([(OWN, "3"), (GUESSED, "4")], "guess fails"),
        ([(OWN, "4"), (GUESSED, "3")], "fail"),
        ([(OWN, "4"), (GUESSED, "4")], "fail"),
        ([(OWN, None), (GUESSED, "4")], "fail"),
        ([(NO_ANSWERS, "4")], "none"),
        ([(NO_ANSWERS, None)], "none"),
        ([(OWN, "3"), (NO_ANSWERS, "4")], "pass"),
        ([(OWN, "3"), (NO_ANSWERS, CRASH)], "fail"),
        ([(OWN, "3", 2)], "none"),
        ([(OWN, "3"), (OWN, "4", 2), (GUESSED, None, 2)], "pass"),
    ],
)
def test_what_the_examples_say_of_part_1(runs, state):
    assert checks_after(*runs).state(1) == state


@pytest.mark.parametrize(
    ("case", "due"),
    [
        (OWN, [2]),
        (OWN._replace(expected={1: "3"}), []),
        (OWN._replace(expected={1: "4", 2: "3"}), [1, 2]),
        (OWN._replace(data="y"), [1, 2]),
        (OWN._replace(params={"n": 1}), [1, 2]),
        (example(2), [1, 2]),
        (example(2, expected={2: "3"}), [2]),
        (example(2, skip="too slow"), []),
        (NO_ANSWERS, [1, 2]),
    ],
)
def test_an_example_is_due_until_it_has_run_as_it_now_stands(case, due):
    assert checks_after((OWN, "3")).parts_due(case, [1, 2]) == due


def test_an_example_with_a_parameter_of_nan_runs_once():
    checks = checks_after((example(params={"n": nan}), "3"))
    assert checks.parts_due(example(params={"n": float("nan")}), [1]) == []


def test_unwanted_examples_are_never_due():
    assert Checks(wanted=False).parts_due(OWN, [1, 2]) == []


def test_a_forgotten_part_is_due_again():
    checks = checks_after((OWN, "3"), (OWN, "3", 2))
    checks.forget(2)
    assert checks.parts_due(OWN, [1, 2]) == [2]
    assert [checks.state(1), checks.state(2)] == ["pass", "none"]


def test_a_dropped_example_still_counts_against_the_other_part():
    checks = checks_after((OWN, "3"), (GUESSED, "4"), (GUESSED, "4", 2))
    checks.drop([GUESSED], 1)
    assert [checks.state(1), checks.state(2)] == ["pass", "guess fails"]


def test_the_answers_leave_out_an_example_that_is_the_input_itself():
    as_input = example(5, data="input")
    checks = checks_after((OWN, " 4 "), (GUESSED, None), (as_input, "5"), (OWN, "6", 2))
    assert checks.answers(1, unlike="input") == {"4"}


def test_which_parts_have_run_on_a_guessed_example():
    checks = checks_after((OWN, "3"), (GUESSED, "3", 2))
    assert not checks.has_guessed_examples(1) and checks.has_guessed_examples(2)


def test_only_a_guess_from_the_page_can_be_at_fault():
    passed = example(5, is_guessed=True)
    checks = checks_after(
        (OWN, "4"), (GUESSED, "5"), (PIECE, "6"), (passed, "3"), (GUESSED, "7", 2)
    )
    assert checks.failures_on_guesses(1) == [(GUESSED, result_of(GUESSED, "5"))]


def test_the_bad_parts():
    assert checks_after((OWN, "3"), (OWN, CRASH, 2)).bad_parts == {2}


def test_a_skip_is_news_once_for_each_example():
    checks = checks_after()
    assert [checks.skip(case) for case in (OWN, GUESSED, OWN)] == [True, True, False]


@pytest.mark.parametrize(
    ("runs", "scores", "unchecked"),
    [
        ([], {}, [1, 2]),
        ([(NO_ANSWERS, "4"), (OWN, "3", 2)], {2: (1, 1)}, [1]),
        ([(OWN, "3"), (GUESSED, "4"), (PIECE, CRASH), (NO_ANSWERS, "4")], {1: (1, 3)}, [2]),
    ],
)
def test_the_summary(runs, scores, unchecked):
    assert checks_after(*runs).summary([1, 2]) == (scores, unchecked)


def test_a_locked_part_2_is_not_called_unchecked():
    checks = checks_after()
    checks.has_part_2 = False
    assert checks.summary([1, 2]).unchecked_parts == [1]

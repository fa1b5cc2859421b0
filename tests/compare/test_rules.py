"""When two faults are the same, how two answers differ, and when a piece may be saved."""

from pathlib import Path

import pytest

from aoc.base.calendar import Puzzle
from aoc.compare.finding import Finding, Piece, Trial, is_same_outcome, why_no_answer
from aoc.compare.saving import why_not_saved
from aoc.runner.job import Answer, Fault
from aoc.runner.stack import StackEntry
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.settings import Workspace

DAY = Day(Puzzle(2024, 1), Path("day01.py"), Workspace(Path()))


def failed(cause, *lines, kind="error"):
    stack = [StackEntry("day01.py", line, "f") for line in lines]
    return Answer(1, fault=Fault("memory[at]", kind, cause, stack))


def text(size, source="input"):
    return Case(source, "", "7" * size, {}, {})


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        (failed("KeyError: (130, 5)", 3), failed("KeyError: (4, -1)", 3), True),
        (failed("AssertionError: [1, 2, 3]", 3), failed("AssertionError: [4, 5]", 3), True),
        (failed("IndexError: x", 9, 4, 3), failed("IndexError: x", 9, 3), True),
        (failed("IndexError: x", 3), failed("IndexError: x", 4), False),
        (failed("IndexError: x", 8, 3), failed("IndexError: x", 9, 3), False),
        (failed("IndexError: x", 3), failed("ValueError: x", 3), False),
        (failed("KeyError: 'rx'", 3), failed("KeyError: 'ab'", 3), False),
        (failed("KeyError: 13", 3), failed("KeyError: 14", 3), False),
        (failed("ValueError: bad: '-'", 3), failed("ValueError: bad: ''", 3), False),
        (failed("", 3, kind="timeout"), failed("", 4, kind="timeout"), True),
        (
            failed("RecursionError: a", 3, kind="exhausted"),
            failed("RecursionError: b", 4, kind="exhausted"),
            True,
        ),
        (
            failed("RecursionError: ", kind="exhausted"),
            failed("MemoryError: ", kind="exhausted"),
            False,
        ),
        (failed("IndexError: x", 3), Answer(1), False),
        (Answer(1, "5 "), Answer(1, "5"), True),
        (Answer(1, "5"), Answer(1, "6"), False),
    ],
)
def test_the_same_outcome(one, other, is_same):
    assert is_same_outcome(one, other) == is_same == is_same_outcome(other, one)


@pytest.mark.parametrize(
    ("kind", "whole"), [("error", "failed"), ("exhausted", "unfinished"), ("timeout", "unfinished")]
)
def test_the_cause_and_not_the_words_says_whether_the_text_was_too_large(kind, whole):
    assert why_no_answer(failed("", kind=kind)) == whole


@pytest.mark.parametrize(
    ("mine", "theirs", "direction"),
    [
        ("10", "9", "higher"),
        ("-1", "0", "lower"),
        ("9" * 40, "9" * 39 + "8", "higher"),
        ("1.5", "2", "lower"),
        ("inf", "2", None),
        ("nan", "2", None),
        ("2.0", "2", None),
        ("ABC", "2", None),
    ],
)
def test_the_direction_of_a_difference(mine, theirs, direction):
    assert Trial(text(1), Answer(1, mine), Answer(1, theirs)).direction == direction


@pytest.mark.parametrize(
    ("size", "whole", "changes", "reason"),
    [
        (400, text(9000), {}, None),
        (401, text(9000), {}, "publish"),
        (12, text(24), {}, None),
        (13, text(24), {}, "publish"),
        (2, text(2, "file"), {}, None),
        (300, text(500, "file"), {}, "publish"),
        (2, text(24), {"is_hidden": True, "theirs": None}, "give away"),
        (2, text(24), {"unstable": DAY}, "every time"),
        (2, text(24), {"is_checked": False}, "every time"),
        (2, text(24), {"example": 1}, "already"),
        (2, text(24), {"symptom": "crashes", "theirs": None}, None),
        (2, text(24), {"symptom": "hangs"}, "hold up"),
    ],
)
def test_why_a_piece_is_not_saved(size, whole, changes, reason):
    piece = Piece("differs", "7" * size, Answer(1, "1"), "2", is_checked=True)._replace(**changes)
    given = why_not_saved(DAY, Finding(1, DAY, piece=piece), whole)
    assert reason in given if reason else given is None


@pytest.mark.parametrize(
    ("mine", "theirs", "agrees"),
    [
        ("1002", "1,002", True),
        ("6,123", "6,123", True),
        ("61", "6,1", False),
        ("1", "1,002", False),
    ],
)
def test_commas_between_thousands_are_no_difference(mine, theirs, agrees):
    trial = Trial(text(1), Answer(1, mine), Answer(1, theirs))
    assert (trial.agrees, trial.differs) == (agrees, not agrees)

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from aoc.base.answers import answer_text, why_unfit
from aoc.grid import Grid, SparseGrid
from aoc.runner.job import Answer


@pytest.mark.parametrize(
    "value",
    [
        18,
        "18",
        18.0,
        np.int64(18),
        np.float32(18),
        Fraction(36, 2),
        Decimal(18),
        18 + 0j,
        np.array([18]),
        np.array([[18.0]]),
        np.complex64(18),
    ],
)
def test_whole_numbers_convert(value):
    assert (answer_text(value), why_unfit(value)) == ("18", None)


@pytest.mark.parametrize(
    "value", [0, -3, 10**30, "007", "6,1", "2=-1", "a b", "801e5622", float(2**53 - 1)]
)
def test_unusual_answers_are_answers(value):
    assert why_unfit(value) is None


@pytest.mark.parametrize(
    "value",
    [
        *(None, True, np.True_, "", " ", "a\nb", "\x1b", "None", "18.0", b"18", 1j),
        *([18], (1, 2), {18}, {}, np.array([1, 8]), np.array([True]), iter([])),
        *("1e+22", "inf", "-inf", "nan", "[1, 2]", "(1, 2)", "{1}", "np.int64(1)", "(26+0j)"),
        *("<map object at 0x1>", ".5", "1e-05", "□", np.array([np.float32(2**24 + 1)])),
        *(1.5, float(2**53 + 1), float(2**53 + 2), np.float32(2**24 + 1), Fraction(1, 2)),
        *(float("nan"), float("inf")),
    ],
    ids=lambda value: type(value).__name__,
)
def test_these_are_no_answers(value):
    assert why_unfit(value)


@pytest.mark.parametrize(
    ("value", "reason"),
    [
        (1.5, "1.5 is not an exact integer"),
        (True, "type bool"),
        ([18], "type list"),
        (" ", "is empty"),
        ("a\nb", "several lines"),
        ("□", "non-ASCII characters"),
        ("18.0", "integers and words"),
    ],
)
def test_the_reason_says_what_is_amiss(value, reason):
    assert reason in why_unfit(value)


@pytest.mark.parametrize(("value", "text"), [("XMAX\n", "XMAX"), ("\n #\n# \n", " #\n# ")])
def test_a_text_loses_only_the_line_ends_around_it(value, text):
    assert answer_text(value) == text


HI = "#..#..###\n#..#...#.\n####...#.\n#..#...#.\n#..#...#.\n#..#..###"


@pytest.mark.parametrize(
    "value",
    [
        HI,
        f"\n{HI}\n".replace("#", "█").replace(".", " "),
        HI.replace("#", "1").replace(".", "0"),
        Grid.parse(HI),
        Grid.parse(HI).map(lambda cell: cell == "#"),
        Grid.parse(HI).mask("#"),
        SparseGrid.parse(HI),
    ],
)
def test_drawn_letters_are_read(value):
    answer = Answer.of(1, value)
    assert (answer.text, answer.unfit, answer.picture) == ("HI", None, answer_text(value))


@pytest.mark.parametrize("value", [HI[:-1], "a\nb", Grid.parse("#.\n.#"), Grid.parse(HI).map(list)])
def test_other_pictures_are_no_answers(value):
    assert Answer.of(1, value).unfit

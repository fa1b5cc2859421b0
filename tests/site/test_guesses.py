"""The site's verdicts, and what they rule out."""

import pytest

from aoc.site.guesses import Guess, known_bounds, verdict_in, wait_in, why_certainly_wrong
from tests.stand_in import TOO_SOON, WRONG

LOW = [Guess(1, value, "too low") for value in ("9", "20", "-5")]
HIGH = [Guess(1, value, "too high") for value in ("100", "30", "40")]


@pytest.mark.parametrize(
    ("message", "verdict"),
    [
        ("That's the right answer! You are one gold star closer.", "right"),
        ("\n That's the  right\nanswer!", "right"),
        (WRONG.format("; your answer is too high"), "too high"),
        (WRONG.format("; your answer is too low"), "too low"),
        (WRONG.format(""), "wrong"),
        (WRONG.format(". Curiously, it's the right answer for someone else"), "wrong"),
        (TOO_SOON.format("34s"), "not judged"),
        ("You don't seem to be solving the right level.", "not judged"),
        ("The load is too high.", "unknown"),
        ("", "unknown"),
    ],
)
def test_the_verdict_in_a_reply(message, verdict):
    assert verdict_in(message) == verdict


@pytest.mark.parametrize(
    ("message", "seconds"),
    [
        (WRONG, 60),
        ("Please wait 10 minutes.", 600),
        (TOO_SOON.format("34s"), 34),
        (TOO_SOON.format("4m 5s"), 245),
        (TOO_SOON.format("2m"), 120),
        ("Right!", 0),
    ],
)
def test_the_wait_in_a_reply(message, seconds):
    assert wait_in(message) == seconds


@pytest.mark.parametrize(
    ("guesses", "bounds"),
    [
        ([], (None, None)),
        (LOW, (20, None)),
        (HIGH, (None, 30)),
        (LOW + HIGH, (20, 30)),
        ([Guess(1, "-5", "too low"), Guess(1, "0", "too high")], (-5, 0)),
        ([Guess(2, "25", "too low"), Guess(2, "27", "too high")], (None, None)),
        ([Guess(1, "25", "wrong"), Guess(1, "26", "unknown")], (None, None)),
        ([Guess(1, "word", "too low"), Guess(1, "X1", "too low"), *LOW], (20, None)),
    ],
)
def test_the_bounds_are_the_nearest_guesses(guesses, bounds):
    assert known_bounds(guesses, 1) == bounds


@pytest.mark.parametrize(
    ("guesses", "answer", "reason"),
    [
        (LOW + HIGH, "19", "20 was too low, so 19 cannot be right"),
        (LOW + HIGH, "20", "20 was already judged too low"),
        (LOW + HIGH, "+20", "20 was too low, so +20 cannot be right"),
        (LOW + HIGH, "21", None),
        (LOW + HIGH, "29", None),
        (LOW + HIGH, "030", "30 was too high, so 030 cannot be right"),
        (LOW + HIGH, "31", "30 was too high, so 31 cannot be right"),
        (LOW, "word", "20 was too low, so word cannot be right"),
        (HIGH, "word", "30 was too high, so word cannot be right"),
        ([Guess(1, "0", "too low")], "-1", "0 was too low, so -1 cannot be right"),
        ([Guess(1, "0", "too high")], "1", "0 was too high, so 1 cannot be right"),
        ([Guess(1, "word", "wrong")], "word", "word was already judged wrong"),
        ([Guess(1, "word", "wrong")], "other", None),
        ([Guess(2, "5", "wrong")], "5", None),
        ([Guess(1, "5", "not judged"), Guess(1, "5", "unknown")], "5", None),
    ],
)
def test_what_earlier_guesses_rule_out(guesses, answer, reason):
    assert why_certainly_wrong(guesses, 1, answer) == reason

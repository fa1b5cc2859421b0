"""The pure parts of the screen of `aoc watch`."""

import re

import pytest

from aoc.cli.watch.fold import Fold
from aoc.cli.watch.foot import Foot
from aoc.cli.watch.input_shape import input_shape
from aoc.workspace import output_log
from aoc.workspace.output_log import OutputLog


def lines(count, start=0):
    return "".join(f"{n}\n" for n in range(start, start + count))


def folded(tmp_path, texts, seconds_apart):
    """What is on the screen after the last text, and at the end of the call."""
    shown, now = [], 0
    fold = Fold(shown.append, OutputLog(tmp_path / "log"), 80, lambda: now)
    for text in texts:
        fold.add(text)
        now += seconds_apart
    before = "".join(shown)
    fold.finish()
    return before, "".join(shown)


@pytest.mark.parametrize(
    ("texts", "seconds_apart"),
    [
        ([lines(1, n) for n in range(200)], 0.2),
        ([f"\r{n}%" + "#" * 70 for n in range(1000)], 0.001),
        ([f"\router {n}\n\rinner\x1b[A" for n in range(1000)], 0.001),
        (["\x1b[H" + lines(50)] * 20, 0.1),
        (["."] * 300, 0.01),
    ],
    ids=["trickle", "bar", "two bars", "animation", "dots"],
)
def test_what_is_no_flood_shows_as_it_comes(tmp_path, texts, seconds_apart):
    assert folded(tmp_path, texts, seconds_apart)[0] == "".join(texts)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("texts", "seconds_apart"), [([lines(12)], 0), ([lines(1, n) for n in range(200)], 0.05)]
)
def test_nothing_is_lost_of_a_short_burst_or_a_brisk_trickle(tmp_path, texts, seconds_apart):
    assert folded(tmp_path, texts, seconds_apart)[1] == "".join(texts)


@pytest.mark.parametrize(
    "texts",
    [[lines(10_000)], ["x" * 200_000], ["12345 "] * 10_000, [("#" * 140 + "\n") * 140]],
    ids=["lines", "one line", "no line end", "wide lines"],
)
def test_a_flood_takes_a_few_rows(tmp_path, texts):
    shown = folded(tmp_path, texts, 0)[1]
    assert len(shown) < 900 and shown.count("\n") <= 9
    assert (tmp_path / "log").read_text() == "".join(texts)


def test_lines_that_wrap_count_for_their_rows(tmp_path):
    assert "more lines" in folded(tmp_path, [("x" * 90 + "\n") * 10], 0)[1]


def test_a_bar_among_a_flood_moves_and_hides_no_last_line(tmp_path):
    texts = [f"\r\x1b[2Kstep {n}\n{n}% " + "\x1b[35m-\x1b[0m" * 40 for n in range(100)]
    during, after = folded(tmp_path, texts, 0.01)
    assert re.search(r"more lines in 0s: \d+% -", during)
    assert all(f"step {n}\n" in after for n in (97, 98, 99))


def test_a_trickle_after_a_flood_shows_again(tmp_path):
    shown = folded(tmp_path, [lines(1000), "a\n", "b\n", "c\n"], 1)[0]
    assert "more lines" in shown and shown.endswith("999\na\nb\nc\n")


def test_the_file_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(output_log, "_LIMIT", 100)
    shown = folded(tmp_path, [lines(1000)], 0)[1]
    assert "The start of all 1,000" in shown and shown.endswith("999\n")
    assert (tmp_path / "log").read_text() == lines(1000)[:100]


def test_a_file_that_cannot_be_written_is_not_named(tmp_path):
    (tmp_path / "log").mkdir()
    assert "992 more lines.\n" in folded(tmp_path, [lines(1000)], 0)[1]


@pytest.mark.parametrize(
    ("data", "wanted"),
    [
        ("1-3 a\n20-4 bc", "2 lines of 5 to 7 characters; 4 numbers: 1 to 20"),
        ("x=-5000", "1 line of 7 characters; 1 number: -5,000"),
        ("#.\n.#\n\n<>", "4 lines of 2 characters; 2 sections; made of # . < >"),
        ("12" * 5000, "1 line of 10,000 characters; made of 1 2"),
        ("the quick brown fox", "1 line of 19 characters"),
    ],
    ids=range(5),
)
def test_the_shape_of_an_input(data, wanted):
    assert input_shape(data).split("\n")[0] == f"Your input: {wanted}"


@pytest.mark.parametrize("width", [39, 59, 79, 119])
def test_the_foot_fits_and_keeps_the_offer_and_the_help(width):
    line = Foot("s submit 123456789012345", can_compare=True).line(width)
    assert len(line) <= width and line.startswith("s submit 123456789012345 ")
    assert line.endswith("? keys")

"""The pure parts of the screen of `aoc watch`."""

import random
import re

import pytest

from aoc.cli.watch.commands import input_shape
from aoc.cli.watch.fold import Fold
from aoc.cli.watch.footer import Footer
from aoc.cli.watch.syntax import parse_command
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
    [[lines(10_000)], ["x" * 200_000], ["12345 "] * 10_000, [("#" * 140 + "\n#\n") * 70]],
    ids=["lines", "one line", "no line end", "wide lines"],
)
def test_a_flood_takes_a_few_rows(tmp_path, texts):
    shown = folded(tmp_path, texts, 0)[1]
    assert len(shown) < 900 and shown.count("\n") <= 9
    assert (tmp_path / "log").read_text() == "".join(texts)


def picture(seed, width=70, height=103, cells="....#"):
    rng = random.Random(seed)
    return "".join("".join(rng.choices(cells, k=width)) + "\n" for _ in range(height))


PICTURES = {
    "map": picture(0),
    "wider than the screen": picture(0, 141, 141),
    "narrow": picture(0, 7, 60),
    "low": picture(0, 40, 6),
    "digits": picture(0, cells="0123456789"),
    "counts on spaces": picture(0, cells="     12"),
    "blank": ("." * 30 + "\n") * 30,
    "lists": "".join(f"{list(row)}\n" for row in picture(0, 12, 30).split()),
    "numbers": "".join(" ".join(f"{x * y:4}" for x in range(12)) + "\n" for y in range(30)),
    "numbered": "".join(f"{y:3} {row}\n" for y, row in enumerate(picture(0).split())),
    "coloured": picture(0).replace("#", "\x1b[1;38;5;200m#\x1b[0m"),
}


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize(("before", "after"), [(0, 0), (2, 2), (0, 1000), (1000, 1000)])
def test_a_picture_is_shown_whole(tmp_path, name, before, after):
    text = lines(before) + PICTURES[name] + lines(after)
    for texts in [text], text.splitlines(keepends=True):
        shown = folded(tmp_path, texts, 0.0001)[1]
        assert PICTURES[name] in shown
        assert shown.count("\n") <= PICTURES[name].count("\n") + 20
        assert (shown == text) == (after < 1000)


@pytest.mark.parametrize("gap", ["", "\n", "second {}\n"])
@pytest.mark.parametrize("count", [10, 400])
def test_a_flood_of_pictures_keeps_its_last(tmp_path, gap, count):
    texts = [gap.format(n) + picture(n % 7) for n in range(count)]
    shown = folded(tmp_path, texts, 0.001)[1]
    assert shown.endswith(texts[-1]) and shown.count("\n") < 160
    left_out = int(re.search(r"([\d,]+) more lines\.", shown)[1].replace(",", ""))
    assert left_out + shown.count("\n") - 1 == "".join(texts).count("\n")


def test_frames_with_a_pause_between_them_are_all_shown(tmp_path):
    texts = [f"second {n}\n{picture(n)}" for n in range(8)]
    assert folded(tmp_path, texts, 0.3)[1] == "".join(texts)


def test_a_picture_before_and_one_after_are_no_flood(tmp_path):
    text = f"before\n{picture(0)}after\n{picture(1)}"
    assert folded(tmp_path, [text], 0)[1] == text


@pytest.mark.parametrize("form", ["{0}", "step {0}", "({0}, {1}) cost={0}", "still looking"])
def test_a_log_of_equally_long_lines_is_no_picture(tmp_path, form):
    text = "".join(form.format(n, n % 7) + "\n" for n in range(10_000, 10_300))
    assert folded(tmp_path, [text], 0)[1].count("\n") == 9


def test_lines_that_wrap_count_for_their_rows(tmp_path):
    assert "more lines" in folded(tmp_path, [("x" * 90 + "\nx\n") * 5], 0)[1]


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
def test_the_footer_fits_and_keeps_the_offer_and_the_help(width):
    line = Footer("s submit 123456789012345", can_compare=True).line(width)
    assert len(line) <= width and line.startswith("s submit 123456789012345 ")
    assert line.endswith("? help > ")
    for typed in "s 12", "t " + "x" * 200 + " = 1":
        line = Footer("s submit 5").line(width, typed)
        assert len(line) <= width and line.endswith(typed[-30:])


@pytest.mark.parametrize(
    ("footer", "names"),
    [
        (Footer(), "rv"),
        (Footer("s submit 5", has_folded=True), "slrv"),
        (Footer(has_failed=True, can_compare=True), "dctr"),
        (Footer("s submit 5", examples="guess fails", has_failed=True, has_folded=True), "sdle"),
        (Footer(examples="none", is_examples_only=True), "xetr"),
    ],
)
def test_the_footer_offers_what_helps_now(footer, names):
    assert "".join(hint[0] for hint in footer.line(99).split("  ")) == f"{names}?"


@pytest.mark.parametrize(
    "line",
    [
        "",
        "s",
        " s  -12 ",
        "d 2",
        "t a = b = 1",
        "t R10 =1",
        "e 2 1",
        "e =7",
        "v input",
        "?",
        "s 2=-0",
        "s 6,1",
        "e =7 n=1",
    ],
)
def test_lines_that_are_commands(line):
    name, argument, _ = parse_command(line, 0)
    assert [name, *argument.split()] == (line.split() or [""])


@pytest.mark.parametrize(
    "line",
    [
        "sum(",
        "S",
        "s = 0",
        "s =0",
        "s += 1",
        "s=5",
        "e = 5",
        "t = 0",
        "t x",
        "q = []",
        "ls",
        "s *2",
        "s -=1",
        "e =a[i]",
        "t = d = 0",
        "t += d = 0",
    ],
)
def test_lines_that_are_none(line):
    assert parse_command(line, 0) is None

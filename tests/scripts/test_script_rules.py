"""Which files are scripts, and what their answers are."""

import pytest

from aoc.actions.solving import style_of
from aoc.base.calendar import Puzzle
from aoc.scripts.answers import Reading
from aoc.scripts.output import ScriptOutput
from aoc.workspace.days import Day
from aoc.workspace.settings import Workspace

PART = "def part1(lines): return 1\n"


@pytest.mark.parametrize(
    ("source", "in_folder", "under_pattern"),
    [
        ("print(1)", True, True),
        ("part1 = 0\nfor x in 'a': part1 += 1\nprint(part1)", True, True),
        ("from sympy import solve\nprint(solve(1))", True, True),
        ("from utils import *\nprint(read())", True, True),
        ("class A:\n    def part1(self): ...\nA().part1()", True, True),
        (PART + "print(part1([]))", False, True),
        (PART + "def main(): print(part1([]))\nif __name__ == '__main__': main()", False, True),
        (PART + "for part in [part1]: print(part([]))", False, True),
        (PART, False, False),
        (PART + "def part2(data): return part1(data)", False, False),
        (PART + "part2 = partial(part1)", False, False),
        (PART + "def test_it(): assert part1([])", False, False),
        (PART + "part1('')\nif __name__ == '__main__': aoc.main()", False, False),
        (PART + "from aoc import main as go\nprint(part1(''))\ngo()", False, False),
        (PART + "# aoc.main()\nprint(part1(''))", False, True),
        ("from .shared import part1\nsetup()", False, False),
        ("from .shared import *", False, False),
        ("puzzle = Puzzle(2020, 1)\npuzzle.answer_a = 1", True, True),
        ("KEY = dict(a=1)\ndef show(data): yield", False, False),
        ("@run\ndef answer(text): return 1", False, True),
        ("result = run(read())", False, True),
        ("part1 = make(3)", False, False),
        ("def solve(data): yield 1", False, False),
        ("print(", False, False),
        ("", False, False),
    ],
)
def test_which_files_are_scripts(tmp_path, source, in_folder, under_pattern):
    found = [kind_of(tmp_path, source, has_pattern) == "script" for has_pattern in (False, True)]
    assert found == [in_folder, under_pattern]


def style(folder, source, has_pattern=True):
    (folder / "day.py").write_text(source)
    return style_of(Day(Puzzle(2020, 1), folder / "day.py", Workspace(folder), has_pattern), 1)


def kind_of(folder, source, has_pattern=True):
    found = style(folder, source, has_pattern)
    return found and found.kind


@pytest.mark.parametrize("source", [PART, PART + "print(part1([]))"])
@pytest.mark.parametrize("remark", ["# aoc.grid, aoc.main()", "# '--part'", "'Uses aoc.parse.'"])
def test_a_comment_does_not_change_how_a_file_is_run(tmp_path, source, remark):
    assert style(tmp_path, f"{remark}\n{source}") == style(tmp_path, source) is not None


@pytest.mark.parametrize("use", ["from aoc.grid import Grid", "from aoc import grid", "aoc.debug"])
def test_a_day_that_uses_our_toolkit_was_written_for_us(tmp_path, use):
    assert kind_of(tmp_path, f"{use}\n{PART}") is None


def reading(printed, parts=(1, 2), **options):
    """Lines are divided by `|`, and one that starts with `!` is on standard error."""
    output = ScriptOutput(None)
    for line in printed.split("|"):
        output.add("stderr" if line.startswith("!") else "stdout", line.removeprefix("!"))
    return Reading(list(output.streams.values()), parts, **options)


def shown(found):
    """A guess ends in a question mark."""
    return [
        found[part].text + "?" * found[part].is_guess if part in found else None for part in (1, 2)
    ]


H = "#..#|#..#|####|#..#|#..#|#..#"
LABELLED = [
    "Part 2: 34|x: 9|Part 1: 12|done",
    "answer_a: 12|answer_b: 34",
    "part one = 12|PART TWO -> 34",
    "Part 1 12|p2 34|Part 2 took 3 ms|Part 1 done",
    "The answer to part 1 is 12|Day 3, part 2 solution: 34",
    "\x1b[1mPart 1:\x1b[0m 12 (0.3 ms)|[Part 2] 34",
    "Part 1: 12, Part 2: 34",
    "part1=12 part2=34",
    "{'part_1': 12, 'part_2': 34.0}",
    "Part 1: 12, time: 3ms|Part 2: 34 seconds|Part 2 time: 4 seconds",
    "Part 1: There are 12 trees|Part 2: The total is 34.",
    "11|12|13|Part 1: 12|33|Part 2: 34|35",
    "--- Part 1 ---|12|--------|=== Part 2 ===|34|--------|Took 0.5s",
    "Part 1: 12|Part 2: 34|Part 1: 12|Part 2: 34",
    "Part 1: 12|Part 1 time (ms): 7|Part 2: 34|Part 2 runtime: 8|Part 2 time: 9",
    "Part 0: 5|Part 1: 12|Part 2: 34|Part 3: 56",
    "p0: 7|p1: 8|Part 1: 12|Part 2: 34",
    "Part 1 (2981 µs): 12|Part 2 [3 ms]: 34",
    "debug 7|!Part 1: 12|!Part 2: 34",
    "Part 1 least time: 12|Part 2: time = 34",
    "Part 1: 12|Part 2: 34|Example part 1: 7|Part 2 (test): 8",
    "!INFO:root:Part 1: 12|!2020-12-01 10:00:00,123 INFO Part 2: 34",
    "p1: 5|Part 1: 12|" + "debug 1|" * 99 + "Part 2: 34|p2: 6",
]
UNLABELLED = [
    "debug|12|34",
    "-----|12|-----|34|-----",
    "Total: 12|The product is 34",
    "There are 12 trees|After 100 steps we have 34",
    "12|34|Time: 0.03 s|--- 0.1 seconds ---|Finished in 12ms",
    "7|8|12|34",
    "12 34",
    "12 (part 1), 34 (part 2)",
    "12 part 1|34 part 2",
    "part1, part2: 12 34",
    "Part 1 & 2: (12, 34)",
    "1: 12|2) 34",
    "Time: 0.004 seconds|result 0: 12|Time: 0.001 seconds|result 1: 34",
    "Part 0: 12|Part 1: 34",
    "Part 0 is 12|Part 1 is 34",
    "task 1: 7|task 2: 12|task 3: 34",
    "(12, 34)",
    "!DEBUG:root:12|!DEBUG:root:34",
]


@pytest.mark.parametrize(
    ("printed", "answers"),
    [
        *((printed, ["12", "34"]) for printed in LABELLED),
        *((printed, ["12?", "34?"]) for printed in UNLABELLED),
        ("Part 1: 7|Part 2: 8|Part 1: 12|Part 2: 34", ["12?", "34?"]),
        ("Part 1: 12|Part 1: 34", ["34?", None]),
        ("Part 1: 12|Part 1 score: 7", ["7?", None]),
        *((f"Part 1: {pair}", ["45?", None]) for pair in ("(33, 45)", "33, 45", "[33, 45]")),
        ("Part 1: (33, 'up')", ["33?", None]),
        ("Part 1: highest floor = 280|74", ["280?", None]),
        ("Part 1 (2000 depths)|12", ["2000?", None]),
        ("Part 1: 2000 lines|Answer: 12", ["2000?", None]),
        ("p1=2000 p2=3|12|34", ["2000?", "3?"]),
        ("!part 1: 200 rows|12|!part 2: 200 rows|34", ["200", "200"]),
        ("--- Part 1: 2 digits ---|Sum: 12", ["2?", None]),
        ("Part 1: 12 (after 7 steps)", ["12?", None]),
        ("start 6 4|Part 1: 12", ["12", None]),
        ("Part 1: 6 (should be 6)|Part 2: 30 (should be 30)|12|34", ["6?", "30?"]),
        *((f"12|{H.replace('#', lit).replace('.', '  ')}", ["12?", "H?"]) for lit in ("██", " #")),
        (f"Solution 2: 249 panels|{H}", [None, "249?"]),
        ("Part 1: 12|Part two: None", ["12", None]),
        ("Part 1: 12/2000", ["2000?", None]),
        ("Part 1: 1,484,118|Part 2: 1_616", ["1484118?", "1616"]),
        ("Part 1: 235,601|Part 2: 6,1", ["235,601?", "6,1"]),
        ("12||", ["12?", None]),
        ("2=-1|6,1", ["2=-1?", "6,1?"]),
        ("Part 1: 12|debug 5", ["12", None]),
        ("Part 2: -34", [None, "-34"]),
        ("Part 1: abc|Part 2: 2=-0", ["abc", "2=-0"]),
        ("Part 1: 1|Part 2: 0", ["1", "0"]),
        ("Part 1:|1|Part 2:|10", ["1", "10"]),
        ("Part 1: after 5 steps, 12 are lit", ["12?", None]),
        ("Part 1:|-----|Part 2:|=====", [None, None]),
        ("Part 1: Part 2: 34", [None, "34"]),
        ("Loading...|-----", [None, None]),
        ("--- Part 1 ---|12|Part 2:|#.|.#", ["12", "#.\n.#"]),
        (f"Part 1: 12|Part 2:|{H}", ["12", "H"]),
        (f"12|{H}", ["12?", "H?"]),
    ],
)
def test_with_no_known_answer(printed, answers):
    assert shown(reading(printed).answers()) == answers


@pytest.mark.parametrize(
    ("printed", "answers"),
    [
        *((printed, ["12", "34"]) for printed in LABELLED + UNLABELLED),
        # A label with one value is the answer, whatever else was printed.
        ("11|12|13|Part 1: 13|Part 2: 35|34", ["13", "35"]),
        ("Part 1: 280|12", ["280", None]),
        ("Part 1: 34|Part 2: 12", ["34", "12"]),
        ("Part 2: 34", [None, "34"]),
        # A known answer that we would not have picked is only a guess.
        ("34|12|debug 7|debug 8", ["12?", "34?"]),
        ("Part 1: after 12 steps, 5 are lit|p2: 9|34", ["12?", "34?"]),
        ("Part 1: 12|Part 1: 34", ["12?", "34?"]),
        ("Part 1: 12|Part 2: 34|Part 1: 7|Part 2: 8", ["12?", "34?"]),
        ("Part 1: 12|" + "step 7|" * 30 + "Part 1: 7", ["12?", None]),
        ("Part 1: highest floor = 280|12|Part 2: (34, 45)", ["12?", "34?"]),
        ("Part 1: 6 (should be 6)|Part 2: 30 (should be 30)|12|34", ["12?", "34?"]),
        ("34", [None, "34?"]),
        ("5|12", ["12?", None]),
        ("Answer: 12|!100% 2/2 [00:00<00:00, 9it/s]", ["12", None]),
        # It must be a whole word of the last lines, and no statement of what is expected.
        ("12|Part 1: 13|Part 2: 35 (expected 34)", ["13", "35?"]),
        ("112|-34", ["112?", "-34?"]),
        ("12,5|3.34|x34", ["12,5?", "x34?"]),
        ("12|" + "noise and more|" * 20 + "34", [None, "34?"]),
    ],
)
def test_with_accepted_answers(printed, answers):
    assert shown(reading(printed).answers({1: "12", 2: "34"}, is_accepted=True)) == answers


def test_a_script_that_labels_part_1_alone_has_no_part_2_for_an_example():
    assert shown(reading("start 6 4|Part 1: 5").answers({1: "5", 2: "6"})) == ["5", None]


def test_of_a_script_that_has_not_ended_only_the_labels_count():
    assert shown(reading("Part 1: 12|34").answers({2: "34"}, has_ended=False)) == ["12", None]
    assert reading("12|34").answers({2: "34"}, is_accepted=True, has_ended=False) == {}


@pytest.mark.parametrize(
    ("printed", "line"),
    [("sum 12 of 99|34", "sum 12 of 99"), ("Part 1:|so 12", "so 12"), ("Part 1: 12", "Part 1: 12")],
)
def test_an_answer_has_its_line(printed, line):
    assert reading(printed).answers({1: "12"})[1].line == line


def learned(printed, known):
    found = reading(printed).answers(known)
    return {part: one for part, one in found.items() if one.text == known.get(part)}


@pytest.mark.parametrize(
    ("example", "real", "answers"),
    [
        ("5|6|7|8", "12|34|7|8", ["12?", "34?"]),
        ("read 3 rows|sum 5 of 3|6|done 2", "read 99|x|y|sum 12 of 99|34|done 50", ["12?", "34?"]),
        ("Part 1: top = 9|5|Part 2: 6", "Part 1: top = 280|12|Part 2: 34", ["12?", "34"]),
        ("Part 1: 9|5|Part 2: 6", "Part 1: 280|12|Part 2: 34", ["280", "34"]),
        ("6 5", "34 12", ["12?", "34?"]),
        ("2020-12-01 07:00:07,020 sum 5|6", "2020-12-01 07:00:09,100 sum 12|34", ["12?", "34?"]),
        ("best 9|best 5|total 6", "best 99|best 50|best 12|total 34", ["12?", "34?"]),
        ("total 5|6", "sum 12|34", ["12?", "34?"]),
        ("rows 2|sum 5", "rows 99|sum 12", ["12?", None]),
        ("Part 1: 5 of 9 fit|Part 2: 6", "Part 1: 12 of 99 fit|Part 2: 34", ["12?", "34"]),
    ],
)
def test_an_examples_answer_chooses_the_candidate_but_never_confirms_it(example, real, answers):
    earlier = learned(example, {1: "5", 2: "6"})
    assert shown(reading(real, earlier=earlier).answers()) == answers


@pytest.mark.parametrize("divider", [" ", "|"])
def test_two_answers_that_are_equal_on_the_example_keep_their_order(divider):
    earlier = learned(f"5{divider}5", {1: "5", 2: "5"})
    assert shown(reading(f"12{divider}34", earlier=earlier).answers()) == ["12?", "34?"]


@pytest.mark.parametrize(
    ("printed", "which", "known", "answers"),
    [
        ("debug 3|12", {"parts": [1]}, {}, ["12?", None]),
        ("debug 3|34", {"own_part": 2}, {}, [None, "34?"]),
        ("Part 1: 34", {"own_part": 2}, {2: "34"}, ["34", "34"]),
        ("5|12|34", {}, {1: "12"}, ["12", "34?"]),
        ("Part 1 is hard|Part 2 is too", {}, {1: "1", 2: "2"}, ["hard", "too"]),
        ("a|#. |.#", {}, {2: "#.\n.#"}, ["a?", "#.\n.#?"]),
    ],
)
def test_one_part_at_a_time(printed, which, known, answers):
    assert shown(reading(printed, **which).answers(known)) == answers


def test_a_known_answer_tells_a_number_from_a_place():
    printed = "Part 1: 235,601|Part 2: 235,602"
    earlier = learned("Part 1: 150|Part 2: 6,1", {1: "150", 2: "6,1"})
    assert shown(reading(printed, earlier=earlier).answers()) == ["235601", "235,602"]
    assert shown(reading(printed).answers({1: "235601", 2: "235,602"})) == ["235601", "235,602"]

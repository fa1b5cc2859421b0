"""Which files are scripts, and what their answers are."""

import pytest

from aoc.runner.job import Program
from aoc.scripts.answers import Reading
from aoc.scripts.printed import Printed
from aoc.scripts.recognition import is_script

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
    path = tmp_path / "day.py"
    path.write_text(source)
    found = [is_script(Program(path, tmp_path, has_pattern)) for has_pattern in (False, True)]
    assert found == [in_folder, under_pattern]


def reading(printed, parts=(1, 2), **known):
    """Lines are divided by `|`, and one that starts with `!` is on standard error."""
    sought = known.get("expected", {}).values()
    streams = Printed(sought), Printed(sought)
    for line in printed.split("|"):
        streams[line.startswith("!")].add(line.removeprefix("!"))
    return Reading(streams, parts, **known)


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
    "Part 1: 12 (after 7 steps)|Part 2: The total is 34.",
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
        ("!part 1: 200 rows|12|!part 2: 200 rows|34", ["200?", "200?"]),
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
        ("34|12|debug 7|debug 8", ["12", "34"]),
        ("Part 1: after 12 steps, 5 are lit|p2: 9|34", ["12", "34"]),
        ("Part 1: 12|Part 1: 34", ["12", "34"]),
        ("Part 1: 12|Part 2: 34|Part 1: 7|Part 2: 8", ["12", "34"]),
        ("Part 1: highest floor = 280|12|Part 2: (34, 45)", ["12", "34"]),
        ("Part 1: 280|12", ["12", None]),
        ("!part 1: 200 rows|12|!part 2: 200 rows|34", ["12", "34"]),
        ("Part 1: 6 (should be 6)|Part 2: 30 (should be 30)|12|34", ["12", "34"]),
        ("Answer: 12|!100% 2/2 [00:00<00:00, 9it/s]", ["12", None]),
        ("34", [None, "34"]),
        ("Part 2: 34", [None, "34"]),
        ("12|Part 1: 13|Part 2: 35 (expected 34)", ["13", "35?"]),
        ("Part 1: 34|Part 2: 12", ["34", "12"]),
        ("Part 2: 12", [None, "12"]),
        ("112|-34", ["112?", "-34?"]),
        ("12,5|3.34|x34", ["12,5?", "x34?"]),
        ("12|" + "noise and more|" * 20 + "34", [None, "34"]),
    ],
)
def test_with_accepted_answers(printed, answers):
    assert shown(reading(printed, expected={1: "12", 2: "34"}).answers()) == answers


@pytest.mark.parametrize(
    ("example", "real", "answers"),
    [
        ("5|6|7|8", "12|34|7|8", ["12", "34"]),
        ("read 3 rows|sum 5 of 3|6|done 2", "read 99|x|y|sum 12 of 99|34|done 50", ["12", "34"]),
        ("Part 1: top = 9|5|Part 2: 6", "Part 1: top = 280|12|Part 2: 34", ["12", "34"]),
        ("Part 1: 9|5|Part 2: 6", "Part 1: 280|12|Part 2: 34", ["12?", "34"]),
        ("Part 1: 5|Part 1: 6", "Part 1: 12|Part 1: 34", ["12", "34"]),
        ("6 5", "34 12", ["12", "34"]),
        ("2020-12-01 07:00:07,020 sum 5|6", "2020-12-01 07:00:09,100 sum 12|34", ["12", "34"]),
        ("Part 1: 5 (should be 5)|5|6", "Part 1: 5 (should be 5)|12|34", ["12", "34"]),
        ("Part 1: 5 (expected 12)|p2 6", "Part 1: 12 (expected 12)|p2 34", ["12", "34"]),
        ("won 5|won 8|won 6", "won 12|won 9|won 7|won 8|won 34", ["7?", "34"]),
        ("won 5|won 6", "won 12|won 7|won 34", ["7?", "34"]),
        (
            "at 20: 1|at 40: 5|at 60: 9|end 6",
            "at 20: 1|at 40: 12|at 60: 25|at 80: 30|end 34",
            ["25?", "34"],
        ),
        ("found 5|total 6", "found 12|found 13|total 34", ["13?", "34"]),
        ("best 9|best 5|total 6", "best 99|best 50|best 12|total 34", ["12", "34"]),
        ("1|2|3|4|7|8|5|6", "9|12|34", ["12", "34"]),
        ("5|6|5|6", "5|6|12|34", ["12", "34"]),
        ("5|6|5|6", "12|34|5|6", ["12", "34"]),
        ("rows 5|total 5|6", "rows 99|total 12|34", ["12?", "34"]),
        ("total 5|6", "sum 12|34", ["12?", "34"]),
        ("Part 1: 5 of 9 fit|Part 2: 6", "Part 1: 12 of 99 fit|Part 2: 34", ["12", "34"]),
    ],
)
def test_an_examples_answer_shows_the_place(example, real, answers):
    seen = reading(example, expected={1: "5", 2: "6"})
    places = {part: seen.slots_of(part) for part in (1, 2)}
    assert shown(reading(real, slots=places).answers()) == answers


@pytest.mark.parametrize(
    ("example", "real", "answer"),
    [
        ("22 10|220", "71 33|2343", "33?"),
        ("Part 1: 22 * 10 = 220", "Part 1: 71 * 33 = 2343", "33?"),
        ("ones 22 threes 10|Part 1: 220", "ones 71 threes 33|Part 1: 2343", "2343"),
        ("2 5|10|took 3 ms", "71 33|2343|took 5 ms", "2343"),
        ("10|Part 2: 8", "2343|Part 2: 99", "2343"),
    ],
)
def test_a_guessed_example_confirms_no_step_toward_the_answer(example, real, answer):
    places = {1: reading(example, expected={1: "10"}, is_guessed=True).slots_of(1)}
    assert shown(reading(real, slots=places).answers())[0] == answer


@pytest.mark.parametrize(
    ("example", "real", "answer"),
    [
        ("4 170|5 168", "485 9572|486 9625", "9625?"),
        ("Part 1: 170 or 168", "Part 1: 9572 or 9625", "9625?"),
        ("4 170|5 168", "485 9625|486 9572", "9572"),
        ("best 190|best 170|best 168", "best 9700|best 9625|best 9572", "9572"),
        ("rows 10|168", "rows 1000|972", "972"),
    ],
)
def test_of_several_candidates_the_place_does_not_choose(example, real, answer):
    places = {1: reading(example, expected={1: "168"}).slots_of(1)}
    assert shown(reading(real, slots=places).answers())[0] == answer


@pytest.mark.parametrize(
    ("start", "answer"),
    [("won 4408", "4408"), ("won 44088", "7?"), ("want 4408", "7?"), ("4408|Part 1: 5", "5")],
)
def test_a_long_known_answer_may_stand_far_from_the_end(start, answer):
    printed = f"{start}|" + "step 7|" * 60
    assert shown(reading(printed, parts=[1], expected={1: "4408"}).answers())[0] == answer


@pytest.mark.parametrize(
    ("printed", "which", "expected", "answers"),
    [
        ("debug 3|12", {"parts": [1]}, {}, ["12?", None]),
        ("debug 3|34", {"own_part": 2}, {}, [None, "34?"]),
        ("Part 1: 34", {"own_part": 2}, {2: "34"}, ["34", "34"]),
        ("12|34", {"own_part": 1}, {1: "12", 2: "34"}, ["12", "34"]),
        ("5|12|34", {}, {1: "12"}, ["12", "34?"]),
        ("5|12", {}, {1: "12"}, ["12", None]),
        ("Part 1 is hard|Part 2 is too", {}, {1: "1", 2: "2"}, ["hard", "too"]),
        ("a|#. |.#", {}, {2: "#.\n.#"}, ["a?", "#.\n.#"]),
    ],
)
def test_one_part_at_a_time(printed, which, expected, answers):
    assert shown(reading(printed, **which, expected=expected).answers()) == answers


@pytest.mark.parametrize("known", ["expected", "samples"])
def test_a_known_answer_tells_a_number_from_a_place(known):
    answers = {"expected": {1: "235601", 2: "235,602"}, "samples": {1: "150", 2: "6,1"}}[known]
    found = reading("Part 1: 235,601|Part 2: 235,602", **{known: answers}).answers()
    assert shown(found) == ["235601", "235,602"]


def test_a_long_accepted_answer_outranks_a_plain_label():
    found = reading("found 1234|Part 1: 7", (1,), expected={1: "1234"}).answers()
    assert shown(found) == ["1234", None]


def test_a_loops_index_does_not_pass_for_an_examples_answer():
    trace = "|".join(f"{n} 2" for n in range(1, 10))
    assert shown(reading(f"{trace}|2", (1,), expected={1: "7"}).answers()) == ["2?", None]
    assert shown(reading(f"{trace}|7", (1,), expected={1: "7"}).answers()) == ["7", None]


def test_a_place_in_a_list_says_nothing_of_another_text():
    places = {1: reading("1 2 3 4 5 6 77", (1,), expected={1: "77"}).slots_of(1)}
    assert shown(reading("1 2 3 4 5 6 7 8 99", (1,), slots=places).answers()) == ["99?", None]

"""Which files are scripts, and what their answers are."""

import pytest

from aoc.runner.job import Program
from aoc.runner.scripts.printed import PrintedAnswers
from aoc.runner.scripts.recognition import is_script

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
        ("from .shared import part1\nsetup()", False, False),
        ("from .shared import *", False, False),
        ("puzzle = Puzzle(2020, 1)\npuzzle.answer_a = 1", True, True),
        ("KEY = dict(a=1)\ndef show(data): yield", False, False),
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


@pytest.mark.parametrize(
    ("printed", "answers"),
    [
        ("debug|12|34", {1: "12", 2: "34"}),
        ("12||", {1: "12"}),
        ("2=-1|6,1", {1: "2=-1", 2: "6,1"}),
        ("Total: 12|The product is 34", {1: "12", 2: "34"}),
        ("12|34|Time: 0.03 s|--- 0.1 seconds ---", {1: "12", 2: "34"}),
        ("Part 2: 34|x: 9|Part 1: 12|done", {1: "12", 2: "34"}),
        ("Part 1: 12|debug", {1: "12"}),
        ("answer_a: 12|answer_b: -34", {1: "12", 2: "-34"}),
        ("part one = ABC|PART TWO -> 34", {1: "ABC", 2: "34"}),
        ("Part 1 12|p2 -34|Part 2 took 3 ms|Part 1 done", {1: "12", 2: "-34"}),
        ("The answer to part 1 is 12|Day 3, part 2 solution: 34", {1: "12", 2: "34"}),
        ("\x1b[1mPart 1:\x1b[0m 12 (0.3 ms)|[Part 2] 34", {1: "12", 2: "34"}),
        ("--- Part 1 ---|12|Part 2:|#.|.#", {1: "12", 2: "#.\n.#"}),
    ],
)
def test_printed_answers(printed, answers):
    found = PrintedAnswers()
    for line in printed.split("|"):
        found.add(line)
    assert found.by_part(2) == answers


def test_a_last_day_has_only_the_last_line():
    found = PrintedAnswers()
    for line in "debug", "12":
        found.add(line)
    assert found.by_part(1) == {1: "12"}

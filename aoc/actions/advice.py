"""What the user could do next. Each front end words the way to do it in its own terms."""

from typing import NamedTuple

from aoc.base.calendar import Puzzle


class Advice(NamedTuple):
    """`aoc watch` gives each piece once, and names a line to type in place of the command."""

    text: str
    command: str = ""
    line: str = ""
    needs_other_solution: bool = False
    """Whether the line is of use only to a day that has another version, or a bundled one."""

    def __str__(self) -> str:
        return f"{self.text}: {self.command}" if self.command else self.text


def choose_an_example(reason: str, puzzle: Puzzle) -> Advice:
    """The way to choose another example, after a sentence that says why."""
    command = f"aoc examples {puzzle.year} {puzzle.day}"
    return Advice(f"{reason} To choose a block, an answer or a parameter", command, "e")


def compare_solutions(puzzle: Puzzle, part: int) -> Advice:
    """What is left to try when the examples pass and the site says no."""
    return Advice(
        "The examples pass. To find where a second solution disagrees with yours",
        f"aoc compare {puzzle.year} {puzzle.day} OTHER.py --part {part}",
        "c",
        needs_other_solution=True,
    )


def shrink_the_input(puzzle: Puzzle, part: int) -> Advice:
    """What to try when the examples pass, and the input crashes the part or times it out."""
    return Advice(
        "The examples pass. To find a small piece of your input that fails",
        f"aoc compare {puzzle.year} {puzzle.day} --part {part}",
        "c",
    )

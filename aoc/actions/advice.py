"""Suggestions for what the user could do next."""

from typing import NamedTuple

from aoc.base.calendar import Puzzle


class Advice(NamedTuple):
    """A suggestion, with a shell `command` and the `line` to type instead in `aoc watch`."""

    text: str
    command: str = ""
    line: str = ""
    needs_other_solution: bool = False
    """Whether `line` works only if the day has another version or a bundled solution."""

    def __str__(self) -> str:
        return f"{self.text}: {self.command}" if self.command else self.text


def choose_an_example(reason: str, puzzle: Puzzle) -> Advice:
    """Return advice on how to choose another example, starting with the sentence `reason`."""
    command = f"aoc examples {puzzle.year} {puzzle.day}"
    return Advice(f"{reason} To choose a block, an answer or a parameter", command, "e")


def compare_solutions(puzzle: Puzzle, part: int) -> Advice:
    """Return the advice for a part whose examples pass but whose answer the site rejects."""
    return Advice(
        "The examples pass. To find where a second solution disagrees with yours",
        f"aoc compare {puzzle.year} {puzzle.day} OTHER.py --part {part}",
        "c",
        needs_other_solution=True,
    )


def shrink_the_input(puzzle: Puzzle, part: int) -> Advice:
    """Return the advice for a part whose examples pass but which crashes or hangs on the input."""
    return Advice(
        "The examples pass. To find a small piece of your input that fails",
        f"aoc compare {puzzle.year} {puzzle.day} --part {part}",
        "c",
    )

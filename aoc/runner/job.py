"""What the runner is asked to do, and what it gives back."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from aoc.base.answers import answer_text, why_no_answer


class Program(NamedTuple):
    """A day's file, and what it takes to run it."""

    path: Path
    root: Path
    """The folder from which its imports start."""
    is_under_pattern: bool = False
    """Then it may be an old script that has functions with the names of ours."""
    script_input: str = "input.txt"
    part_count: int = 2


class Job(NamedTuple):
    program: Program
    parts: Sequence[int]
    text: str
    source: str
    name: str
    """What an error calls the text."""
    params: dict[str, Any]
    profile: bool = False
    prints_aside: bool = False
    """Whether what the day prints goes to stderr."""
    echo_scripts: bool = True
    """Whether a script's lines are shown, besides the answers that are found in them."""


class Answer(NamedTuple):
    part: int
    text: str | None = None
    """None, with no error, if the part is not written yet."""
    unfit: str | None = None
    """Why the text must not be submitted."""
    seconds: float = 0.0
    error: str | None = None
    is_wrong_call: bool = False
    """The error is the command line's, not the day's."""
    is_from_script: bool = False
    profile: str | None = None

    @staticmethod
    def of(part: int, value: object) -> "Answer":
        if value is None:
            return Answer(part)
        return Answer(part, answer_text(value), why_no_answer(value))

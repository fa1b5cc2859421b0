"""What the runner is asked to do, and what it gives back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from aoc.base.answers import answer_text, why_no_answer
from aoc.base.calendar import Puzzle


class Program(NamedTuple):
    """A day's file, and what it takes to run it."""

    path: Path
    root: Path
    """The folder from which its imports start."""
    is_under_pattern: bool = False
    """Then it may be an old script that has functions with the names of ours."""
    script_input: str = "input.txt"
    stored_input: Path | None = None
    """Where we keep the user's input, by which their own copies of it can be recognised."""
    adapter: str | None = None
    part: int | None = None
    """The part that the file is for, if the day has a file for each."""


class ScriptSetup(NamedTuple):
    """How a script is run, beyond the defaults."""

    folder: Path | None = None
    """Its working directory, if that is not its own folder."""
    inputs: tuple[Path, ...] = ()
    """More of the user's paths at which it gets the text."""
    has_argument: bool = False
    """Whether the text's path is its first argument."""
    has_newline: bool | None = None
    """Whether the text ends in a newline. With None, it ends as the user's file does."""


class Job(NamedTuple):
    """Some parts of one day, on one text. It takes a call for each part, or one for `solve`."""

    puzzle: Puzzle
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
    is_silent: bool = False
    """Whether the day is cut off from the terminal, and what it prints is dropped."""
    is_spooled: bool = False
    """Whether what the day prints goes to the parent, in place of the terminal."""
    is_benchmark: bool = False
    """Whether an exact time matters more than a quick start."""
    follows_part_1: bool = False
    """Whether part 1 is called first in the same process, for what it leaves behind."""
    wants_pictures: bool = False
    """Whether the day's `show` is called in place of its parts."""
    expected: Mapping[int, str] = {}
    """The known answers, which show where a script prints its own."""
    script: ScriptSetup | None = None
    """It is None unless the day is run as a script."""


class Answer(NamedTuple):
    """What came of one part, and a record of what made it."""

    part: int
    text: str | None = None
    """None, with no error, if the part is not written yet."""
    unfit: str | None = None
    """Why the text must not be submitted."""
    seconds: float = 0.0
    error: str | None = None
    is_late: bool = False
    """The error is a time-out."""
    is_wrong_call: bool = False
    """The error is the command line's, not the day's."""
    is_load_fault: bool = False
    """The error came before the day had seen its text, as a SyntaxError does."""
    profile: str | None = None
    picture: str | None = None
    """What the part drew, if the text is the letters that we read in that."""
    is_from_script: bool = False
    is_guess: bool = False
    """Nothing shows that this is the word which the script meant as its answer."""
    note: str | None = None
    """What the user should know about how it was found."""
    is_in_place: bool = False
    """It was made in our own process, where an earlier call may have left something behind."""

    @staticmethod
    def of(part: int, value: object) -> "Answer":
        """The answer for a value that a solver returned."""
        if value is None:
            return Answer(part)
        text = answer_text(value)
        if "\n" in text:
            from aoc.runner.drawn_letters import letters_in

            if letters := letters_in(value):
                return Answer(part, letters, picture=text)
        return Answer(part, text, why_no_answer(value))


class Reply(NamedTuple):
    """One thing that a call gives."""

    value: Any
    """An Answer or, for `show`, a Picture."""
    has_more: bool = False
    """Whether the same call can give another."""

"""The runner's input and output: a Job, and an Answer for each of its parts."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from aoc.base.answers import answer_text, why_unfit
from aoc.base.calendar import Puzzle
from aoc.base.solving import Source
from aoc.runner.stack import StackEntry


class Program(NamedTuple):
    """A day's file."""

    path: Path
    root: Path
    """The folder from which the day's imports start."""
    part: int | None = None
    """The part that the file is for, if the day has a file for each."""
    label: str | None = None
    """The name for error messages, if not the path."""

    @property
    def name(self) -> str:
        """Return the name of the file for error messages."""
        return self.label or str(self.path)


class Entry(NamedTuple):
    """A module that runs a day in its own way, instead of importing it and calling its parts."""

    module: str
    """Has `replies(call)` for the worker, and `join(call)` for each process that the day starts."""
    options: object
    is_program: bool
    """Whether it runs as a whole program, whose output is captured and whose submits are noted."""


class TemporaryCopy(NamedTuple):
    """A copy of the user's files. Each has its whole path below `top`, so `..` works as usual."""

    top: Path
    anchor: str
    """The start of the real paths, which on Windows has their drive."""

    def path_of(self, real: Path) -> Path:
        """Convert one of the user's real paths to its path in the copy."""
        return self.top.joinpath(*real.parts[1:])

    def real_path(self, path: Path) -> Path:
        """Convert a path in the copy to the user's real path. Return any other unchanged."""
        if path.is_relative_to(self.top):
            return Path(self.anchor, path.relative_to(self.top))
        return path


class Input(NamedTuple):
    """The text that a job solves, with its origin and its parameters."""

    text: str
    source: Source
    name: str
    """The name of the text for error messages."""
    params: Mapping[str, object] = {}


Task = Literal["solve", "profile", "benchmark", "solve after part 1", "draw", "debug"]
"""A benchmark starts more slowly, to be timed more exactly. To draw is to call `show`.

To debug is to open pdb where the call raises, is interrupted, or ends.
"""
PrintTarget = Literal["terminal", "spool", "parent", "nowhere"]
"""Where a day's prints go. The last two cut it off from the terminal and the keyboard."""
GuardMode = Literal["off", "full", "timed", "light"]
"""How `worker/guard.py` keeps a call from changing the user's files.

A "timed" guard is a full one, but it also ends a call that its audit hook slows down. That call
starts again in the copy under a "light" guard, which has no audit hook.
"""


class Job(NamedTuple):
    """Some parts of one day, on one text. Each part gets a call, but `solve` gives both in one."""

    puzzle: Puzzle
    program: Program
    parts: Sequence[int]
    input: Input
    task: Task = "solve"
    prints: PrintTarget = "terminal"
    guard: GuardMode = "off"
    entry: Entry | None = None
    copy: TemporaryCopy | None = None
    """The runner sets this, for a day that has tripped the guard."""

    @property
    def is_program(self) -> bool:
        """Return whether the job's entry runs the day as a whole program."""
        return self.entry is not None and self.entry.is_program

    @property
    def is_captured(self) -> bool:
        """Return whether the day's output is sent to the parent."""
        return self.is_program or self.prints == "parent"

    @property
    def is_unseen(self) -> bool:
        """Return whether the day is cut off from the terminal and the keyboard."""
        return self.prints in ("parent", "nowhere")


FaultKind = Literal["error", "timeout", "exhausted", "wrong call", "load"]
"""An "exhausted" call ran out of stack or memory, or its process died as it then may.

A "wrong call" is the command line's fault, and not the day's.
A "load" fault came before the day had seen its text, as a SyntaxError does.
"""


class Fault(NamedTuple):
    """The reason that a call failed."""

    message: str
    kind: FaultKind = "error"
    cause: str = ""
    """The exception with its own message, or the status with which the process died."""
    stack: Sequence[StackEntry] = ()
    """The user's lines that were running, from the outermost."""


Origin = Literal["worker", "in place", "output", "output guess", "call guess"]
"""Where an answer came from.

"in place" is the current process, where an earlier call may have left something behind. "output" is
what a program printed or submitted, and an "output guess" is a word of that which may not be the
answer. A "call guess" comes from a function that may not have been called as its author does.
"""


class Answer(NamedTuple):
    """The outcome of one part: its answer, or a fault."""

    part: int
    text: str | None = None
    """None, with no fault, if the part is not written yet."""
    unfit: str | None = None
    """Why the text must not be submitted."""
    picture: str | None = None
    """What the part drew, if the text is the letters read from that drawing."""
    fault: Fault | None = None
    origin: Origin = "worker"
    note: str | None = None
    """What the user should know about how the answer was found."""
    line: str | None = None
    """The line of output that the text was read from."""
    seconds: float = 0.0
    profile: str | None = None

    @staticmethod
    def of(part: int, value: object) -> "Answer":
        """Build the Answer for a value that a part returned."""
        if value is None:
            return Answer(part)
        text = answer_text(value)
        if "\n" in text:
            from aoc.runner.drawn_letters import letters_in

            if letters := letters_in(value):
                return Answer(part, letters, picture=text)
        return Answer(part, text, why_unfit(value))

    @property
    def error(self) -> str | None:
        """Return the fault's message, or None if there is no fault."""
        return self.fault.message if self.fault else None

    @property
    def fault_kind(self) -> FaultKind | None:
        """Return the fault's `kind`, or None if there is no fault."""
        return self.fault.kind if self.fault else None

    @property
    def timed_out(self) -> bool:
        """Return whether the call timed out."""
        return self.fault_kind == "timeout"

    @property
    def is_guess(self) -> bool:
        """Return whether aoc had to guess at the answer, or at how to call the day."""
        return self.origin in ("output guess", "call guess")

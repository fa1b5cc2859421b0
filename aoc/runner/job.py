"""What the runner is asked to do, and what it gives back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from aoc.base.answers import answer_text, why_unfit
from aoc.base.calendar import Puzzle
from aoc.base.solving import Source
from aoc.runner.stack import StackEntry

InputForm = Literal["text", "lines", "ended text", "ended lines", "file", "path", "Path", "numbers"]
"""How a function gets the input. What is "ended" has its newlines, as a file gives them."""


class CallShape(NamedTuple):
    """A way to call a day that was written for some other runner."""

    functions: tuple[str | None, str | None]
    """The name for each part."""
    gives_both: bool = False
    """Whether one call gives both answers."""
    owner: str | None = None
    """The class that they are methods of."""
    parser: str | None = None
    """The function, or the method, that the input goes through first."""
    form: InputForm | None = None
    """None if the functions take nothing, and so read the input themselves."""
    follows_part_1: bool = False
    """Whether part 2 counts on what part 1 leaves in their object, or in the module."""
    option: str | None = None
    """The option by which a script is told the part. It is then run, and no function is called."""

    def may_give(self, part: int) -> bool:
        """Whether it is worth trying for that part."""
        return self.functions[part - 1] is not None and (part == 2 or not self.follows_part_1)

    def written_for(self, part: int) -> str:
        """The call, much as it would be written."""
        if self.option:
            return f"the script with {self.option} {part}"
        argument = {"ended text": "text", "ended lines": "lines"}.get(self.form or "", self.form)
        argument = f"{self.parser}({argument or ''})" if self.parser else argument
        name = ".".join(filter(None, [self.owner, self.functions[part - 1]]))
        after = " after part 1" if self.follows_part_1 and part == 2 else ""
        return f"{name}({argument or ''}){after}"


class Program(NamedTuple):
    """A day's file, and what it takes to run it."""

    path: Path
    root: Path
    """The folder from which the day's imports start."""
    is_under_pattern: bool = False
    """A file under a pattern may be an old script that has functions with the names of ours."""
    script_input: str = "input.txt"
    stored_input: Path | None = None
    """Where we keep the user's input, by which their own copies of it can be recognised."""
    adapter: str | None = None
    part: int | None = None
    """The part that the file is for, if the day has a file for each."""
    is_isolated: bool = False
    """Whether it runs in a scratch copy even if it is no script."""
    command: str | None = None
    """A line for the shell, to run isolated. `path` is then the file that has the text."""
    shape: CallShape | None = None
    """How it is called, if not as our days are. It then runs in a scratch copy."""

    @property
    def name(self) -> str:
        """What an error calls it."""
        return self.command or str(self.path)


class ScriptSetup(NamedTuple):
    """How a script is run, beyond the defaults."""

    folder: Path | None = None
    """The working directory, if that is not the script's own folder."""
    inputs: tuple[Path, ...] = ()
    """More of the user's paths at which it gets the text."""
    has_argument: bool = False
    """Whether the text's path is its first argument."""
    has_newline: bool | None = None
    """Whether the text ends in a newline. With None, it ends as the user's file does."""


class Input(NamedTuple):
    """The text that a job solves, and what goes with it."""

    text: str
    source: Source
    name: str
    """What an error calls the text."""
    params: Mapping[str, object] = {}
    expected: Mapping[int, str] = {}
    """The known answers, which show where a script prints its own."""
    is_guessed: bool = False
    """Whether those answers are only our guess from the puzzle's page."""


Task = Literal["solve", "profile", "benchmark", "solve after part 1", "draw"]
"""A benchmark starts more slowly, to be timed more exactly. To draw is to call `show`."""
PrintTarget = Literal["terminal", "spool", "parent", "nowhere"]
"""Where a day's prints go. The last two cut it off from the terminal and the keyboard.

Only a program in a scratch copy can print to the "parent".
"""


class Job(NamedTuple):
    """Some parts of one day, on one text. Each part gets a call, but `solve` gives both in one."""

    puzzle: Puzzle
    program: Program
    parts: Sequence[int]
    input: Input
    task: Task = "solve"
    prints: PrintTarget = "terminal"
    script: ScriptSetup | None = None
    """None unless the day is run as a script is, in a scratch copy."""

    @property
    def is_unseen(self) -> bool:
        """Whether the day is cut off from the terminal and the keyboard."""
        return self.prints in ("parent", "nowhere")


FaultKind = Literal["error", "timeout", "exhausted", "wrong call", "load"]
"""An "exhausted" call ran out of stack or memory, or its process died as it then may.

A "wrong call" is the command line's fault, and not the day's.
A "load" fault came before the day had seen its text, as a SyntaxError does.
"""


class Fault(NamedTuple):
    """Why a call did not end well."""

    message: str
    kind: FaultKind = "error"
    cause: str = ""
    """The exception with its own message, or the status with which the process died."""
    stack: Sequence[StackEntry] = ()
    """The user's lines that were running, from the outermost."""


Origin = Literal["worker", "in place", "script", "script guess", "call guess"]
"""What gave an answer.

"in place" is our own process, where an earlier call may have left something behind. A "script
guess" is a word from a script's last lines, with nothing to show that it was meant as the answer.
A "call guess" comes from a function that we gave the text, though it seems to want something else.
"""


class Answer(NamedTuple):
    """What came of one part. A script's answers are put together in `parent/script_attempts.py`."""

    part: int
    text: str | None = None
    """None, with no fault, if the part is not written yet."""
    unfit: str | None = None
    """Why the text must not be submitted."""
    picture: str | None = None
    """What the part drew, if the text is the letters that we read in that."""
    fault: Fault | None = None
    origin: Origin = "worker"
    note: str | None = None
    """What the user should know about how the answer was found."""
    kept: str | None = None
    """Says where the files are that a script wrote."""
    seconds: float = 0.0
    profile: str | None = None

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
        return Answer(part, text, why_unfit(value))

    @property
    def error(self) -> str | None:
        """The fault in words."""
        return self.fault.message if self.fault else None

    @property
    def fault_kind(self) -> FaultKind | None:
        """The fault's `kind`, or None if there is no fault."""
        return self.fault.kind if self.fault else None

    @property
    def is_late(self) -> bool:
        """Whether the call timed out."""
        return self.fault_kind == "timeout"

    @property
    def is_guess(self) -> bool:
        """Whether the text rests on a guess of ours."""
        return self.origin in ("script guess", "call guess")

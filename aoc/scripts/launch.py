"""The options that a script's worker gets, and its notes on the files that the script opens."""

from pathlib import Path
from typing import Literal, NamedTuple

from aoc.runner.call_folder import CallFolder
from aoc.runner.journal import Journal

InputFormat = Literal[
    "text", "lines", "ended text", "ended lines", "file", "path", "Path", "numbers"
]
"""How a function gets the input. The "ended" formats keep their newlines."""


class CallShape(NamedTuple):
    """A way to call a day that was written for some other runner."""

    functions: tuple[str | None, str | None]
    """The name of each part's function."""
    gives_both: bool = False
    """Whether one call gives both answers."""
    owner: str | None = None
    """The class, if the functions are methods."""
    parser: str | None = None
    """The function, or the method, that the input goes through first."""
    form: InputFormat | None = None
    """The input's format, or None if the functions read it themselves. calls.json has this key."""
    follows_part_1: bool = False
    """Whether part 2 counts on what part 1 leaves in their object, or in the module."""
    option: str | None = None
    """The option by which a script is told the part. It is then run, and no function is called."""

    def may_give(self, part: int) -> bool:
        """Return whether this call shape is worth trying for the part."""
        return self.functions[part - 1] is not None and (part == 2 or not self.follows_part_1)

    def written_for(self, part: int) -> str:
        """Return the part's call as Python-like text for a message, such as `p1(parse(text))`."""
        if self.option:
            return f"the script with {self.option} {part}"
        argument = {"ended text": "text", "ended lines": "lines"}.get(self.form or "", self.form)
        argument = f"{self.parser}({argument or ''})" if self.parser else argument
        name = ".".join(filter(None, [self.owner, self.functions[part - 1]]))
        after = " after part 1" if self.follows_part_1 and part == 2 else ""
        return f"{name}({argument or ''}){after}"


class Setup(NamedTuple):
    """How a script gets the text."""

    levels_up: int = 0
    """How many levels the working directory is above the script's folder."""
    has_argument: bool = False
    """Whether the text's path is its first argument."""
    has_newline: bool = True
    """Whether the text ends in a newline, where the user has no file of their own to follow."""
    input_path: str | None = None
    """One more of the user's paths at which it gets the text."""


class Launch(NamedTuple):
    """The options that tell a worker how to run a script."""

    input_name: str
    """The setting `script_input`, for this puzzle."""
    stored_input: Path
    """The input that aoc has stored, by which the user's own copies are recognised."""
    setup: Setup = Setup()
    shape: CallShape | None = None
    adapter: str | None = None
    command: str | None = None
    """A line for the shell, to run in place of a file."""
    real_files: tuple[str, ...] = ()
    """More of the user's paths at which the temporary copy has the text as a real file."""


class FileSought(NamedTuple):
    """A script looked for a file that did not get the call's text."""

    path: str
    is_missing: bool
    levels_up: int = 0
    """If it is not 0, the script named the file as if it ran in a folder that far above its own."""


class TextLacking(NamedTuple):
    """A path stands for the input, but another program would not find the call's text there."""

    path: str


class EndingFollowed(NamedTuple):
    """The text ends as the user's own input file does, so no other ending is worth a try."""


def lookups_of(call: CallFolder) -> Journal:
    """Return the call's journal of FileSought, TextLacking and EndingFollowed notes."""
    return Journal(call.path / "lookups", [FileSought, TextLacking, EndingFollowed])

"""The messages on the pipes: commands from the parent, and reports back to it."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from aoc.runner.job import Answer
from aoc.runner.records import Decoder, encode
from aoc.runner.stack import StackEntry

if TYPE_CHECKING:
    from aoc.picture import Picture


class Configure(NamedTuple):
    """The parent tells the server how to work."""

    folder: str
    """The temporary folder, which the server deletes when the parent ends."""
    prints_aside: bool
    """Whether a day's stdout is redirected to stderr."""
    spares: int = 0
    """How many workers to start now, for calls that will come later."""


class Preload(NamedTuple):
    """The server tells a spare worker which modules to import before its call."""

    modules: list[str]
    prints_aside: bool


class Proceed(NamedTuple):
    """Start the call in this folder, or resume it if it is waiting."""

    folder: str


class Quit(NamedTuple):
    """End the server. Closing its pipe is not enough, if a fork of the parent holds that too."""


Command = Configure | Preload | Proceed | Quit


class Started(NamedTuple):
    """The user's code is about to run in this process."""

    pid: int


class Reply(NamedTuple):
    """One answer or picture from a call. A reply with the value None follows the last picture."""

    value: "Answer | Picture | None"
    has_more: bool = False
    """Whether the call now waits for `Proceed`, to give another."""


Stream = Literal["stdout", "stderr", "debug"]
"""Where a captured call prints. The last is for `aoc.debug`."""


class Logged(NamedTuple):
    """A captured call wrote this output to a stream other than stdout."""

    stream: Stream
    output: bytes


class NeedsTerminal(NamedTuple):
    """The day wants to read a key, or to change the terminal's modes."""

    signal: int | None = None
    """The signal that has stopped the worker. With None, the worker itself waits for `Proceed`."""


class Interruption(NamedTuple):
    """The day was interrupted here, and is running its `finally` blocks."""

    stack: list[StackEntry]
    profile: str | None = None
    is_in_debugger: bool = False
    """A debugger's prompt has kept the interrupt, so the day goes on."""


class Exited(NamedTuple):
    """The call in this folder is over.

    A worker that ends normally sends this itself, so that the next call need not wait for its exit.
    """

    folder: str
    status: int


Report = Started | Reply | Logged | NeedsTerminal | Interruption | Exited

COMMANDS = Decoder[Command](get_args(Command))
REPORTS = Decoder[Report](get_args(Report))


def send(pipe: int, message: Command | Report) -> None:
    """Write a message to a pipe. A dead reader is ignored: callers detect that in other ways."""
    rest = memoryview(encode(message))
    with suppress(OSError):  # POSIX raises BrokenPipeError, and Windows EINVAL.
        while rest:
            rest = rest[os.write(pipe, rest) :]

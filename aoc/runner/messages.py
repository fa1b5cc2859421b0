"""What the parent, the server and a worker say to each other.

A message is one line. A script prints into the same pipe, so its lines arrive before its end does.
"""

import os
import pickle
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from aoc.runner.stack import StackEntry

_MARK = b"\0aoc:"


class Own(NamedTuple):
    """To the server: delete this folder when the parent ends."""

    folder: str


class Start(NamedTuple):
    """To the server, and on to a worker: make the call that is in this folder."""

    folder: str


class Next(NamedTuple):
    """To the server, and on to a worker: give the next reply."""


class Quit(NamedTuple):
    """To the server: end. Closing the pipe is not enough, if a fork of the parent holds it too."""


class Started(NamedTuple):
    """From a worker: the user's code is about to run."""

    pid: int


class Logged(NamedTuple):
    """From a script: it wrote this to one of the streams other than standard output."""

    stream: int
    """1 is standard error, and 2 is `aoc.debug`."""
    output: bytes


class Prompting(NamedTuple):
    """From a worker: it is about to ask for a line, and waits for `Next` before it does."""


class Unwinding(NamedTuple):
    """From a worker: it was interrupted at these frames, and is running the day's `finally`."""

    frames: list[StackEntry]
    profile: str | None


class Debugging(NamedTuple):
    """From a worker: the interrupt went to a debugger's prompt, which keeps it."""


class Done(NamedTuple):
    """From a worker: it has tidied up, so the next call need not wait for the rest of its exit."""


class Paused(NamedTuple):
    """From the server: this signal has stopped the worker."""

    signal: int


class Exited(NamedTuple):
    """From the server: the worker has ended, and so has all that it started."""

    call: Start
    status: int


def send(pipe: int, message: object) -> None:
    """Write the message. If the reader has died, the caller learns of that in another way."""
    rest = memoryview(_MARK + b2a_base64(pickle.dumps(message)))
    with suppress(OSError):  # POSIX raises BrokenPipeError, and Windows EINVAL.
        while rest:
            rest = rest[os.write(pipe, rest) :]


def parse(line: bytes) -> tuple[bytes, object]:
    """What was printed in the line, and the message that ends it or None."""
    printed, mark, message = line.rpartition(_MARK)
    if not mark:
        return line, None
    printed = printed.partition(_MARK)[0]  # The rest is a message that a signal cut short.
    try:
        return printed, pickle.loads(a2b_base64(message))
    except (ValueError, EOFError, pickle.UnpicklingError):
        return printed, None


def receive(lines: Iterable[bytes]) -> Iterator[object]:
    """The messages in a pipe that carries nothing else."""
    return (parse(line)[1] for line in lines)

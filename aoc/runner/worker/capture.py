"""Sending what a call prints to the parent, in place of the terminal."""

import io
import os
import sys
from bdb import Bdb
from functools import partial
from typing import Any

import aoc
from aoc.base.terminal import prepare_streams
from aoc.runner.messages import Logged, Stream, send
from aoc.runner.worker.hooks import call_before


def capture_output(reports: int) -> None:
    """Redirect output to the report pipe, so that a leftover process holds no other pipe open."""
    _keep_streams_for_debugger()
    for descriptor in 1, 2:
        os.dup2(reports, descriptor)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    sys.stderr = _logging_stream(reports, "stderr")
    vars(sys).update(__stdout__=sys.stdout, __stderr__=sys.stderr)
    os.environ["PYTHONUTF8"] = "1"  # The processes that it starts print into the same pipe.
    prepare_streams()
    vars(aoc)["debug"] = partial(aoc.debug, file=_logging_stream(reports, "debug"))


def _keep_streams_for_debugger() -> None:
    """Keep pdb connected to the terminal when the day's stdin and stdout are redirected."""
    keyboard = os.fdopen(os.dup(0), encoding="utf-8")
    screen = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)

    def before_stop(debugger: Bdb, *_: object) -> None:
        vars(debugger).update(stdin=keyboard, stdout=screen, use_rawinput=False)

    call_before(Bdb, "get_stack", before_stop)


def _logging_stream(reports: int, stream: Stream) -> io.TextIOWrapper:
    writer = io.BufferedWriter(_LogWriter(reports, stream))
    return io.TextIOWrapper(writer, "utf-8", "backslashreplace", line_buffering=True)


class _LogWriter(io.RawIOBase):
    """Sends its bytes as reports, so that the parent can distinguish them from stdout."""

    def __init__(self, reports: int, stream: Stream) -> None:
        self._reports = reports
        self._stream = stream

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        send(self._reports, Logged(self._stream, bytes(data)))
        return len(data)

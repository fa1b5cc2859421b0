"""The parent's side of a worker: waiting for it, and stopping it as gently as it allows."""

import re
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter
from typing import Literal, NamedTuple

from aoc import system
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer
from aoc.runner.journal import FileRead
from aoc.runner.messages import (
    REPORTS,
    Exited,
    Interruption,
    Logged,
    NeedsTerminal,
    Proceed,
    Reply,
    Started,
    Stream,
)
from aoc.runner.parent.server_process import ServerProcess
from aoc.runner.spool import SpoolReader
from aoc.runner.stack import StackEntry
from aoc.system.signals import handling

_TICK = 0.02
_LONGEST_TICK = 0.25
"""A longer gap between two polls means that the command was suspended."""
_RESPONSE_TIMEOUT = 0.5
"""Seconds of silence after an interrupt, which show that a worker is stuck in compiled code."""
_UNWIND_TIMEOUT = 3.0
"""Seconds for the day's `finally` blocks after Ctrl-C or a timeout."""
_EXIT_TIMEOUT = 1.0
"""Seconds for a worker whose answers are no longer awaited."""
_LONGEST_LINE = 1 << 16

Cause = Literal["interrupt", "timeout", "crash"]
Listener = Callable[[Stream, str], None]
"""A callback for each line that a captured call prints, with its stream."""


class Ending(NamedTuple):
    """How a worker ended without a reply."""

    cause: Cause
    stack: list[StackEntry]
    profile: str | None
    status: str


class WorkerProcess:
    """One call, which starts when its first reply is asked for."""

    def __init__(
        self,
        server: ServerProcess,
        call: CallFolder,
        show: Callable[[str], None] | None = None,
        listener: Listener | None = None,
    ) -> None:
        """Prepare a call. `show` gets spooled output, and captured output if no `listener` does."""
        self.call = call
        self._server = server
        self.has_more = False
        """Whether the worker has replied, and waits to be asked for another reply."""
        self.seconds = 0.0
        """How long the last wait took, not counting preloading or time spent suspended."""
        self.has_keyboard = False
        """Whether the day has asked for the keyboard, which it then keeps."""
        self._tick: Callable[[], None] = lambda: None
        self._captured = _CapturedLines(listener or self._show_line)
        self._show = show
        self._spool = SpoolReader(call.spool)
        self._terminal = system.Terminal()
        self._pid: int | None = None
        self._status: int | None = None
        self._unwinding: Interruption | None = None
        self._has_finished = False
        self._is_debugging = False
        self._has_ctrl_c = False
        self._polled_at = self._ticked_at = perf_counter()
        self._last_output_at = 0.0
        """What `seconds` was when the last captured line came."""
        self._proceed = Proceed(str(call.path))

    def next_reply(
        self, limit: float = inf, tick: Callable[[], None] = lambda: None
    ) -> Reply | Ending:
        """Let the day run until it replies, ends, is interrupted, or has had `limit` seconds."""
        if self.has_keyboard:  # The caller may have taken it back since the last reply.
            tick()
        self.has_more = False
        self.seconds = 0.0
        self._tick = tick
        with self._handling_signals():
            try:
                self._server.send(self._proceed)
                outcome = self._wait(limit)
            except BaseException:
                self._stop(_EXIT_TIMEOUT / 4)
                raise
            if _has_failed(outcome):
                self._terminal.expect_disorder()
        return outcome

    def close(self) -> None:
        """Wait for the worker to exit, and interrupt the day first if it is still running."""
        if self._is_running:
            with self._handling_signals():
                self._stop(_EXIT_TIMEOUT)
        self._captured.end()

    @property
    def _is_running(self) -> bool:
        return self._status is None and not self._server.is_closed

    @contextmanager
    def _handling_signals(self) -> Iterator[None]:
        def note_ctrl_c() -> None:
            self._has_ctrl_c = self._terminal.forwards_ctrl_c(self.has_keyboard)

        self._polled_at = perf_counter()
        with handling(signal.SIGINT, note_ctrl_c), self._terminal:
            yield
        if self._take_ctrl_c():
            raise KeyboardInterrupt

    def _take_ctrl_c(self) -> bool:
        was_pressed = self._has_ctrl_c
        self._has_ctrl_c = False
        return was_pressed

    def _wait(self, limit: float) -> Reply | Ending:
        """Wait for the worker's reply, or end the call on Ctrl-C, a crash or the timeout."""
        while True:
            reply = self._receive()
            # A day that has the terminal gets Ctrl-C itself, and then reports an Interruption.
            if self._take_ctrl_c() or self._unwinding:
                self._interrupt()
                if not self._is_debugging:
                    return self._end("interrupt")
            elif reply:
                return reply
            elif self._status is not None:
                return self._end("crash")
            elif self.seconds >= limit:
                self._interrupt()
                return self._end("timeout")
            elif self._polled_at - self._ticked_at >= _TICK / 2:  # Not for each captured line.
                self._ticked_at = self._polled_at
                self._tick()

    def _receive(self) -> Reply | None:
        """Wait up to one tick for a line from the worker, handle it, and return any reply."""
        printed, report = REPORTS.split(self._server.read_line(_TICK) or b"")
        now = perf_counter()
        if self._pid:
            self.seconds += min(now - self._polled_at, _LONGEST_TICK)
        self._polled_at = now
        if printed:
            self._last_output_at = self.seconds
            self._captured.add("stdout", printed)
        if isinstance(report, Logged):
            self._captured.add(report.stream, report.output)
        if self._show and (text := self._spool.read()):
            self._show(text)
        match report:
            case Started(pid):
                self._pid = self._terminal.worker = pid
            case NeedsTerminal(signal=None):
                self._give_keyboard()
                self._server.send(self._proceed)
            case NeedsTerminal(signal=int(number)):
                self._give_keyboard()
                self._terminal.attend_to(number)
            case Interruption(is_in_debugger=True):
                self._is_debugging = True
            case Interruption():
                self._unwinding = report
            case Exited(folder, status) if folder == self._proceed.folder:
                self._status = status
                self.has_more = False
            case Reply(has_more=has_more):
                self.has_more = has_more
                self._has_finished = not has_more
                return report
        return None

    def _show_line(self, _: Stream, line: str) -> None:
        if self._show:
            self._show(line)

    def _give_keyboard(self) -> None:
        if not self.has_keyboard:
            self.has_keyboard = True
            self._tick()
            self._terminal.note_modes()  # The tick may have left a mode of its own.

    def _wait_for_exit(self, seconds: float, unless: Callable[[], bool] = lambda: False) -> None:
        seconds_before = self.seconds
        while self._is_running and self.seconds < seconds_before + seconds and not unless():
            self._receive()
        self.seconds = seconds_before  # This wait is not part of the day's time.

    def _interrupt(self) -> None:
        """Raise KeyboardInterrupt in the day, and wait until the worker responds or seems stuck."""
        self._is_debugging = False
        if self._pid and self._is_running and not (self._unwinding or self._has_finished):
            system.interrupt(self._pid)
            self._last_output_at = self.seconds
            self._wait_for_exit(_UNWIND_TIMEOUT, unless=self._has_responded_or_is_stuck)

    def _has_responded_or_is_stuck(self) -> bool:
        """Check for a response, or for silence. A response queues behind any captured output."""
        if self._unwinding or self._is_debugging:
            return True
        return self.seconds - self._last_output_at >= _RESPONSE_TIMEOUT

    def _stop(self, seconds: float) -> None:
        self._tick = lambda: None
        self._interrupt()
        self._kill_after(seconds)

    def _kill_after(self, seconds: float) -> None:
        """Kill the worker. If it is already exiting, first wait for `seconds` or for Ctrl-C."""
        if not self._pid:
            if self._is_running:  # The server is still importing.
                self._server.close(is_busy=True)
            return
        if self._unwinding or self._has_finished:
            self._wait_for_exit(seconds, unless=lambda: self._has_ctrl_c)
        elif self._is_running and system.dump_stack(self._pid):
            self._wait_for_exit(_RESPONSE_TIMEOUT)
        if self._status is None:
            system.kill(self._pid)
            self._terminal.expect_disorder()
            self._wait_for_exit(inf)

    def _end(self, cause: Cause) -> Ending:
        """Make sure that the worker is gone, and return why and where the day stopped."""
        self._kill_after(_UNWIND_TIMEOUT)
        if cause == "interrupt":
            self._take_ctrl_c()  # A second Ctrl-C must not hide the report of the first.
        dump = self.call.stack.read_bytes() if self.call.stack.exists() else b""
        if self._unwinding:
            stack, profile, _ = self._unwinding
        else:
            stack = _dumped_stack(self.call, dump)
            profile = None
        return Ending(cause, stack, profile, system.describe_status(self._status or 0, dump))


class _CapturedLines:
    """Splits captured output into lines for a listener. A very long line goes in chunks."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._unfinished: dict[Stream, bytes] = {"stdout": b"", "stderr": b"", "debug": b""}

    def add(self, stream: Stream, output: bytes) -> None:
        """Add output from one stream, and pass on each line that it completes."""
        lines = (self._unfinished[stream] + output).splitlines(keepends=True)
        is_whole = not lines or lines[-1].endswith((b"\n", b"\r")) or len(lines[-1]) > _LONGEST_LINE
        self._unfinished[stream] = b"" if is_whole else lines.pop()
        for line in lines:
            self._listener(stream, line.decode(errors="replace"))

    def end(self) -> None:
        for stream, rest in self._unfinished.items():
            if rest:
                self.add(stream, b"\n")


def _has_failed(outcome: Reply | Ending) -> bool:
    if isinstance(outcome, Ending):
        return True
    return isinstance(outcome.value, Answer) and outcome.value.fault is not None


def _dumped_stack(call: CallFolder, dump: bytes) -> list[StackEntry]:
    """Parse the user's frames from faulthandler's dump, which is reversed and escaped to ASCII."""
    paths = (note.path for note in call.journal.notes_of(FileRead))
    users_files = {path.encode("ascii", "backslashreplace"): path for path in paths}
    return [
        StackEntry(users_files[file], int(line), function.decode())
        for file, line, function in reversed(re.findall(rb'File "(.*)", line (\d+) in (\S+)', dump))
        if file in users_files
    ]

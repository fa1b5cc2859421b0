"""Sharing the terminal with a worker, as a shell does with a job.

A worker starts in the background, where the kernel stops it if it reads a key or changes a mode.
The parent then lends it the terminal or, if it is in the background itself, stops as well.
"""

import errno
import os
import signal
import sys
import termios
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, wraps
from typing import Any, Self

from aoc.base.terminal import reset_screen
from aoc.system.signals import handling

assert sys.platform != "win32"

from aoc.system.posix import signal_group  # noqa: E402

KEYBOARD_FUNCTIONS = (termios, "tcgetattr"), (termios, "tcsetattr")
"""The functions, besides `input` and stdin's, that a program calls to read single keys."""
_STOPPED_IN_BACKGROUND = "tcdrain", "tcflow", "tcflush", "tcsetattr", "tcsetwinsize"


class Terminal:
    """A context manager for the time that a worker runs. On exit it restores the terminal."""

    def __init__(self) -> None:
        self.worker: int | None = None
        self._device: int | None = None
        self._our_modes: list[Any] | None = None
        self._days_modes: list[Any] | None = None
        self._is_lent = False
        self._is_in_disorder = False

    def __enter__(self) -> Self:
        self._cleanup = ExitStack()
        self._on_sigterm = signal.getsignal(signal.SIGTERM)
        self._cleanup.enter_context(handling(signal.SIGTSTP, self._suspend_both))
        self._cleanup.enter_context(handling(signal.SIGTERM, self._die))
        self.note_modes()
        return self

    def __exit__(self, *_: object) -> None:
        with self._cleanup:
            self._restore()
        self._device = None

    def note_modes(self) -> None:
        """Save the terminal's modes to restore later. With job control, `_lend` does so instead."""
        with suppress(OSError, termios.error):
            if os.isatty(0) and os.isatty(1) and not _has_job_control():
                self._device = 0
                self._our_modes = termios.tcgetattr(0)

    def forwards_ctrl_c(self, has_prompted: bool) -> bool:
        """Return whether to forward Ctrl-C to the worker: always, as only one process gets it."""
        return True

    def expect_disorder(self) -> None:
        """Reset the screen on exit, since a day that failed may have left it in any state."""
        self._is_in_disorder = True

    def attend_to(self, number: int) -> None:
        """Lend a stopped worker the terminal, or else suspend with it. Then resume the worker."""
        if number == signal.SIGTSTP or not self._lend():
            self._suspend(target=0, number=number)
        if self.worker:
            signal_group(self.worker, signal.SIGCONT)

    def _lend(self) -> bool:
        """Bring the worker to the foreground. Return False if the parent is not there itself."""
        with suppress(OSError, termios.error):
            if self._device is None:
                self._device = os.open("/dev/tty", os.O_RDWR)
                self._cleanup.callback(os.close, self._device)
            if self.worker and os.tcgetpgrp(self._device) == os.getpgrp():
                self._our_modes = termios.tcgetattr(self._device)
                termios.tcsetattr(
                    self._device, termios.TCSANOW, self._days_modes or self._our_modes
                )
                os.tcsetpgrp(self._device, self.worker)
                self._is_lent = True
        return self._is_lent

    def _take_back(self) -> bool:
        """Take the terminal back and restore its modes. Return whether the day changed them."""
        our_modes = self._our_modes
        self._our_modes = None
        if self._device is None or our_modes is None:
            return False
        # From the background, these calls would stop this process.
        with handling(signal.SIGTTOU, signal.SIG_IGN), suppress(OSError, termios.error):
            if self._is_lent:
                self._is_lent = False
                os.tcsetpgrp(self._device, os.getpgrp())
            self._days_modes = termios.tcgetattr(self._device)
            if self._days_modes != our_modes:
                termios.tcsetattr(self._device, termios.TCSANOW, our_modes)
                return True
        return False

    def _restore(self) -> None:
        if self._take_back() or self._is_in_disorder:
            reset_screen()
        self._is_in_disorder = False

    def _suspend(self, target: int, number: int) -> None:
        """Stop until the shell resumes the job. Target 0 includes a launcher such as `uv run`."""
        was_lent = self._is_lent
        if was_lent:
            self._take_back()
        with handling(signal.SIGTSTP, signal.SIG_DFL):
            os.kill(target, number)
        if was_lent:
            self._lend()

    def _suspend_both(self) -> None:
        """Suspend the worker along with the parent, since Ctrl-Z does not reach the worker."""
        if self.worker:
            signal_group(self.worker, signal.SIGSTOP)
        self._suspend(os.getpid(), signal.SIGSTOP)
        if self.worker:
            signal_group(self.worker, signal.SIGCONT)

    def _die(self) -> None:
        """Kill the worker, restore the terminal, and pass SIGTERM to its earlier handler."""
        if self.worker:
            signal_group(self.worker, signal.SIGKILL)
        self._restore()
        signal.signal(signal.SIGTERM, self._on_sigterm)
        signal.raise_signal(signal.SIGTERM)


def enable_escape_sequences() -> None:
    """Do nothing. A POSIX terminal always obeys colours and cursor moves."""


@cache
def resume_terminal_calls() -> None:
    """Make `termios` retry a call that was stopped in the background.

    Linux restarts such a call. macOS makes it fail with EINTR, and `termios` does not try again.
    """
    for name in _STOPPED_IN_BACKGROUND:
        if function := getattr(termios, name, None):  # PyPy may lack the newest.
            setattr(termios, name, _retrying(function))


def _retrying(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def wrapper(*arguments: Any) -> Any:
        while True:
            try:
                return function(*arguments)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise

    return wrapper


def drop_typed_keys() -> None:
    """Discard what has been typed at the terminal and not yet read."""
    with suppress(termios.error):
        termios.tcflush(0, termios.TCIFLUSH)


def _has_job_control() -> bool:
    """Return whether stdin has job control. Under `setsid`, a worker changes modes unnoticed."""
    try:
        os.tcgetpgrp(0)
    except OSError:
        return False
    return True

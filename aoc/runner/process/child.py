"""Starting and ending the process in which days run, with all that they start in turn."""

import atexit
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

QUIT_STATUS = 130
"""With which a worker exits when the user quits its debugger."""
_SECONDS_TO_EXIT = 1.0
_spares: list["Child"] = []

Serve = Callable[[int, int, int], NoReturn]


def python_running(module: str) -> list[str]:
    """The command that calls `main` of one of our modules: of this very copy, whatever the path."""
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); import aoc; del sys.path[0]"
    code = f"{start}; from {module} import main; main()"
    return [sys.executable, "-P", "-c", code, str(Path(__file__).parents[3])]


class Child:
    """A worker, at the head of a session of its own, so that one signal reaches all that it starts.

    Job control does not apply there, so `breakpoint()` can still read the terminal.
    """

    def __init__(self, fork_into: Serve | None = None) -> None:
        """Forking is quicker, but only for a process that has loaded nothing of the user's."""
        jobs, our_jobs = os.pipe()
        our_replies, replies = os.pipe()
        lifeline, self._lifeline = os.pipe()
        self.process: subprocess.Popen[bytes] | _Fork
        if fork_into and sys.platform != "win32":
            self.process = _Fork(os.fork())
            if self.process.pid == 0:
                os.setsid()
                for descriptor in our_jobs, our_replies, self._lifeline:
                    os.close(descriptor)
                del sys.path[: not sys.flags.safe_path]  # As -P has it for a spawned one.
                fork_into(jobs, replies, lifeline)
        else:
            self.process = _spawn([jobs, replies, lifeline])
        for descriptor in jobs, replies, lifeline:
            os.close(descriptor)
        self.jobs, self.replies = os.fdopen(our_jobs, "wb"), os.fdopen(our_replies, "rb")

    def end(self, *, gently: bool) -> None:
        """A worker that is idle gets a moment to close the day's files."""
        deadline = time.monotonic() + _SECONDS_TO_EXIT * gently
        try:
            with suppress(OSError):
                self.jobs.close()
            while self.process.poll() is None and time.monotonic() < deadline:
                time.sleep(0.0005)
        finally:
            kill_all(self.process.pid)
            os.close(self._lifeline)
            self.process.wait()


class _Fork:
    """As much of Popen as is needed."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._status: int | None = None

    def poll(self) -> int | None:
        return self.wait(os.WNOHANG)

    def wait(self, options: int = 0) -> int | None:
        if self._status is None and (ended := os.waitpid(self.pid, options))[0]:
            self._status = os.waitstatus_to_exitcode(ended[1])
        return self._status


def _spawn(pipes: list[int]) -> subprocess.Popen[bytes]:
    command = python_running("aoc.runner.process.worker")
    if sys.platform == "win32":
        from msvcrt import get_osfhandle

        handles = list(map(get_osfhandle, pipes))
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        return subprocess.Popen([*command, *map(str, handles)], close_fds=False)
    return subprocess.Popen([*command, *map(str, pipes)], pass_fds=pipes, start_new_session=True)


def kill_all(worker: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(worker)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(worker, signal.SIGKILL)


def start_spare(fork_into: Serve | None = None) -> None:
    """Have a child ready for the next run."""
    if not _spares:
        _spares.append(Child(fork_into))


def take_child() -> Child:
    return _spares.pop() if _spares else Child()


@atexit.register
def _end_spare() -> None:
    for spare in _spares:
        spare.end(gently=True)

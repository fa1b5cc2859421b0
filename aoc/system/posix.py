"""Process control on Linux and macOS. Each child leads a process group, with all that it starts."""

import faulthandler
import io
import os
import shutil
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

assert sys.platform != "win32"

DEFAULT_EDITOR = "open -t" if sys.platform == "darwin" else "xdg-open"
"""The command that opens a text file. A plain `open` may run a Python file."""

# The server must outlive a closed terminal and `pkill aoc`, and must never be stopped.
_IGNORED_BY_SERVER = signal.SIGHUP, signal.SIGINT, signal.SIGTERM, signal.SIGTTIN, signal.SIGTTOU


class Process:
    """A child process, with the few members of `Popen` that the runner needs."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.returncode: int | None = None

    def poll(self) -> int | None:
        """Return the exit status, or None while the child runs."""
        with suppress(ChildProcessError):  # Another thread has just collected it.
            if self.returncode is None:
                ended_pid, status = os.waitpid(self.pid, os.WNOHANG)
                if ended_pid:
                    self.returncode = os.waitstatus_to_exitcode(status)
        return self.returncode


def fork() -> Process | None:
    """Fork into a new process group. Return the child in the parent, and None in the child."""
    pid = os.fork()
    with suppress(OSError):  # Both set it, so that neither can act before it is set.
        os.setpgid(pid, pid)
    return Process(pid) if pid else None


def spawn(command: list[str], pipes: list[int]) -> Process:
    """Start the command in a new process group, with an argument for `inherit` for each pipe."""
    from subprocess import Popen

    process = Popen([*command, *map(str, pipes)], pass_fds=pipes, process_group=0)
    process.returncode = 0  # `wait` collects the child, so Popen must not.
    return Process(process.pid)


def inherit(argument: str) -> int:
    """Return the descriptor of a pipe that `spawn` passed as an argument."""
    os.set_inheritable(int(argument), False)
    return int(argument)


def before_console_closes(action: Callable[[], None]) -> AbstractContextManager[None]:
    """Do nothing. On POSIX the server outlives a closed terminal, and cleans up itself."""
    return nullcontext()


def prepare_server() -> None:
    """Ignore the signals that would end or stop the server along with its parent."""
    for number in _IGNORED_BY_SERVER:
        signal.signal(number, signal.SIG_IGN)


def prepare_worker(stack: int) -> None:
    """Let `interrupt`, `kill` and `dump_stack` reach this process. The last writes to `stack`."""
    for number in _IGNORED_BY_SERVER:
        signal.signal(number, signal.SIG_DFL)
    faulthandler.register(signal.SIGUSR1, stack, all_threads=False, chain=True)


def take_keyboard() -> None:
    """Do nothing. On POSIX, Ctrl-C reaches the worker once the parent lends it the terminal."""


def has_terminal(descriptor: int) -> bool:
    """Return whether the parent has lent this worker the terminal."""
    try:
        return os.tcgetpgrp(descriptor) == os.getpgrp()
    except OSError:
        return False


def wait(process: Process, on_pause: Callable[[int], None]) -> int:
    """Wait for a worker, kill all that it started, and return its exit status."""
    while True:
        _, status = os.waitpid(process.pid, os.WUNTRACED)
        if not os.WIFSTOPPED(status):
            break
        if os.WSTOPSIG(status) != signal.SIGSTOP:  # That one is the parent's own doing.
            on_pause(os.WSTOPSIG(status))
    kill(process.pid)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode


def interrupt(pid: int) -> None:
    """Raise KeyboardInterrupt in a worker. Its Pool is spared, which would only add tracebacks."""
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGINT)


def dump_stack(pid: int) -> bool:
    """Make a worker write its stack and die, even in compiled code. Return whether it can."""
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGUSR1)
    return True


def kill(pid: int) -> None:
    """End a child at once, with all that it started."""
    signal_group(pid, signal.SIGKILL)


def signal_group(pid: int, number: int) -> None:
    """Send the signal to a child and all that it started, if any of them is left."""
    with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies.
        os.killpg(pid, number)


def describe_status(status: int, dump: bytes = b"") -> str:
    """Describe an exit status in words. Only Windows needs `dump`, faulthandler's output."""
    if status >= 0:
        return f"status {status}"
    hints = {"SIGSEGV": ", as very deep recursion can", "SIGKILL": ", as when memory runs out"}
    name = next((known.name for known in signal.Signals if known == -status), "a signal")
    return f"{name} ({signal.strsignal(-status)}){hints.get(name, '')}"


def open_to_append(path: Path) -> io.FileIO:
    """Open a file so that no write is lost, however many processes write at once."""
    return io.FileIO(path, "a")


def is_wine() -> bool:
    """Return whether this is Python for Windows running on Wine."""
    return False


def default_pager() -> str:
    """Return the command that pages through a file, colours and all."""
    return "less -R" if shutil.which("less") else "more"


def shell_variable(name: str) -> str:
    """Return how the system's shell refers to an environment variable."""
    return f"${name}"

"""Process and console control on Windows, with the same names as the POSIX modules.

Each child puts itself in a job object, so that all that it starts ends with it.
"""

import ctypes
import io
import msvcrt
import os
import signal
import subprocess
import sys
from _thread import start_new_thread
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ctypes import byref, sizeof, wintypes
from pathlib import Path
from threading import get_native_id
from typing import Any, Self

from aoc.base.terminal import reset_screen

assert sys.platform == "win32"

Process = subprocess.Popen[bytes]
DEFAULT_EDITOR = 'start "" notepad'  # The default program for a Python file runs it.
KEYBOARD_FUNCTIONS = [(msvcrt, name) for name in ("getch", "getche", "getwch", "getwche", "kbhit")]

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
for _name in "CreateEventW", "CreateJobObjectW", "GetStdHandle", "OpenThread":
    getattr(_kernel, _name).restype = wintypes.HANDLE

_THIS_PROCESS = wintypes.HANDLE(-1)
_EXCLUSIVE_LOCK = 2
_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_JOB_CLOSE = 0x2000
_INFINITE = wintypes.DWORD(0xFFFFFFFF)
_CTRL_CLOSE_EVENT = 2
_NO_CRASH_DIALOG = 2
_SYNCHRONIZE = 0x100000
_ACCESS_VIOLATION = 0xC0000005
_STACK_OVERFLOW = 0xC00000FD
_STDIN = -10
_STDOUT = -11
_STDERR = -12
_ESCAPE_SEQUENCES = 1 | 4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_STATUSES = {
    _ACCESS_VIOLATION: "an access violation",
    0xC0000017: "no memory left",
    _STACK_OVERFLOW: "a stack overflow, as very deep recursion can",
    0xC0000409: "a fatal error in compiled code",
}
_DUMPED = {
    b"exception: access violation": _ACCESS_VIOLATION,
    b"exception: stack overflow": _STACK_OVERFLOW,
}


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only `flags` is set."""

    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("process_limit", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _Overlapped(ctypes.Structure):
    """OVERLAPPED, which gives the offset of a lock."""

    _fields_ = (
        ("internal", ctypes.c_size_t * 2),
        ("offset", wintypes.DWORD),
        ("offset_high", wintypes.DWORD),
        ("event", wintypes.HANDLE),
    )


def fork() -> Process | None:
    """Raise NotImplementedError. Nothing calls this, since `CAN_FORK` is false."""
    raise NotImplementedError


def spawn(command: list[str], pipes: list[int]) -> Process:
    """Start the command with the pipes, in a new group, so that only the parent gets Ctrl-C."""
    handles = list(map(msvcrt.get_osfhandle, pipes))
    for handle in handles:
        os.set_handle_inheritable(handle, True)
    try:
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(
            [*command, *map(str, handles)], close_fds=False, creationflags=flags
        )
    finally:
        for handle in handles:
            os.set_handle_inheritable(handle, False)


def inherit(argument: str) -> int:
    """Return a descriptor for the pipe handle that `spawn` passed as an argument."""
    descriptor = msvcrt.open_osfhandle(int(argument), 0)
    os.set_inheritable(descriptor, False)
    return descriptor


@contextmanager
def before_console_closes(action: Callable[[], None]) -> Iterator[None]:
    """Run `action` if the console is closed during the block.

    Windows ends processes one at a time, from the newest, so the server is gone by then.
    """

    def on_event(event: int) -> bool:
        if event >= _CTRL_CLOSE_EVENT:
            action()
        return False

    handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_event)
    _kernel.SetConsoleCtrlHandler(handler, True)
    try:
        yield
    finally:
        _kernel.SetConsoleCtrlHandler(handler, False)


def prepare_server() -> None:
    """Ignore Ctrl-Break, and enter a job object. Nothing can outlive a closed console."""
    signal.signal(signal.SIGBREAK, signal.SIG_IGN)
    _enter_job()


def prepare_worker(stack: int) -> None:
    """Enter a job object, and listen for `interrupt`'s event, which stands in for a signal."""
    _enter_job()
    _kernel.SetErrorMode(_NO_CRASH_DIALOG)
    _exit_with_this_thread()
    event = _interrupt_event(os.getpid())

    def listen() -> None:
        while _kernel.WaitForSingleObject(event, _INFINITE) == 0:
            signal.raise_signal(signal.SIGINT)

    start_new_thread(listen, ())  # The day would see a `threading.Thread`, and might wait for it.


def _exit_with_this_thread() -> None:
    """Exit the process when this thread ends. At a stack overflow Wine ends only the thread."""
    thread = wintypes.HANDLE(_kernel.OpenThread(_SYNCHRONIZE, False, get_native_id()))
    status = wintypes.LPVOID(_STACK_OVERFLOW)
    wait = byref(wintypes.HANDLE())
    _kernel.RegisterWaitForSingleObject(wait, thread, _kernel.ExitProcess, status, _INFINITE, 0)


def _enter_job() -> None:
    """Join a new job object. Only this process has its handle, so any exit closes the job."""
    job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
    limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE)
    if not (
        _kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, byref(limits), sizeof(limits)
        )
        and _kernel.AssignProcessToJobObject(job, _THIS_PROCESS)
    ):
        raise ctypes.WinError(ctypes.get_last_error())


def _interrupt_event(pid: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(_kernel.CreateEventW(None, False, False, f"aoc-interrupt-{pid}"))


def take_keyboard() -> None:
    """Let Ctrl-C reach this worker, since a forwarded one cannot interrupt a console read."""
    _kernel.SetConsoleCtrlHandler(None, False)


def has_terminal(descriptor: int) -> bool:
    """Return False, since the console is never lent to a worker."""
    return False


def wait(process: Process, on_pause: Callable[[int], None]) -> int:
    """Wait for a worker and return its exit status. `on_pause` is never called on Windows."""
    return process.wait()


def interrupt(pid: int) -> None:
    """Raise KeyboardInterrupt in a worker, by setting the event that its thread waits for."""
    event = _interrupt_event(pid)
    _kernel.SetEvent(event)
    _kernel.CloseHandle(event)


def dump_stack(pid: int) -> bool:
    """Return False, since nothing can reach a worker that is stuck in compiled code."""
    return False


def kill(pid: int) -> None:
    """End a child at once. On Windows, any signal but Ctrl-C's terminates the process."""
    with suppress(OSError):
        os.kill(pid, signal.SIGTERM)


def describe_status(status: int, dump: bytes = b"") -> str:
    """Describe an exit status. A crash gives an NTSTATUS code, or 3 with faulthandler's `dump`."""
    if status == 3:
        status = next((code for words, code in _DUMPED.items() if words in dump), status)
    number_format = "#X" if status >= 1 << 31 else "d"
    return _STATUSES.get(status) or f"status {status:{number_format}}"


def default_pager() -> str:
    """Return the pager that Windows comes with."""
    return "more <"


def shell_variable(name: str) -> str:
    """Return how cmd.exe refers to an environment variable."""
    return f"%{name}%"


class _LockingFile(io.FileIO):
    """A file that is locked during each write, because Windows seeks and then writes."""

    def write(self, data: Any) -> int:
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(self.fileno()))
        # A lock also blocks readers, so it covers one byte far beyond the end of the file.
        place = byref(_Overlapped(offset_high=1 << 30))
        try:
            _kernel.LockFileEx(handle, _EXCLUSIVE_LOCK, 0, 1, 0, place)
            return super().write(data)
        finally:
            _kernel.UnlockFileEx(handle, 0, 1, 0, place)


def open_to_append(path: Path) -> io.FileIO:
    """Open a file so that no write is lost, however many processes write at once."""
    return _LockingFile(path, "a")


def is_wine() -> bool:
    """Return whether this is Wine, by checking for a function that only its ntdll has."""
    return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


class Terminal:
    """A context manager that restores the modes of the console, which a worker shares."""

    def __init__(self) -> None:
        self.worker: int | None = None
        self._is_in_disorder = False

    def __enter__(self) -> Self:
        self.note_modes()
        return self

    def __exit__(self, *_: object) -> None:
        changed = self._modes.items() - _console_modes(_STDIN, _STDOUT).items()
        for handle, mode in changed:
            _kernel.SetConsoleMode(wintypes.HANDLE(handle), mode)
        if changed or self._is_in_disorder:
            reset_screen()
        self._is_in_disorder = False

    def note_modes(self) -> None:
        """Save the console's modes to restore later."""
        self._modes = _console_modes(_STDIN, _STDOUT)

    def forwards_ctrl_c(self, has_prompted: bool) -> bool:
        """Return whether to forward Ctrl-C. After its first prompt, the worker gets its own."""
        return not has_prompted

    def expect_disorder(self) -> None:
        """Reset the screen on exit, since a day that failed may have left it in any state."""
        self._is_in_disorder = True

    def attend_to(self, number: int) -> None:
        """Do nothing, since Windows never stops a worker."""


def enable_escape_sequences() -> None:
    """Switch on colours and cursor moves, which the older console starts without."""
    for handle, mode in _console_modes(_STDOUT, _STDERR).items():
        _kernel.SetConsoleMode(wintypes.HANDLE(handle), mode | _ESCAPE_SEQUENCES)


def resume_terminal_calls() -> None:
    """Do nothing, since Windows never stops a worker."""


def drop_typed_keys() -> None:
    """Discard what has been typed at the console and not yet read."""
    _kernel.FlushConsoleInputBuffer(wintypes.HANDLE(_kernel.GetStdHandle(_STDIN)))


def _console_modes(*streams: int) -> dict[int, int]:
    modes = {}
    mode = wintypes.DWORD()
    for handle in map(_kernel.GetStdHandle, streams):
        if _kernel.GetConsoleMode(wintypes.HANDLE(handle), byref(mode)):
            modes[handle] = mode.value
    return modes

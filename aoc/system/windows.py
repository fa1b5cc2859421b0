"""Calls to Windows. The POSIX files say what each of these functions does.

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
from typing import Self

from aoc.base.terminal import reset_screen

assert sys.platform == "win32"

Process = subprocess.Popen[bytes]
DEFAULT_EDITOR = 'start "" notepad'  # The default program for a Python file runs it.
KEYBOARD_FUNCTIONS = [(msvcrt, name) for name in ("getch", "getche", "getwch", "getwche", "kbhit")]

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
for _name in "CreateEventW", "CreateFileW", "CreateJobObjectW", "GetStdHandle", "OpenThread":
    getattr(_kernel, _name).restype = wintypes.HANDLE

_THIS_PROCESS = wintypes.HANDLE(-1)
_INVALID_HANDLE = wintypes.HANDLE(-1).value
_APPEND_DATA = 4
_SHARE_ALL = 7
_OPEN_ALWAYS = 4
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
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which we set one field."""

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


def fork() -> Process | None:
    """Never called, since `CAN_FORK` is false."""
    raise NotImplementedError


def spawn(command: list[str], pipes: list[int]) -> Process:
    """In a new group, Ctrl-C reaches only the parent, which passes it on."""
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
    """The argument is a handle."""
    descriptor = msvcrt.open_osfhandle(int(argument), 0)
    os.set_inheritable(descriptor, False)
    return descriptor


@contextmanager
def before_console_closes(action: Callable[[], None]) -> Iterator[None]:
    """Act last of our processes, since Windows ends them one at a time, from the newest."""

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
    """Outlast Ctrl-Break. Nothing can outlast a console that is closed."""
    signal.signal(signal.SIGBREAK, signal.SIG_IGN)
    _enter_job()


def prepare_worker(stack: int) -> None:
    """Windows has no signals between processes, so a thread waits for a named event."""
    _enter_job()
    _kernel.SetErrorMode(_NO_CRASH_DIALOG)
    _exit_with_this_thread()
    event = _interrupt_event(os.getpid())

    def listen() -> None:
        while _kernel.WaitForSingleObject(event, _INFINITE) == 0:
            signal.raise_signal(signal.SIGINT)

    start_new_thread(listen, ())  # The day would see a `threading.Thread`, and might wait for it.


def _exit_with_this_thread() -> None:
    """At a stack overflow Wine ends only the thread, and the listener would keep the rest alive."""
    thread = wintypes.HANDLE(_kernel.OpenThread(_SYNCHRONIZE, False, get_native_id()))
    status = wintypes.LPVOID(_STACK_OVERFLOW)
    wait = byref(wintypes.HANDLE())
    _kernel.RegisterWaitForSingleObject(wait, thread, _kernel.ExitProcess, status, _INFINITE, 0)


def _enter_job() -> None:
    """This process holds the only handle, so the job closes when it ends, however that is."""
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
    """An interrupt that the parent passes on cannot break into a read of the console."""
    _kernel.SetConsoleCtrlHandler(None, False)


def has_terminal(descriptor: int) -> bool:
    """The console is never lent."""
    return False


def wait(process: Process, on_pause: Callable[[int], None]) -> int:
    """Nothing pauses a process here."""
    return process.wait()


def interrupt(pid: int) -> None:
    """Set the event that the worker's thread waits for."""
    event = _interrupt_event(pid)
    _kernel.SetEvent(event)
    _kernel.CloseHandle(event)


def dump_stack(pid: int) -> bool:
    """Nothing can reach a worker that is stuck in compiled code."""
    return False


def kill(pid: int) -> None:
    """Any signal but Ctrl-C's terminates the process."""
    with suppress(OSError):
        os.kill(pid, signal.SIGTERM)


def describe_status(status: int, dump: bytes = b"") -> str:
    """A crash has an NTSTATUS code as its status, unless faulthandler has turned that into 3."""
    if status == 3:
        status = next((code for words, code in _DUMPED.items() if words in dump), status)
    return _STATUSES.get(status) or f"status {status:{'#X' if status >= 1 << 31 else 'd'}}"


def default_pager() -> str:
    """Return the pager that Windows comes with."""
    return "more <"


def shell_variable(name: str) -> str:
    """Return how cmd.exe refers to an environment variable."""
    return f"%{name}%"


def open_to_append(path: Path) -> io.FileIO:
    """Ask for the right to append and no other. Mode "a" seeks and then writes, in two steps."""
    handle = _kernel.CreateFileW(str(path), _APPEND_DATA, _SHARE_ALL, None, _OPEN_ALWAYS, 0, None)
    if handle == _INVALID_HANDLE:
        raise ctypes.WinError(ctypes.get_last_error())
    return io.FileIO(msvcrt.open_osfhandle(handle, os.O_NOINHERIT), "a")


def is_wine() -> bool:
    """Only Wine's ntdll has this function."""
    return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


class Terminal:
    """The console is shared as it is, so there are only its modes to put back."""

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
        """Take the present modes as those to put back."""
        self._modes = _console_modes(_STDIN, _STDOUT)

    def forwards_ctrl_c(self, has_prompted: bool) -> bool:
        """After its first prompt, the worker gets each Ctrl-C as well as we do."""
        return not has_prompted

    def expect_disorder(self) -> None:
        """Say that the day did not end well, and so may have left the screen in any state."""
        self._is_in_disorder = True

    def attend_to(self, number: int) -> None:
        """Never called, since nothing pauses a process here."""


def enable_escape_sequences() -> None:
    """Switch them on, since the older console starts without them."""
    for handle, mode in _console_modes(_STDOUT, _STDERR).items():
        _kernel.SetConsoleMode(wintypes.HANDLE(handle), mode | _ESCAPE_SEQUENCES)


def resume_terminal_calls() -> None:
    """Nothing pauses a process here."""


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

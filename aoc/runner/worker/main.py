"""A worker makes one call, in a process that has run nothing of the user's, and exits."""

import faulthandler
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from importlib import import_module
from itertools import islice
from types import FrameType, ModuleType
from typing import NoReturn

import aoc.grid  # noqa: F401  Most days use it, and it loads while the parent is still starting.
from aoc import system
from aoc.base.solving import set_call
from aoc.base.terminal import flush_output, prepare_streams
from aoc.runner.call_folder import CallFolder, folder_at
from aoc.runner.job import Answer
from aoc.runner.messages import (
    COMMANDS,
    Command,
    Exited,
    Interruption,
    NeedsTerminal,
    Preload,
    Proceed,
    Report,
    Started,
    send,
)
from aoc.runner.spool import print_into_spool
from aoc.runner.worker.aocd_stand_in import replace_aocd
from aoc.runner.worker.call import day_replies
from aoc.runner.worker.call_setup import enter_call
from aoc.runner.worker.capture import capture_output
from aoc.runner.worker.debugging import debugged_replies, hide_our_frames
from aoc.runner.worker.faults import is_in_debugger, users_stack
from aoc.runner.worker.guard import WORKER_VARIABLE, stop_guard, wrap_databases
from aoc.runner.worker.keyboard import keyboard_listeners, wrap_keyboard_functions
from aoc.runner.worker.load import users_modules
from aoc.runner.worker.offline import wrap_network_functions
from aoc.runner.worker.opened_files import record_files, wrap_file_functions
from aoc.runner.worker.profile import profile_table
from aoc.system.cpython import run_exit_handlers

_SEEDED_AT_IMPORT = {"numpy.random": "seed", "sympy.core.random": "seed", "torch": "seed"}
"""Modules whose random state a fork would share, each with the function that draws a new one."""
_tried_imports: set[str] = set()


@cache
def prepare_interpreter() -> None:
    """Prepare a server or a spawned worker to import the day's packages. A fork inherits this."""
    del sys.argv[1:]
    sys.modules["__main__"] = ModuleType("__main__")
    set_call("input", "")
    prepare_streams()
    replace_aocd()
    wrap_file_functions()
    wrap_network_functions()
    wrap_databases()
    system.resume_terminal_calls()
    wrap_keyboard_functions()
    hide_our_frames()


def preload_modules(preload: Preload) -> bool:
    """Import modules, and return whether any was new. The day's own import reports a failure."""
    count_before = len(sys.modules)
    if preload.prints_aside:
        os.dup2(2, 1)  # The descriptor is changed, so that this holds for the day's children too.
    for name in preload.modules:
        if name not in _tried_imports:
            _tried_imports.add(name)
            with suppress(Exception, SystemExit):
                import_module(name)
    return len(sys.modules) > count_before


def run(commands: int, reports: int) -> NoReturn:
    """Preload the modules that the server names, make one call, and exit."""
    prepare_interpreter()
    incoming = COMMANDS.records(os.fdopen(commands, "rb"))
    for command in incoming:
        if isinstance(command, Preload):
            preload_modules(command)
        elif isinstance(command, Proceed):
            _Worker(folder_at(command.folder), incoming, reports).work()
    os._exit(0)


class _Worker:
    def __init__(self, call: CallFolder, commands: Iterator[Command], reports: int) -> None:
        self._call = call
        self._commands = commands
        self._reports = reports
        self._pid = os.getpid()
        self._is_unwinding = False
        self._has_keyboard = False

    def work(self) -> NoReturn:
        preloaded_count = len(sys.modules)
        self._prepare_process()
        try:
            self._report(Started(self._pid))
            self._send_replies()
        except KeyboardInterrupt:
            self._report_interruption(frame=None)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _clean_up(preloaded_count)
        stop_guard()
        if not self._is_days_fork:
            self._report(Exited(str(self._call.path), status=0))
        os._exit(0)

    @property
    def _is_days_fork(self) -> bool:
        """Return whether this process is a fork that the day made, which must not report."""
        return os.getpid() != self._pid

    def _report(self, report: Report) -> None:
        send(self._reports, report)

    def _wait_for_parent(self) -> bool:
        """Wait until the parent lets the call go on. Return False if it never will."""
        return next(self._commands, None) is not None

    def _prepare_process(self) -> None:
        stack_file = os.open(self._call.stack, os.O_WRONLY | os.O_CREAT)
        faulthandler.enable(stack_file, all_threads=False)
        system.prepare_worker(stack_file)
        signal.signal(signal.SIGINT, self._on_interrupt)
        os.environ[WORKER_VARIABLE] = str(self._pid)
        enter_call(self._call)
        record_files(self._call)
        for name, function in _SEEDED_AT_IMPORT.items():  # Python's `random` reseeds itself.
            if seed := getattr(sys.modules.get(name), function, None):
                seed()
        self._prepare_streams()
        system.freeze_heap()
        gc.enable()
        if self._call.job.task == "benchmark":
            system.prepare_for_timing()

    def _prepare_streams(self) -> None:
        job = self._call.job
        if job.is_unseen:
            os.environ["PYTHONBREAKPOINT"] = "0"
            nowhere = os.open(os.devnull, os.O_RDWR)
            for descriptor in range(3):
                os.dup2(nowhere, descriptor)
        if job.prints == "spool":
            print_into_spool(self._call.spool, self._has_terminal)
        if job.is_captured:
            capture_output(self._reports)
        keyboard_listeners.append(self._ask_for_keyboard)

    def _ask_for_keyboard(self) -> None:
        """Ask the parent to show pending output, and to stop reading keys until the next reply."""
        if self._call.job.is_unseen:  # The day would wait for a key with no prompt.
            raise EOFError("a call that the user does not see has no keyboard")
        if self._has_keyboard or self._is_days_fork:
            return
        flush_output()
        self._has_keyboard = True
        self._report(NeedsTerminal())
        system.take_keyboard()
        self._wait_for_parent()

    def _has_terminal(self, descriptor: int) -> bool:
        return self._has_keyboard or system.has_terminal(descriptor)

    def _send_replies(self) -> None:
        """Make the call and report each reply, waiting for the parent before the next."""
        make_call = debugged_replies if self._call.job.task == "debug" else day_replies
        with closing(make_call(self._call)) as replies:
            for reply in replies:
                flush_output()
                if self._is_days_fork:
                    sys.exit(reply.value.error if isinstance(reply.value, Answer) else None)
                self._report(reply)
                self._has_keyboard = False
                if reply.has_more and not self._wait_for_parent():
                    return

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        if is_in_debugger(frame) or self._call.job.task == "debug":
            self._report(Interruption([], is_in_debugger=True))
        else:
            self._report_interruption(frame)
        raise KeyboardInterrupt

    def _report_interruption(self, frame: FrameType | None) -> None:
        if self._is_days_fork or self._is_unwinding:
            return
        self._is_unwinding = True
        table = profile_table(self._call.job.program.path)
        self._report(Interruption(users_stack(frame), table))


def _clean_up(preloaded_count: int) -> None:
    """Run exit handlers and clear only the day's modules. A full interpreter exit is slow."""
    run_exit_handlers()
    days_modules = users_modules(islice(sys.modules, preloaded_count, None))
    for module in sys.modules["__main__"], *days_modules.values():
        vars(module).clear()
    gc.collect()  # This closes the files that the day left open.
    flush_output()

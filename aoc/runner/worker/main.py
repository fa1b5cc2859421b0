"""A worker. It makes one call, in a process that has run nothing of the user's, and exits."""

import builtins
import faulthandler
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import islice
from pathlib import Path
from types import FrameType, ModuleType
from typing import NoReturn

import aoc.grid  # noqa: F401  Most days use it, and it loads while the parent is still starting.
from aoc import system
from aoc.base.solving import SOURCE_VARIABLE
from aoc.base.terminal import prepare_streams
from aoc.runner.analysis.imports import Preload
from aoc.runner.call_folder import CALL_VARIABLE, CallFolder
from aoc.runner.job import Answer, Reply
from aoc.runner.messages import (
    Debugging,
    Done,
    Logged,
    Prompting,
    Start,
    Started,
    Unwinding,
    receive,
    send,
)
from aoc.runner.shutdown import flush_output, run_exit_handlers
from aoc.runner.spool import print_into_spool
from aoc.runner.worker.aocd_stand_in import replace_aocd
from aoc.runner.worker.call import Replies, day_replies, guarded
from aoc.runner.worker.call_setup import enter_call
from aoc.runner.worker.drawing import pictures
from aoc.runner.worker.faults import is_in_debugger, users_stack
from aoc.runner.worker.load import users_modules
from aoc.runner.worker.opened_files import record_files, wrap_file_functions
from aoc.runner.worker.profile import profile_table

_SEEDED_AT_IMPORT = {"numpy.random": "seed", "sympy.core.random": "seed", "torch": "seed"}
"""Modules whose random state a fork would share, each with the function that draws a new one."""


@cache
def prepare_interpreter() -> None:
    """Make a server, or a spawned worker, fit to import the day's packages. A fork already is."""
    del sys.argv[1:]
    sys.modules["__main__"] = ModuleType("__main__")
    os.environ[SOURCE_VARIABLE] = "input"
    os.environ.pop(CALL_VARIABLE, None)
    prepare_streams()
    replace_aocd()
    wrap_file_functions()


def run(commands: int, events: int) -> NoReturn:
    """Import what the server names, and then make the call that it gives."""
    prepare_interpreter()
    messages = receive(os.fdopen(commands, "rb"))
    for message in messages:
        if isinstance(message, Preload):
            message.run()
        elif isinstance(message, Start):
            _Worker(CallFolder(Path(message.folder)), events).work(messages)
    os._exit(0)


class _Worker:
    def __init__(self, call: CallFolder, events: int) -> None:
        self._call, self._events = call, events
        self._pid, self._is_unwinding = os.getpid(), False

    def work(self, commands: Iterator[object]) -> NoReturn:
        job, older = self._call.job, len(sys.modules)
        script = job.script is not None
        stack = os.open(self._call.stack, os.O_WRONLY | os.O_CREAT)
        faulthandler.enable(stack, all_threads=False)
        system.prepare_worker(stack)
        signal.signal(signal.SIGINT, self._on_interrupt)
        enter_call(self._call)
        record_files(self._call)
        _reseed()
        if job.is_silent:
            os.environ["PYTHONBREAKPOINT"] = "0"
            nowhere = os.open(os.devnull, os.O_RDWR)
            for descriptor in range(3):
                os.dup2(nowhere, descriptor)
        elif not script:
            if job.is_spooled:
                print_into_spool(self._call.spool, system.has_terminal)
            if os.isatty(0):
                self._announce_prompts(commands)
        system.freeze_heap()
        gc.enable()
        if job.is_benchmark:
            system.prepare_for_timing()
        try:
            send(self._events, Started(self._pid))
            with closing(self._replies(script)) as replies:
                for reply in replies:
                    flush_output()
                    if os.getpid() != self._pid:  # The day forked, and this half has no say.
                        sys.exit(getattr(reply.value, "error", None))
                    send(self._events, reply)
                    if reply.has_more and next(commands, None) is None:
                        break
        except KeyboardInterrupt:
            self._say_unwinding(None)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        _tidy_up(older)
        if os.getpid() == self._pid:
            send(self._events, Done())
        os._exit(0)

    def _announce_prompts(self, commands: Iterator[object]) -> None:
        """Have the parent let go of the keyboard, and show what was printed, before each `input`.

        pdb calls that too.
        """
        real_input = builtins.input

        def announced_input(prompt: object = "") -> str:
            if os.getpid() == self._pid:
                flush_output()
                send(self._events, Prompting())
                system.take_keyboard()
                next(commands, None)
            return real_input(prompt)

        builtins.input = announced_input

    def _replies(self, script: bool) -> Replies:
        if script:
            return guarded(self._call, self._script_run())
        if self._call.job.wants_pictures:
            return guarded(self._call, pictures(self._call.job))
        return day_replies(self._call)

    def _script_run(self) -> Replies:
        """The parent finds the answers in what the script prints."""
        from aoc.runner.worker.script.host import run_script

        run_script(self._call, self._events, lambda *logged: send(self._events, Logged(*logged)))
        yield Reply(Answer(self._call.job.parts[0]))

    def _on_interrupt(self, _: int, frame: FrameType | None) -> None:
        if is_in_debugger(frame):
            send(self._events, Debugging())
        else:
            self._say_unwinding(frame)
        raise KeyboardInterrupt

    def _say_unwinding(self, frame: FrameType | None) -> None:
        if os.getpid() == self._pid and not self._is_unwinding:
            self._is_unwinding = True
            table = profile_table(self._call.program_path)
            send(self._events, Unwinding(users_stack(frame), table))


def _reseed() -> None:
    """Let each call draw other numbers, as a new process does. Python's `random` sees to itself."""
    for name, function in _SEEDED_AT_IMPORT.items():
        if seed := getattr(sys.modules.get(name), function, None):
            seed()


def _tidy_up(older: int) -> None:
    """Python's own exit would also take apart every installed module, which is slow."""
    run_exit_handlers()
    for module in (
        sys.modules["__main__"],
        *users_modules(islice(sys.modules, older, None)).values(),
    ):
        vars(module).clear()
    gc.collect()  # This closes the files that the day left open.
    flush_output()

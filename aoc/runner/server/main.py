"""The server. It starts a worker for each call, and never runs the user's code itself.

It outlives a parent that is killed, for long enough to end the worker and delete the text.
"""

import gc
import os
import shutil
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple, NoReturn

from aoc import system
from aoc.runner.analysis.imports import Preload, preload_for
from aoc.runner.call_folder import CallFolder
from aoc.runner.child import Child
from aoc.runner.messages import Exited, Own, Paused, Quit, Start, receive, send
from aoc.runner.worker import main as worker

_SPAWNED_AHEAD = min(max((os.cpu_count() or 1) - 1, 1), 4)
"""How many spare workers there are, where they must be spawned. Of forks there is one."""


class _Call(NamedTuple):
    folder: CallFolder
    worker: Child
    reporter: threading.Thread
    """It tells the parent when the worker pauses or exits."""


def run(commands: int, events: int) -> NoReturn:
    """Obey the parent until it ends. A forked worker unwinds through here, so nothing is caught."""
    system.prepare_server()
    gc.disable()
    worker.prepare_interpreter()
    server = _Server(commands, events)
    for command in receive(os.fdopen(commands, "rb", closefd=False)):
        if isinstance(command, Quit):
            break
        server.obey(command)
    server.end()
    os._exit(0)


class _Server:
    def __init__(self, commands: int, events: int) -> None:
        self._commands, self._events = commands, events
        self._folder: str | None = None
        self._current: _Call | None = None
        self._imported: dict[str, None] = {}
        """What earlier calls were seen to import, which reading the source may have missed."""
        self._preload = Preload([])
        self._can_fork = system.CAN_FORK
        self._spares: list[Child] = []
        self._add_spares()

    def obey(self, command: object) -> None:
        if isinstance(command, Own):
            self._folder = command.folder
        elif isinstance(command, Start):
            self._start(command)
        elif self._current:
            self._current.worker.send(command)

    def end(self) -> None:
        self._end_call()
        self._end_spares()
        for pause in 0, 0.1, 0.5:  # On Windows, a process that is dying still holds its files.
            if self._folder and Path(self._folder).exists():
                time.sleep(pause)
                shutil.rmtree(self._folder, ignore_errors=True)

    def _start(self, start: Start) -> None:
        folder = CallFolder(Path(start.folder))
        if self._current:
            self._imported |= {name: None for (name,) in self._current.folder.notes("imported")}
        self._prepare_spares(preload_for(folder.job, self._imported))
        child = self._spares.pop(0)
        child.send(start)
        # The new worker need not wait for these. The thread is last, since we fork without one.
        self._end_call()
        self._add_spares()
        reporter = threading.Thread(target=self._report, args=(child, start))
        self._current = _Call(folder, child, reporter)
        reporter.start()

    def _prepare_spares(self, preload: Preload) -> None:
        if self._can_fork and preload.run():
            self._end_call()
            self._end_spares()
            # A thread that a package has started would be missing from a fork.
            self._can_fork = threading.active_count() == 1
        self._add_spares()
        if preload != self._preload:
            self._preload = preload
            for spare in self._spares:
                spare.send(preload)

    def _add_spares(self) -> None:
        while len(self._spares) < (1 if self._can_fork else _SPAWNED_AHEAD):
            system.freeze_heap()
            python = None if self._can_fork else sys.executable
            spare = Child(worker.__name__, self._events, python, unneeded=[self._commands])
            spare.send(self._preload)
            self._spares.append(spare)

    def _end_spares(self) -> None:
        while self._spares:
            spare = self._spares.pop()
            system.kill(spare.process.pid)
            system.wait(spare.process, lambda _: None)
            spare.close()

    def _report(self, child: Child, start: Start) -> None:
        status = system.wait(child.process, lambda signal: send(self._events, Paused(signal)))
        send(self._events, Exited(start, status))

    def _end_call(self) -> None:
        call, self._current = self._current, None
        if call:
            if call.worker.process.returncode is None:
                system.kill(call.worker.process.pid)
            call.reporter.join()
            call.worker.close()
            shutil.rmtree(call.folder.path, ignore_errors=True)

"""The workers that wait for a call, with the day's packages already imported."""

import os
import sys
import threading

from aoc import system
from aoc.runner.child import Child
from aoc.runner.messages import Preload
from aoc.runner.worker import main as worker

_LEAST_SPAWNED = min(max((os.cpu_count() or 1) - 1, 1), 4)
"""This many workers can start on the other cores, without slowing the call that is running."""
_MOST_SPAWNED = 12
"""Each holds its own copy of the day's packages, which for SciPy is about 70 MB."""


class Spares:
    """A pool of idle workers. One is enough with forks, which inherit the server's imports."""

    def __init__(self, commands: int, reports: int) -> None:
        self._commands = commands
        self._reports = reports
        self._can_fork = system.CAN_FORK
        self._preload = Preload([], prints_aside=False)
        self._workers: list[Child] = []

    def import_in_server(self, preload: Preload) -> bool:
        """Preload modules for future forks. Return whether the existing forks are now outdated."""
        return self._can_fork and worker.preload_modules(preload)

    def renew(self) -> None:
        """Discard the forks, so that `fill` replaces them. No server thread may be running."""
        self.end()
        # A thread that a package has started would be missing from a fork.
        self._can_fork = threading.active_count() == 1

    def import_in_workers(self, preload: Preload) -> None:
        """Tell every spare worker, present and future, to preload the modules."""
        if preload != self._preload:
            self._preload = preload
            for spare in self._workers:
                spare.send(preload)

    def take(self) -> Child:
        """Remove and return the worker that has had the longest to get ready."""
        self.fill()
        return self._workers.pop(0)

    def fill(self, calls: int = 0) -> None:
        """Start enough workers that none has to be started during the next `calls` calls."""
        if self._can_fork:
            wanted = 1
            python = None
        else:
            wanted = min(calls + _LEAST_SPAWNED, _MOST_SPAWNED)
            python = sys.executable
        while len(self._workers) < wanted:
            system.freeze_heap()
            spare = Child(worker.__name__, self._reports, python, unneeded=[self._commands])
            spare.send(self._preload)
            self._workers.append(spare)

    def end(self) -> None:
        """Kill every spare worker."""
        while self._workers:
            spare = self._workers.pop()
            system.kill(spare.process.pid)
            system.wait(spare.process, on_pause=lambda _: None)
            spare.close()

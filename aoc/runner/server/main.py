"""The server starts a worker for each call, and never runs the user's code itself.

The server outlives a parent that is killed, for long enough to end the worker and delete the text.
"""

import gc
import os
import threading
import time
from pathlib import Path
from typing import NamedTuple, NoReturn

from aoc import system
from aoc.base.files import remove_tree
from aoc.runner.analysis.imports import sure_imports
from aoc.runner.call_folder import CallFolder
from aoc.runner.child import Child
from aoc.runner.job import Job
from aoc.runner.journal import Imported, Preloaded
from aoc.runner.messages import (
    COMMANDS,
    Configure,
    Exited,
    NeedsTerminal,
    Preload,
    Proceed,
    Quit,
    send,
)
from aoc.runner.server.spares import Spares
from aoc.runner.worker.main import prepare_interpreter


class _Call(NamedTuple):
    folder: CallFolder
    worker: Child
    reporter: threading.Thread
    """The thread that tells the parent when the worker pauses or exits."""


def run(commands: int, reports: int) -> NoReturn:
    """Handle the parent's commands until it ends. Catch nothing: a fork unwinds through here."""
    system.prepare_server()
    gc.disable()
    prepare_interpreter()
    server = _Server(commands, reports)
    for command in COMMANDS.records(os.fdopen(commands, "rb", closefd=False)):
        if isinstance(command, Configure):
            server.configure(command)
        elif isinstance(command, Proceed):
            server.proceed(command)
        elif isinstance(command, Quit):
            break
    server.end()
    os._exit(0)


class _Server:
    def __init__(self, commands: int, reports: int) -> None:
        self._reports = reports
        self._folder: Path | None = None
        self._prints_aside = False
        self._current: _Call | None = None
        self._sure_imports: dict[tuple[Path, str], list[str]] = {}
        """The imports of each file and function. A spare worker may get a call of any."""
        self._seen_imports: dict[str, None] = {}
        """The modules that earlier calls imported, which scanning the source may have missed."""
        self._spares = Spares(commands, reports)
        self._spares.fill()

    def configure(self, command: Configure) -> None:
        self._folder = Path(command.folder)
        self._prints_aside = command.prints_aside
        if command.spares:
            self._spares.import_in_workers(self._preload_command())
            self._spares.fill(command.spares)

    def proceed(self, command: Proceed) -> None:
        folder = Path(command.folder)
        if self._current and self._current.folder.path == folder:
            self._current.worker.send(command)
        else:
            self._start(CallFolder(folder), command)

    def end(self) -> None:
        self._end_call()
        self._spares.end()
        for pause in 0, 0.1, 0.5:  # On Windows, a process that is dying still holds its files.
            if self._folder and self._folder.exists():
                time.sleep(pause)
                remove_tree(self._folder)

    def _start(self, folder: CallFolder, command: Proceed) -> None:
        """Preload the call's imports, hand it to a spare worker, and end the previous call."""
        self._read_imports_of(folder.job)
        preload = self._preload_command()
        folder.journal.add(Preloaded(preload.modules))
        if self._spares.import_in_server(preload):
            self._end_call()
            self._spares.renew()
        self._spares.import_in_workers(preload)
        worker = self._spares.take()
        worker.send(command)
        # The new worker need not wait for these. A fork must come before the thread starts.
        self._end_call()
        self._spares.fill()
        reporter = threading.Thread(target=self._report, args=(worker, command.folder))
        self._current = _Call(folder, worker, reporter)
        reporter.start()

    def _read_imports_of(self, job: Job) -> None:
        function = "show" if job.task == "draw" else f"part{job.parts[0]}"
        modules = sure_imports(job.program, "__main__" if job.is_program else function)
        if job.entry:
            modules = [job.entry.module, *modules]
        self._sure_imports[job.program.path, function] = modules

    def _preload_command(self) -> Preload:
        if self._current:
            for note in self._current.folder.journal.notes_of(Imported):
                self._seen_imports[note.module] = None
        sure = [module for modules in self._sure_imports.values() for module in modules]
        return Preload([*sure, *self._seen_imports], self._prints_aside)

    def _report(self, worker: Child, folder: str) -> None:
        def on_pause(signal: int) -> None:
            send(self._reports, NeedsTerminal(signal))

        status = system.wait(worker.process, on_pause)
        send(self._reports, Exited(folder, status))

    def _end_call(self) -> None:
        call = self._current
        if call is None:
            return
        self._current = None
        if call.worker.process.returncode is None:
            system.kill(call.worker.process.pid)
        call.reporter.join()
        call.worker.close()
        remove_tree(call.folder.path)

"""Starting a server or a worker, with a pipe on which it takes its commands."""

import os
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from aoc import system
from aoc.runner.messages import Command, send

_STARTUP_FILE = Path(__file__).parent / "startup" / "sitecustomize.py"


class Child:
    """A process that runs a module's `run(commands, reports)`, with two pipes as the arguments."""

    def __init__(
        self, module: str, reports: int, python: str | None, unneeded: Iterable[int] = ()
    ) -> None:
        """Spawn `python` or, with none, fork. A fork closes the descriptors that are `unneeded`."""
        commands, self.commands = os.pipe()
        if python:
            self.process = system.spawn([python, str(_STARTUP_FILE), module], [commands, reports])
        elif fork := system.fork():
            self.process = fork
        else:
            for descriptor in self.commands, *unneeded:
                os.close(descriptor)
            import_module(module).run(commands, reports)
        os.close(commands)

    def send(self, command: Command) -> None:
        """Give it a command."""
        send(self.commands, command)

    def close(self) -> None:
        """Say that no more commands will come."""
        os.close(self.commands)


def main() -> None:
    """The start of a spawned child."""
    module, *pipes = sys.argv[1:]
    import_module(module).run(*map(system.inherit, pipes))

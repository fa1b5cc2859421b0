"""Starting a server or a worker process, with a pipe for its commands."""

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
        """Spawn `python`, or fork if that is None. A fork closes the `unneeded` descriptors."""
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
        """Send a command to the child."""
        send(self.commands, command)

    def close(self) -> None:
        """Close the command pipe, so that the child sees the end of its commands."""
        os.close(self.commands)


def main() -> None:
    """Run the module that a spawned child's command line names."""
    module, *pipes = sys.argv[1:]
    import_module(module).run(*map(system.inherit, pipes))

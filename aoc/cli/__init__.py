"""Arguments, prompts and printing."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aoc.actions.solving import InPlace


def main() -> None:
    """The command `aoc`."""
    if not sys.argv[0].endswith(("aoc", "aoc.exe")):
        from aoc.cli.name_clash import warn_of_wrong_script

        warn_of_wrong_script()
    if sys.argv[1:2] != ["run"]:
        run_command(sys.argv[1:])
        return
    gc.disable()  # Importing makes no garbage. The command switches it on again.
    from aoc.base.terminal import flush_output
    from aoc.runner.parent.server_process import start_server_early
    from aoc.system.cpython import run_exit_handlers

    start_server_early()
    try:
        run_command(sys.argv[1:])
    except SystemExit as end:
        # Python's own exit would take all of typer apart, which takes as long as a call.
        run_exit_handlers()
        flush_output()
        os._exit(int(end.code or 0))


def run_command(arguments: list[str], *, in_place: "InPlace" = None) -> None:
    """Run a command line, and exit with its status."""
    from aoc.cli.app import run_app
    from aoc.cli.output import guarded_main

    guarded_main(lambda: run_app(arguments, in_place=in_place))

"""The command line: arguments, prompts and printing."""

import gc
import os
import sys


def main() -> None:
    """Run the `aoc` command with the arguments in `sys.argv`."""
    if not sys.argv[0].endswith(("aoc", "aoc.exe")):
        from aoc.cli.name_clash import warn_of_wrong_script

        warn_of_wrong_script()
    if sys.argv[1:2] != ["run"]:
        from aoc.cli.app import run_command

        run_command(sys.argv[1:])
        return
    gc.disable()  # Importing makes no garbage. `aoc run` enables the collector again.
    from aoc.base.terminal import flush_output
    from aoc.runner.parent.server_process import start_server_early
    from aoc.system.cpython import run_exit_handlers

    start_server_early()  # The server loads while this process imports typer.
    from aoc.cli.app import run_command

    try:
        run_command(sys.argv[1:])
    except SystemExit as end:
        # Python's own exit would tear down all of typer, which takes as long as a call.
        run_exit_handlers()
        flush_output()
        os._exit(int(end.code or 0))

"""Arguments, prompts and printing. No rule lives here."""

import gc
import sys


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        gc.disable()  # Importing makes no garbage. The command and the worker switch it on again.
        from aoc.runner.process.child import start_spare
        from aoc.runner.process.worker import serve

        start_spare(fork_into=serve)  # Now, while this process is as bare as a new one.
    run_command(sys.argv[1:])


def run_command(arguments: list[str], *, here: bool = False) -> None:
    from aoc.cli.app import run_app
    from aoc.cli.output import guarded_main

    guarded_main(lambda: run_app(arguments, here=here))

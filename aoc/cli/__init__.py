"""Arguments, prompts and printing. No rule lives here."""

import gc
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aoc.workbench.solving import InPlace


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        gc.disable()  # Importing makes no garbage. The command switches it on again.
        from aoc.runner.process.server_process import start_server_early

        start_server_early()
    run_command(sys.argv[1:])


def run_command(arguments: list[str], *, in_place: "InPlace" = None) -> None:
    from aoc.cli.app import run_app
    from aoc.cli.output import guarded_main

    guarded_main(lambda: run_app(arguments, in_place=in_place))

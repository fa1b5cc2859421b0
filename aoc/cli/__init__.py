"""The commands, and all terminal output."""


def main() -> None:
    # Imported here so that child processes, which import this package too, skip typer.
    from aoc.cli.app import run_app
    from aoc.cli.output import guarded_main

    guarded_main(run_app)

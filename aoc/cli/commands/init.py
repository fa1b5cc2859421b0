from pathlib import Path

from aoc.cli.output import say, short

EXAMPLE = "aoc init"


def command() -> None:
    """Make the current folder a workspace. What is already there is kept."""
    from aoc.runner.scaffold import init_workspace

    for path in init_workspace(Path.cwd()):
        say(f"Wrote {short(path)}")
    say("The workspace is ready. Next: `aoc login`, then `aoc new YEAR DAY`.")

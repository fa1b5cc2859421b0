"""What `aoc watch` starts on each save. It loads neither typer nor any code that can submit."""

import sys

from aoc.base.calendar import Date
from aoc.cli.one_day import DayRun
from aoc.cli.output import guarded_main, notice
from aoc.cli.report import Report
from aoc.runner.days import find_day
from aoc.runner.inputs import read_input
from aoc.runner.workspace import Workspace


def rerun() -> None:
    date, workspace = Date(*map(int, sys.argv[1:])), Workspace.find()
    run = DayRun(find_day(workspace, date), date.parts, Report())
    case = read_input(workspace, date)
    if case is None:
        run.examples_only()
        return
    run.report.heading(run.day)
    failed = run.check_examples()
    for part in sorted(failed):
        notice(f"Part {part} is not run on the input until its examples pass.")
    run._replace(parts=[part for part in date.parts if part not in failed]).answers(case)


if __name__ == "__main__":
    guarded_main(rerun)

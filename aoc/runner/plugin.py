"""The `adventofcode.user` entry point, through which aocd calls our days."""

import json
import os

from aoc.base.calendar import Date
from aoc.base.errors import Failure
from aoc.runner import solve as solving
from aoc.runner.cases import text_case
from aoc.runner.days import find_day
from aoc.runner.workspace import Workspace


def solve(year: int, day: int, data: str) -> tuple[str | None, str | None]:
    """Both answers. aocd may submit them, so a value that is no answer comes back as None."""
    date = Date(year, day).check_exists()
    params = json.loads(os.environ.get("AOCD_EXTRA", "{}"))  # How aocd passes an example's extra.
    case = text_case("file", "aocd's input", data)._replace(params=params)
    answers = {}
    for result in solving.solve(find_day(Workspace.find(), date), case, date.parts):
        if result.error:
            raise Failure(result.error)
        answers[result.part] = None if result.unfit else result.answer
    return answers.get(1), answers.get(2)

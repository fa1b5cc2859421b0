"""Every day's examples as pytest tests. `aoc init` writes the test file that uses this."""

from pathlib import Path
from typing import Any

import pytest

from aoc.base.errors import Failure
from aoc.runner.cases import Case, read_examples
from aoc.runner.days import Day, written_days
from aoc.runner.solve import solve
from aoc.runner.workspace import Workspace


def example_params(test_file: str) -> list[Any]:
    """A parameter for each day, part and example in the workspace that holds `test_file`."""
    params = []
    for day in written_days(Workspace.find(Path(test_file).parent)):
        name = f"{day.date.year}-day{day.date.day:02}"
        try:
            params += [
                pytest.param((day, case, part), id=f"{name}-part{part}-example{case.number}")
                for case in read_examples(day)
                for part in case.expected
            ]
        except Failure as error:  # One unreadable file must not stop the other days' tests.
            params.append(pytest.param(error, id=name))
    return params


def check_example(example: tuple[Day, Case, int] | Failure) -> None:
    """Fail unless the part gives the example's answer. Skip a part that is not written yet."""
    if isinstance(example, Failure):
        pytest.fail(str(example), pytrace=False)
    day, case, part = example
    [result] = solve(day, case, [part])
    if not result.is_written:
        pytest.skip("not written yet")
    if result.verdict != "correct":
        pytest.fail(result.error or f"got {result.answer}, not {result.expected}", pytrace=False)

"""Every day's examples as pytest tests. `aoc init` writes the test file that uses this."""

import atexit
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from aoc.actions.solving import Solver
from aoc.base.errors import Failure
from aoc.runner.in_place import raising_the_days_error
from aoc.workspace.cases import Case
from aoc.workspace.days import Day, written_days
from aoc.workspace.examples_file import read_examples
from aoc.workspace.settings import Workspace


def example_params(test_file: str) -> list[Any]:
    """Return a pytest parameter for each day, part and example in `test_file`'s workspace."""
    params = []
    for day in written_days(Workspace.find(Path(test_file).parent)):
        name = f"{day.puzzle.year}-day{day.puzzle.day:02}"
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
    """Fail the test unless the part gives the example's answer. Skip it for an unwritten part."""
    __tracebackhide__ = True
    if isinstance(example, Failure):
        pytest.fail(str(example), pytrace=False)
    day, case, part = example
    if case.skip:
        pytest.skip(case.skip)
    solver = _solver(day.home.find_python())
    [result] = raising_the_days_error(lambda: list(solver.results(day, case, [part])))
    if not result.is_written:
        pytest.skip("not written yet")
    if result.verdict != "correct":
        doubt = " (on a guessed example)" if case.is_guessed else ""
        fault = result.answer.error or f"got {result.answer.text}, not {result.expected}"
        pytest.fail(f"{fault}{doubt}\n{result.answer.note or ''}".rstrip(), pytrace=False)


@cache
def _solver(python: str | None) -> Solver:
    """Return the shared solver for an interpreter.

    Days run in pytest's process, for --pdb and coverage, unless they need another interpreter.
    """
    solver = Solver(python, in_place=None if python else "debugger")
    atexit.register(solver.close)
    return solver

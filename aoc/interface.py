"""The Python interface: for a prompt, a notebook, and an editor's Run button."""

import sys
from collections import defaultdict
from contextlib import suppress
from inspect import currentframe
from typing import Any, NamedTuple

from aoc.actions.claims import claim_for, example_answers
from aoc.actions.context import Context, UserIO
from aoc.actions.events import Outcome
from aoc.actions.facts import Evidence
from aoc.actions.inputs import require_input
from aoc.actions.pages import read_page
from aoc.actions.solving import InPlace
from aoc.actions.submission import submit_claim
from aoc.base.calendar import Puzzle
from aoc.base.errors import Failure, WrongCall
from aoc.base.terminal import in_notebook
from aoc.cli.output import at_terminal, count_down, notice
from aoc.cli.report import print_outcome
from aoc.runner.call_folder import CallFolder
from aoc.runner.in_place import raising_the_days_error
from aoc.runner.worker.hooks import unwatched
from aoc.workspace.cases import Case
from aoc.workspace.days import find_day
from aoc.workspace.examples_file import read_examples
from aoc.workspace.settings import Workspace


class Example(NamedTuple):
    """An entry of an examples file. An answer that it lacks is None."""

    input: str
    part1: str | None
    part2: str | None
    params: dict[str, Any]
    guessed: bool


_inputs_given: defaultdict[Puzzle, dict[str | None, str]] = defaultdict(dict)
"""By account. A later answer was most likely worked out from one of them."""
_examples_given: dict[Puzzle, list[Case]] = {}


def get_input(year: int, day: int, *, account: str | None = None) -> str:
    """Your input, as a day gets it. It is fetched once, and kept in the workspace.

    Within a day that aoc runs for that puzzle, it is the text that is being solved.
    """
    if (call := CallFolder.current()) and call.job.puzzle == (year, day):
        return call.read_text()
    puzzle = Puzzle(year, day).check_unlocked()
    with unwatched():  # For a script, a stored input that is missing would get the call's own text.
        data = _inputs_given[puzzle][account] = require_input(_context(account), puzzle).data
    return data


def get_examples(year: int, day: int, *, account: str | None = None) -> list[Example]:
    """The examples in the day's file or, if there are none, those on the puzzle's page."""
    puzzle = Puzzle(year, day).check_unlocked()
    context = _context(account)
    if not (cases := _stored_examples(context, puzzle)):
        from aoc.actions.example_updates import page_examples

        cases = page_examples(context, puzzle, read_page(context, puzzle))
    _examples_given[puzzle] = cases
    return [
        Example(case.data, case.expected.get(1), case.expected.get(2), case.params, case.is_guessed)
        for case in cases
        if not case.skip
    ]


def submit(
    year: int,
    day: int,
    part: int,
    answer: object,
    *,
    force: bool = False,
    account: str | None = None,
) -> Outcome:
    """Submit the answer, and print the verdict. The result is true if the answer is right.

    An answer that is not sent raises `aoc.Failure`, which says why.
    """
    puzzle = Puzzle(year, day).check_unlocked()
    puzzle.check_part(part)
    if (call := CallFolder.current()) and call.take_answer(answer, part):
        return Outcome(part, False, "it was taken as the script's answer, and not sent.")
    context = _context(account)
    given = _inputs_given[puzzle]
    data = given.get(account) or next(reversed(given.values()), None)
    examples = _examples_given.get(puzzle, [])
    with suppress(Failure):  # This runs no examples, so a broken file stops nothing.
        examples = examples + _stored_examples(context, puzzle)
    claim = claim_for(part, answer, "running day" if call else "day", force=force)
    claim = claim._replace(evidence=Evidence(example_answers=example_answers(examples, part, data)))
    return submit_claim(context, puzzle, claim, print_outcome, data)


def main() -> None:
    """Do `aoc run` for the file that calls this, with the program's arguments as its options."""
    if CallFolder.current():  # The file is being run by aoc already.
        return
    here = currentframe()
    assert here and here.f_back
    if file := here.f_back.f_globals.get("__file__"):
        from aoc.cli.app import run_command  # This imports typer, which is slow.

        in_place = _in_place()
        raising_the_days_error(lambda: run_command(["run", file, *sys.argv[1:]], in_place=in_place))
    else:
        notice("aoc.main() runs the file that it stands in. Here, use aoc.get_input(year, day).")


def _stored_examples(context: Context, puzzle: Puzzle) -> list[Case]:
    with suppress(WrongCall):
        found = find_day(context.workspace, puzzle)
        # A bundled day's examples are mostly not the puzzle's own.
        return [] if found.is_bundled and context.account else read_examples(found)
    return []


def _in_place() -> InPlace:
    """A notebook sees only this process's prints, and a debugger only this process."""
    if in_notebook():
        return "notebook"
    monitoring = getattr(sys, "monitoring", None)
    is_monitored = monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID)
    return "debugger" if sys.gettrace() or is_monitored or "pydevd" in sys.modules else None


def _context(account: str | None) -> Context:
    call = CallFolder.current()
    folder = call.job.program.root if call and call.job.is_program else None
    is_watched = at_terminal() or in_notebook()
    return Context(
        Workspace.find(folder), UserIO(notice, None, count_down if is_watched else None), account
    )

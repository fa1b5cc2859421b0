"""The Python interface, for use at a prompt, in a notebook, or from an editor's Run button."""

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
    """One example of a puzzle. `part1` or `part2` is None if that answer is not known."""

    input: str
    part1: str | None
    part2: str | None
    params: dict[str, Any]
    guessed: bool


_inputs_given: defaultdict[Puzzle, dict[str | None, str]] = defaultdict(dict)
"""The inputs that `get_input` returned, by account. A submitted answer likely came from one."""
_examples_given: dict[Puzzle, list[Case]] = {}


def get_input(year: int, day: int, *, account: str | None = None) -> str:
    """Return your puzzle input. It is downloaded once, and then read from the workspace.

        data = aoc.get_input(2024, 4)

    Inside a day that `aoc` is running for that puzzle, it returns the text being solved.
    """
    if (call := CallFolder.current()) and call.job.puzzle == (year, day):
        return call.read_text()
    puzzle = Puzzle(year, day).check_unlocked()
    with unwatched():  # For a script, a stored input that is missing would get the call's own text.
        data = _inputs_given[puzzle][account] = require_input(_context(account), puzzle).data
    return data


def get_examples(year: int, day: int, *, account: str | None = None) -> list[Example]:
    """Return the examples in the day's examples file or, if it has none, on the puzzle's page.

    for example in aoc.get_examples(2024, 4):
        print(part1(example.input), "should be", example.part1)
    """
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
    """Submit an answer, print the site's verdict, and return a result that is true if it is right.

        if aoc.submit(2024, 4, part=1, answer=part1(data)):
            print("On to part 2")

    If the answer is not sent, this raises `aoc.Failure` with the reason.
    """
    puzzle = Puzzle(year, day).check_unlocked()
    puzzle.check_part(part)
    if (call := CallFolder.current()) and call.take_answer(answer, part):
        return Outcome(part, False, "it was taken as the script's answer, and not sent.")
    context = _context(account)
    # If `get_input` gave only another account's input, the answer is for that, and is refused.
    inputs = _inputs_given[puzzle]
    data = inputs.get(account) or next(reversed(inputs.values()), None)
    examples = _examples_given.get(puzzle, [])
    with suppress(Failure):  # No examples are run here, so a broken examples file is harmless.
        examples = examples + _stored_examples(context, puzzle)
    # A day that aoc runs may be solving an example, so its own submits are refused.
    claim = claim_for(part, answer, "running day" if call else "day", force=force)
    claim = claim._replace(evidence=Evidence(example_answers=example_answers(examples, part, data)))
    return submit_claim(context, puzzle, claim, print_outcome, data)


def main() -> None:
    """Run the calling file as `aoc run` would, taking the options from `sys.argv`.

    if __name__ == "__main__":
        aoc.main()
    """
    if CallFolder.current():  # The file is being run by aoc already.
        return
    frame = currentframe()
    assert frame and frame.f_back
    if file := frame.f_back.f_globals.get("__file__"):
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
    """Return the reason to run the day in this process, or None if there is none.

    A notebook shows only this process's prints, and a debugger traces only this process.
    """
    if in_notebook():
        return "notebook"
    monitoring = getattr(sys, "monitoring", None)
    is_monitored = monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID)
    return "debugger" if sys.gettrace() or is_monitored or "pydevd" in sys.modules else None


def _context(account: str | None) -> Context:
    call = CallFolder.current()
    folder = call.job.program.root if call and call.job.is_program else None
    can_count_down = at_terminal() or in_notebook()
    user_io = UserIO(tell=notice, wait=count_down if can_count_down else None)
    return Context(Workspace.find(folder), user_io, account)

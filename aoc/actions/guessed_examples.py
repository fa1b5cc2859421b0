"""Code that gives the accepted answer shows whether an example was guessed rightly."""

from aoc.actions.checks import Checks
from aoc.actions.context import Context
from aoc.base.errors import Failure
from aoc.base.files import short
from aoc.workspace.cases import Case
from aoc.workspace.days import Day
from aoc.workspace.examples_file import read_examples
from aoc.workspace.inputs import confirmed_parts, note_confirmed


def settle_guessed_examples(context: Context, day: Day, checks: Checks, part: int) -> None:
    """Retire the guessed examples that the part has failed, unless it has ever passed them."""
    if not checks.has_guessed_examples(part) or day.is_in_our_package:
        return
    try:
        if part in confirmed_parts(context.workspace, day.puzzle):
            return
        if failed := [case for case in checks.failed_cases(part) if case.is_guessed]:
            _retire(context, day, failed, part)
            checks.drop(failed, part)
        else:
            note_confirmed(context.workspace, day.puzzle, part)
    except Failure as error:  # The answer stands all the same.
        context.user_io.tell(str(error))


def _retire(context: Context, day: Day, failed: list[Case], part: int) -> None:
    from aoc.workspace.example_edits import save_examples  # This is slow to import.
    from aoc.workspace.example_merge import retire

    existing = read_examples(day)
    # The user may have mended one of them since it ran.
    ran = [(case.data, case.params, case.expected.get(part)) for case in failed]
    numbers = [
        case.number
        for case in existing
        if case.is_guessed and (case.data, case.params, case.expected.get(part)) in ran
    ]
    if numbers:
        reason = f"a wrong guess, since the site accepted part {part} from code that fails it"
        save_examples(day, retire(existing, numbers, part, reason))
        context.user_io.tell(
            f"The site accepts part {part}'s answer, so our guess at its example was wrong. "
            f"That is now skipped in {short(day.examples_path)}."
        )

"""Taking what a script submits as its answer."""

from aoc.runner.folder import CallFolder
from aoc.runner.job import Answer


def take_answer(call: CallFolder, answer: object, part: object) -> bool:
    """Keep what a script submits as its answer. Returns False for a day that is no script."""
    if is_script := call.job.script is not None:
        # With no part named, the first call is for part 1, as it would be for aocd.
        first = call.job.program.part or 1
        has_first = any(number == first for number, *_ in call.notes("submitted"))
        number = (
            (1 if str(part).lower() in ("1", "a") else 2) if part else 2 if has_first else first
        )
        call.note("submitted", *Answer.of(number, answer)[:3])
    return is_script

"""A solver's exception as text for its author."""

from pathlib import Path

from aoc.base.errors import Failure
from aoc.parse import InputError
from aoc.runner.load import BUNDLED_FOLDER, OUR_FOLDER
from aoc.search import Unreachable


def describe_fault(error: BaseException, input_name: str) -> str:
    """Bad input or a blocked way is one message. All else is a traceback of the user's frames."""
    from traceback import StackSummary, TracebackException

    if isinstance(error, Failure):
        return str(error)
    if isinstance(error, InputError):
        return f"{input_name}: {error}"
    report = TracebackException.from_exception(error)
    if isinstance(error, Unreachable):
        places = [
            f" ({Path(f.filename).name}, line {f.lineno})"
            for f in report.stack
            if not _is_ours(f.filename)
        ]
        return f"{input_name}: {error}{''.join(places[-1:])}"
    link: TracebackException | None = report
    while link:
        link.stack = StackSummary.from_list([f for f in link.stack if not _is_ours(f.filename)])
        link = link.__cause__ or link.__context__
    return "".join(report.format()).rstrip()


def _is_ours(filename: str) -> bool:
    path = Path(filename)
    is_loader = filename.startswith("<frozen ")
    return is_loader or (
        path.is_relative_to(OUR_FOLDER) and not path.is_relative_to(BUNDLED_FOLDER)
    )

"""A solver's exception as text for its author."""

from pathlib import Path
from traceback import StackSummary, TracebackException

from aoc.base.errors import Failure
from aoc.parse import InputError
from aoc.runner.days import BUNDLED


def describe_fault(error: BaseException, input_name: str) -> str:
    """Bad input is one message. Anything else is a traceback of the user's own frames."""
    if isinstance(error, Failure):
        return str(error)
    if isinstance(error, InputError):
        return f"{input_name}: {error}"
    report = TracebackException.from_exception(error)
    link: TracebackException | None = report
    while link:
        link.stack = StackSummary.from_list([f for f in link.stack if not _is_ours(f.filename)])
        link = link.__cause__ or link.__context__
    return "".join(report.format()).rstrip()


def _is_ours(filename: str) -> bool:
    path = Path(filename).resolve()
    return path.is_relative_to(BUNDLED.parent) and not path.is_relative_to(BUNDLED)

"""A solver's exception, or the place where it was stopped, as text for its author."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType, TracebackType

from aoc.base.errors import Failure, WrongCall
from aoc.parse import InputError
from aoc.runner.analysis.ownership import is_ours, is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Fault, FaultKind
from aoc.runner.journal import TextRead
from aoc.runner.stack import MOST_ENTRIES, StackEntry, with_stack
from aoc.search import Unreachable
from aoc.system.cpython import is_pdb_prompt

_LONG_TRACEBACK = 40


def unwrap_stop_iteration(error: BaseException) -> BaseException:
    """A StopIteration that left a generator of ours, without the RuntimeError that it became."""
    cause = error.__cause__
    if isinstance(cause, StopIteration) and not stack_of(error) and cause.__traceback__:
        outermost = cause.__traceback__.tb_frame
        if is_ours(outermost.f_code.co_filename):
            return cause
    return error


def fault_for(error: BaseException, call: CallFolder) -> Fault:
    """Convert an exception from the day into a Fault."""
    stack = stack_of(error)
    # A day can get its text while it loads, from aocd. A program does nothing but load.
    has_seen_text = call.job.is_program or bool(call.journal.notes_of(TextRead))
    is_at_module_level = bool(stack) and stack[0].function == "<module>"
    # A SyntaxError may also come from a text that the day evaluates.
    is_in_source = isinstance(error, SyntaxError) and (error.filename or "").endswith(".py")
    kind: FaultKind = "error"
    if isinstance(error, WrongCall):
        kind = "wrong call"
    elif is_in_source or (is_at_module_level and not has_seen_text):
        kind = "load"
    elif isinstance(error, MemoryError | RecursionError):
        kind = "exhausted"
    message = _describe(error, stack, call.job.input.name)
    return Fault(message, kind, cause_of(error), list(dict.fromkeys(stack)))


def _describe(error: BaseException, stack: list[StackEntry], input_name: str) -> str:
    """Bad input or a blocked way is one message. All else is a traceback of the user's frames."""
    if isinstance(error, MemoryError):
        return with_stack("The day ran out of memory", stack)
    if isinstance(error, Failure):
        return str(error)
    if isinstance(error, InputError):
        return f"{input_name}: {error}"
    if isinstance(error, Unreachable):
        place = f" ({Path(stack[-1].file).name}, line {stack[-1].line})" if stack else ""
        return f"{input_name}: {error}{place}"
    from traceback import StackSummary, TracebackException

    report = TracebackException.from_exception(error)
    link: TracebackException | None = report
    while link:
        link.stack = StackSummary.from_list([f for f in link.stack if not is_ours(f.filename)])
        link = link.__cause__ or link.__context__
    entries = list(report.format())
    if len(entries) > _LONG_TRACEBACK:  # Python shortens a recursion only if it is of one line.
        left_out = len(entries) - 2 * MOST_ENTRIES
        entries[MOST_ENTRIES:-MOST_ENTRIES] = [f"  [{left_out:,} more entries]\n"]
    return "".join(entries).rstrip()


def users_stack(innermost: FrameType | None) -> list[StackEntry]:
    """The user's frames on a running stack, from the outermost."""
    return _users_entries((frame, frame.f_lineno) for frame in reversed([*_walk_stack(innermost)]))


def is_in_debugger(innermost: FrameType | None) -> bool:
    """Whether pdb, or a debugger that is built on it, has the program stopped."""
    return any(map(is_pdb_prompt, _walk_stack(innermost)))


def is_debugger_quit(error: BaseException) -> bool:
    """Whether the user quit pdb. Since Python 3.14, pdb may do that with `sys.exit`."""
    if isinstance(error, SystemExit):
        return any(
            entry.tb_frame.f_globals.get("__name__") == "pdb" for entry in _walk_traceback(error)
        )
    return type(error).__name__ == "BdbQuit"


def users_traceback(error: BaseException) -> TracebackType | None:
    """The error's traceback, cut to end at the user's innermost frame and start at their first."""
    entries = [
        entry for entry in _walk_traceback(error) if is_users(entry.tb_frame.f_code.co_filename)
    ]
    if not entries:
        return None
    entries[-1].tb_next = None
    return entries[0]


def cause_of(error: BaseException) -> str:
    """The exception's class and message."""
    message = ""
    with suppress(Exception):  # The day's own class may have a faulty `__str__`.
        message = str(error)
    return f"{type(error).__name__}: {message}"


def stack_of(error: BaseException) -> list[StackEntry]:
    """The user's frames in the error's traceback, from the outermost."""
    return _users_entries((entry.tb_frame, entry.tb_lineno) for entry in _walk_traceback(error))


def _users_entries(frames: Iterable[tuple[FrameType, int | None]]) -> list[StackEntry]:
    """Frames outside our outermost one are the command's own script, so they are left out."""
    found: list[StackEntry] = []
    is_inside = False
    for frame, line in frames:
        code = frame.f_code
        if is_inside and is_users(code.co_filename):
            found.append(StackEntry(code.co_filename, line or code.co_firstlineno, code.co_name))
        is_inside = is_inside or is_ours(code.co_filename)
    return found


def _walk_stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _walk_traceback(error: BaseException) -> Iterator[TracebackType]:
    entry = error.__traceback__
    while entry:
        yield entry
        entry = entry.tb_next

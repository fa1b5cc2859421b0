"""Describing a day's exception, or the place where the day was stopped, for its author."""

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
    """Return the day's StopIteration if a generator of aoc's wrapped it, or else the error."""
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
    """Return a short message for an expected error, or else a traceback without aoc's frames."""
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
    cause: TracebackException | None = report
    while cause:
        cause.stack = StackSummary.from_list([f for f in cause.stack if not is_ours(f.filename)])
        cause = cause.__cause__ or cause.__context__
    entries = list(report.format())
    if len(entries) > _LONG_TRACEBACK:  # Python shortens a recursion only if it is of one line.
        left_out = len(entries) - 2 * MOST_ENTRIES
        entries[MOST_ENTRIES:-MOST_ENTRIES] = [f"  [{left_out:,} more entries]\n"]
    return "".join(entries).rstrip()


def users_stack(innermost: FrameType | None) -> list[StackEntry]:
    """Return the user's frames on a running stack, outermost first."""
    return _users_entries((frame, frame.f_lineno) for frame in reversed([*_walk_stack(innermost)]))


def is_in_debugger(innermost: FrameType | None) -> bool:
    """Return whether pdb, or a debugger that is built on it, has the program stopped."""
    return any(map(is_pdb_prompt, _walk_stack(innermost)))


def is_debugger_quit(error: BaseException) -> bool:
    """Return whether the error means that the user quit pdb. Since 3.14, it may be a SystemExit."""
    if isinstance(error, SystemExit):
        frames = (entry.tb_frame for entry in _walk_traceback(error))
        return any(frame.f_globals.get("__name__") == "pdb" for frame in frames)
    return type(error).__name__ == "BdbQuit"


def users_traceback(error: BaseException) -> TracebackType | None:
    """Return the error's traceback, cut to run from the user's first frame to their last."""
    entries = [
        entry for entry in _walk_traceback(error) if is_users(entry.tb_frame.f_code.co_filename)
    ]
    if not entries:
        return None
    entries[-1].tb_next = None
    return entries[0]


def cause_of(error: BaseException) -> str:
    """Return the exception's class name and message."""
    message = ""
    with suppress(Exception):  # The day's own class may have a faulty `__str__`.
        message = str(error)
    return f"{type(error).__name__}: {message}"


def stack_of(error: BaseException) -> list[StackEntry]:
    """Return the user's frames in the error's traceback, outermost first."""
    return _users_entries((entry.tb_frame, entry.tb_lineno) for entry in _walk_traceback(error))


def _users_entries(frames: Iterable[tuple[FrameType, int | None]]) -> list[StackEntry]:
    """Return the user's frames. Any above aoc's outermost are the launcher's, and are skipped."""
    found: list[StackEntry] = []
    has_entered_aoc = False
    for frame, line in frames:
        code = frame.f_code
        if has_entered_aoc and is_users(code.co_filename):
            found.append(StackEntry(code.co_filename, line or code.co_firstlineno, code.co_name))
        has_entered_aoc = has_entered_aoc or is_ours(code.co_filename)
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

"""Opening pdb where a call raised or ended, and hiding aoc's own frames from its stack."""

import sys
from bdb import Bdb
from collections.abc import Callable
from contextlib import closing
from inspect import unwrap
from itertools import dropwhile
from types import CodeType, FrameType, TracebackType
from typing import Any

from aoc.runner.analysis.ownership import is_ours, is_users
from aoc.runner.call_folder import CallFolder
from aoc.runner.job import Answer
from aoc.runner.messages import Reply
from aoc.runner.worker.call import Replies, day_replies
from aoc.runner.worker.clock import stopwatch
from aoc.runner.worker.faults import cause_of, users_stack, users_traceback
from aoc.runner.worker.hooks import call_before, replace_function

_Stack = list[tuple[FrameType, int]]


def hide_our_frames() -> None:
    """Make pdb's `where`, `up` and `down` see only the user's frames and the current one."""
    original_get_stack = Bdb.get_stack

    def get_stack(debugger: Bdb, frame: Any, traceback: Any) -> tuple[_Stack, int]:
        stack, index = original_get_stack(debugger, frame, traceback)
        current = stack[index]
        if any(is_ours(_file_of(entry)) for entry in stack[:index]) and frame:
            # The script that started the command lies outside the aoc package.
            stack = list(dropwhile(lambda entry: not is_ours(_file_of(entry)), stack))
        kept = [entry for entry in stack if entry is current or is_users(_file_of(entry))]
        return kept, kept.index(current)

    replace_function(Bdb, "get_stack", get_stack)


def _file_of(entry: tuple[FrameType, int]) -> str:
    return entry[0].f_code.co_filename


def debugged_replies(call: CallFolder) -> Replies:
    """Make the call, and then open pdb on it. The reply has a fault only if pdb could not open."""
    import pdb  # This is slow to import.

    part = call.job.parts[0]
    last_call = _LastCall()
    errors: list[BaseException] = []
    # The frame of a `solve` that yields has its locals only while `replies` is open.
    with closing(day_replies(call, on_error=errors.append)) as replies:
        try:
            reply = next(replies)
        except KeyboardInterrupt as interrupt:
            if not users_traceback(interrupt):
                raise
            errors.append(interrupt)
        finally:
            sys.setprofile(None)
        traceback = users_traceback(errors[0]) if errors else last_call.traceback()
        if traceback is None:
            yield reply
            return
        if errors:
            summary = cause_of(errors[0]).removesuffix(": ")
        elif call.job.is_program:
            summary = "It ran to its end."
        else:
            assert isinstance(reply.value, Answer)
            summary = f"Part {part} returned {reply.value.text}."
        print(summary, file=sys.stderr, flush=True)
        pdb.post_mortem(traceback)
    yield Reply(Answer(part))


class _LastCall:
    """Keeps the frame, and so the locals, of the last function or script that aoc called.

    The profile function is removed once that frame has started, so the day runs at full speed.
    """

    def __init__(self) -> None:
        self._frame: FrameType | None = None
        self._expected: CodeType | None = None
        call_before(stopwatch, "time", self._expect)

    def traceback(self) -> TracebackType | None:
        """Return the kept frame as a traceback, which `pdb.post_mortem` needs."""
        frame = self._frame
        return frame and TracebackType(None, frame, frame.f_lasti, frame.f_lineno)

    def _expect(self, function: Callable[..., object], /, *_: object, **__: object) -> None:
        code = getattr(unwrap(function), "__code__", None)
        is_users_code = isinstance(code, CodeType) and is_users(code.co_filename)
        self._expected = code if is_users_code else None
        sys.setprofile(self._keep_frame_on_call)

    def _keep_frame_on_call(self, frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        is_expected = self._expected in (None, code)
        if event != "call" or not is_users(code.co_filename) or not is_expected:
            return
        sys.setprofile(None)
        if self._expected or len(users_stack(frame)) == 1:  # Otherwise a part imports a helper.
            self._frame = frame

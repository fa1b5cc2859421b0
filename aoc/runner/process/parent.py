"""Getting answers from a child process, so that a crash or a runaway costs that part alone."""

import json
import os
import pickle
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread, current_thread, main_thread
from time import monotonic
from typing import IO

from aoc.runner.job import Answer, Job
from aoc.runner.process.child import QUIT_STATUS, Child, take_child

Tick = Callable[[int, float], None]
"""Called often while a part runs, with the part and its seconds so far. It may raise."""
_TICK_SECONDS = 0.02


class Apart:
    """One child serves job after job, and is replaced if it dies."""

    def __init__(self) -> None:
        self._child: Child | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._is_busy = False

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.end(gently=not self._is_busy)

    def answers(self, job: Job, timeout: float | None, tick: Tick) -> Iterator[Answer]:
        """The child works only while it is waited for, so time at a prompt does not count."""
        left = timeout or inf
        for index, part in enumerate(job.parts):
            started, answer = monotonic(), None
            if left > 0:
                goes_on = index and self._child
                request = None if goes_on else job._replace(parts=job.parts[index:])
                answer = self._ask(request, job, part, started + left, tick)
            seconds = monotonic() - started
            left = left - seconds if answer else 0
            fault = f"{job.program.path} timed out after {timeout or 0:g} s."
            yield answer or Answer(part, seconds=seconds, error=fault)

    def _ask(
        self, request: Job | None, job: Job, part: int, deadline: float, tick: Tick
    ) -> Answer | None:
        """The next answer, or None at the deadline."""
        if self._child is None:
            self._child, self._lines = take_child(), SimpleQueue()
            Thread(target=_listen, args=(self._child.replies, self._lines), daemon=True).start()
        child, started, last_words = self._child, monotonic(), list[str]()
        self._is_busy = True
        with suppress(BrokenPipeError):  # It is dead, which the loop finds out.
            pickle.dump(request, child.jobs)
            child.jobs.flush()
        with _suspended_together(child.process.pid):
            while monotonic() < deadline:
                try:
                    line = self._lines.get(timeout=_TICK_SECONDS)
                except Empty:
                    # Not the pipe's end, since a worker that the day forked holds that open.
                    if (status := child.process.poll()) is not None:
                        self.close()
                        return Answer(part, error=_crash(job, part, status, last_words))
                    tick(part, monotonic() - started)
                    continue
                if line.startswith(b"["):
                    self._is_busy = False
                    return Answer(*json.loads(line))
                last_words.append(line.decode(errors="replace"))
        self.close()
        return None


def _listen(replies: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with replies:
        for line in replies:
            lines.put(line)


def _crash(job: Job, part: int, status: int, last_words: list[str]) -> str:
    """`last_words` is faulthandler's list of frames, the innermost first."""
    if status == QUIT_STATUS:
        raise KeyboardInterrupt
    path = job.program.path
    line = re.search(rf'{re.escape(path.name)}", (line \d+)', "".join(last_words))
    place = f"{path}, {line[1]}," if line else path
    return f"{place} crashed in part {part} with {how_it_ended(status)}."


def how_it_ended(status: int) -> str:
    if status >= 0:
        return f"status {status}"
    hints = {"SIGSEGV": ", as very deep recursion can", "SIGKILL": ", as when memory runs out"}
    name = signal.Signals(-status).name
    return f"{name} ({signal.strsignal(-status)}){hints.get(name, '')}"


@contextmanager
def _suspended_together(worker: int) -> Iterator[None]:
    """Pass Ctrl-Z on to the day, which the terminal cannot reach."""
    if sys.platform == "win32" or current_thread() is not main_thread():
        yield
        return

    def suspend(*_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(worker, signal.SIGSTOP)
            os.kill(os.getpid(), signal.SIGSTOP)
            os.killpg(worker, signal.SIGCONT)

    before = signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, before)

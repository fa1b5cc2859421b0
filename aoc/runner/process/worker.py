"""The child process: it takes jobs from a pipe, and gives an answer each time it is asked."""

import atexit
import faulthandler
import gc
import json
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import IO, NoReturn

import aoc.grid  # noqa: F401  Loaded ahead, so that it is not in the first part's time.
from aoc.base.terminal import prepare_streams
from aoc.runner.call import answers
from aoc.runner.job import Job
from aoc.runner.process.child import QUIT_STATUS, kill_all


def main() -> None:
    serve(*map(_descriptor, sys.argv[1:]))


def serve(jobs: int, replies: int, lifeline: int) -> NoReturn:
    _guard(lifeline, [jobs, replies])
    del sys.argv[1:]
    prepare_streams()
    gc.freeze()  # Spares the day's collections a walk through all that is loaded.
    gc.enable()
    reply_stream, status = os.fdopen(replies, "w"), 0
    faulthandler.enable(reply_stream, all_threads=False)
    try:
        _answer_jobs(os.fdopen(jobs, "rb"), reply_stream)
    except KeyboardInterrupt:
        status = QUIT_STATUS
    # The usual exit would also wait for the day's threads, and take each module apart.
    atexit._run_exitfuncs()
    gc.collect()  # This closes the files that the day left open.
    os._exit(status)


def _answer_jobs(jobs: IO[bytes], replies: IO[str]) -> None:
    current = None
    with suppress(EOFError):
        while True:
            job: Job | None = pickle.load(jobs)  # None asks for the next part of the same job.
            if job:
                if current:
                    current.close()
                if job.prints_aside:
                    os.dup2(2, 1)  # The descriptor, so that it holds for the day's children too.
                current = answers(job)
            assert current is not None
            answer = next(current)
            with suppress(OSError, ValueError):  # The day, or the reader, closed it.
                sys.stdout.flush()
            print(json.dumps(answer), file=replies, flush=True)
    if current:
        current.close()


def _descriptor(argument: str) -> int:
    number = int(argument)
    if sys.platform == "win32":
        from msvcrt import open_osfhandle

        number = open_osfhandle(number, 0)
    os.set_inheritable(number, False)
    return number


def _guard(lifeline: int, pipes: list[int]) -> None:
    """End the day when our parent ends, however it does: its end of the lifeline then closes."""
    worker = os.getpid()

    def wait_and_kill() -> None:
        os.read(lifeline, 1)
        kill_all(worker)

    if sys.platform == "win32":
        from threading import Thread

        Thread(target=wait_and_kill, daemon=True).start()
    elif os.fork() == 0:
        # A process, since a day that is deep in C code would keep a thread from running. It has
        # a group of its own, to stay awake while Ctrl-Z has the day stopped.
        try:
            os.setpgid(0, 0)
            for descriptor in 0, 1, 2, *pipes:
                with suppress(OSError):
                    os.close(descriptor)
            wait_and_kill()
        finally:
            os.kill(os.getpid(), signal.SIGKILL)

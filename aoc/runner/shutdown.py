"""Python's orderly exit, in steps, so that a process can leave out the slow ones."""

import atexit
import sys
import threading
from contextlib import suppress


def run_exit_handlers() -> None:
    """Wait for the day's threads, end its pools, and call what it registered with `atexit`."""
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()


def flush_output() -> None:
    """Write what the day has printed, even through a stream of its own."""
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        with suppress(Exception):  # The day may have closed it, or put anything in its place.
            stream.flush()  # type: ignore[union-attr]

"""Handling a signal for the length of a block."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread


@contextmanager
def handling(number: int, handler: Callable[[], None] | signal.Handlers) -> Iterator[None]:
    """Handle a signal within the block, unless it is ignored or this is not the main thread."""
    before = signal.getsignal(number)
    if before in (signal.SIG_IGN, None) or current_thread() is not main_thread():
        yield
        return
    signal.signal(number, (lambda *_: handler()) if callable(handler) else handler)
    try:
        yield
    finally:
        signal.signal(number, before)

"""All that differs by system or by interpreter. The POSIX files say what each function does."""

import gc
import sys

if sys.platform == "win32":
    from aoc.system.windows import *  # noqa: F403
else:
    from aoc.system.posix import *  # noqa: F403
    from aoc.system.posix_terminal import *  # noqa: F403

CAN_FORK = sys.platform == "linux"
"""On macOS, the system's own libraries can crash in a process that was forked."""


def freeze_heap() -> None:
    """Spare later garbage collections a walk through all that is loaded. PyPy cannot."""
    if hasattr(gc, "freeze"):
        gc.freeze()


def prepare_for_timing() -> None:
    """Pay now what a forked worker would otherwise pay within a part's time."""
    if CAN_FORK:
        from aoc.system.linux_memory import touch_pages

        touch_pages()

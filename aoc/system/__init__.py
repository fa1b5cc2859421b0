"""Everything that differs between operating systems or Python interpreters."""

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
    """Exclude all existing objects from later garbage collections. PyPy cannot do this."""
    if hasattr(gc, "freeze"):
        gc.freeze()


def prepare_for_timing() -> None:
    """Copy a forked worker's memory pages now, so that the cost is not in a part's time."""
    if CAN_FORK:
        from aoc.system.linux_memory import touch_pages

        touch_pages()

"""Importing a day's installed packages ahead of its call."""

import os
import sys
from contextlib import suppress
from importlib import import_module

from aoc.runner.messages import Preload

_tried: set[str] = set()


def import_ahead(preload: Preload) -> bool:
    """Returns whether anything was loaded. If an import fails, the day's own will say why."""
    before = len(sys.modules)
    if preload.prints_aside:
        os.dup2(2, 1)  # The descriptor is changed, so that this holds for the day's children too.
    for name in preload.modules:
        if name not in _tried:
            _tried.add(name)
            with suppress(Exception, SystemExit):
                import_module(name)
    return len(sys.modules) > before

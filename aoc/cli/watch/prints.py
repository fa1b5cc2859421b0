"""What a day prints under `aoc watch`: folded, and kept back while its part is solved."""

import shutil
import sys
from pathlib import Path

from aoc.cli.ticker import Ticker
from aoc.cli.watch.fold import Fold
from aoc.workspace.output_log import OutputLog

_MOST_KEPT_BACK = 1 << 16


class Prints:
    """Those of one call, folded. If it `is_quiet`, they show only once `reveal` is called."""

    def __init__(self, log: Path, ticker: Ticker, *, is_quiet: bool) -> None:
        self._ticker = ticker
        self.is_quiet = is_quiet
        self._kept_back = ""
        self.fold = Fold(self._write, OutputLog(log), shutil.get_terminal_size().columns)

    def reveal(self) -> None:
        """Show what was kept back, and keep nothing back from now on."""
        text = self._kept_back
        self._kept_back = ""
        self.is_quiet = False
        self._write(text)

    def _write(self, text: str) -> None:
        if self.is_quiet:
            self._kept_back = (self._kept_back + text)[-_MOST_KEPT_BACK:]
        elif text:
            self._ticker.clear()
            sys.stdout.write(text)
            sys.stdout.flush()

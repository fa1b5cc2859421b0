"""Where a solver's time goes."""

import cProfile
from pathlib import Path

_ROWS = 15


class Profile(cProfile.Profile):
    def table(self) -> str:
        """The functions that took longest, with the time in each alone and with what it calls."""
        entries = sorted(self.getstats(), key=lambda entry: -entry.totaltime)
        lines = [f"{'total ms':>10} {'own ms':>10} {'calls':>9}  function"]
        for entry in entries[:_ROWS]:
            code = entry.code
            if isinstance(code, str):
                name = code
            else:
                name = f"{code.co_qualname} ({Path(code.co_filename).name}:{code.co_firstlineno})"
            if "_lsprof" not in name:
                times = f"{entry.totaltime * 1e3:10.2f} {entry.inlinetime * 1e3:10.2f}"
                lines.append(f"{times} {entry.callcount:9}  {name}")
        return "\n".join(lines)

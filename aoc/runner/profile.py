"""Where a solver's time goes."""

import cProfile
from pathlib import Path
from typing import Any

_ROWS = 15


class Profile(cProfile.Profile):
    def table(self, day: Path) -> str:
        """The functions that took longest, with the time in each alone and with what it calls."""
        entries = sorted(self._called_from(day), key=lambda entry: -entry.totaltime)
        lines = [f"{'total ms':>10} {'own ms':>10} {'calls':>9}  function"]
        for entry in entries[:_ROWS]:
            code = entry.code
            if isinstance(code, str):
                name = code
            else:
                name = f"{code.co_qualname} ({Path(code.co_filename).name}:{code.co_firstlineno})"
            times = f"{entry.totaltime * 1e3:10.2f} {entry.inlinetime * 1e3:10.2f}"
            lines.append(f"{times} {entry.callcount:9}  {name}")
        return "\n".join(lines)

    def _called_from(self, day: Path) -> list[Any]:
        """The day's functions and all that they call, but not the machinery that imports."""
        unseen = {entry.code: entry for entry in self.getstats()}
        found = [unseen.pop(code) for code in list(unseen) if _file(code) == str(day)]
        for entry in found:
            codes = {call.code for call in entry.calls or ()} & unseen.keys()
            found += [unseen.pop(code) for code in codes if "<frozen importlib" not in _file(code)]
        return found


def _file(code: object) -> str:
    return getattr(code, "co_filename", "")

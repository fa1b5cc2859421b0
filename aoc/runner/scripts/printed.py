"""Finding the answers among the lines that a script prints."""

import re
from collections import deque

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FILLER = r"(?:(?:the|my|final|answer|solution|result|for|to|of|is|day[\s_]*\d+|20\d\d)\b[\s,/-]*)*"
_PART = r"(?:part|pt|p|star|answer|ans|solution|result|puzzle|task)[\s_#.]*(?P<part>[12ab]|one|two)"
# With no sign between them, a word is more likely part of the label, as in "Part 1 took 3 s".
_NAMED = re.compile(
    rf"[\s\[(*#=-]*{_FILLER}{_PART}\b[\])]?[\s,]*{_FILLER}"
    r"(?:(?::|[-=]+>|=|-\s)\s*(?P<value>.*)|(?P<bare>-?\d\S*|(?-i:[A-Z]+))|[\s=*#-]*)",
    re.IGNORECASE,
)
_ANY_LABEL = re.compile(r"[A-Za-z][^:=]*(?::\s*|=\s*|\bis\s+)(?=\S)")
_TIME = r"[\d.]+(?:e-\d+)?\s*(?:[mnuµμ]?s|secs?|(?:milli)?seconds?)\b"
_TIME_AFTER = re.compile(rf"\s+(?:[(\[].*{_TIME}[)\]]|(?:in|took)\s+{_TIME})$")
_TIME_ALONE = re.compile(rf".*(?<![\w.]){_TIME}[\s.)\]-]*")
_LONGEST_LINE = 1000


class PrintedAnswers:
    """Takes the lines one by one, so that any amount of debugging output costs no memory."""

    def __init__(self) -> None:
        self.labelled: dict[int, str] = {}
        """The last answer for each part that came with a label that names the part."""
        self._last: deque[str] = deque(maxlen=2)
        self._heading: int | None = None

    def add(self, printed: str) -> None:
        """Take the next line that the script printed."""
        line, is_timed = _TIME_AFTER.subn("", _COLOUR.sub("", printed[:_LONGEST_LINE]).strip())
        if not line or _TIME_ALONE.fullmatch(line):
            return
        if named := _NAMED.fullmatch(line):
            part = 1 if named["part"].lower() in ("1", "a", "one") else 2
            value = named["value"] or named["bare"]
            self._heading = None if value or is_timed else part
            if value:
                self.labelled[part] = value
            return
        self._last.append(line[label.end() :] if (label := _ANY_LABEL.match(line)) else line)
        if self._heading:  # All that stands under "Part 1:", which may be a picture.
            above = self.labelled.get(self._heading)
            lines = [above[-_LONGEST_LINE:], self._last[-1]] if above else [self._last[-1]]
            self.labelled[self._heading] = "\n".join(lines)

    def by_part(self, part_count: int) -> dict[int, str]:
        """The labelled answers or, with none, the last lines."""
        return self.labelled or dict(enumerate(list(self._last)[-part_count:], 1))

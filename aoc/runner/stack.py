"""Where a day was when it stopped, as a worker reports it and the parent shows it."""

from typing import NamedTuple

MOST_ENTRIES = 4
"""How many of the innermost entries are shown."""


class StackEntry(NamedTuple):
    """One frame of the user's code in a call stack."""

    file: str
    line: int
    function: str


def with_stack(sentence: str, stack: list[StackEntry]) -> str:
    """Return the sentence, followed by the innermost stack entries in traceback format."""
    from linecache import checkcache, getline

    if not stack:
        return f"{sentence}."
    checkcache()
    innermost_first = list(dict.fromkeys(reversed(stack)))  # A recursion repeats its entries.
    lines = [f"{sentence}, at:"]
    for file, line, function in reversed(innermost_first[:MOST_ENTRIES]):
        lines.append(f'  File "{file}", line {line}, in {function}')
        lines.append(f"    {getline(file, line).strip()}")
    return "\n".join(lines)

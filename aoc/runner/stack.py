"""Where a day was when it stopped, as a worker reports it and the parent shows it."""

from typing import NamedTuple

MOST_ENTRIES = 4
"""How many of the innermost entries are shown."""


class StackEntry(NamedTuple):
    """A line of the user's that was running."""

    file: str
    line: int
    function: str


def with_stack(sentence: str, stack: list[StackEntry]) -> str:
    """The sentence, and below it the innermost entries, as a traceback shows them."""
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

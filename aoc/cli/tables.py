"""Tables and other rich output. Every cell is text, never markup."""

import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from aoc.base.terminal import harmless, wants_colour


def console(piped_width: int = 1000) -> Console:
    return Console(
        color_system="auto" if wants_colour(sys.stdout) else None,
        width=None if sys.stdout.isatty() else piped_width,
    )


def cell(text: str, style: str = "") -> Text:
    return Text(harmless(text), style)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
    """A heading that starts with `>` aligns its column to the right."""
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        side = heading.startswith(">")
        table.add_column(heading.lstrip(">"), justify="right" if side else "left", overflow="fold")
    for row in rows:
        table.add_row(*(cell(value) if isinstance(value, str) else value for value in row))
    console().print(table)

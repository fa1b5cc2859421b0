"""Prints tables and progress bars with rich. Text is never parsed as markup."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from rich.console import Console, JustifyMethod
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

from aoc.base.terminal import escape_controls, wants_colour

T = TypeVar("T")


def console(piped_width: int = 1000) -> Console:
    """Return a rich console for stdout. It is `piped_width` wide if stdout is not a terminal."""
    return Console(
        color_system="auto" if wants_colour(sys.stdout) else None,
        width=None if sys.stdout.isatty() else piped_width,
    )


def cell(text: str, style: str = "") -> Text:
    """Return a table cell that shows the text literally, without parsing markup."""
    return Text(escape_controls(text), style)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
    """Print a table. A heading that starts with `>` aligns its column to the right."""
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        justify: JustifyMethod = "right" if heading.startswith(">") else "left"
        table.add_column(heading.lstrip(">"), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*(cell(value) if isinstance(value, str) else value for value in row))
    console().print(table)


def with_progress(items: Sequence[T], label: Callable[[T], str]) -> Iterator[T]:
    """Yield the items, while a terminal shows a progress bar with the current item's label."""
    columns = *Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn()
    quiet = not sys.stderr.isatty()
    options = {"transient": True, "disable": quiet, "redirect_stdout": sys.stdout.isatty()}
    with Progress(*columns, console=Console(stderr=True), **options) as progress:  # type: ignore[arg-type]
        task = progress.add_task("", total=len(items))
        for done, item in enumerate(items):
            progress.reset(task, completed=done, description=label(item))
            yield item

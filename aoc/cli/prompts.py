"""Questions at a terminal, other than those of `aoc watch`."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from aoc.system import drop_typed_keys


def confirm(question: str) -> bool:
    """Ask for a yes. One that was typed before the question is not for it."""
    drop_typed_keys()
    with _reraising_ctrl_c():
        return typer.confirm(question, default=False, err=True)


def ask_line(question: str) -> str:
    """Ask for a line, which may be empty. A command that was typed ahead is dropped."""
    drop_typed_keys()
    with _reraising_ctrl_c():
        return str(typer.prompt(question, default="", show_default=False, err=True)).strip()


def ask_secret(question: str) -> str:
    """Ask for a line that is not shown, and that may be empty."""
    with _reraising_ctrl_c():
        return str(typer.prompt(question, "", hide_input=True, show_default=False, err=True))


@contextmanager
def _reraising_ctrl_c() -> Iterator[None]:
    """typer would turn Ctrl-C into the exit status of a failure."""
    try:
        yield
    except typer.Abort as abort:
        if isinstance(abort.__context__, KeyboardInterrupt):
            typer.echo(err=True)
            raise KeyboardInterrupt from None
        raise

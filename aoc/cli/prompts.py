"""Prompts at a terminal. `aoc watch` has its own, since it reads keys itself."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from aoc.system import drop_typed_keys


def confirm(question: str) -> bool:
    """Ask a yes-or-no question. Keys that were typed before the question are dropped."""
    drop_typed_keys()
    with _reraising_ctrl_c():
        return typer.confirm(question, default=False, err=True)


def ask_line(question: str) -> str:
    """Ask for a line, which may be empty. Keys that were typed before the question are dropped."""
    drop_typed_keys()
    with _reraising_ctrl_c():
        return str(typer.prompt(question, default="", show_default=False, err=True)).strip()


def ask_secret(question: str) -> str:
    """Ask for a line without echoing it. The line may be empty."""
    with _reraising_ctrl_c():
        return str(typer.prompt(question, "", hide_input=True, show_default=False, err=True))


@contextmanager
def _reraising_ctrl_c() -> Iterator[None]:
    """Raise KeyboardInterrupt for Ctrl-C at a prompt, which typer would report as a failure."""
    try:
        yield
    except typer.Abort as abort:
        if isinstance(abort.__context__, KeyboardInterrupt):
            typer.echo(err=True)
            raise KeyboardInterrupt from None
        raise

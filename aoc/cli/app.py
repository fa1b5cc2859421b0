"""The typer application."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperArgument, TyperCommand

from aoc import system
from aoc.base.errors import Failure, Interrupted
from aoc.base.terminal import prepare_streams
from aoc.cli.output import notice

if TYPE_CHECKING:
    from aoc.actions.solving import InPlace

COMMANDS = [
    "run",
    "init",
    "login",
    "new",
    "read",
    "examples",
    "watch",
    "compare",
    "submit",
    "fetch",
    "show",
    "status",
    "bench",
    "readme",
    "leaderboard",
]


class _Command(TyperCommand):
    """A command whose help shows its arguments by name, without typer's brackets and types."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*(str(argument.metavar) for argument in self._arguments()), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        if arguments := self._arguments():
            with formatter.section("Arguments"):
                formatter.write_dl([(argument.metavar, argument.help) for argument in arguments])
        for argument in arguments:
            argument.hidden = True
        super().format_options(ctx, formatter)

    def _arguments(self) -> list[TyperArgument]:
        return [param for param in self.params if isinstance(param, TyperArgument)]


def run_command(arguments: list[str], *, in_place: "InPlace" = None) -> None:
    """Run a command line and exit with its status. Print expected errors with no traceback.

    With `in_place`, days run in this process, where a debugger or a notebook can see them.
    """
    prepare_streams()
    system.enable_escape_sequences()
    system.resume_terminal_calls()
    try:
        _build_app(arguments)(arguments, obj=in_place)
    except Failure as error:
        notice(str(error))
        sys.exit(error.exit_status)
    except OSError as error:
        notice(f"{error.filename or 'Error'}: {error.strerror or error}.")
        sys.exit(1)
    except Interrupted as interrupt:
        notice(str(interrupt))
        sys.exit(130)
    except KeyboardInterrupt:
        sys.exit(130)


def _build_app(arguments: list[str]) -> typer.Typer:
    """Build the typer application. To start faster, it has only the called command, if any."""
    called_names = [name for name in arguments[:1] if name in COMMANDS]
    app = typer.Typer(
        add_completion=not called_names,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,  # They would show the token among the locals.
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog="Example: aoc run 2024 4")(_no_options if called_names else _options)
    for name in called_names or COMMANDS:
        module = import_module(f"aoc.cli.commands.{name}")
        settings = getattr(module, "CONTEXT_SETTINGS", None)
        epilog = f"Example: {module.EXAMPLE}"
        app.command(name, cls=_Command, epilog=epilog, context_settings=settings)(module.command)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"aoc-workbench {version('aoc-workbench')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Fetch, solve and submit Advent of Code puzzles."""


def _no_options() -> None:
    """Do nothing. Without a callback, typer would treat a lone command as the whole program."""

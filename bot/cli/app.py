"""The `lurcher` command. Each module in `commands/` adds to it through a Typer named `app`."""

import importlib
import inspect
import io
import pkgutil
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import commands
from bot.outputs import explain
from bot.userfiles import UserError


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"lurcher {version('lurcher')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def _keep_summaries_whole(app: typer.Typer) -> None:
    """Or the list of commands cuts each one off at the end of its line."""
    for command in app.registered_commands:
        text = command.help or inspect.getdoc(command.callback) or ""
        command.short_help = command.short_help or text.partition("\n\n")[0]


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Lurcher, a Zerg bot for StarCraft: Brood War.",
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        rich_markup_mode=None,  # Rich's help gives every flag a type, as if it took a value
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        if hasattr(module, "app"):
            # An unnamed Typer adds its commands at the top level, a named one adds a group.
            app.add_typer(module.app)
            _keep_summaries_whole(module.app)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may be beyond the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_app()(prog_name="lurcher")
    except UserError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(explain(error))

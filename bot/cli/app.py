"""The `lurcher` command. Each module in `commands/` adds to it through a Typer named `app`."""

import importlib
import io
import pkgutil
import sys
from pathlib import Path

import typer

from bot.cli import commands
from bot.userfiles import UserError, printable


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Lurcher, a Zerg bot for StarCraft: Brood War.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        if hasattr(module, "app"):
            # An unnamed Typer adds its commands at the top level, a named one adds a group.
            app.add_typer(module.app)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may be beyond the console's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_app()(prog_name="lurcher")
    except UserError as error:
        sys.exit(str(error))
    except OSError as error:
        place = f"{Path(error.filename).absolute()}: " if error.filename else ""
        sys.exit(printable(f"{place}{error.strerror or error}"))

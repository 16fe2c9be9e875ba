"""`lurcher new`"""

import keyword
import os
import re
import shlex
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from bot.userfiles import UserError, printable

app = typer.Typer()

_TEMPLATE = Path(__file__).parents[1] / "project"
_SPECIAL = ("conftest", "null")  # to pytest, and to YAML


@app.command()
def new(
    folder: Annotated[
        Path, typer.Argument(metavar="NAME", help="The folder to make, which names the plugin.")
    ],
) -> None:
    """Make a project for your own bot: a config, a plugin, an opening and tests."""
    name = _module_name(Path(os.path.abspath(folder)).name)  # noqa: PTH100 (it also drops "..")
    words = {"name": name, "opening": f"{name.replace('_', ' ')} hydra den"}
    files = {
        folder / str(path.relative_to(_TEMPLATE).with_suffix("")).replace("NAME", name): path
        for path in sorted(_TEMPLATE.rglob("*.in"))
    }
    if taken := next(filter(os.path.lexists, files), None):
        raise UserError(printable(f"{taken} exists already. Choose another name."))
    for target, source in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
        typer.echo(printable(f"Wrote {target}"))
    typer.echo(printable(f"Next: cd {shlex.quote(str(folder))}"))
    typer.echo("      lurcher play --config config.yaml --enemy protoss")


def _module_name(written: str) -> str:
    name = re.sub(r"[\s.-]+", "_", written.strip().lower())
    if not re.fullmatch(r"[^\W\d_]\w{0,23}", name):
        wanted = "up to 24 letters, digits, spaces, - and _, starting with a letter"
        raise UserError(printable(f"'{written}' cannot name a plugin, which takes {wanted}."))
    # A bare folder of that name is found too, but has no origin.
    is_module = (spec := find_spec(name)) is not None and spec.origin is not None
    if is_module or keyword.iskeyword(name) or name in _SPECIAL:
        raise UserError(printable(f"Python has its own use for '{name}'. Choose another name."))
    return name

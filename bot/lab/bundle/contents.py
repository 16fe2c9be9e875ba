"""Lurcher's own part of a bundle: its code, config, openings and what it has learned."""

import compileall
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from py_compile import PycInvalidationMode

import yaml
from pydantic import ValidationError

import bot
from bot.settings import Settings, load_settings, shipped_folder
from bot.strategy.learning.history import History
from bot.strategy.learning.store import MAX_FILE_BYTES
from bot.strategy.openings.book import Book
from bot.userfiles import UserError

NOT_FOR_PLAYING = ("cli", "lab", "practice", "shipped", "__main__.py")


def add_code(folder: Path, name: str) -> None:
    ignored = shutil.ignore_patterns(*NOT_FOR_PLAYING, "__pycache__")
    shutil.copytree(Path(bot.__file__).parent, folder / "bot", ignore=ignored)
    script = (
        "@echo off",
        "rem SSCAIT does not start this in the StarCraft folder, where bwapi-data is.",
        'cd /d "%~dp0..\\.."',
        f'"%~dp0{name}.exe" -B -X utf8 -m bot.runner.ladder',
    )
    (folder / "run_proxy.bat").write_text("\n".join(script) + "\n", "ascii", newline="\r\n")


def compile_all(folder: Path) -> None:
    """A ladder unpacks afresh for each game, and allows no writing there.

    The bytecode is tied to its source by hash, since copying changes a file's time.
    """
    mode = PycInvalidationMode.CHECKED_HASH
    if not compileall.compile_dir(folder, quiet=1, stripdir=folder, invalidation_mode=mode):
        raise UserError("Some Python files do not compile: see above.")


def add_config(folder: Path, settings: Settings) -> None:
    """One file with every setting. It names no folders, as `add_openings` has gathered them."""
    wanted = settings.model_dump(mode="json")
    wanted["openings"]["folders"] = []
    if wanted == load_settings().model_dump(mode="json"):
        shutil.copyfile(shipped_folder() / "config.yaml", folder / "config.yaml")  # with comments
    else:
        text = yaml.safe_dump(wanted, sort_keys=False, allow_unicode=True)
        (folder / "config.yaml").write_text(text, encoding="utf-8")


def add_openings(folder: Path, book: Book) -> None:
    taken = set()
    for file in filter(None, (opening.path for opening in book.openings)):
        # A file's name can be its opening's, so two of a name go into different subfolders.
        places = (Path(str(number or ""), file.name) for number in count())
        place = next(place for place in places if str(place).casefold() not in taken)
        taken.add(str(place).casefold())
        (folder / "openings" / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / "openings" / place)


def add_learned(folder: Path, source: Path) -> None:
    """Opponents' files from anywhere under `source`; of two with one name, that with more games."""
    found = []
    for path in source.rglob("*.json"):
        with suppress(ValidationError), path.open("rb") as file:
            found.append((History.model_validate_json(file.read(MAX_FILE_BYTES)).played, path))
    if not found:
        raise UserError(f"{source}: no learning files here. Name a bwapi-data or gauntlet folder.")
    for _, path in sorted(found):
        shutil.copyfile(path, folder / path.name)

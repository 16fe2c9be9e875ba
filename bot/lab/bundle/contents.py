"""Lurcher's own part of a bundle: its code, config, book and what it has learned."""

import compileall
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from py_compile import PycInvalidationMode

import yaml

import bot
from bot.lab.bundle import plugins
from bot.plugins.sources import find_sources
from bot.settings import Settings, load_settings, shipped_folder
from bot.strategy.learning import store
from bot.strategy.openings.book import Book
from bot.userfiles import UserError, printable

NOT_FOR_PLAYING = ("cli", "lab", "practice", "shipped", "__main__.py", "testing.py")

_LOAD_AS_A_LADDER = """
import sys
sys.path.insert(0, sys.argv[1])
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError
try:
    load_book(load_settings())
except UserError as error:
    sys.exit(str(error))
"""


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
    """One file with every setting. It names no folders, as `add_book` has gathered them, and
    names the plugins where `add_plugins` has put them."""
    wanted = settings.model_dump(mode="json")
    wanted["openings"]["folders"] = []
    wanted["plugins"] = list(map(plugins.entry_for, find_sources(settings)))
    if wanted == load_settings().model_dump(mode="json"):
        shutil.copyfile(shipped_folder() / "config.yaml", folder / "config.yaml")  # with comments
    else:
        text = yaml.safe_dump(wanted, sort_keys=False, allow_unicode=True)
        (folder / "config.yaml").write_text(text, encoding="utf-8")


def add_book(folder: Path, book: Book) -> None:
    _gather(folder / "openings", (opening.path for opening in book.openings))
    _gather(folder / "plans", (plan.path for plan in book.plans))


def _gather(folder: Path, files: Iterable[Path | None]) -> None:
    taken = set()
    for file in filter(None, files):
        # A file's name can be its opening's or plan's, so two of a name get different subfolders.
        places = (Path(str(number or ""), file.name) for number in count())
        place = next(place for place in places if str(place).casefold() not in taken)
        taken.add(str(place).casefold())
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place)


def check_loads(folder: Path) -> None:
    """The packed code reads the packed files, in a process that knows nothing of the originals."""
    command = [sys.executable, "-B", "-X", "utf8", "-c", _LOAD_AS_A_LADDER, str(folder)]
    trial = subprocess.run(
        command, cwd=folder.parent, capture_output=True, encoding="utf-8", errors="replace"
    )
    if trial.returncode:
        faults = trial.stderr.strip().replace(f"{folder}{os.sep}", "AI/")
        raise UserError(f"The bundled bot would not start:\n{faults}")


def add_learned(folder: Path, source: Path) -> None:
    """Opponents' files from anywhere under `source`, with the copies of each merged."""
    holders = {path.parent.relative_to(source) for path in source.rglob("*.json")}
    places = sorted(str(place) for place in holders if not _is_the_other_sides(source, place))
    stems = store.stems_in(source, places)
    if not stems:
        raise UserError(f"{source}: no learning files here. Name a bwapi-data or gauntlet folder.")
    faults = []
    for stem in stems:
        found = store.find(source, stem, places)
        if found.history:
            store.save(found.history, folder / f"{stem}.json")
        else:
            faults += [printable(f"{path}: {why}") for path, why in found.unreadable.items()]
    if faults:
        raise UserError("\n".join([*faults, "Mend these learning files, or move them away."]))


def _is_the_other_sides(source: Path, place: Path) -> bool:
    """A gauntlet's opponent may be another Lurcher, whose files record its games against us."""
    return place.match("opponent/read") and (source.resolve() / place).match("learning/*/*/*")

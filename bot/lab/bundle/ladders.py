"""Each ladder's layout."""

import json
import re
import shutil
import tempfile
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.lab.bundle import archives, contents, plugins, runtime
from bot.lab.bundle.binaries import BWAPI_SOURCE, check_bwapi
from bot.lab.bundle.systems import WINDOWS_7, WINDOWS_10, WINE_8
from bot.outputs import check_replaceable, naming, write_whole
from bot.plugins.sources import find_sources
from bot.settings import Settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError


class Ladder(StrEnum):
    BASIL = "basil"
    SSCAIT = "sscait"
    AIIDE = "aiide"
    SC_DOCKER = "sc-docker"


SYSTEMS = {
    Ladder.BASIL: WINE_8,
    Ladder.SSCAIT: WINDOWS_7,
    Ladder.AIIDE: WINDOWS_10,
    Ladder.SC_DOCKER: WINE_8,
}


@dataclass(frozen=True)
class Order:
    ladder: Ladder
    settings: Settings
    python: Path | None
    bwapi: Path | None = None
    wheels: Path | None = None
    learned: Path | None = None
    name: str = "Lurcher"
    bits: int = 32


def make_bundle(order: Order, out: Path) -> list[Path]:
    """The ZIPs written: `out`, and a second where the ladder has an upload for `read/`."""
    python = _check(order)
    inputs = [path for path in (python, order.bwapi) if path]
    check_replaceable(out, "a Lurcher bundle", archives.is_bundle, inputs)
    upload = None
    if order.learned and order.ladder == Ladder.SSCAIT:
        upload = out.with_stem(f"{out.stem}-read")
        check_replaceable(upload, "a ZIP of learned files", archives.is_learned_files, inputs)
    with tempfile.TemporaryDirectory() as scratch, naming(Path(scratch)):
        home = Path(scratch, "stage", order.name)
        _fill(order, python, home, Path(scratch, "ours").resolve())
        packed = {out: archives.pack(_arrange(order, home))}
        if upload:
            packed[upload] = archives.pack(home / "read")
    out.parent.mkdir(parents=True, exist_ok=True)
    for target, content in packed.items():
        write_whole(target, content)
    return list(packed)


def _check(order: Order) -> Path:
    faults = []
    system = SYSTEMS[order.ladder]
    # The name goes into file names and a batch file, and BASIL skips any path with "BWAPI" in it.
    if not re.fullmatch(r"(?!.*BWAPI|(?i:python))[A-Za-z0-9][A-Za-z0-9_-]{0,23}", order.name):
        faults.append(
            "--name takes up to 24 letters, digits, - and _, without BWAPI or a leading python."
        )
    elif not archives.windows_allows(order.name) or system.has(f"{order.name.lower()}.dll"):
        faults.append(f"Windows has its own use for '{order.name}': choose another --name.")
    if order.bits == 64 and not system.runs_64_bit:
        faults.append(f"{order.ladder} runs only 32-bit programs: leave out --win64.")
    elif order.python is None:
        faults.append(f"--python ZIP is needed. {runtime.python_advice(system, order.bits)}")
    if order.bwapi is None and order.ladder != Ladder.AIIDE:  # AIIDE brings its own
        faults.append(f"--bwapi DLL is needed. Take BWAPI.dll from {BWAPI_SOURCE}")
    if faults or order.python is None:
        raise UserError("\n".join(faults))
    if order.bwapi:
        check_bwapi(order.bwapi)
    return order.python


def _fill(order: Order, python: Path, home: Path, ours: Path) -> None:
    """Make `home` what a ladder copies to `bwapi-data`."""
    book = load_book(order.settings, strict=True)
    ai, system = home / "AI", SYSTEMS[order.ladder]
    for folder in (ai, home / "read", home / "write", ours):
        folder.mkdir(parents=True)
    if order.learned:
        contents.add_learned(home / "read", order.learned)
        shutil.copytree(home / "read", ai / "learned")  # not every ladder lets a ZIP fill read/
    runtime.add_interpreter(python, ai, order.name, system, order.bits)
    runtime.add_libraries(ai, order.wheels, system, order.bits)
    # Tried apart from the interpreter, whose modules a Windows Python would take for its own.
    contents.add_code(ours, order.name)
    contents.add_config(ours, order.settings)
    contents.add_book(ours, book)
    sources = find_sources(order.settings)
    plugins.check_imports(sources, ours, ai / runtime.PACKAGES)
    plugins.add_plugins(ours, sources)
    contents.check_loads(ours)
    shutil.copytree(ours, ai, dirs_exist_ok=True)
    contents.compile_all(ai)


def _arrange(order: Order, home: Path) -> Path:
    """Add what only this ladder asks for, and return the folder that is the root of its ZIP."""
    ai = home / "AI"
    if order.ladder == Ladder.AIIDE:
        (ai / f"{order.name}.dll").touch()  # required, though a proxy bot's is empty
        return home.parent
    assert order.bwapi
    if order.ladder == Ladder.SC_DOCKER:
        shutil.copyfile(order.bwapi, home / "BWAPI.dll")
        entry = {"name": order.name, "race": "Zerg", "botType": "EXE"}
        (home / "bot.json").write_text(json.dumps(entry, indent=2), encoding="ascii")
        return home
    shutil.copyfile(order.bwapi, ai / "BWAPI.dll")
    return ai  # BASIL and SSCAIT unpack the whole ZIP there

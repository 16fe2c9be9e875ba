"""Each ladder's layout."""

import json
import re
import shutil
import tempfile
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.lab.bundle import contents, runtime
from bot.lab.bundle.binaries import BWAPI_SOURCE, check_bwapi
from bot.settings import Settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError

MAX_ZIP_BYTES = 100_000_000


class Ladder(StrEnum):
    BASIL = "basil"
    SSCAIT = "sscait"
    AIIDE = "aiide"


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
    """The ZIPs written: `out`, and a second where the ladder takes learned files separately."""
    python = _check(order)
    book = load_book(order.settings)
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, "stage")
        home = stage / order.name
        ai, read = home / "AI", home / "read"
        for folder in (ai, read, home / "write"):
            folder.mkdir(parents=True)
        if order.learned:
            contents.add_learned(read, order.learned)
        runtime.add_interpreter(python, ai, order.name, order.bits)
        runtime.add_libraries(ai, order.wheels, order.bits)
        contents.add_code(ai, order.name)
        contents.add_config(ai, order.settings)
        contents.add_openings(ai, book)
        contents.compile_all(ai)

        archives = {out: _arrange(order, home)}
        if order.learned and order.ladder == Ladder.SSCAIT:
            archives[out.with_stem(f"{out.stem}-read")] = read
        for target, root in archives.items():
            _pack(root, Path(scratch, "packed"), target)
    return list(archives)


def _check(order: Order) -> Path:
    faults = []
    # The name goes into file names and a batch file, and BASIL skips any path with "BWAPI" in it.
    if not re.fullmatch(r"(?!.*BWAPI|(?i:python))[A-Za-z0-9][A-Za-z0-9_-]{0,23}", order.name):
        faults.append(
            "--name takes up to 24 letters, digits, - and _, without BWAPI or a leading python."
        )
    if order.ladder == Ladder.SSCAIT and order.bits != 32:
        faults.append("SSCAIT runs 32-bit Windows, so its bundle cannot be 64-bit.")
    if order.python is None:
        faults.append(f"--python ZIP is needed. Download {runtime.python_source(order.bits)}")
    if order.bwapi is None and order.ladder != Ladder.AIIDE:  # AIIDE brings its own
        faults.append(f"--bwapi DLL is needed. Take BWAPI.dll from {BWAPI_SOURCE}")
    if faults or order.python is None:
        raise UserError("\n".join(faults))
    if order.bwapi:
        check_bwapi(order.bwapi)
    return order.python


def _arrange(order: Order, home: Path) -> Path:
    """Add what only this ladder asks for, and return the folder that is the root of its ZIP."""
    if order.ladder == Ladder.AIIDE:
        (
            home / "AI" / f"{order.name}.dll"
        ).touch()  # required, though a proxy bot's is never loaded
        return home.parent
    assert order.bwapi
    root = home if order.ladder == Ladder.BASIL else home / "AI"
    shutil.copyfile(order.bwapi, root / "BWAPI.dll")
    if order.ladder == Ladder.BASIL:
        entry = {"name": order.name, "race": "Zerg", "botType": "EXE"}
        if order.bits == 64:
            entry["wineArchitecture"] = "win64"
        (root / "bot.json").write_text(json.dumps(entry, indent=2), encoding="ascii")
    return root


def _pack(root: Path, draft: Path, target: Path) -> None:
    packed = Path(shutil.make_archive(str(draft), "zip", root))
    if (size := packed.stat().st_size) >= MAX_ZIP_BYTES:
        limit = MAX_ZIP_BYTES // 10**6
        raise UserError(f"The bundle would be {size / 1e6:.0f} MB, and must be under {limit} MB.")
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(packed, target)

"""A drill on a real map: its ground and neutral units, with ours and theirs put down on it."""

import struct
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, product
from math import hypot
from pathlib import Path

from bot.bwapi.commands import NO_TARGET, UnitCommand, send_unit_commands
from bot.bwapi.game import Game
from bot.bwapi.ids import Action, UnitType
from bot.production.placement import Footprint
from bot.rules.geometry import TILE, WALK_CELL, Point, towards
from bot.userfiles import UserError
from bot.world.unit import Unit
from scripts.drills.mpq import archive
from scripts.drills.scenario import US, Placed, Scenario

from .geometry import box
from .natural import Natural

_SCENARIO = "staredit/scenario.chk"
_HEADING = struct.Struct("<4si")
_UNIT = struct.Struct("<4xHHH4xHB3xI12x")  # x, y, type, what is set, owner, resources
_SETS_RESOURCES = 0x10
_NEUTRAL = 11
_START_LOCATION = 214
_BANK = 5000


@dataclass(frozen=True)
class OnMap(Scenario):
    """We have money. An extractor takes the place of the geyser under it."""

    file: Path = Path()

    def map_file(self) -> bytes:
        real = _sections(self.file.read_bytes())
        sections = _sections(Scenario(()).map_file())
        sections |= {name: real[name] for name in (b"DIM ", b"ERA ", b"MTXM", b"THG2")}
        width, height = struct.unpack("<HH", real[b"DIM "])
        sections[b"MASK"] = b"\xff" * (width * height)
        sections[b"UNIT"] = self._units(real[b"UNIT"])
        sections[b"TRIG"] = _money_trigger()
        chk = b"".join(_HEADING.pack(name, len(body)) + body for name, body in sections.items())
        return archive(_SCENARIO.replace("/", "\\"), chk)

    def _units(self, real: bytes) -> bytes:
        tapped = {unit.pos for unit in self.units if unit.kind == UnitType.EXTRACTOR}
        records = [
            _UNIT.pack(x, y, kind, sets, owner, amount)
            for x, y, kind, sets, owner, amount in _UNIT.iter_unpack(real)
            if (owner == _NEUTRAL or kind == _START_LOCATION) and (x, y) not in tapped
        ]
        for owner, kind, (x, y), _ in self.units:
            sets = _SETS_RESOURCES if kind == UnitType.EXTRACTOR else 0
            records.append(_UNIT.pack(int(x), int(y), kind, sets, owner, _BANK))
        return b"".join(records)


def _sections(map_file: bytes) -> dict[bytes, bytes]:
    with tempfile.TemporaryDirectory(prefix="walls-") as folder:
        Path(folder, "map.mpq").write_bytes(map_file)
        try:
            subprocess.run(["smpq", "-xq", "map.mpq", _SCENARIO], cwd=folder, check=True)
            chk = Path(folder, _SCENARIO).read_bytes()
        except (OSError, subprocess.CalledProcessError) as error:
            raise UserError(f"The smpq program is needed to unpack a map: {error}") from error
    sections: dict[bytes, bytes] = {}
    at = 0
    while at + _HEADING.size <= len(chk):
        name, size = _HEADING.unpack_from(chk, at)
        at += _HEADING.size
        body, old = chk[at : at + size], sections.get(name, b"")
        # A repeated list of units adds to the first. Any other section is written over it.
        sections[name] = old + body if name in (b"UNIT", b"THG2") else body + old[size:]
        at += max(size, 0)
    return sections


def _money_trigger() -> bytes:
    always, set_resources, set_to, both, everyone = 22, 26, 7, 2, 17
    condition = struct.pack("<15xB4x", always)
    action = struct.pack("<16xIIHBB4x", US, _BANK, both, set_resources, set_to)
    players = bytes(everyone) + b"\1"
    return condition.ljust(320, b"\0") + action.ljust(2052, b"\0") + players.ljust(28, b"\0")


def standing(buildings: Iterable[Footprint]) -> list[Placed]:
    """Finished, with each creep colony a sunken."""
    sunken = {int(UnitType.CREEP_COLONY): int(UnitType.SUNKEN_COLONY)}
    return [Placed(US, sunken.get(each.kind, each.kind), each.center) for each in buildings]


def placed(natural: Natural, owner: int, kind: int, point: Point) -> Placed:
    """The game moves apart units that overlap, but refuses a map with one that touches a cliff."""

    def fits(at: Point) -> bool:
        left, top, right, bottom = (edge // WALK_CELL for edge in box(kind, at))
        return bool(natural.terrain.walkable[left : right + 1, top : bottom + 1].all())

    nudges = product(range(-2 * TILE, 2 * TILE, 2), repeat=2)
    spots = ((point[0] + dx, point[1] + dy) for dx, dy in sorted(nudges, key=lambda d: hypot(*d)))
    return Placed(owner, kind, next(filter(fits, spots)))


def drones(natural: Natural, count: int) -> list[Placed]:
    home = natural.base.center
    patches = islice(cycle(natural.base.minerals), count)
    return [placed(natural, US, UnitType.DRONE, towards(p.center, home, 2 * TILE)) for p in patches]


def order(
    game: Game,
    unit: Unit,
    action: Action,
    point: Point = (0, 0),
    target: int = NO_TARGET,
    extra: int = 0,
) -> None:
    x, y = map(int, point)
    send_unit_commands(game.block, [UnitCommand(action, unit.id, target, x, y, extra)])


def near(units: Iterable[Unit], natural: Natural, *kinds: int) -> list[Unit]:
    """The units of these kinds that have this natural as their nearest."""
    terrain = natural.terrain
    bases: Sequence[Point] = [base.center for s in terrain.starts if (base := terrain.natural(s))]
    return [
        unit
        for unit in units
        if unit.type in kinds
        and min(bases, key=lambda base: terrain.distance(unit.pos, base)) == natural.base.center
    ]

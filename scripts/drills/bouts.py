"""One fight: who takes part, and where they stand."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil, sqrt

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.rules.geometry import TILE, Point
from bot.rules.profile import profile_of, value_of

from .scenario import THEM, US, Arena, Ground, Placed

Army = Mapping[UnitType, int]

GARRISON = 4
FRONT = (280, 360)  # from the middle of the arena
SIDEWAYS = 96
ELBOW_ROOM = (6, 20)
COLUMN_FILES = 2
ENERGY_PERCENT = 75
MINEFIELD = (0, 240), (-200, 200)  # from the middle of the arena
HELD_FROM = 300  # against a hold, the enemy starts this much further off
STAGEHANDS = frozenset(
    {
        UnitType.OBSERVER,
        UnitType.OVERLORD,
        UnitType.PYLON,
        UnitType.SPIDER_MINE,
        UnitType.SUPPLY_DEPOT,
    }
)
"""Neither side's score counts these."""
_WITHOUT_BULLETS = (UnitType.ZERGLING, UnitType.ZEALOT, UnitType.ULTRALISK, UnitType.MEDIC)
_NO_UPGRADES = [0] * 63


def price(kind: int) -> float:
    """Minerals and gas. A bunker's marines are counted as themselves."""
    return UNITS[kind].minerals if kind == UnitType.BUNKER else value_of(kind)


def cost(army: Army) -> float:
    garrisons = army.get(UnitType.BUNKER, 0) * GARRISON * price(UnitType.MARINE)
    return garrisons + sum(price(kind) * count for kind, count in army.items())


def is_rooted(army: Army) -> bool:
    return any(UNITS[kind].building or kind == UnitType.SIEGED_TANK for kind in army)


@dataclass(frozen=True)
class Rules:
    focus_fire: bool = False  # the enemy picks the weakest in range
    walled: bool = False  # two depots close the gap of a choke
    holding: bool = False  # our side is to hold its ground, and the enemy has further to come
    column: bool = False  # our side starts as it would arrive from a march
    blind: bool = False  # the enemy has no detector, and runs once a lurker has fired
    mines: int = 0
    overlord: float | None = None  # where ours starts, in pixels past the middle of the arena


@dataclass(frozen=True)
class Bout:
    ours: Army
    theirs: Army
    seed: int
    ground: Ground = Ground.OPEN
    rules: Rules = field(default_factory=Rules)

    @property
    def shooters(self) -> int:
        """Units whose attacks are bullets to the engine."""
        counts = [*self.ours.items(), *self.theirs.items()]
        return sum(count for kind, count in counts if kind not in _WITHOUT_BULLETS)

    def placed(self, arena: Arena) -> Iterator[Placed]:
        rng, rules = random.Random(self.seed), self.rules
        further = HELD_FROM * rules.holding
        yield from _formation(self.ours, US, arena, rng, column=rules.column)
        yield from _formation(self.theirs, THEM, arena, rng, further)
        if UnitType.LURKER in self.ours and not rules.blind:
            yield Placed(THEM, UnitType.OBSERVER, arena.at(FRONT[0] + further, 0))
        if rules.overlord is not None:
            yield Placed(US, UnitType.OVERLORD, arena.at(rules.overlord, 0))
        for _ in range(rules.mines):
            spot = arena.at(*(rng.uniform(*span) for span in MINEFIELD))
            yield Placed(THEM, UnitType.SPIDER_MINE, spot)
        if rules.walled:
            for dy in (-TILE, TILE):
                yield Placed(THEM, UnitType.SUPPLY_DEPOT, arena.at(TILE / 2, dy))


def _formation(
    army: Army,
    owner: int,
    arena: Arena,
    rng: random.Random,
    further: float = 0,
    *,
    column: bool = False,
) -> Iterator[Placed]:
    """Buildings in front, and behind them a block of each kind, the shortest range first."""
    back = 1 if owner == THEM else -1
    depth, middle = further + rng.uniform(*FRONT), rng.uniform(-SIDEWAYS, SIDEWAYS)

    def at(dx: float, dy: float) -> Point:
        return arena.at(back * dx, middle + dy)

    buildings = [kind for kind in army if UNITS[kind].building for _ in range(army[kind])]
    for index, kind in enumerate(buildings):
        across = (index - (len(buildings) - 1) / 2) * 3 * TILE
        yield Placed(owner, kind, _on_tiles(at(depth, across), kind))
        if kind == UnitType.PHOTON_CANNON:
            pylon = UnitType.PYLON
            yield Placed(owner, pylon, _on_tiles(at(depth + 2 * TILE, across), pylon))
    depth += 4.5 * TILE * bool(buildings)
    mobile = {kind: count for kind, count in army.items() if not UNITS[kind].building}
    if bunkers := army.get(UnitType.BUNKER):
        mobile[UnitType.MARINE] = mobile.get(UnitType.MARINE, 0) + GARRISON * bunkers
    for kind in sorted(mobile, key=_place_in_line):
        spec, count = UNITS[kind], mobile[kind]
        pitch = max(spec.left + spec.right, spec.up + spec.down) + rng.uniform(*ELBOW_ROOM)
        abreast = COLUMN_FILES if column else ceil(sqrt(2 * count))
        for index in range(count):
            rank, file = divmod(index, abreast)
            point = at(depth + rank * pitch, (file - (abreast - 1) / 2) * pitch)
            yield Placed(owner, kind, point, ENERGY_PERCENT)
        depth += ceil(count / abreast) * pitch + TILE / 2


def _place_in_line(kind: UnitType) -> float:
    profile = profile_of(kind, _NO_UPGRADES)
    return profile.reach if profile.armed else 5 * TILE


def _on_tiles(point: Point, kind: UnitType) -> Point:
    spec = UNITS[kind]
    x, y = (round(value / TILE) * TILE for value in point)
    return x + spec.tile_width % 2 * TILE / 2, y + spec.tile_height % 2 * TILE / 2

"""A natural with its wall, as the placer hands it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import process_time

import numpy as np

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.production.placement import Footprint, Placer, Style
from bot.production.placement.wall.yard import CREEP_REACH, footprint
from bot.rules.geometry import TILE, Point, Tile, towards
from bot.world.terrain import Base, Terrain, analyse

_EVOLUTION, _DEN = UnitType.EVOLUTION_CHAMBER, UnitType.HYDRALISK_DEN
SUNKENS = [(UnitType.CREEP_COLONY, Style.FRONT)] * 2
WALL = [(kind, Style.WALL) for kind in (UnitType.HATCHERY, _EVOLUTION, _DEN, _EVOLUTION)]
CROWD = [
    (UnitType.CREEP_COLONY, Style.SPORE),
    (UnitType.CREEP_COLONY, Style.FRONT),
    (UnitType.CREEP_COLONY, Style.CHOKE),
    (UnitType.HATCHERY, Style.MACRO),
    (UnitType.SPIRE, Style.TECH),
    (UnitType.CREEP_COLONY, Style.FRONT),
] * 2


@dataclass(frozen=True)
class Natural:
    terrain: Terrain
    start: Base
    base: Base
    gap_ends: tuple[Point, Point] | None
    sunkens: list[Footprint]
    wall: list[Footprint]
    crowd: list[Footprint]  # what else a long game might put there
    setup_seconds: float  # of processor time, to make the placer
    site_seconds: float  # for its slowest answer

    @property
    def hatchery(self) -> Footprint:
        return footprint(UnitType.HATCHERY, self.base.tile)

    @property
    def rivals(self) -> list[Base]:
        return [start for start in self.terrain.starts if start is not self.start]

    def across_the_gap(self, units: int) -> list[Point]:
        assert self.gap_ends
        a, b = self.gap_ends
        width = float(np.hypot(a[0] - b[0], a[1] - b[1]))
        return [towards(a, b, width * (index + 0.5) / units) for index in range(units)]


def naturals(game: Game) -> Iterator[Natural]:
    """Each start's, as if it were ours. It writes to the game's block."""
    terrain = analyse(game)
    for start in terrain.starts:
        if base := terrain.natural(start):
            yield _built_up(game, terrain, start, base)


def _built_up(game: Game, terrain: Terrain, start: Base, base: Base) -> Natural:
    game.me.row["startLocationX"], game.me.row["startLocationY"] = start.tile
    game.creep[:] = False
    fertile = game.buildable & np.roll(game.buildable, -1, axis=1)
    xs, ys = np.indices(fertile.shape) * TILE + TILE / 2
    began = process_time()
    placer = Placer(terrain, game)
    seconds = [process_time() - began]
    taken: list[Footprint] = []

    def put(kind: UnitType, tile: Tile) -> Footprint:
        taken.append(building := footprint(kind, tile))
        if UNITS[kind].spreads_creep:
            (x, y), (across, down) = building.center, CREEP_REACH
            game.creep |= fertile & (np.hypot((xs - x) / across, (ys - y) / down) <= 1)
        return building

    def build(orders: list[tuple[UnitType, Style]]) -> Iterator[Footprint]:
        for kind, style in orders:
            began = process_time()
            tile = placer.site(kind, base, style, taken)
            seconds.append(process_time() - began)
            if tile:
                yield put(kind, tile)

    put(UnitType.HATCHERY, base.tile)
    sunkens, wall, crowd = (list(build(orders)) for orders in (SUNKENS, WALL, CROWD))
    plan = placer.wall(base)
    ends = plan.gap_ends if plan else None
    return Natural(terrain, start, base, ends, sunkens, wall, crowd, seconds[0], max(seconds[1:]))

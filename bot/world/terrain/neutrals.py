"""The neutral units that stand still: resources, buildings and eggs."""

from dataclasses import dataclass

import numpy as np

from bot.bwapi.game import Game
from bot.bwapi.ids import EventType, UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.rules.geometry import TILE, WALK_CELL, Point, Tile, footprint_tile

Window = tuple[slice, slice]
"""A rectangle of a grid."""

_EGGS = (UnitType.EGG, UnitType.LURKER_EGG)


@dataclass(frozen=True, slots=True)
class Neutral:
    id: int
    spec: UnitSpec
    center: Point
    amount: int

    @property
    def tile(self) -> Tile:
        return footprint_tile(self.center, self.spec)

    @property
    def is_geyser(self) -> bool:
        return self.spec.id == UnitType.VESPENE_GEYSER

    def cells(self) -> Window:
        """The walk cells that its bounding box touches."""
        return self._touched(WALK_CELL, 0)

    def tiles(self, margin: int = 0) -> Window:
        """The tiles that its bounding box touches, and `margin` more on each side."""
        return self._touched(TILE, margin)

    def _touched(self, size: int, margin: int) -> Window:
        x, y, spec = int(self.center[0]), int(self.center[1]), self.spec
        return np.s_[
            max(0, (x - spec.left) // size - margin) : (x + spec.right) // size + 1 + margin,
            max(0, (y - spec.up) // size - margin) : (y + spec.down) // size + 1 + margin,
        ]


def read_neutrals(game: Game) -> list[Neutral]:
    """Only on frame 0: from then on, those in the fog cannot be read."""
    # Slots keep their contents from the previous match, so `exists` alone proves nothing.
    discovered = {e.subject for e in game.events() if e.type == EventType.UNIT_DISCOVER}
    players = game.enemy_ids | {game.me.id}
    ids = sorted(discovered)
    rows = game.units[["player", "type", "positionX", "positionY", "resources"]][ids].tolist()
    # In a game that begins from a position, some geysers are built on already.
    geyser = UNITS[UnitType.VESPENE_GEYSER]
    return [
        Neutral(unit_id, geyser if UNITS[kind].refinery else UNITS[kind], (x, y), amount)
        for unit_id, (player, kind, x, y, amount) in zip(ids, rows, strict=True)
        if UNITS[kind].refinery or (player not in players and _stands_in_the_way(UNITS[kind]))
    ]


def _stands_in_the_way(spec: UnitSpec) -> bool:
    return spec.building or spec.id in _EGGS

"""Where our units have just died. Their killer may never have been seen."""

from typing import NamedTuple

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import Point, tile_of
from bot.world.unit import Unit

MEMORY_FRAMES = 45 * SECOND
MEMORY_IN_SIGHT = 6 * SECOND  # there, a killer that stays is seen for what it is
_EXPENDABLE = frozenset({UnitType.LARVA, UnitType.BROODLING, UnitType.SCOURGE})


class Death(NamedTuple):
    pos: Point
    flying: bool
    frame: int


class RecentDeaths:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._deaths: dict[tuple[object, ...], Death] = {}

    def note(self, unit: Unit, frame: int) -> None:
        if unit.spec.mobile and unit.type not in _EXPENDABLE:
            x, y = tile_of(unit.pos)
            self._deaths[x // 2, y // 2, unit.flying] = Death(unit.pos, unit.flying, frame)

    def fresh(self, frame: int, *, air: bool) -> list[Death]:
        in_sight = self._game.visible
        self._deaths = {k: g for k, g in self._deaths.items() if frame - g.frame < MEMORY_FRAMES}
        return [
            death
            for death in self._deaths.values()
            if death.flying == air
            and (frame - death.frame < MEMORY_IN_SIGHT or not in_sight[tile_of(death.pos)])
        ]

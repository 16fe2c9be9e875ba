"""What one player of a replay could see."""

import numpy as np

from bot.bwapi.game import Game
from bot.bwapi.tables import UNITS
from bot.rules.geometry import TILE
from bot.runner.recording.format import Death, Flag
from bot.runner.recording.samples import Column, Snapshot

_BUILDING = np.array([spec.building for spec in UNITS])
_SIGHT_TILES = np.array([spec.sight // TILE for spec in UNITS])


class View:
    """Like the game's own screen, it remembers the enemy's buildings but not its units."""

    def __init__(self, game: Game) -> None:
        self.seen: set[int] = set()
        self.enemies_seen: dict[int, int] = {}  # the type of each
        self._game = game
        self._in_sight: set[int] = set()
        self._buildings: dict[int, Column] = {}  # the enemy's, as last seen
        self._tiles = np.zeros((game.width, game.height), bool)

    def of(self, real: Snapshot) -> Snapshot:
        ids, kinds = real.column("id"), real.column("type")
        enemy = real.column("flags") & int(Flag.ENEMY) > 0
        shown = ~enemy | self._game.units["isVisible"][ids, self._game.me.id]
        self._in_sight = set(ids[shown].tolist())
        self.seen |= self._in_sight
        met = shown & enemy
        self.enemies_seen.update(zip(ids[met].tolist(), kinds[met].tolist(), strict=True))
        for index in np.flatnonzero(met & _BUILDING[kinds]):
            building = self._buildings[int(ids[index])] = real.table[:, index].copy()
            building[-1] |= int(Flag.REMEMBERED)
        remembered = [row for unit, row in self._buildings.items() if unit not in self._in_sight]
        return Snapshot(real.frame, np.column_stack([real.table[:, shown], *remembered]))

    def notices(self, death: Death) -> bool:
        if death.side == "own" or death.id in self._in_sight:
            self._buildings.pop(death.id, None)
            return True
        return death.side == "neutral" and self._sees(death.x, death.y)

    def sight(self, real: Snapshot) -> bytes:
        """A replay shows no creep, and what either player sees: ours is the part near our units."""
        game, own = self._game, real.column("flags") & int(Flag.ENEMY) == 0
        xs, ys = (real.column(name)[own].astype(int) // TILE for name in "xy")
        reaches = _SIGHT_TILES[real.column("type")[own]] + 1
        near = np.zeros_like(self._tiles)
        across, down = np.ogrid[: game.width, : game.height]
        for x, y, reach in set(zip(xs.tolist(), ys.tolist(), reaches.tolist(), strict=True)):
            columns = slice(max(0, x - reach), x + reach + 1)
            rows = slice(max(0, y - reach), y + reach + 1)
            near[columns, rows] |= (across[columns] - x) ** 2 + (down[:, rows] - y) ** 2 <= reach**2
        self._tiles = near & game.visible
        self._forget_what_is_gone(real)
        return np.packbits([self._tiles, np.zeros_like(near)]).tobytes()

    def _forget_what_is_gone(self, real: Snapshot) -> None:
        places = {unit.id: (unit.x, unit.y) for unit in real.units()}
        last_seen = Snapshot(0, np.column_stack([real.table[:, :0], *self._buildings.values()]))
        for unit in last_seen.units():
            if self._sees(unit.x, unit.y) and places.get(unit.id) != (unit.x, unit.y):
                del self._buildings[unit.id]

    def _sees(self, x: int, y: int) -> bool:
        return bool(self._tiles[x // TILE : x // TILE + 1, y // TILE : y // TILE + 1].any())

"""Where it is dangerous to be: enemy damage a frame on each tile, for air and for ground."""

from functools import cache

import numpy as np

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, tile_of
from bot.rules.profile import SUICIDAL
from bot.world.columns import Floats
from bot.world.unit import Unit
from bot.world.units import Units

REFRESH_FRAMES = 12
MEMORY_FRAMES = 25 * SECOND  # after this a mobile enemy could be anywhere
STATIC_MARGIN = 48
MOBILE_MARGIN = 96
SUICIDE_DANGER = 2.0


def still_there(enemy: Unit, frame: int, memory: int = MEMORY_FRAMES) -> bool:
    """Whether an enemy's last known position is worth acting on."""
    if enemy.visible:
        return True
    rooted = enemy.profile.speed == 0 or enemy.burrowed
    return not enemy.missing and (rooted or frame - enemy.last_seen < memory)


@cache
def _disc(radius: int) -> Floats:
    """Falls off towards the rim, so that downhill is always away."""
    offsets = np.arange(-radius, radius + 1)
    distance = np.hypot(offsets[:, None], offsets) / (radius + 0.5)
    return np.where(distance <= 1, 1.25 - distance / 2, 0).astype(np.float32)


class Threat:
    def __init__(self, units: Units, shape: tuple[int, int]) -> None:
        self._units, self._shape = units, shape
        self._frame = 0
        self._grids: dict[bool, Floats] = {}

    def update(self, frame: int) -> None:
        if frame - self._frame >= REFRESH_FRAMES:
            self._frame, self._grids = frame, {}

    def grid(self, *, air: bool) -> Floats:
        if air not in self._grids:
            self._grids[air] = self._paint(air)
        return self._grids[air]

    def at(self, point: Point, *, air: bool) -> float:
        x, y = tile_of(point)
        inside = 0 <= x < self._shape[0] and 0 <= y < self._shape[1]
        return self.grid(air=air).item(x, y) if inside else 0.0

    def _paint(self, air: bool) -> Floats:
        grid = np.zeros(self._shape, np.float32)
        for enemy in self._units.enemy.values():
            attack = enemy.profile.air if air else enemy.profile.ground
            if not attack or enemy.spec.worker or not still_there(enemy, self._frame):
                continue
            if enemy.visible and not enemy.completed:
                continue
            margin = MOBILE_MARGIN if enemy.profile.speed else STATIC_MARGIN
            radius = round((attack.range + enemy.profile.radius + margin) / TILE)
            rate = attack.damage * attack.hits / attack.cooldown
            x, y = tile_of(enemy.pos)
            patch = grid[max(x - radius, 0) : x + radius + 1, max(y - radius, 0) : y + radius + 1]
            disc = _disc(radius)[max(radius - x, 0) :, max(radius - y, 0) :]
            strength = SUICIDE_DANGER if enemy.type in SUICIDAL else rate
            patch += strength * disc[: patch.shape[0], : patch.shape[1]]
        return grid

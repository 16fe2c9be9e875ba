"""The army that the enemy has probably made since we last counted."""

from collections.abc import Mapping, Sequence

import numpy as np

from bot.bwapi.ids import Race
from bot.rules.clock import MINUTE, SECOND
from bot.strategy.intel import Plan
from bot.world.world import World

# What an undisturbed one-base opening spends on its army in a minute, by the minute.
MINUTES = (1.6, 2.5, 4, 6, 9, 14)
SPENDING: Mapping[Race, tuple[int, ...]] = {
    Race.TERRAN: (0, 150, 300, 450, 700, 1000),
    Race.PROTOSS: (0, 250, 380, 520, 800, 1100),
    Race.ZERG: (100, 200, 250, 400, 600, 900),
}
HEAD_START: Mapping[Plan, int] = {
    Plan.FAST_EXPANSION: -50 * SECOND,
    Plan.PRESSURE: 25 * SECOND,
    Plan.PROXY: 35 * SECOND,
}
MOST_MINUTES_UNSEEN = 2.5
WORKERS_TO_HALVE = 12  # killing this many halves the enemy's spending
WORKER_RECOVERY = 3 * MINUTE
LOOK_FRAMES = 50 * SECOND  # in sight of its bases this long, most of what is there has been seen


class UnseenArmy:
    """Grows with the enemy's likely spending, and shrinks by each new soldier seen."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.value = 0.0
        self._counted: set[int] = set()
        self._workers_down = 0.0
        self._frame = 0

    def note_deaths(self) -> None:
        enemies = self._world.game.enemy_ids
        self._workers_down += sum(
            u.spec.worker and u.owner in enemies for u in self._world.units.died
        )

    def update(self, plans: Sequence[Plan]) -> None:
        world = self._world
        elapsed, self._frame = world.frame - self._frame, world.frame
        self._workers_down *= 1 - min(elapsed / WORKER_RECOVERY, 1)
        minute = (world.frame + sum(HEAD_START.get(plan, 0) for plan in plans)) / MINUTE
        spending = SPENDING.get(world.enemy_race, SPENDING[Race.PROTOSS])
        rate = float(np.interp(minute, MINUTES, spending, left=0))
        rate /= 1 + self._workers_down / WORKERS_TO_HALVE
        self.value = min(self.value + rate * elapsed / MINUTE, rate * MOST_MINUTES_UNSEEN)
        for enemy in world.units.enemy.values():
            if enemy.profile.soldier and enemy.id not in self._counted:
                self._counted.add(enemy.id)
                self.value = max(self.value - enemy.profile.value, 0)
        if any(hall.visible for hall in world.territory.enemy_halls.values()):
            self.value *= 1 - min(elapsed / LOOK_FRAMES, 1)

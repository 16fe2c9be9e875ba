"""The army that the enemy has probably made since we last counted."""

from collections.abc import Sequence

from bot.bwapi.ids import Race
from bot.rules.clock import MINUTE, SECOND
from bot.rules.curves import Curve, read_off
from bot.world.enemy.beliefs import Belief
from bot.world.world import World

# What an undisturbed enemy spends on its army in a minute, by the minute.
PRESSURE: Curve = {1.8: 0, 2.1: 380, 4: 430, 6: 550, 9: 800, 14: 1100}
STANDARD: Curve = {1.9: 0, 2.5: 220, 4: 300, 6: 480, 9: 800, 14: 1100}
EXPANDING: Curve = {3.3: 0, 4: 130, 5.5: 350, 6.5: 750, 10: 1200, 14: 1300}
ZERG: Curve = {1.7: 0, 2.1: 200, 4: 250, 6: 400, 9: 600, 14: 900}
SIGHTING_MEMORY = 2 * MINUTE
MOST_MINUTES_UNSEEN = 2.5
MIRROR_MINUTES_UNSEEN = 1.3  # Zerg seldom keeps an army at home for long
WORKERS_TO_HALVE = 12  # killing this many halves the enemy's spending
WORKER_RECOVERY = 3 * MINUTE
LOOK_FRAMES = 50 * SECOND  # in sight of its bases this long, most of what is there has been seen


class UnseenArmy:
    """Grows with the enemy's likely spending, and shrinks by each new soldier seen."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.value = 0.0
        self.rate = 0.0  # a minute
        self._counted: set[int] = set()
        self._sightings = 0.0  # new soldiers seen lately, by value
        self._workers_down = 0.0
        self._frame = 0

    def note_deaths(self) -> None:
        enemies = self._world.game.enemy_ids
        self._workers_down += sum(
            u.spec.worker and u.owner in enemies for u in self._world.units.died
        )

    def update(self, plans: Sequence[Belief]) -> None:
        world = self._world
        elapsed, self._frame = world.frame - self._frame, world.frame
        self._workers_down *= 1 - min(elapsed / WORKER_RECOVERY, 1)
        curve = _curve(world.enemy_race, plans)
        rate = read_off(curve, world.frame / MINUTE)
        self._sightings *= 1 - min(elapsed / SIGHTING_MEMORY, 1)
        rate = max(rate, self._sightings * MINUTE / SIGHTING_MEMORY)
        rate /= 1 + self._workers_down / WORKERS_TO_HALVE
        self.rate = rate
        most = rate * (
            MIRROR_MINUTES_UNSEEN if world.enemy_race == Race.ZERG else MOST_MINUTES_UNSEEN
        )
        self.value = min(self.value + rate * elapsed / MINUTE, most)
        for enemy in world.units.enemy.values():
            if enemy.profile.soldier and enemy.id not in self._counted:
                self._counted.add(enemy.id)
                self._sightings += enemy.profile.value
                self.value = max(self.value - enemy.profile.value, 0)
        if any(hall.visible for hall in world.territory.enemy_halls.values()):
            self.value *= 1 - min(elapsed / LOOK_FRAMES, 1)


def _curve(race: Race, plans: Sequence[Belief]) -> Curve:
    if Belief.PRESSURE in plans or Belief.PROXY in plans:
        return PRESSURE
    if race == Race.ZERG:
        return ZERG
    return EXPANDING if Belief.FAST_EXPANSION in plans else STANDARD

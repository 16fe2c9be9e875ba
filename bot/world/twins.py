"""Enemy units that were seen before a game's first frame, and so have no ids in it.

Each is remembered like any other, until the real unit comes into sight and takes its place.
"""

from math import dist

import numpy as np

from bot.bwapi.layout import UNIT
from bot.bwapi.tables import UNITS
from bot.rules.geometry import TILE
from bot.world.enemy.evidence import Evidence, Known
from bot.world.enemy.tech import usual_form
from bot.world.knowledge import Remembered
from bot.world.unit import Unit, nearest


class Twins:
    def __init__(self, world: Known, evidence: Evidence) -> None:
        self._world, self._evidence = world, evidence
        self._met: set[int] = set()
        self.unclaimed: list[Unit] = []

    def add(self, seen: Remembered) -> Unit:
        world = self._world
        unit_id = len(world.game.units) + len(self.unclaimed)  # beyond any that the game gives
        last_seen = min(seen.last_seen, world.frame)
        first_seen = last_seen if seen.first_seen is None else min(seen.first_seen, last_seen)
        profile = world.units.enemy_armory[seen.type]
        unit = Unit(unit_id, np.zeros(1, UNIT)[0], profile, first_seen)
        unit.owner, unit.pos = world.game.enemy.id, world.terrain.clip((seen.x, seen.y))
        unit.hp, unit.shields, unit.completed = seen.hp, seen.shields, seen.completed
        unit.burrowed, unit.flying = seen.burrowed, seen.lifted or unit.spec.flyer
        unit.visible, unit.missing, unit.last_seen = False, seen.missing, last_seen
        world.units.remember(unit)
        self._evidence.recall(unit)
        self.unclaimed.append(unit)
        return unit

    def update(self) -> None:
        units = self._world.units
        for unit in [enemy for enemy in units.visible_enemies if enemy.id not in self._met]:
            self._met.add(unit.id)
            if twin := self._twin_of(unit):
                self.unclaimed.remove(twin)
                if twin.type == unit.type:
                    unit.first_seen = twin.first_seen
                units.forget(twin)
                self._evidence.rename(twin.id, unit.id)

    def _twin_of(self, unit: Unit) -> Unit | None:
        """Units of one type cannot be told apart. Any may have morphed since it was seen."""
        form, origin = usual_form(unit.type), unit.spec.producer
        same = [twin for twin in self.unclaimed if usual_form(twin.type) == form]
        if unit.spec.building:
            here = (t for t in self.unclaimed if t.spec.building and dist(t.pos, unit.pos) < TILE)
            flown = (twin for twin in same if twin.flying or unit.flying)
            return next(here, None) or nearest(flown, unit.pos)
        if not same and UNITS[origin].supply:
            same = [twin for twin in self.unclaimed if twin.type == origin]
        return nearest(same, unit.pos)

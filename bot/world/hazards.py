"""Spells that harm whatever stays where they are: storms, irradiate, nukes and disruption webs."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from bot.bwapi.game import Game
from bot.bwapi.ids import BulletType, Race, UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import Point, tile_of
from bot.world.unit import Unit
from bot.world.units import EGGS, Units

HAZARD_PERIOD, HAZARD_PHASE = 4, 2
# The game's own, to a unit's edge. Irradiate reaches from the edge of the unit that has it.
STORM_RADIUS, IRRADIATE_RANGE, NUKE_RADIUS, WEB_RADIUS = 48, 32, 256, 60
NUKE_FRAMES = 18 * SECOND  # at most, from the red dot to the blast
NUKE_FALL_FRAMES = 4 * SECOND  # the dot goes out as the missile starts to fall
_TERRAN_CASTERS = UnitType.SCIENCE_VESSEL, UnitType.GHOST


class Spell(Enum):
    STORM = auto()
    IRRADIATE = auto()
    NUKE = auto()
    WEB = auto()


class Hazard(NamedTuple):
    spell: Spell
    center: Point
    radius: float
    carrier: Unit | None = None  # of irradiate

    def harms(self, unit: Unit) -> bool:
        """If it were in reach."""
        if self.spell is Spell.IRRADIATE:
            return not (unit.burrowed or unit is self.carrier)
        if self.spell is Spell.WEB:
            return unit.profile.soldier and unit.profile.armed and not unit.flying
        return True


def can_run(unit: Unit) -> bool:
    rooted = unit.spec.building or unit.type == UnitType.LARVA or unit.type in EGGS
    return unit.completed and not (rooted or unit.carrier or unit.disabled)


class Hazards:
    def __init__(self, game: Game, units: Units) -> None:
        self._game, self._units = game, units
        self._bullets = game.bullets["exists"], game.bullets["type"]
        self._timers = game.units["irradiateTimer"]
        self._nukes: dict[Point, tuple[int, int]] = {}  # when each dot was first and last seen
        self.active: list[Hazard] = []
        self.irradiated: list[Unit] = []  # ours

    def update(self, frame: int, enemy: Race) -> None:
        """Looking takes time, so another race's spells need a caster, as a moment may have."""
        units = self._units
        terran = enemy in (Race.TERRAN, Race.UNKNOWN) or units.theirs(*_TERRAN_CASTERS)
        protoss = enemy in (Race.PROTOSS, Race.UNKNOWN) or units.theirs(UnitType.HIGH_TEMPLAR)
        carriers = self._carriers() if terran else []
        self.irradiated = [unit for unit in carriers if unit.id in units.own]
        self.active = [
            Hazard(Spell.IRRADIATE, unit.pos, unit.profile.radius + IRRADIATE_RANGE, unit)
            for unit in carriers
            if not (unit.burrowed or unit.carrier)
        ]
        if protoss:
            self.active += (Hazard(Spell.STORM, at, STORM_RADIUS) for at in self._storms())
        if terran:
            self.active += (Hazard(Spell.NUKE, at, NUKE_RADIUS) for at in self._nuke_targets(frame))
        if units.theirs(UnitType.CORSAIR):
            webs = (u for u in units.neutral.values() if u.type == UnitType.DISRUPTION_WEB)
            self.active += (Hazard(Spell.WEB, web.pos, WEB_RADIUS) for web in webs if web.visible)

    def _carriers(self) -> list[Unit]:
        """The caster may never have been seen, and may cast on a unit of its own."""
        ids = [*self._units.own, *[enemy.id for enemy in self._units.visible_enemies]]
        (rows,) = self._timers[ids].nonzero()
        return list(filter(None, (self._units.get(ids[row]) for row in rows.tolist())))

    def _storms(self) -> list[Point]:
        exists, kinds = self._bullets
        rows = np.flatnonzero(exists & (kinds == int(BulletType.PSIONIC_STORM))).tolist()
        bullets = self._game.bullets
        return [(int(bullets[row]["positionX"]), int(bullets[row]["positionY"])) for row in rows]

    def _nuke_targets(self, frame: int) -> list[Point]:
        """Remembered, since those who run from a dot lose sight of it."""
        block, in_sight = self._game.block, self._game.visible
        if count := int(block["nukeDotCount"]):
            for dot in block["nukeDots"][:count].tolist():
                self._nukes[dot] = self._nukes.get(dot, (frame, frame))[0], frame
        self._nukes = {
            dot: (first, last)
            for dot, (first, last) in self._nukes.items()
            if frame < last + NUKE_FALL_FRAMES
            or (frame < first + NUKE_FRAMES and not in_sight[tile_of(dot)])
        }
        return list(self._nukes)

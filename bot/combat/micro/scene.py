"""What a behaviour can see and use."""

from collections.abc import Callable

import numpy as np

from bot.bwapi.ids import BulletType, Race
from bot.combat.chase import Chase
from bot.combat.squad import Skirmish, Squad
from bot.control.gate import Gate
from bot.rules.geometry import Point
from bot.world.unit import Unit
from bot.world.world import World

HAZARD_PERIOD = 4


class Battlefield:
    """What all skirmishes share."""

    def __init__(self, world: World, gate: Gate, chase: Chase) -> None:
        self.world, self.gate, self.chase = world, gate, chase
        self.storms: list[Point] = []

    def update(self) -> None:
        if self.world.enemy_race == Race.PROTOSS and self.world.due(HAZARD_PERIOD):
            bullets = self.world.game.bullets
            rows = np.flatnonzero(bullets["exists"] & (bullets["type"] == BulletType.PSIONIC_STORM))
            self.storms = [(int(b["positionX"]), int(b["positionY"])) for b in bullets[rows]]


class Scene:
    """One skirmish, on one frame."""

    def __init__(self, field: Battlefield, squad: Squad, skirmish: Skirmish) -> None:
        self.field, self.squad, self.skirmish = field, squad, skirmish
        self.world, self.gate, self.chase = field.world, field.gate, field.chase
        self.targets = skirmish.targets

    def target(self, unit: Unit) -> Unit | None:
        return self.targets.target(unit) if self.targets else None

    def threat(self, unit: Unit, margin: float) -> Unit | None:
        """The enemy nearest to hitting a unit, if it is within `margin` pixels of doing so."""
        found = self.targets.threat(unit) if self.targets else None
        return found[0] if found and found[1] <= margin else None


Behaviour = Callable[[Unit, Scene], bool]
"""Gives a unit its order and returns True, or leaves it to the next behaviour."""

"""How much army it takes to be safe. Strength is counted in minerals and gas of our own units."""

from dataclasses import dataclass

import numpy as np

from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import SECOND
from bot.rules.recipes import recipe_for
from bot.world.enemy.beliefs import EnemyModel, spire_growth
from bot.world.fight import estimate_pitched
from bot.world.territory import HALLS, working
from bot.world.unit import Unit, worth
from bot.world.world import World

# An army that is far off can be answered with units made while it walks.
WALK_PIXELS = (700, 1500, 3000)
SHARE_TO_MATCH = (1.3, 1.15, 0.85)
RESERVE_PER_HATCHERY = 110
RESERVE_PER_DRONE = 9
AT_THE_DOOR = 900
SIEGE = 300  # strength at the door
LEAST_FLOCK = 800  # what a finished spire is always taken to have made, seen or not
POSITION_MEMORY = 40 * SECOND
EFFICIENCY_RANGE = 0.95, 1.6
SMALLEST_SAMPLE = 400
SMOOTHING = 0.3


@dataclass(frozen=True, slots=True)
class Menace:
    ground: float = 0.0
    air: float = 0.0  # flyers that can shoot
    at_the_door: float = 0.0

    @property
    def total(self) -> float:
        return self.ground + self.air


class Balance:
    def __init__(self, world: World, intel: EnemyModel) -> None:
        self._world, self._intel = world, intel
        self._efficiency = 1.0  # what we must spend to match each mineral of theirs
        self.menace = Menace()

    def update(self, unseen: float) -> None:
        theirs = self._intel.soldiers()
        self._weigh(theirs)
        walks = [self._walk(enemy) for enemy in theirs]
        shares = np.interp(walks, WALK_PIXELS, SHARE_TO_MATCH).tolist()
        ground = air = at_the_door = 0.0
        for enemy, walk, share in zip(theirs, walks, shares, strict=True):
            value = enemy.profile.value * share * self._efficiency
            air += value * enemy.flying
            ground += value * (not enemy.flying)
            at_the_door += value * (walk < AT_THE_DOOR and enemy.profile.ground is not None)
        if spire_growth(self._world) >= 1:
            air = max(air, LEAST_FLOCK)
        guessed = unseen * SHARE_TO_MATCH[-1] * self._efficiency
        far_off = guessed + ground - at_the_door
        # Those who join a siege are not seen setting out. Zerglings are at the door all game.
        warning = 1 if self._world.enemy_race == Race.ZERG else 1 - min(at_the_door / SIEGE, 1)
        in_time = min(warning * self._reserves(), max(far_off, 0))
        self.menace = Menace(ground + guessed - in_time, air, at_the_door)

    def _reserves(self) -> float:
        """What we could make between seeing an army set out and its arrival."""
        world = self._world
        if not world.holdings.has(recipe_for(UnitType.SPAWNING_POOL)):
            return 0
        hatcheries = sum(map(working, world.units.mine(*HALLS)))
        drones = len(world.units.mine(UnitType.DRONE))
        return min(RESERVE_PER_HATCHERY * (hatcheries - 1), RESERVE_PER_DRONE * drones)

    def _walk(self, enemy: Unit) -> float:
        world = self._world
        if not enemy.visible and world.frame - enemy.last_seen > POSITION_MEMORY:
            return WALK_PIXELS[-1]
        homes = {world.territory.front, world.territory.main}
        return min(WALK_PIXELS[-1], *(world.terrain.distance(enemy.pos, b.center) for b in homes))

    def _weigh(self, theirs: list[Unit]) -> None:
        ours = [u for u in self._world.units.own.values() if u.profile.soldier and u.completed]
        if min(worth(ours), worth(theirs)) < SMALLEST_SAMPLE:
            return
        outcome = estimate_pitched(ours, theirs)
        # By Lanchester's square law, the shares lost go as the square of the ratio of strengths.
        ratio = (max(outcome.lost_share, 0.05) / max(outcome.killed_share, 0.05)) ** 0.5
        measured = float(np.clip(ratio * worth(ours) / worth(theirs), *EFFICIENCY_RANGE))
        self._efficiency += SMOOTHING * (measured - self._efficiency)

"""How many soldiers a job takes, by the fight estimate."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import dist
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.combat.judgement import Prospect, pitched
from bot.rules.geometry import TILE, Point
from bot.world.reach import out_of_reach
from bot.world.threat import still_there
from bot.world.unit import Unit, within, worth
from bot.world.world import World

CRUSHING = 1.7  # the odds that a job is given if they can be spared: a thin win is dear
ENOUGH = 1.2  # and the least with which a detachment is left to itself
HOPELESS = 0.7  # and those below which it is not tried
FEW = 150  # fewer soldiers, by cost, would take too long over anything
GROWTH = 1.5  # of a force, from one estimate to the next
DEFENDED_RADIUS = 14 * TILE


class Force(NamedTuple):
    units: list[Unit]
    prospect: Prospect


def enough(
    candidates: Sequence[Unit], enemies: Sequence[Unit], odds: float = CRUSHING, least: float = FEW
) -> Force:
    """The first candidates that have these odds and are worth `least`, or else all."""
    totals = list(accumulate(unit.profile.value for unit in candidates))
    budget = max(worth(enemies), least)
    while True:
        units = list(candidates[: bisect_left(totals, budget) + 1])
        force = Force(units, pitched(units, enemies))
        if force.prospect.odds >= odds or len(units) == len(candidates):
            return force
        budget = GROWTH * worth(units)


def able_to_hit(units: Iterable[Unit], enemies: Sequence[Unit]) -> list[Unit]:
    """With defilers, but not scourge, which have a mission of their own."""
    air, ground = any(e.flying for e in enemies), not all(e.flying for e in enemies)
    return [
        unit
        for unit in units
        if unit.type != UnitType.SCOURGE
        and ((air and unit.profile.air) or (ground and _hits_ground(unit)))
    ]


def _hits_ground(unit: Unit) -> bool:
    return bool(unit.profile.ground) or unit.type == UnitType.DEFILER


def able_to_reach(world: World, units: list[Unit], base: Point) -> list[Unit]:
    if not world.territory.islands:
        return units
    return [u for u in units if u.flying or world.territory.canals.connected(u.pos, base)]


def able_to_get_at(world: World, units: list[Unit], enemies: list[Unit], base: Point) -> list[Unit]:
    """Those that, walking from a base, could get within their range of any of the enemies."""
    beyond = out_of_reach(world.terrain, units, enemies, base)
    return [unit for unit, row in zip(units, beyond.tolist(), strict=True) if not all(row)]


def soonest(units: Iterable[Unit], goal: Point) -> list[Unit]:
    return sorted(units, key=lambda unit: dist(unit.pos, goal) / unit.profile.speed)


def defenders_of(world: World, place: Point) -> list[Unit]:
    """The soldiers and static defence that an attack on foot would meet there."""
    return [
        enemy
        for enemy in within(world.units.enemy.values(), place, DEFENDED_RADIUS)
        if enemy.profile.ground
        and not (enemy.spec.worker or enemy.disabled)
        and still_there(enemy, world.frame)
    ]

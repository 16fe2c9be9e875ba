"""The enemies that are in our bases, or at their door."""

from collections import defaultdict
from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.squad import COLUMN_RADIUS
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.enemy.tech import RAIDERS
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import Unit, within, worth
from bot.world.world import World

FRESH_SIGHTING = 8 * SECOND  # for which an enemy is gone to where it was last seen
ALARM_RADIUS = 18 * TILE
RAIDING_PARTY = 3
_HARMLESS = (UnitType.OVERLORD, UnitType.OBSERVER)

Intruders = dict[Base, list[Unit]]


def find_intruders(world: World) -> Intruders:
    """The worst first. An army that stands between two bases is counted at one."""
    territory, found = world.territory, defaultdict(list)
    for enemy in world.units.enemy.values():
        if enemy.type in _HARMLESS or enemy.spec.spell:
            continue
        if not still_there(enemy, world.frame, FRESH_SIGHTING):
            continue
        base = min(territory.halls, key=lambda b: dist(b.center, enemy.pos), default=None)
        if base and (
            (enemy.profile.soldier and dist(base.center, enemy.pos) < ALARM_RADIUS)
            or territory.is_inside(base, enemy.pos)
        ):
            found[base].append(enemy)
    armies: Intruders = {}
    for base, group in sorted(found.items(), key=lambda pair: -worth(pair[1])):
        near = (b for b in armies if any(within(armies[b], e.pos, COLUMN_RADIUS) for e in group))
        armies.setdefault(next(near, base), []).extend(group)
    return armies


def roaming_raiders(world: World) -> list[Unit]:
    """As many of the enemy's fast or hidden units as would come to a mineral line unnoticed."""
    return [enemy for enemy in world.units.theirs(*RAIDERS) if enemy.completed][:RAIDING_PARTY]


def is_a_scout(intruders: list[Unit]) -> bool:
    return len(intruders) == 1 and intruders[0].spec.worker

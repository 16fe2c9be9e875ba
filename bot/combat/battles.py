"""Who meets whom. A battle is a body of enemies, and all of ours that could take part."""

from collections.abc import Iterator, Sequence
from itertools import compress
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import Order, UnitType
from bot.combat.squad import Squad, crowd_radius
from bot.rules.geometry import TILE, Point
from bot.world.distances import Floats, distances
from bot.world.unit import Unit, within, worth
from bot.world.world import World

NOTICE = 9 * TILE  # beyond an enemy's range
FRONT = 12 * TILE  # units that face enemies this near to one another are in one battle
PRESENT = 18 * TILE  # on foot from the foremost enemy, for both sides
COMING = 45 * TILE
TRIFLE = 0.2  # of our force: fewer enemies do not hold it up, and fewer allies are not waited for
COVER_MARGIN = 2 * TILE  # static defence counts if the fight is this near its range
UNDER_THE_GUNS = 0.3  # of the enemy's front. With less in a colony's range, it is only probing.


class Battle(NamedTuple):
    squads: list[Squad]
    units: list[Unit]  # those that the judgement is for
    price: float  # their squads', on average
    militia: list[Unit]
    colonies: list[Unit]  # that the enemy has come to
    coming: list[Unit]  # the rest of those squads, and the colonies that it has not come to
    enemies: list[Unit]  # all that are near, buildings and workers too
    foes: list[Unit]  # those that would take part
    contact: Unit  # the one that is nearest to hitting us


def find_battles(world: World, party: dict[Unit, Squad], enemies: list[Unit]) -> Iterator[Battle]:
    """For units that help one another, from the front backwards."""
    units = list(party)
    apart = distances([unit.pos for unit in units], [enemy.pos for enemy in enemies])
    margins = apart - np.array([enemy.profile.reach for enemy in enemies], np.float32)
    noticed = margins < NOTICE
    engaged = noticed.any(axis=1)
    if not engaged.any():
        return
    fighters = np.array([_fights(enemy) for enemy in enemies])
    troops = fighters & [enemy.type != UnitType.SPIDER_MINE for enemy in enemies]
    ranks = margins - COMING * (noticed & troops)  # a battle is against those, if there are any
    faced, closest = ranks.argmin(axis=1), ranks.min(axis=1)
    waiting, idle = engaged.copy(), ~engaged

    def met_by(rows: NDArray[np.bool_], first: int, behind: Floats) -> tuple[list[Unit], ...]:
        """The enemies that are near those of ours, and those among them that would fight."""
        near = noticed[rows].any(axis=0) | (fighters & troops[first] & (behind < PRESENT))
        gaps = apart[rows].min(axis=0)
        return list(compress(enemies, near)), [
            enemies[index]
            for index in np.flatnonzero(near & fighters).tolist()
            if _takes_part(enemies[index], gaps[index], behind[index], enemies[first])
        ]

    while waiting.any():
        first = faced.item(np.where(waiting, closest, np.inf).argmin())
        contact = enemies[first]
        behind = _walks(world, enemies, contact.pos)
        rows = waiting & (behind[faced] < FRONT) & (troops[faced] == troops[first])
        near, foes = met_by(rows, first, behind)
        coming, militia = list[Unit](), list[Unit]()
        if worth(foes) > TRIFLE * worth(compress(units, rows)):
            walks = _walks(world, units, contact.pos)
            # Whoever is counted on has to come, whatever else it has in sight.
            crowd = crowd_radius(int((walks < PRESENT).sum()) or 1)  # a large one stands deep
            present = (walks < PRESENT + crowd) & (idle | (waiting & troops[first]))
            if (present & waiting & ~rows).any():
                near, foes = met_by(rows | (present & waiting), first, behind)
            rows |= present
            idle &= ~rows
            squads = {party[unit] for unit in compress(units, rows)}
            coming = [u for u in compress(units, idle & (walks < COMING)) if party[u] in squads]
            drones = within(world.units.mine(UnitType.DRONE), contact.pos, NOTICE)
            militia = [drone for drone in drones if drone.order == Order.ATTACK_UNIT]
        waiting &= ~rows
        members = list(compress(units, rows))
        reached, ahead = _colonies(world, foes, contact)
        yield Battle(
            list(dict.fromkeys(party[unit] for unit in members)),
            members,
            sum(party[unit].price for unit in members) / len(members),
            militia,
            reached,
            coming if reached else coming + ahead,
            near,
            foes,
            contact,
        )


def _walks(world: World, units: Sequence[Unit], goal: Point) -> Floats:
    """How far each is from the goal, at least.

    A path for each would be dear. But two places are at least as far apart as their distances from
    a third differ, and the ways to the two homes show nearly every cliff.
    """
    points = [unit.pos for unit in units]
    walks = distances(points, [goal])[:, 0]
    xs, ys = np.array([*points, world.terrain.footing(goal)], np.intp).T // TILE
    on_foot = np.array([not unit.flying for unit in units])
    for home in (world.territory.main.center, world.territory.enemy_home):
        way = world.terrain.distances_to(home)[xs, ys]
        if way[-1] < np.inf:
            known = on_foot & (way[:-1] < np.inf)
            walks = np.where(known, np.maximum(walks, np.abs(way[:-1] - way[-1])), walks)
    return walks


def _colonies(world: World, foes: list[Unit], contact: Unit) -> tuple[list[Unit], list[Unit]]:
    """Those that are in the fight, and those that would be if the enemy came on."""
    colonies = world.units.mine(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
    reached, ahead = list[Unit](), list[Unit]()
    for colony in within(colonies, contact.pos, PRESENT):
        prey = [foe for foe in foes if colony.attack_on(foe)]
        if colony.completed and prey:
            front = worth(within(prey, contact.pos, NOTICE))
            covered = worth(within(prey, colony.pos, colony.profile.reach + COVER_MARGIN))
            (reached if covered > UNDER_THE_GUNS * front else ahead).append(colony)
    return reached, ahead


def _fights(enemy: Unit) -> bool:
    able = enemy.profile.soldier or (enemy.profile.armed and not enemy.spec.worker)
    return able and not enemy.disabled and (enemy.completed or not enemy.visible)


def _takes_part(enemy: Unit, gap: float, behind: float, contact: Unit) -> bool:
    covered = enemy.profile.reach + enemy.profile.radius + COVER_MARGIN
    if not enemy.spec.building:
        return gap <= covered or behind < PRESENT + NOTICE
    may_fall_back = 0 if contact.spec.building else COVER_MARGIN
    return gap <= covered or dist(enemy.pos, contact.pos) < covered + may_fall_back

"""Splitting a squad into skirmishes: who meets whom, and where each group goes next."""

from collections.abc import Iterator
from math import dist, inf
from typing import NamedTuple

import numpy as np

from bot.combat.chase import Chase
from bot.combat.judgement import Encounter, Judge
from bot.combat.movement import Movement
from bot.combat.squad import COLUMN_RADIUS, UNSUPPORTED, Skirmish, Squad, Stance, Verdict
from bot.combat.targeting import Targets
from bot.rules.geometry import TILE, centroid
from bot.world.distances import distances
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within
from bot.world.world import World

NOTICE = 9 * TILE  # beyond an enemy's range
CLUSTER_RADIUS = 11 * TILE
REINFORCEMENT_RADIUS = 18 * TILE  # from the foremost enemy, for both sides
RETREAT_RADIUS = 11 * TILE
COVER_MARGIN = 2 * TILE  # static defence counts if the fight is this near its range
SIGHT_CELL = 2 * TILE  # neighbours share one test for a cliff in the way


class _Contact(NamedTuple):
    units: list[Unit]
    gaps: dict[Unit, float]  # from each enemy to the nearest of the units
    foremost: Unit  # the enemy that is nearest to hitting one of them


class Skirmishes:
    def __init__(self, world: World, chase: Chase, movement: Movement) -> None:
        self._world, self._chase, self._movement = world, chase, movement
        self._judge = Judge(world)

    def assess(self, squads: list[Squad]) -> Iterator[None]:
        """Give each squad new skirmishes, pausing between those that have to be judged."""
        world, frame = self._world, self._world.frame
        enemies = [
            enemy
            for enemy in world.units.enemy.values()
            if enemy.visible or (enemy.dangerous and still_there(enemy, frame))
        ]
        soldiers = [
            unit for squad in squads if squad.stance not in UNSUPPORTED for unit in squad.units
        ]
        judged = False
        for squad in sorted(squads, key=lambda squad: -len(squad.units)):
            alive = (unit for unit in squad.units if unit.id in world.units.own)
            units = [] if squad.stance is Stance.RIDE else [u for u in alive if not u.carrier]
            fights = list[Skirmish]()
            if units and enemies and squad.stance is not Stance.RUN:
                for contact in _contacts(units, enemies):
                    if judged:
                        yield
                    judged = True
                    fights.append(self._skirmish(squad, contact, soldiers))
            engaged = {unit for fight in fights for unit in fight.units}
            marching = [unit for unit in units if unit not in engaged]
            self._judge.forget(marching)
            squad.skirmishes = fights
            marching = _make_way(squad, marching)
            squad.skirmishes += self._movement.march(squad, marching)

    def tidy(self) -> None:
        self._judge.tidy()

    def _skirmish(self, squad: Squad, meeting: _Contact, soldiers: list[Unit]) -> Skirmish:
        units, gaps, contact = meeting
        center = centroid([unit.pos for unit in units])
        foes = [foe for foe, gap in gaps.items() if _takes_part(foe, gap, contact)]
        alone = squad.stance in UNSUPPORTED or not foes
        allies = [] if alone else self._allies(squad, units, soldiers, contact)
        fight, edge = self._judge.judge(
            Encounter(squad, units, allies, foes, [gaps[foe] for foe in foes])
        )
        escape = None if fight else self._movement.escape(squad, units, center, contact.pos)
        enemies = list(gaps)
        return Skirmish(
            units,
            escape or self._movement.onwards(squad, units, center),
            enemies,
            Verdict(center, escape is None, edge),
            Targets(units, enemies, self._chase),
        )

    def _allies(
        self, squad: Squad, units: list[Unit], soldiers: list[Unit], enemy: Unit
    ) -> list[Unit]:
        """Others who are near enough to join in, and not the long way round a cliff."""
        terrain, members, contact = self._world.terrain, set(units), enemy.pos
        foremost = (nearest(units, contact) or units[0]).pos
        column = set(squad.units) if squad.stance is Stance.ATTACK else set()
        rear = terrain.distance(foremost, squad.goal) + REINFORCEMENT_RADIUS if column else 0
        behind = [ally for ally in within(soldiers, foremost, COLUMN_RADIUS) if ally in column]
        open_from: dict[tuple[float, float], bool] = {}

        def has_a_way(ally: Unit) -> bool:
            cell = ally.pos[0] // SIGHT_CELL, ally.pos[1] // SIGHT_CELL
            if cell not in open_from:
                open_from[cell] = (
                    (ally in column and terrain.distance(ally.pos, squad.goal) < rear < inf)
                    or terrain.clear_line(ally.pos, contact)
                    or terrain.clear_line(ally.pos, foremost)
                )
            return open_from[cell]

        return [
            ally
            for ally in dict.fromkeys(within(soldiers, contact, REINFORCEMENT_RADIUS) + behind)
            if ally not in members and ally.visible and (ally.flying or has_a_way(ally))
        ]


def _contacts(units: list[Unit], enemies: list[Unit]) -> Iterator[_Contact]:
    """From the front backwards."""
    points = [unit.pos for unit in units]
    apart = distances(points, [enemy.pos for enemy in enemies])
    margins = apart - np.array([enemy.profile.reach for enemy in enemies], np.float32)
    closest = margins.min(axis=1)
    waiting = closest < NOTICE
    while waiting.any():
        seed = int(np.where(waiting, closest, np.inf).argmin())
        rows = waiting & (distances(points, [points[seed]])[:, 0] < CLUSTER_RADIUS)
        waiting &= ~rows
        contact = enemies[int(margins[seed].argmin())]
        noticed = (margins[rows].min(axis=0) < NOTICE).tolist()
        gaps = {
            enemy: gap
            for enemy, near, gap in zip(
                enemies, noticed, apart[rows].min(axis=0).tolist(), strict=True
            )
            if near or (_fights(enemy) and dist(enemy.pos, contact.pos) < REINFORCEMENT_RADIUS)
        }
        members = [units[row] for row in np.flatnonzero(rows).tolist()]
        yield _Contact(members, gaps, contact)


def _make_way(squad: Squad, marching: list[Unit]) -> list[Unit]:
    """Those in the path of a retreat under fire join it. Returns the marchers who do not."""
    fleeing = [(s, s.verdict.center) for s in squad.skirmishes if s.verdict and s.fleeing]
    for skirmish, center in fleeing:
        if not skirmish.pressed:
            continue
        for other, there in fleeing:
            other.in_the_way |= dist(center, there) < RETREAT_RADIUS + CLUSTER_RADIUS / 2
        if near := [unit for unit in within(marching, center, RETREAT_RADIUS) if not unit.flying]:
            squad.skirmishes.append(Skirmish(near, skirmish.waypoint, in_the_way=True))
            marching = [unit for unit in marching if unit not in near]
    return marching


def _fights(enemy: Unit) -> bool:
    return enemy.profile.soldier or (enemy.profile.armed and not enemy.spec.worker)


def _takes_part(enemy: Unit, gap: float, contact: Unit) -> bool:
    if not _fights(enemy) or enemy.disabled or (enemy.visible and not enemy.completed):
        return False
    if not enemy.spec.building:
        return True
    covered = enemy.profile.reach + enemy.profile.radius + COVER_MARGIN
    may_fall_back = 0 if contact.spec.building else COVER_MARGIN
    return gap <= covered or dist(enemy.pos, contact.pos) < covered + may_fall_back

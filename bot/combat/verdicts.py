"""Splitting a squad into skirmishes, and deciding for each whether to fight."""

from collections.abc import Mapping
from math import dist, inf
from typing import NamedTuple

import numpy as np

from bot.bwapi.ids import UnitType
from bot.combat.chase import Chase
from bot.combat.routes import Routes
from bot.combat.squad import COLUMN_RADIUS, LONERS, Skirmish, Squad, Stance, Verdict
from bot.combat.targeting import Targets
from bot.rules.clock import SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.geometry import TILE, Point, centroid
from bot.rules.recipes import MAX_SUPPLY
from bot.world.columns import distances
from bot.world.fight import estimate
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

NOTICE = 9 * TILE  # beyond an enemy's range
CLUSTER_RADIUS = 11 * TILE
ALLY_RADIUS = 18 * TILE  # from the nearest enemy
ENEMY_RADIUS = 15 * TILE
RETREAT_RADIUS = 11 * TILE
COVER_MARGIN = 2 * TILE  # static defence counts if the fight is this near its range
RALLY_FRAMES = 3 * SECOND  # after a retreat, no turning round for this long
WARY_FRAMES = 12 * SECOND  # for this long a crowd wants better odds, or feints lead it to and fro
MAXED_SUPPLY = MAX_SUPPLY - 20
MAXED_DARING = 0.35  # at full supply losses are replaced at once, and waiting gains nothing
HOME_RADIUS = 7 * TILE
HOME_DARING = 0.25
COST_WEIGHT = 0.25  # the estimate swings hard near even odds, so plain cost gets a say
# By its size: a crowd that turns round jams, and is shot for nothing.
MOMENTUM: Curve = {10: 0.0, 40: 0.25}
SURE_EDGE = 0.8  # enough to turn round at once
CAUGHT_RADIUS, CAUGHT_EDGE = 6 * TILE, -0.85
RISE, FALL = 0.3, 0.6
TRIFLING_LOSS, TRIFLING_SIZE = 0.25, 0.2
EDGES: Mapping[Stance, tuple[float, float]] = {  # to start a fight, and to stay in one
    Stance.ATTACK: (0.5, 0.12),
    Stance.HOLD: (0.45, 0.1),
    Stance.DEFEND: (0.3, -0.05),
    Stance.HARASS: (0.62, 0.42),
    Stance.WATCH: (0.8, 0.7),
}
_DETECTION = (UnitType.COMSAT_STATION,)


class _Encounter(NamedTuple):
    squad: Squad
    units: list[Unit]
    foes: list[Unit]
    contact: Unit  # the foe that is nearest to hitting one of the units


class Verdicts:
    def __init__(self, world: World, chase: Chase, routes: Routes) -> None:
        self._world, self._chase, self._routes = world, chase, routes
        self._fighting: set[int] = set()
        self._edges: dict[int, float] = {}
        self._fled: dict[int, int] = {}  # when each unit last turned to run

    def assess(self, squad: Squad, soldiers: list[Unit], enemies: list[Unit]) -> None:
        units = [unit for unit in squad.units if unit.id in self._world.units.own]
        squad.skirmishes = []
        marching = units
        if units and enemies:
            marching = self._engage(squad, units, soldiers, enemies)
        for unit in marching:
            self._fighting.discard(unit.id)
            self._edges.pop(unit.id, None)
        marching = _make_way(squad, marching)
        squad.skirmishes += self._routes.march(squad, marching)

    def tidy(self) -> None:
        own = self._world.units.own
        self._fighting &= own.keys()
        self._edges = {unit: edge for unit, edge in self._edges.items() if unit in own}
        self._fled = {unit: frame for unit, frame in self._fled.items() if unit in own}

    def enemies(self) -> list[Unit]:
        """Those whose position is worth acting on."""
        frame = self._world.frame
        return [
            enemy
            for enemy in self._world.units.enemy.values()
            if enemy.visible or (enemy.profile.armed and still_there(enemy, frame))
        ]

    def _engage(
        self, squad: Squad, units: list[Unit], soldiers: list[Unit], enemies: list[Unit]
    ) -> list[Unit]:
        """Make the skirmishes, from the front backwards, and return the units left over."""
        points = [unit.pos for unit in units]
        apart = distances(points, [enemy.pos for enemy in enemies])
        margins = apart - np.array([enemy.profile.reach for enemy in enemies], np.float32)
        closest = margins.min(axis=1)
        waiting = closest < NOTICE
        marching = [units[row] for row in np.flatnonzero(~waiting).tolist()]
        while waiting.any():
            seed = int(np.where(waiting, closest, np.inf).argmin())
            rows = waiting & (distances(points, [points[seed]])[:, 0] < CLUSTER_RADIUS)
            waiting &= ~rows
            contact = enemies[int(margins[seed].argmin())]
            near = (margins[rows].min(axis=0) < NOTICE).tolist()
            foes = [
                enemy
                for enemy, noticed in zip(enemies, near, strict=True)
                if noticed or (_fights(enemy) and dist(enemy.pos, contact.pos) < ENEMY_RADIUS)
            ]
            members = [units[row] for row in np.flatnonzero(rows).tolist()]
            encounter = _Encounter(squad, members, foes, contact)
            squad.skirmishes.append(self._skirmish(encounter, soldiers))
        return marching

    def _skirmish(self, encounter: _Encounter, soldiers: list[Unit]) -> Skirmish:
        squad, units, foes, contact = encounter
        center = centroid([unit.pos for unit in units])
        edge = self._settled(units, self._edge(encounter, soldiers))
        fight = self._decide(squad, units, center, edge, _run_down(units, foes))
        escape = None if fight else self._routes.escape(squad, units, center, contact.pos)
        return Skirmish(
            units,
            escape or self._routes.onwards(squad, center),
            foes,
            Verdict(center, escape is None, edge),
            Targets(units, foes, self._chase),
        )

    def _edge(self, encounter: _Encounter, soldiers: list[Unit]) -> float:
        world, (squad, units, foes, contact) = self._world, encounter
        airborne = all(unit.flying for unit in units)
        grounded = not any(unit.flying for unit in units)
        theirs = [foe for foe in foes if _takes_part(foe, units, contact)]
        if not any(
            (foe.profile.air and not grounded) or (foe.profile.ground and not airborne)
            for foe in theirs
        ):
            return 1.0
        ours = units + ([] if squad.stance in LONERS else self._allies(encounter, soldiers))
        ours += [
            colony
            for colony in world.units.mine(UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY)
            if colony.completed and any(colony.in_range_of(foe, TILE / 2) for foe in theirs)
        ]
        detection = world.units.theirs(*_DETECTION) or any(foe.spec.detector for foe in foes)
        outcome = estimate(ours, theirs, world.terrain, lurkers_hidden=not detection)
        # An army is not held up by one enemy that it cannot see or cannot hit.
        trifle = outcome.lost_share < TRIFLING_LOSS and worth(theirs) < TRIFLING_SIZE * worth(ours)
        if trifle or outcome.lost_share < TRIFLING_LOSS / 2:
            return 1.0 if trifle else outcome.edge
        by_cost = min(max(_condition(ours) / _condition(theirs) - 1, -1), 1)
        return outcome.edge + COST_WEIGHT * (by_cost - outcome.edge)

    def _allies(self, encounter: _Encounter, soldiers: list[Unit]) -> list[Unit]:
        """Others who are near enough to join in, and not the long way round a cliff."""
        squad, units, _, enemy = encounter
        terrain, members, contact = self._world.terrain, set(units), enemy.pos
        foremost = (nearest(units, contact) or units[0]).pos
        column = set(squad.units) if squad.stance is Stance.ATTACK else set()
        rear = terrain.distance(foremost, squad.goal) + ALLY_RADIUS if column else 0
        behind = [ally for ally in within(soldiers, foremost, COLUMN_RADIUS) if ally in column]
        return [
            ally
            for ally in dict.fromkeys(within(soldiers, contact, ALLY_RADIUS) + behind)
            if ally not in members
            and (
                ally.flying
                or (ally in column and terrain.distance(ally.pos, squad.goal) < rear < inf)
                or terrain.clear_line(ally.pos, contact)
                or terrain.clear_line(ally.pos, foremost)
            )
        ]

    def _settled(self, units: list[Unit], edge: float) -> float:
        """Good news has to last a while; bad news is taken sooner."""
        past = [self._edges[unit.id] for unit in units if unit.id in self._edges]
        if past and edge < 1:
            before = sum(past) / len(past)
            edge = before + (edge - before) * (RISE if edge > before else FALL)
        self._edges.update(dict.fromkeys((unit.id for unit in units), edge))
        return edge

    def _decide(
        self, squad: Squad, units: list[Unit], center: Point, edge: float, caught: bool
    ) -> bool:
        world, ids = self._world, [unit.id for unit in units]
        was_fighting = 2 * len(self._fighting.intersection(ids)) >= len(ids)
        needed = EDGES[squad.stance][was_fighting]
        maxed = world.game.me.supply_used >= MAXED_SUPPLY and squad.stance is not Stance.WATCH
        needed -= max(squad.daring, MAXED_DARING * maxed)
        if was_fighting and squad.stance is Stance.ATTACK:
            needed -= read_off(MOMENTUM, len(units))
        if any(dist(center, base.center) < HOME_RADIUS for base in world.territory.halls):
            needed -= HOME_DARING
        if not was_fighting and self._most_fled(ids, WARY_FRAMES):
            needed += read_off(MOMENTUM, len(units))
        fight = edge >= needed and (edge >= SURE_EDGE or not self._most_fled(ids, RALLY_FRAMES))
        if caught:
            fight, needed = edge >= CAUGHT_EDGE, CAUGHT_EDGE
        if fight:
            self._fighting.update(ids)
        else:
            self._fled.update(dict.fromkeys(self._fighting.intersection(ids), world.frame))
            self._fighting.difference_update(ids)
        if fight != was_fighting and edge < 1 and squad.stance is not Stance.WATCH:
            world.log.info(
                "combat.fight" if fight else "combat.flee",
                squad=squad.name,
                units=len(units),
                reason=f"edge {edge:+.2f}, needs {needed:+.2f}",
            )
        return fight

    def _most_fled(self, ids: list[int], within: int) -> bool:
        since = self._world.frame - within
        return 2 * sum(self._fled.get(i, since) > since for i in ids) > len(ids)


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


def _run_down(units: list[Unit], foes: list[Unit]) -> bool:
    """Whether flyers have caught our gunners. They fire on the wing, so running is no use."""
    gunners = [unit for unit in units if unit.profile.air and not unit.flying]
    hunters = [foe for foe in foes if foe.flying and foe.visible and foe.profile.ground]
    if not (gunners and hunters):
        return False
    speed = gunners[0].profile.speed
    hunters = [hunter for hunter in hunters if hunter.profile.speed > speed and hunter.detected]
    if 2 * worth(hunters) <= worth(foe for foe in foes if foe.profile.armed):
        return False
    return bool(distances([u.pos for u in gunners], [h.pos for h in hunters]).min() < CAUGHT_RADIUS)


def _condition(units: list[Unit]) -> float:
    return sum(unit.profile.value * unit.health for unit in units) + 1


def _fights(enemy: Unit) -> bool:
    return enemy.profile.soldier or (enemy.profile.armed and not enemy.spec.worker)


def _takes_part(enemy: Unit, ours: list[Unit], contact: Unit) -> bool:
    if not _fights(enemy) or (enemy.visible and not enemy.completed):
        return False
    if not enemy.spec.building:
        return True
    covered = enemy.profile.reach + enemy.profile.radius + COVER_MARGIN
    may_fall_back = 0 if contact.spec.building else COVER_MARGIN
    near_the_fight = dist(enemy.pos, contact.pos) < covered + may_fall_back
    return near_the_fight or bool(within(ours, enemy.pos, covered))

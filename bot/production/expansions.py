"""Which base to take next."""

from collections.abc import Container
from math import dist, inf
from typing import NamedTuple

from bot.control.detours import Detours
from bot.control.ferry import Ferry
from bot.economy.posts import LOAD
from bot.production.blockades import Blockades
from bot.production.items import Place
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import Point, Tile
from bot.world.terrain import Base
from bot.world.world import World

CONTEST_FRAMES = 12 * MINUTE
ROAD_WAIT = 20 * SECOND  # a guess at when the way to the natural will be safe again
ENEMY_DISTANCE_WEIGHT = 0.5
HIDING_WEIGHT = 1.5
NO_GAS_COST = 2500
MISSING_PATCH_COST = 200
FULL_MINERAL_LINE = 8


class Choice(NamedTuple):
    base: Base | None
    wait: float = inf  # with no base: frames until there may be one


class Expansions:
    def __init__(self, world: World, detours: Detours, ferry: Ferry) -> None:
        self._world, self._detours, self._ferry = world, detours, ferry
        self.blockades = Blockades(world)
        self._rankings: dict[tuple[Place | None, bool], list[Base]] = {}

    def review(self) -> None:
        self._rankings = {}
        territory = self._world.territory
        homes = [b for b in (territory.start, territory.natural) if b and b not in territory.halls]
        self.blockades.update(homes + self._ranked(Place.EXPO, islands=False)[:1])

    def has_island(self) -> bool:
        return bool(self._ranked(Place.ISLAND, islands=True))

    def choose(self, place: Place | None, taken: Container[Tile]) -> Choice:
        if place is Place.ISLAND and self.has_island():
            return self._island(taken)
        territory = self._world.territory
        natural, bases = territory.natural, self._open(place, taken, islands=False)
        if place is Place.THIRD and natural in bases:
            bases.remove(natural)
        elif natural and self._comes_first(natural, place) and natural not in bases:
            return Choice(territory.start if territory.start in bases else None)
        may_go_round = True
        for base in bases:
            if base in self.blockades:
                if patience := self.blockades.patience(base):
                    return Choice(None, patience)
            elif self._can_walk_to(base, may_go_round=may_go_round):
                return Choice(base)
            elif base is natural and self._comes_first(base, place):
                return Choice(None, ROAD_WAIT)
            else:
                may_go_round = False  # a search is dear
        return self._island(taken) if self._ferry.available else Choice(None)

    def _comes_first(self, natural: Base, place: Place | None) -> bool:
        """Early on, an enemy whose army can deny us the natural can deny us any base."""
        world, territory = self._world, self._world.territory
        early = world.frame < CONTEST_FRAMES and len(territory.halls) == 1
        free = natural in territory.free_bases() and not territory.is_mined_out(natural)
        return early and free and place is not Place.HIDDEN

    def _island(self, taken: Container[Tile]) -> Choice:
        for base in self._open(Place.ISLAND, taken, islands=True):
            start = self._start_for(base)
            if base not in self.blockades and self._detours.next_stop(start, base.center, air=True):
                return Choice(base)
        return Choice(None)

    def _open(self, place: Place | None, taken: Container[Tile], *, islands: bool) -> list[Base]:
        territory, threat = self._world.territory, self._world.threat
        return [
            base
            for base in self._ranked(place, islands=islands)
            if not (base.tile in taken or base in territory.halls or base in territory.enemy_halls)
            and not territory.is_mined_out(base)
            and not threat.at(base.center, air=False)
        ]

    def _can_walk_to(self, base: Base, *, may_go_round: bool) -> bool:
        start = self._start_for(base)
        if may_go_round:
            return self._detours.next_stop(start, base.center) is not None
        return self._detours.is_safe(start, base.center)

    def _start_for(self, base: Base) -> Point:
        """Where the builder would come from."""
        territory = self._world.territory
        homes = [b for b in territory.working_bases() if b not in territory.islands]
        lines = [home.mineral_line for home in homes if territory.patches(home)]
        fallback = territory.main.mineral_line
        return min(lines, key=lambda line: dist(line, base.center), default=fallback)

    def _ranked(self, place: Place | None, *, islands: bool) -> list[Base]:
        """The bases worth having, best first, as of the last review."""
        if (place, islands) not in self._rankings:
            bases = [b for b in self._world.territory.free_bases() if self._is_fit(b, islands)]
            self._rankings[place, islands] = sorted(bases, key=lambda b: self._cost(b, place))
        return self._rankings[place, islands]

    def _is_fit(self, base: Base, island: bool) -> bool:
        territory, terrain = self._world.territory, self._world.terrain
        if territory.is_mined_out(base) or base is territory.enemy_start:
            return False
        if terrain.connected(base.center, territory.main.center) == island:
            return False
        blockers = list(filter(None, map(self._world.units.get, base.blockers)))
        # An island's builder has nowhere to unload, and so digs only once.
        digs = sum(
            max(terrain.blockers[unit.id].amount / LOAD, 1)
            for unit in blockers
            if island and unit.id in terrain.blockers
        )
        return digs <= 1 and all(blocker.spec.mineral for blocker in blockers)

    def _cost(self, base: Base, place: Place | None) -> float:
        territory, terrain = self._world.territory, self._world.terrain
        if place is not Place.HIDDEN and base in (territory.start, territory.natural):
            return -inf  # the starts are listed first, and a sort keeps that
        from_home = terrain.distance(base.center, territory.front.center)
        if from_home == inf:
            from_home = dist(base.center, territory.front.center)
        enemies = [*territory.enemy_halls, *territory.possible_enemy_starts]
        from_enemy = min((dist(base.center, enemy.center) for enemy in enemies), default=0)
        if place is Place.HIDDEN:
            return -from_home - HIDING_WEIGHT * from_enemy
        no_gas_cost = 0 if place is Place.MIN_ONLY else NO_GAS_COST
        missing_patches = max(FULL_MINERAL_LINE - len(territory.patches(base)), 0)
        return (
            from_home
            - ENEMY_DISTANCE_WEIGHT * from_enemy
            + no_gas_cost * (not base.geysers)
            + MISSING_PATCH_COST * missing_patches
        )

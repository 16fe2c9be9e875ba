"""Whether to attack, and what."""

from collections.abc import Sequence
from math import ceil, dist

import numpy as np

from bot.bwapi.ids import UnitType
from bot.combat.verdicts import MAXED_SUPPLY
from bot.control.directives import Directives, Posture
from bot.rules.clock import MINUTE, SECOND
from bot.rules.curves import Curve, read_off
from bot.rules.geometry import TILE, Point, center_of
from bot.tuning import Tuning
from bot.world.fight import estimate_pitched
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

# A flock stacks, so waiting strengthens it faster than it does an army on the ground.
ATTACK_EDGE_AGAINST_FLOCK = 0.52
# An army that is far the larger can afford the bad start of a fight up a ramp.
DARING: Curve = {1.1: 0.0, 2.0: 0.6}
ORDERED_DARING = 0.3
MARCH_FRAMES = 24 * SECOND  # the enemy goes on producing while an attack walks over
FORT_WEIGHT = 1.5
SAMPLE = 400  # added to the enemy's side, so that a handful of zerglings is never supreme
REGROUP_FRAMES = 15 * SECOND
COUNTER_RATIO, SMALLEST_COUNTER = 2, 150
FAST = 6.0
FAST_DARING = 0.8  # the share of the unseen army that such units ignore
DEFENDED_RADIUS = 14 * TILE
DEFENCE_COST = 2.0  # pixels walked to avoid each mineral's worth of defenders
LOYALTY = 600  # pixels in favour of the present target
RAID_MEMORY = 30 * SECOND
STRAY_MEMORY = 10 * SECOND
RAID_DANGER_PER_UNIT = 0.16
SEARCH_CELL = 6  # tiles
STALE = 2 * MINUTE


class Objectives:
    def __init__(
        self, world: World, directives: Directives, may_attack: bool, tuning: Tuning
    ) -> None:
        self._world, self._directives, self._may_attack = world, directives, may_attack
        self._tuning = tuning
        self.attacking = False
        self.daring = 0.0
        self._changed = -REGROUP_FRAMES
        self._target: Base | None = None
        self._raid: Base | None = None
        self._repelled: dict[Base, int] = {}

    @property
    def may_raid(self) -> bool:
        return self._may_attack and self._directives.posture is not Posture.DEFEND

    def decide(self, army: Sequence[Unit]) -> None:
        edge = self._edge(army) if army else -1.0
        self.daring = read_off(DARING, self._supremacy(army))
        maxed = self._world.game.me.supply_used >= MAXED_SUPPLY
        needed = self._tuning.retreat_edge if self.attacking else self._tuning.attack_edge
        if not self.attacking and self._world.units.theirs(UnitType.MUTALISK):
            needed = min(needed, ATTACK_EDGE_AGAINST_FLOCK)
        posture = self._directives.posture
        ordered = posture is Posture.ATTACK
        self.daring = max(self.daring, ORDERED_DARING * ordered)
        wins = edge >= needed and posture is Posture.JUDGE
        attacking = self.may_raid and (maxed or ordered or wins)
        settling = attacking and not ordered and self._world.frame < self._changed + REGROUP_FRAMES
        if attacking != self.attacking and not settling:
            self.attacking, self._changed = attacking, self._world.frame
            reason = "full supply" if maxed else f"edge {edge:+.2f} over the enemy's whole army"
            reason = "it was ordered" if ordered else reason
            self._world.log.info("army.attack" if attacking else "army.hold", reason=reason)

    def ground_target(self, origin: Point) -> Point | None:
        """The weakest base, or else any building. None when there is only searching left."""
        territory = self._world.territory
        home = territory.main.center
        known = dict.fromkeys(territory.enemy_halls) | dict.fromkeys(self._unseen_starts())
        bases = [base for base in known if self._way_to(base.center)]
        proxy = nearest((b for b in self._buildings() if not b.flying), home)
        if proxy and dist(proxy.pos, home) < dist(proxy.pos, territory.enemy_home) / 2:
            return proxy.pos
        if bases:
            self._target = min(bases, key=lambda base: self._cost(base, origin))
            return self._way_to(self._target.center)
        grounded = (building for building in self._buildings() if not building.flying)
        ways = (self._way_to(b.pos) for b in sorted(grounded, key=lambda b: dist(b.pos, origin)))
        return next(filter(None, ways), None)

    def air_target(self, origin: Point) -> Point | None:
        building = nearest(self._buildings(), origin)
        return building.pos if building else None

    def raid(self, flock: Sequence[Unit], repelled: bool) -> Point | None:
        """The mineral line that a flock can best afford to visit, or else a stray."""
        world = self._world
        if repelled and self._raid and dist(flock[0].pos, self._raid.center) < DEFENDED_RADIUS:
            self._repelled[self._raid] = world.frame + RAID_MEMORY
        interceptors = [e for e in world.units.enemy.values() if e.flying and e.profile.air]
        if interceptors and estimate_pitched(flock, interceptors).edge < self._tuning.attack_edge:
            return None
        bases = [
            base
            for base in dict.fromkeys([*world.territory.enemy_halls, *self._unseen_starts()])
            if self._repelled.get(base, 0) <= world.frame
            and world.threat.at(base.mineral_line, air=True) <= RAID_DANGER_PER_UNIT * len(flock)
        ]
        if self._raid not in bases:
            self._raid = min(bases, key=lambda b: dist(b.center, flock[0].pos), default=None)
        if self._raid:
            return self._raid.mineral_line
        return None if self.attacking else self._stray(flock)

    def _stray(self, flock: Sequence[Unit]) -> Point | None:
        """With every mineral line guarded, whatever is out in the open."""
        world, tolerated = self._world, RAID_DANGER_PER_UNIT * len(flock) / 2
        exposed = (
            enemy
            for enemy in world.units.enemy.values()
            if enemy.profile.value
            and enemy.detected
            and not enemy.spec.building
            and still_there(enemy, world.frame, STRAY_MEMORY)
            and world.threat.at(enemy.pos, air=True) <= tolerated
        )
        prey = nearest(exposed, flock[0].pos)
        return prey.pos if prey else None

    def hiding_places(self, *, air: bool) -> list[Point]:
        """Where a last building could be, the likeliest first."""
        world = self._world
        home, seen = world.territory.main.center, world.territory.last_seen
        bases = [b for b in world.territory.free_bases() if seen[b] < max(world.frame - STALE, 0)]
        cells = np.s_[1::SEARCH_CELL, 1::SEARCH_CELL]
        ages = world.tile_last_seen[cells]
        xs, ys = np.nonzero(np.ones_like(ages) if air else world.terrain.passable[cells])
        stalest = np.argsort(ages[xs, ys] // SECOND, kind="stable")
        tiles = zip(xs[stalest] * SEARCH_CELL + 1, ys[stalest] * SEARCH_CELL + 1, strict=True)
        places = [base.center for base in bases] + [center_of((int(x), int(y))) for x, y in tiles]
        return places if air else [p for p in places if world.terrain.connected(p, home)]

    def _buildings(self) -> list[Unit]:
        return [enemy for enemy in self._world.units.enemy.values() if enemy.spec.building]

    def _unseen_starts(self) -> list[Base]:
        territory = self._world.territory
        return [base for base in territory.possible_enemy_starts if territory.last_seen[base] < 0]

    def _way_to(self, point: Point) -> Point | None:
        """The point itself, or the first thing to be cleared on the way; None for an island."""
        terrain, home = self._world.terrain, self._world.territory.main.center
        if terrain.connected(home, point):
            return point
        blockers = terrain.blockers_between(home, point)
        if blockers and blockers[0].is_mineral:
            self._directives.minerals_to_clear |= {blockers[0].id}
        return blockers[0].center if blockers else None

    def _cost(self, base: Base, origin: Point) -> float:
        world = self._world
        defenders = [
            enemy
            for enemy in within(world.units.enemy.values(), base.center, DEFENDED_RADIUS)
            if enemy.profile.ground and not enemy.spec.worker and still_there(enemy, world.frame)
        ]
        walk = min(world.terrain.distance(origin, base.center), 3 * dist(origin, base.center))
        # A main lies behind its natural's defenders.
        natural = world.terrain.natural(base)
        held = natural and natural in world.territory.enemy_halls
        behind = self._cost(natural, origin) if natural and held else 0
        cost = walk + DEFENCE_COST * worth(defenders) - LOYALTY * (base is self._target)
        return max(cost, behind + 1)

    def _unseen_army(self) -> float:
        """What an attack is likely to meet beyond what we saw."""
        unseen = self._world.enemy.unseen_at(self._world.frame + MARCH_FRAMES)
        return self._tuning.unseen_in_attack * sum(unseen.values())

    def _supremacy(self, army: Sequence[Unit]) -> float:
        """Our army's worth, over that of everything that the enemy could fight with."""
        enemies = self._world.units.enemy.values()
        soldiers = worth(enemy for enemy in enemies if enemy.profile.soldier)
        in_air = worth(unit for unit in army if unit.flying) / (worth(army) or 1)
        forts = sum(
            e.profile.value
            * max(bool(e.profile.ground) * (1 - in_air), bool(e.profile.air) * in_air)
            for e in enemies
            if e.spec.building
        )
        return worth(army) / (soldiers + FORT_WEIGHT * forts + self._unseen_army() + SAMPLE)

    def _edge(self, army: Sequence[Unit]) -> float:
        enemies = self._world.units.enemy.values()
        theirs = [e for e in enemies if e.profile.soldier and e.type != UnitType.BROODLING]
        # A fast army can go and look, since it gets away from whatever it finds.
        fast = worth(unit for unit in army if unit.profile.speed > FAST) / worth(army)
        unseen = self._unseen_army() * (1 - FAST_DARING * fast)
        if not theirs:
            return 1.0 if worth(army) > unseen else self._tuning.retreat_edge
        # The unseen part is taken to be more of the same.
        extra = int(len(theirs) * unseen / max(worth(theirs), 1))
        theirs += (theirs * ceil(extra / len(theirs)))[:extra]
        edge = estimate_pitched(army, theirs).edge
        # Zerglings can do nothing about flyers at home, but can make them turn back.
        grounded = [enemy for enemy in theirs if not enemy.flying]
        runners = [unit for unit in army if not unit.profile.air]
        outnumber = worth(runners) > COUNTER_RATIO * worth(grounded) + SMALLEST_COUNTER
        return (
            max(edge, self._tuning.attack_edge)
            if outnumber and len(grounded) < len(theirs)
            else edge
        )

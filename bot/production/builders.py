"""One drone's way to its site, and what can go wrong on it."""

from dataclasses import dataclass
from enum import Enum
from math import dist, inf

from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import UNITS
from bot.control.ferry import Ferry
from bot.control.gate import Gate
from bot.production.items import Make
from bot.production.placement.zoning import rectangle
from bot.production.sites import BUILDER_SPEED, Site, Sites
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE, Point, tile_of
from bot.rules.recipes import STANDS_FOR, Recipe
from bot.world.hiding import is_hunted_on_the_road
from bot.world.unit import Unit
from bot.world.world import World

ORDER_DISTANCE = 4 * TILE  # near enough to see the whole site, which the game insists on
AWAY = 12 * TILE  # from its site, a builder is on a trip that may cross danger
CHECK_PERIOD = 12
REFUSALS_AT_HOME = 2
REFUSALS_AT_EXPANSION = 3  # there is no other tile to try
OCCUPIED_PATIENCE = 12 * SECOND
SOLDIER_PATIENCE = 3 * SECOND
FROZEN_PATIENCE = 2 * SECOND
PATIENCE = 40 * SECOND  # beyond the expected walk
UNTOUCHED_FRAMES = 5 * MINUTE  # until when the natural is taken on trust, to save a moment
FRESH_COUNT = MINUTE
HOVER = 7  # a drone lands from this far above the middle of its site
VANISHING_FRAMES = 4  # an extractor shows a frame or two after its drone has gone


class Trouble(Enum):
    DIED = "the builder died"
    OUT_OF_REACH = "the builder cannot reach the site"
    BLOCKED = "the site is blocked"
    OCCUPIED = "a unit stands on the site"
    UNDER_FIRE = "enemies are at the site"
    NO_SAFE_WAY = "there is no safe way to the site"
    MINED_OUT = "the base is mined out"
    FROZEN = "the builder takes no orders"
    OVERDUE = "it took too long"


@dataclass(slots=True, eq=False)
class Job:
    item: Make
    site: Site
    drone: Unit
    spore: bool = False  # what a colony is to become
    seeking: bool = False  # the site is a guess until the builder has found the enemy
    looked: bool = False  # at what is left of the base's minerals
    detour: Point | None = None
    walk: float = 0
    deadline: float = 0
    refusals: int = 0
    relocations: int = 0
    occupied: int = 0  # frames for which a unit on the site has held the order up
    frozen: int = 0  # frames for which it has kept to an order to build that was given up
    early: int = 0  # frames for which the builder stood at the site, waiting for money or tech
    late: int = 0  # and for which those waited for the builder

    @property
    def center(self) -> Point:
        return self.site.center

    @property
    def expands(self) -> bool:
        return self.site.is_a_base and not self.item.founds_proxy


class Builders:
    def __init__(self, world: World, gate: Gate, ferry: Ferry, sites: Sites) -> None:
        self._world, self._gate, self._ferry, self._sites = world, gate, ferry, sites

    def arrives_in(self, job: Job) -> float:
        here, canals = job.drone.pos, self._world.territory.canals
        way = dist(here, job.center)
        if job.site.is_a_base or way > AWAY or job.drone.carrier:
            on_foot = inf if job.drone.carrier else canals.distance(here, job.site.base.center)
            if on_foot == inf and self._ferry.available:
                return self._ferry.frames(here, job.center)
            way = min(on_foot, 4 * way)
        return way / BUILDER_SPEED + 1

    def find_way(self, job: Job) -> bool:
        """Whether there is a safe one, or no need of it. The ferry finds its own."""
        world, here, goal = self._world, job.drone.pos, self._goal(job)
        near = dist(here, goal) <= (ORDER_DISTANCE if job.site.is_a_base else AWAY)
        job.detour = None
        if near or job.drone.carrier:
            return True
        if not world.territory.canals.connected(here, goal):
            return self._ferry.available
        stop = self._gate.detours.next_stop(here, goal)
        job.detour = None if stop == goal else stop
        return stop is not None

    def trouble(self, job: Job) -> Trouble | None:
        world, drone = self._world, job.drone
        if drone.id not in world.units.own:
            gone_for = world.frame - drone.last_seen
            vanishing = job.item.recipe.unit == UnitType.EXTRACTOR and gone_for < VANISHING_FRAMES
            return None if vanishing else Trouble.DIED
        if any(purchase.producer is drone for purchase in self._gate.purchases.refused):
            # A refusal is not held against the site if what explains it will move, or has to.
            occupant = self.occupant(job)
            job.refusals += not (occupant and (job.expands or self._will_move(job, occupant)))
            if drone.order == Order.PLACE_BUILDING:
                self._gate.stop(drone)  # frees it, if it is frozen
                if not job.expands:
                    return Trouble.OUT_OF_REACH
        if job.refusals >= (REFUSALS_AT_EXPANSION if job.expands else REFUSALS_AT_HOME):
            return Trouble.BLOCKED
        if job.occupied > OCCUPIED_PATIENCE:
            return Trouble.OCCUPIED
        if drone.id in self._gate.purchases.pending:
            return None
        job.frozen = (job.frozen + world.elapsed) * (drone.order == Order.PLACE_BUILDING)
        if job.frozen > FROZEN_PATIENCE:
            return Trouble.FROZEN
        if world.frame > job.deadline:
            return Trouble.OVERDUE
        return self._bad_news(job) if world.due(CHECK_PERIOD) else None

    def occupant(self, job: Job) -> Unit | None:
        return self._gate.purchases.on_site(job.drone, job.item.recipe, job.site.footprint.tile)

    def advance(self, job: Job, *, can_pay: bool) -> None:
        world, drone, recipe = self._world, job.drone, job.item.recipe
        if drone.id in self._gate.purchases.pending or drone.id not in world.units.own:
            return
        if job.frozen:
            self._gate.stop(drone)
            return
        if self._travel(job):
            return
        if blocker := self._blocker(job):
            self._clear(job, blocker)
            return
        x, y = job.center
        if dist(drone.pos, (x, y)) <= 2 * ORDER_DISTANCE and self._must_look(job):
            self._gate.move(drone, job.site.base.mineral_line, urgent=True)
            return
        there = dist(drone.pos, (x, y)) <= ORDER_DISTANCE
        ready = can_pay and all(map(self._stands, recipe.requires))
        job.early += world.elapsed * (there and not ready)
        job.late += world.elapsed * (ready and not there)
        go_ahead = there and ready and self._site_is_ready(job)
        if not (go_ahead and self._gate.make(drone, recipe, job.site.footprint.tile)):
            self._gate.move(drone, (x, y - HOVER), urgent=True)

    def _goal(self, job: Job) -> Point:
        if not job.seeking:
            return job.center
        starts = (start.center for start in self._world.territory.possible_enemy_starts)
        return min(starts, key=lambda start: dist(start, job.drone.pos), default=job.center)

    def _bad_news(self, job: Job) -> Trouble | None:
        world, site = self._world, job.site
        if job.expands and world.territory.is_mined_out(site.base):
            return Trouble.MINED_OUT
        if job.expands and site.base in self._sites.expansions.blockades:
            return Trouble.BLOCKED
        if not job.seeking and world.due(SECOND):
            free = world.territory.free_geysers
            if job.item.steals_gas and site.footprint.tile not in free(site.base):
                return Trouble.BLOCKED
            if self._walks_into_fire(job):
                return Trouble.UNDER_FIRE
        # Once it is no longer a builder, it burrows.
        if (job.expands and is_hunted_on_the_road(world, job.drone)) or not self.find_way(job):
            return Trouble.NO_SAFE_WAY
        if job.detour or job.seeking or job.drone.carrier:
            job.deadline += CHECK_PERIOD // 2  # allows for a longer way, but not an endless one
        return None

    def _walks_into_fire(self, job: Job) -> bool:
        """At home, a builder who is under fire already may as well go on."""
        threat = self._world.threat
        exposed = not job.expands and threat.at(job.drone.pos, air=False) > 0
        return threat.at(job.center, air=False) > 0 and not exposed

    def _travel(self, job: Job) -> bool:
        """Whether the builder is anywhere but on the direct walk to its site."""
        drone = job.drone
        if job.detour or job.seeking:
            self._gate.move(drone, job.detour or self._goal(job), urgent=True)
            return True
        if drone.carrying and not drone.carrier and self._blocker(job):
            self._gate.return_cargo(drone)  # it digs only with empty hands
            return True
        return self._ferry.take(drone, job.center)

    def _site_is_ready(self, job: Job) -> bool:
        world, site = self._world, job.site
        if not site.is_a_base:
            if (occupant := self.occupant(job)) and self._will_move(job, occupant):
                job.occupied += world.elapsed  # among the drones, there is a gap before long
                return False
            # Only a proxy's sites are chosen before their creep.
            needs_creep = not site.base.minerals and UNITS[site.footprint.kind].needs_creep
            return not needs_creep or bool(world.game.creep[rectangle(*site.footprint[:3])].all())
        if self.occupant(job):
            job.occupied += world.elapsed
            return False
        return not (job.expands and world.territory.is_mined_out(site.base))

    def _must_look(self, job: Job) -> bool:
        """At the minerals, which may have been mined out in the fog and are far from the site."""
        world, base = self._world, job.site.base
        trusted = base is world.territory.natural and world.frame < UNTOUCHED_FRAMES
        if job.looked or trusted or not job.expands:
            return False
        counted = world.territory.counted.get(base, -inf) > world.frame - FRESH_COUNT
        job.looked = counted or dist(job.drone.pos, base.mineral_line) < TILE
        return not job.looked

    def _stands(self, building: Recipe) -> bool:
        """Asked on every frame of a walk, for which the holdings are too dear."""
        kind, mine = building.unit or UnitType.NONE, self._world.units.mine
        later = [form for form, earlier in STANDS_FOR.items() if kind in earlier]
        return any(unit.completed for unit in mine(kind)) or bool(mine(*later))

    def _blocker(self, job: Job) -> Unit | None:
        world = self._world
        for patch in map(world.units.get, job.site.base.blockers if job.expands else ()):
            # One that someone else has mined out is still remembered.
            if patch and (patch.visible or not world.game.visible[tile_of(patch.pos)]):
                return patch
        return None

    def _clear(self, job: Job, patch: Unit) -> None:
        self._gate.gather(job.drone, patch)
        if job.drone.order == Order.MINING_MINERALS:
            job.deadline = self._world.frame + PATIENCE + 2 * job.walk

    def _will_move(self, job: Job, occupant: Unit) -> bool:
        """A worker that is passing, or a soldier of ours, which makes room unless it is busy."""
        ours = occupant.profile.soldier and occupant.id in self._world.units.own
        return (ours and job.occupied < SOLDIER_PATIENCE) or (
            occupant.spec.worker and occupant.moving
        )

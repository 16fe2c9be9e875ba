"""Drones on their way to become buildings."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import dist

from bot.bwapi.ids import Order, UnitType
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.economy.mining import Mining
from bot.production.forecast import Errand
from bot.production.items import Item, Make, Place
from bot.production.sites import AT_THE_FRONT, BUILDER_SPEED, Site, Sites
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, center_of, tile_of
from bot.rules.recipes import STANDS_FOR, Recipe, recipe_for
from bot.world.holdings import frames_until_done
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, within
from bot.world.world import World

ORDER_DISTANCE = 4 * TILE  # near enough to see the whole site, which the game insists on
REFUSALS_AT_HOME = 2
REFUSALS_AT_EXPANSION = 20  # there is no other tile to try
MOST_RELOCATIONS = 3
PATIENCE = 40 * SECOND  # beyond the expected walk
HOVER = 7  # a drone lands from this far above the middle of its site
VANISHING_FRAMES = 4  # an extractor shows a frame or two after its drone has gone


@dataclass(slots=True, eq=False)
class Job:
    item: Make
    site: Site
    drone: Unit
    spore: bool = False  # what a colony is to become
    walk: float = 0
    deadline: float = 0
    refusals: int = 0
    relocations: int = 0
    early: int = 0  # frames for which the builder stood at the site, waiting for money or tech
    late: int = 0  # and for which those waited for the builder

    @property
    def center(self) -> Point:
        return center_of(*self.site.footprint[:3])

    @property
    def expands(self) -> bool:
        return self.site.footprint.tile == self.site.base.tile


class Construction:
    def __init__(
        self, world: World, gate: Gate, roster: Roster, mining: Mining, sites: Sites
    ) -> None:
        self._world, self._gate, self._roster, self._mining = world, gate, roster, mining
        self.sites = sites
        self.jobs: list[Job] = []

    @property
    def planned(self) -> list[Site]:
        return [job.site for job in self.jobs]

    def errand(self, item: Make) -> Errand | None:
        """What an item's place adds to its wait."""
        if item.recipe.producer == UnitType.CREEP_COLONY:
            return self._colony_errand(item)
        if item.recipe.producer != UnitType.DRONE:
            return None
        if item.place in AT_THE_FRONT and item.recipe.unit != UnitType.HATCHERY:
            territory = self._world.territory
            if territory.natural not in territory.halls and self._natural_is_coming():
                return Errand(site_in=recipe_for(UnitType.HATCHERY).frames)
        at_third = item.place is Place.THIRD and item.recipe.unit != UnitType.HATCHERY
        if at_third and not self.sites.third() and self._third_is_coming():
            return Errand(site_in=recipe_for(UnitType.HATCHERY).frames)
        return self.sites.errand(item, self.planned)

    def _third_is_coming(self) -> bool:
        natural = self._world.territory.natural
        return any(job.expands and job.site.base is not natural for job in self.jobs)

    def _natural_is_coming(self) -> bool:
        natural = self._world.territory.natural
        tiles = [site.footprint.tile for site in self.planned]
        tiles += [hatchery.tile for hatchery in self._world.units.mine(UnitType.HATCHERY)]
        return natural is not None and natural.tile in tiles

    def _colony_errand(self, item: Make) -> Errand | None:
        """A sunken or spore waits for the colony at its own base, rather than take another's."""
        if not (item.near or item.place) or not (base := self.sites.base_for(item)):
            return None
        colony = recipe_for(UnitType.CREEP_COLONY)
        here = within(self._world.units.mine(UnitType.CREEP_COLONY), base.center, BASE_RADIUS)
        waits = [frames_until_done(c) for c in here if c.id not in self._gate.purchases.pending]
        waits += [
            colony.frames for j in self.jobs if (j.item.recipe, j.site.base) == (colony, base)
        ]
        return Errand(site_in=min(waits, default=0))

    def _becomes_spore(self, item: Make, queue: Iterable[Item]) -> bool:
        """The colonies of a place become what is queued for it, in order."""
        if item.recipe.unit != UnitType.CREEP_COLONY or not (base := self.sites.base_for(item)):
            return False
        morphs = [
            other.recipe.unit
            for other in queue
            if isinstance(other, Make)
            and other.recipe.producer == UnitType.CREEP_COLONY
            and (other.place, other.near) == (item.place, item.near)
        ]
        ahead = len(within(self._world.units.mine(UnitType.CREEP_COLONY), base.center, BASE_RADIUS))
        ahead += sum((job.item.recipe, job.site.base) == (item.recipe, base) for job in self.jobs)
        return bool(morphs) and morphs[min(ahead, len(morphs) - 1)] == UnitType.SPORE_COLONY

    def begin(self, item: Make, queue: Iterable[Item]) -> bool:
        spore = self._becomes_spore(item, queue)
        site = self.sites.find(item, self.planned, spore=spore)
        drone = site and self._mining.spare_drone(center_of(*site.footprint[:3]))
        if not (site and drone):
            return False
        self._roster.claim(drone, Role.BUILDER)
        job = Job(item, site, drone, spore)
        job.walk = self.arrives_in(job)
        job.deadline = self._world.frame + job.walk + PATIENCE
        self.jobs.append(job)
        return True

    def arrives_in(self, job: Job) -> float:
        way = dist(job.drone.pos, job.center)
        if job.expands:
            way = min(self._world.terrain.distance(job.drone.pos, job.center), 4 * way)
        return way / BUILDER_SPEED + 1

    def update(self) -> list[Make]:
        """Move every job on, and return the items whose job failed."""
        failed = []
        for job in list(self.jobs):
            if self._is_placed(job):
                self._end(job)
                log = self._world.log
                log.info("construction.placed", item=str(job.item), early=job.early, late=job.late)
            elif trouble := self._trouble(job):
                # An opening has few tries, and its next builder may well get through.
                if job.item.step is None or job.drone.id in self._world.units.own:
                    self.sites.shun(job.site)
                if (
                    job.expands
                    and job.item.step is None
                    and job.drone.id not in self._world.units.own
                ):
                    self.sites.close_roads()
                if not self._relocate(job, trouble):
                    self.abandon(job, trouble)
                    failed.append(job.item)
            else:
                self._advance(job)
        return failed

    def abandon(self, job: Job, reason: str) -> None:
        self._end(job)
        self._world.log.info("construction.abandoned", item=str(job.item), reason=reason)

    def _relocate(self, job: Job, reason: str) -> bool:
        """Send the same builder to another tile in the same base."""
        world = self._world
        alive = job.drone.id in world.units.own
        if job.expands or not alive or job.relocations >= MOST_RELOCATIONS:
            return False
        site = self.sites.find(job.item, self.planned, spore=job.spore)
        if site is None or site.base is not job.site.base:
            return False
        job.site, job.refusals, job.deadline = site, 0, world.frame + PATIENCE
        job.relocations += 1
        world.log.info("construction.relocated", item=str(job.item), reason=reason)
        return True

    def _end(self, job: Job) -> None:
        self.jobs.remove(job)
        self._roster.release(job.drone, Role.BUILDER)

    def _is_placed(self, job: Job) -> bool:
        footprint = job.site.footprint
        return any(unit.tile == footprint.tile for unit in self._world.units.mine(footprint.kind))

    def _trouble(self, job: Job) -> str | None:
        world, drone = self._world, job.drone
        if drone.id not in world.units.own:
            gone_for = world.frame - drone.last_seen
            vanishing = job.item.recipe.unit == UnitType.EXTRACTOR and gone_for < VANISHING_FRAMES
            return None if vanishing else "the builder died"
        if any(purchase.producer is drone for purchase in self._gate.purchases.refused):
            job.refusals += 1
            if drone.order == Order.PLACE_BUILDING:
                self._gate.stop(drone)  # frees it, if it is frozen
                if not job.expands:
                    return "the builder cannot reach the site"
        if job.refusals >= (REFUSALS_AT_EXPANSION if job.expands else REFUSALS_AT_HOME):
            return "the site is blocked"
        if drone.id in self._gate.purchases.pending:
            return None
        if world.due(SECOND) and self._walks_into_fire(job):
            return "enemies are at the site"
        return "it took too long" if world.frame > job.deadline else None

    def _walks_into_fire(self, job: Job) -> bool:
        """At home, a builder who is under fire already may as well go on."""
        threat = self._world.threat
        exposed = not job.expands and threat.at(job.drone.pos, air=False) > 0
        return threat.at(job.center, air=False) > 0 and not exposed

    def _advance(self, job: Job) -> None:
        world, drone, recipe = self._world, job.drone, job.item.recipe
        if drone.id in self._gate.purchases.pending or drone.id not in world.units.own:
            return
        if blocker := self._blocker(job):
            self._clear(job, blocker)
            return
        x, y = job.center
        there = dist(drone.pos, (x, y)) <= ORDER_DISTANCE
        ready = self._can_pay(job) and all(map(self._stands, recipe.requires))
        job.early += there and not ready
        job.late += ready and not there
        if not (there and ready and self._gate.make(drone, recipe, job.site.footprint.tile)):
            self._gate.move(drone, (x, y - HOVER), urgent=True)

    def _stands(self, building: Recipe) -> bool:
        """Asked on every frame of a walk, for which the holdings are too dear."""
        kind, mine = building.unit or UnitType.NONE, self._world.units.mine
        later = [form for form, earlier in STANDS_FOR.items() if kind in earlier]
        return any(unit.completed for unit in mine(kind)) or bool(mine(*later))

    def _can_pay(self, job: Job) -> bool:
        """Builders who wait at their sites are paid in the order in which they were sent."""
        purchases = self._gate.purchases
        purse = purchases.purse()
        for other in self.jobs[: self.jobs.index(job)]:
            if other.early and other.drone.id not in purchases.pending:
                purse = purse._replace(minerals=purse.minerals - other.item.recipe.minerals)
        return purse.covers(job.item.recipe)

    def _blocker(self, job: Job) -> Unit | None:
        world = self._world
        for patch in map(world.units.get, job.site.base.blockers if job.expands else ()):
            # One that someone else has mined out is still remembered.
            if patch and (patch.visible or not world.game.visible[tile_of(patch.pos)]):
                return patch
        return None

    def _clear(self, job: Job, patch: Unit) -> None:
        """A drone can dig only with empty hands, so each load but the last is carried home."""
        drone = job.drone
        if drone.carrying:
            self._gate.return_cargo(drone)
        else:
            self._gate.gather(drone, patch)
        if drone.order == Order.MINING_MINERALS:
            job.deadline = self._world.frame + PATIENCE + 2 * job.walk

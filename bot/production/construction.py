"""Drones on their way to become buildings."""

from dataclasses import dataclass
from math import dist

from bot.bwapi.ids import UnitType
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.economy.mining import Mining
from bot.production.items import Make
from bot.production.sites import BUILDER_SPEED, Site, Sites
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, center_of
from bot.world.unit import Unit
from bot.world.world import World

ORDER_DISTANCE = 4 * TILE  # near enough to see the whole site, which the game insists on
REFUSALS_AT_HOME = 3
REFUSALS_AT_EXPANSION = 20  # there is no other tile to try
PATIENCE = 40 * SECOND  # beyond the expected walk


@dataclass(slots=True, eq=False)
class Job:
    item: Make
    site: Site
    drone: Unit
    deadline: float
    refusals: int = 0

    @property
    def center(self) -> Point:
        return center_of(*self.site.footprint[:3])


class Construction:
    def __init__(self, world: World, gate: Gate, roster: Roster, mining: Mining) -> None:
        self._world, self._gate, self._roster, self._mining = world, gate, roster, mining
        self.sites = Sites(world)
        self.jobs: list[Job] = []

    @property
    def planned(self) -> list[Site]:
        return [job.site for job in self.jobs]

    def begin(self, item: Make) -> bool:
        site = self.sites.find(item, self.planned)
        drone = site and self._mining.spare_drone(center_of(*site.footprint[:3]))
        if not (site and drone):
            return False
        self._roster.claim(drone, Role.BUILDER)
        job = Job(item, site, drone, self._world.frame + PATIENCE)
        job.deadline += self.arrives_in(job)
        self.jobs.append(job)
        return True

    def arrives_in(self, job: Job) -> float:
        way = dist(job.drone.pos, job.center)
        if job.site.footprint.tile == job.site.base.tile:
            way = min(self._world.terrain.distance(job.drone.pos, job.center), 4 * way)
        return way / BUILDER_SPEED + 1

    def update(self) -> list[Make]:
        """Move every job on, and return the items whose job failed."""
        failed = []
        for job in list(self.jobs):
            if self._is_placed(job):
                self._end(job)
            elif trouble := self._trouble(job):
                self.sites.shun(job.site)
                self.abandon(job, trouble)
                failed.append(job.item)
            else:
                self._advance(job)
        return failed

    def abandon(self, job: Job, reason: str) -> None:
        self._end(job)
        self._world.log.info("construction.abandoned", item=str(job.item), reason=reason)

    def _end(self, job: Job) -> None:
        self.jobs.remove(job)
        self._roster.release(job.drone, Role.BUILDER)

    def _is_placed(self, job: Job) -> bool:
        footprint = job.site.footprint
        return any(unit.tile == footprint.tile for unit in self._world.units.mine(footprint.kind))

    def _trouble(self, job: Job) -> str | None:
        world, drone = self._world, job.drone
        if drone.id not in world.units.own:
            # An extractor shows a frame or two after its drone has gone.
            vanishing = job.item.recipe.unit == UnitType.EXTRACTOR
            return None if vanishing and world.frame - drone.last_seen < 4 else "the builder died"
        job.refusals += any(p.producer is drone for p in self._gate.purchases.refused)
        expanding = job.site.footprint.tile == job.site.base.tile
        if job.refusals >= (REFUSALS_AT_EXPANSION if expanding else REFUSALS_AT_HOME):
            return "the site is blocked"
        if expanding and world.due(SECOND) and world.threat.at(job.center, air=False):
            return "enemies are at the site"
        return "it took too long" if world.frame > job.deadline else None

    def _advance(self, job: Job) -> None:
        world, drone, recipe = self._world, job.drone, job.item.recipe
        if drone.id in self._gate.purchases.pending or drone.id not in world.units.own:
            return
        if dist(drone.pos, job.center) > ORDER_DISTANCE:
            self._gate.move(drone, job.center, urgent=True)
        elif blocker := self._blocker(job):
            job.deadline = world.frame + PATIENCE
            if drone.carrying:
                self._gate.return_cargo(drone)
            else:
                self._gate.gather(drone, blocker)
        elif not (
            self._gate.purchases.purse().covers(recipe)
            and all(map(world.holdings.has, recipe.requires))
            and self._gate.make(drone, recipe, job.site.footprint.tile)
        ):
            self._gate.move(drone, job.center, urgent=True)

    def _blocker(self, job: Job) -> Unit | None:
        if job.site.footprint.tile != job.site.base.tile:
            return None
        blockers = map(self._world.units.get, job.site.base.blockers)
        return next((unit for unit in blockers if unit and unit.visible), None)

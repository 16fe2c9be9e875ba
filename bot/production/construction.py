"""Buildings on their way: giving each a site and a builder, and seeing it placed or given up."""

from collections.abc import Iterable
from math import dist

from bot.bwapi.ids import UnitType
from bot.control.directives import Landing
from bot.control.gate import Gate
from bot.control.roster import Role, Roster
from bot.economy.mining import Mining
from bot.production.builders import PATIENCE, SOLDIER_PATIENCE, Builders, Job, Trouble
from bot.production.forecast import Errand
from bot.production.items import AT_THE_THIRD, Item, Make, Place
from bot.production.nydus import Nydus
from bot.production.sites import AT_THE_FRONT, Site, Sites
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.rules.recipes import recipe_for
from bot.world.holdings import frames_until_done
from bot.world.territory import BASE_RADIUS, working
from bot.world.unit import Unit, within
from bot.world.world import World

MOST_RELOCATIONS = 3
LANDING_NOTICE = 7 * TILE
REVIEW_PHASE = 14
DYING_HP = 50  # below what an extractor starts with
_HATCHERY = recipe_for(UnitType.HATCHERY)


class Construction:
    def __init__(
        self, world: World, gate: Gate, roster: Roster, mining: Mining, *, wall: bool
    ) -> None:
        self._world, self._gate, self._roster, self._mining = world, gate, roster, mining
        self.sites = Sites(world, gate.detours, mining.ferry, wall=wall)
        self.nydus = Nydus(world, gate, self.sites)
        self._builders = Builders(world, gate, mining.ferry, self.sites)
        self.jobs: list[Job] = []

    @property
    def planned(self) -> list[Site]:
        return [job.site for job in self.jobs]

    @property
    def landings(self) -> list[Landing]:
        near = (job for job in self.jobs if dist(job.drone.pos, job.center) < LANDING_NOTICE)
        due = (job for job in near if job.early < SOLDIER_PATIENCE or job.occupied)
        return [Landing(job.center, job.site.footprint.width * TILE / 2) for job in due]

    def errand(self, item: Make) -> Errand | None:
        """What an item's place adds to its wait."""
        if item.recipe.producer == UnitType.CREEP_COLONY:
            return self._colony_errand(item)
        if item.recipe.producer != UnitType.DRONE:
            return None
        joins_a_base = item.recipe is not _HATCHERY or item.place is Place.MACRO_THIRD
        if item.place and joins_a_base and self._base_is_coming(item.place):
            return Errand(site_in=_HATCHERY.frames)
        return self.sites.errand(item, self.planned)

    def _base_is_coming(self, place: Place) -> bool:
        natural = self._world.territory.natural
        founding = [job for job in self.jobs if job.site.is_a_base]
        if place in AT_THE_FRONT:
            return any(job.site.base is natural for job in founding)
        if not founding or self.sites.named_base(place):
            return False
        if place in AT_THE_THIRD:
            return any(job.expands and job.site.base is not natural for job in founding)
        return any(job.item.place is place for job in founding)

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
        drone = site and self._mining.spare_drone(site.center)
        if not (site and drone):
            return False
        job = Job(item, site, drone, spore)
        job.seeking = (
            item.steals_gas or item.founds_proxy
        ) and not self._world.territory.enemy_start
        if not self._builders.find_way(job):
            self.sites.note_cut_off(site)
            return False
        self._roster.claim(drone, Role.BUILDER)
        self._set_out(job, site)
        self.jobs.append(job)
        return True

    def arrives_in(self, job: Job) -> float:
        return self._builders.arrives_in(job)

    def update(self) -> list[Make]:
        """Move every job on, and return the items whose job failed."""
        if self._world.due(SECOND, REVIEW_PHASE):
            self.sites.expansions.review()
            self.nydus.update(self.planned)
            self._cancel_the_useless()
        failed = []
        for job in list(self.jobs):
            if job.seeking and self._world.territory.enemy_start:
                self._turn_to_enemy(job)
            if building := self._placed(job):
                self._finish(job, building)
            elif trouble := self._builders.trouble(job):
                self._remember(job, trouble)
                if not self._relocate(job, trouble):
                    self.abandon(job, trouble.value)
                    failed.append(job.item)
            else:
                self._builders.advance(job, can_pay=self._can_pay(job))
        return failed

    def abandon(self, job: Job, reason: str) -> None:
        self._end(job)
        item, log = job.item, self._world.log
        log.info("construction.abandoned", item=str(item), reason=reason, step=item.step)

    def _set_out(self, job: Job, site: Site) -> None:
        job.site, job.refusals, job.occupied = site, 0, 0
        job.walk = self.arrives_in(job)
        job.deadline = self._world.frame + job.walk + PATIENCE

    def _turn_to_enemy(self, job: Job) -> None:
        job.seeking, job.detour = False, None
        self.sites.proxy.forget_sites()
        others = [other.site for other in self.jobs if other is not job]
        if site := self.sites.find(job.item, others):
            self._set_out(job, site)
        else:
            job.deadline = 0

    def _remember(self, job: Job, trouble: Trouble) -> None:
        """So that the next builder does not meet the same. The threat map remembers danger."""
        blockades, base = self.sites.expansions.blockades, job.site.base
        occupant = self._builders.occupant(job) if trouble is Trouble.OCCUPIED else None
        if job.expands and trouble is Trouble.BLOCKED:
            if base not in blockades:
                blockades.note(base, "something unseen refuses the builder", hidden=True)
        elif job.expands and occupant and occupant.id in self._world.units.enemy:
            blockades.note(base, "an enemy stands on the site")
        elif trouble is Trouble.DIED and job.item.step is not None:
            pass  # an opening has few tries, and its next builder may well get through
        elif trouble not in (Trouble.FROZEN, Trouble.NO_SAFE_WAY, Trouble.MINED_OUT):
            self.sites.shun(job.site)

    def _relocate(self, job: Job, trouble: Trouble) -> bool:
        """Send the same builder to another tile in the same base, or to another proxy site."""
        lost = trouble in (Trouble.DIED, Trouble.FROZEN, Trouble.NO_SAFE_WAY)
        if lost or job.expands or job.seeking or job.relocations >= MOST_RELOCATIONS:
            return False
        site = self.sites.find(job.item, self.planned, spore=job.spore)
        if site is None or not (site.base is job.site.base or job.item.founds_proxy):
            return False
        self._set_out(job, site)
        job.relocations += 1
        self._world.log.info("construction.relocated", item=str(job.item), reason=trouble.value)
        return True

    def _finish(self, job: Job, building: Unit) -> None:
        self._end(job)
        item, log = job.item, self._world.log
        timing = {"early": job.early, "late": job.late}
        log.info("construction.placed", item=str(item), step=item.step, **timing)
        if item.steals_gas:
            self._world.units.set_apart(building)
        elif item.founds_proxy:
            self.sites.proxy.note_begun(job.site.base)
        elif building.type == UnitType.NYDUS_CANAL:
            self.nydus.note_entrance(building.tile, item.place)

    def _end(self, job: Job) -> None:
        self.jobs.remove(job)
        self._roster.release(job.drone, Role.BUILDER)

    def _placed(self, job: Job) -> Unit | None:
        tile, _, _, kind = job.site.footprint
        return next((unit for unit in self._world.units.mine(kind) if unit.tile == tile), None)

    def _cancel_the_useless(self) -> None:
        """Which gives back the drone, and most of the price."""
        world, territory = self._world, self._world.territory
        doomed = {
            extractor: "it is about to die"
            for extractor in world.units.stolen.values()
            if not extractor.completed and extractor.hp < DYING_HP
        }
        for base, hall in territory.halls.items():
            if not working(hall) and territory.is_mined_out(base) and len(territory.halls) > 1:
                doomed[hall] = Trouble.MINED_OUT.value
        for building, reason in doomed.items():
            world.log.info("construction.cancelled", item=repr(building), reason=reason)
            self._gate.cancel(building)

    def _can_pay(self, job: Job) -> bool:
        """Builders who wait at their sites are paid in the order in which they were sent."""
        purchases = self._gate.purchases
        purse = purchases.purse()
        for other in self.jobs[: self.jobs.index(job)]:
            if other.early and other.drone.id not in purchases.pending:
                purse = purse._replace(minerals=purse.minerals - other.item.recipe.minerals)
        return purse.covers(job.item.recipe)

"""Which drone works where."""

from collections.abc import Iterator
from math import ceil, dist, inf
from typing import NamedTuple

from bot.bwapi.ids import Order, UnitType
from bot.bwapi.tables import UNITS
from bot.control.directives import Directives
from bot.control.roster import Roster
from bot.economy.posts import DEPLETED_LOAD, DRONES_PER_EXTRACTOR, LOAD, Post
from bot.economy.trips import AT_BASE, DRONE_SPEED, Trips
from bot.rules.clock import MINUTE
from bot.rules.geometry import Point, gap, tile_of
from bot.world.terrain import Base
from bot.world.territory import working
from bot.world.unit import Unit
from bot.world.world import World

MIN_MINERAL_DRONES = 3  # gas never takes the last few off minerals
HORIZON = 3 * MINUTE  # within which a walk must pay for itself
TRANSFER_GAIN = 1.06  # a drone moves only to do this much better
SPREAD = 0.004  # on full patches a drone adds nothing, but is still better off at the emptiest
DANGER_SHARE = 0.01  # of its worth that a patch keeps under fire
MINING_FRAMES = 80
LONGEST_TRANSFER = 900
FIRST_LOAD_FRAMES = 40  # from reaching a post until its income counts, as if it were a stream
# What a drone's leaving costs, in frames of walking.
CARGO_COST, DIGGING_COST, GAS_COST, CROSSING_COST = 40, 30, 150, 2000


class Newcomer(NamedTuple):
    counts_from: float  # a frame
    gain: float


class Staffing:
    def __init__(self, world: World, roster: Roster, directives: Directives, trips: Trips) -> None:
        self.trips = trips
        self._world, self._roster, self._directives = world, roster, directives
        self.posts: dict[Unit, Post] = {}
        self.newcomers: dict[Unit, Newcomer] = {}
        self.patches: dict[Base, list[Post]] = {}
        self.extractors: list[Post] = []
        self._open: dict[Unit, Post] = {}  # by resource
        self._unplaced: set[Unit] = set()  # since the last review
        self._cleared: set[int] = set()
        self._turn = 0

    def review(self) -> None:
        before, self._open = self._open, {}
        self._open_bases(before)
        blockers = self._open_blockers(before)
        free = set(self.free_drones())
        for drone, post in list(self.posts.items()):
            if drone not in free or self._open.get(post.resource) is not post:
                self._dismiss(drone)
        for drone in self.trips.review(self.posts):
            self._dismiss(drone)
        self._unplaced = set()
        frame = self._world.frame
        self.newcomers = {d: new for d, new in self.newcomers.items() if new.counts_from > frame}
        for post in blockers:
            if not post.crew and (clearer := self._spare_miner(post)):
                self._assign(clearer, post)
        self.staff_gas()
        self._transfer_one()

    def hire(self, drone: Unit) -> Post | None:
        post = None if drone in self._unplaced else self._best_patch(drone)
        if post:
            self._assign(drone, post)
        else:
            self._unplaced.add(drone)
        return post

    def free_drones(self) -> list[Unit]:
        drones, is_free = self._world.units.mine(UnitType.DRONE), self._roster.is_free
        return [drone for drone in drones if drone.completed and is_free(drone)]

    def cost_of_taking(self, drone: Unit, to: Point) -> float:
        post, territory = self.posts.get(drone), self._world.territory
        overseas = territory.islands and not territory.canals.connected(drone.pos, to)
        return (
            dist(drone.pos, to) / DRONE_SPEED
            + CROSSING_COST * bool(overseas or drone.carrier)
            + CARGO_COST * drone.carrying
            + DIGGING_COST * (drone.order == Order.MINING_MINERALS)
            + GAS_COST * bool(post and (post.is_gas or not post.load))
        )

    @property
    def gas_to_mine(self) -> float:
        return max(self._directives.gas_target - self._world.game.me.gathered_gas, 0)

    def gas_drones_wanted(self, extractors: int) -> int:
        limit = self._directives.gas_drones
        wanted = min(
            extractors * DRONES_PER_EXTRACTOR,
            inf if limit is None else limit,
            self.gas_to_mine / LOAD,
            len(self.posts) - MIN_MINERAL_DRONES,
        )
        return max(ceil(wanted), 0)

    def staff_gas(self) -> None:
        on_gas = [drone for post in self.extractors for drone in post.crew]
        missing = self.gas_drones_wanted(len(self.extractors)) - len(on_gas)
        if missing < 0:
            for drone in sorted(on_gas, key=self._next_load_in)[missing:]:
                self._dismiss(drone)
        for _ in range(missing):
            short = [post for post in self.extractors if len(post.crew) < DRONES_PER_EXTRACTOR]
            safe = [post for post in short if not self._in_danger(post.base)]
            post = max(safe, key=lambda post: (post.load, len(post.crew)), default=None)
            if post and (recruit := self._spare_miner(post)):
                self._assign(recruit, post)

    def _next_load_in(self, drone: Unit) -> float:
        loaded = drone.order == Order.HARVEST_GAS or drone.carrying
        return -1 if loaded else dist(drone.pos, self.posts[drone].resource.pos)

    def _spare_miner(self, wanted_at: Post) -> Unit | None:
        miners = (d for posts in self.patches.values() for post in posts for d in post.crew)
        spot = wanted_at.resource.pos
        miner = min(miners, key=lambda drone: self.cost_of_taking(drone, spot), default=None)
        return miner if miner and self.trips.is_open(miner, wanted_at) else None

    def _assign(self, drone: Unit, post: Post) -> None:
        self._dismiss(drone)
        self.posts[drone] = post
        post.crew.append(drone)
        arrives = self._world.frame + self.trips.frames(drone, post.base, post.resource.pos)
        self.newcomers[drone] = Newcomer(arrives + FIRST_LOAD_FRAMES, post.gain(len(post.crew)))

    def _dismiss(self, drone: Unit) -> None:
        if post := self.posts.pop(drone, None):
            post.crew.remove(drone)
            self.newcomers.pop(drone, None)
            self.trips.stops.pop(drone, None)

    def _in_danger(self, base: Base) -> bool:
        return self._world.threat.at(base.mineral_line, air=False) > 0

    def _best_patch(self, drone: Unit, least: float = 0) -> Post | None:
        """Where it can safely go and add the most minerals within the horizon, if over `least`."""
        offers = sorted(self._offers(drone, least), key=lambda offer: -offer[0])
        for rank, (_, post) in enumerate(offers):
            if self.trips.is_open(drone, post, may_go_round=rank == 0):
                return post
        return None

    def _offers(self, drone: Unit, least: float) -> Iterator[tuple[float, Post]]:
        """Each base's best patch."""
        for base, posts in self.patches.items():
            most, best = least, None
            walk = self.trips.frames(drone, base, base.mineral_line)
            # A load that is dug before the hatchery is finished would be hauled to another.
            if posts[0].opens_in > walk + MINING_FRAMES or walk == inf:
                continue
            at_base = dist(drone.pos, base.center) < AT_BASE
            share = DANGER_SHARE if self._in_danger(base) else 1
            for post in posts:
                if at_base:
                    walk = dist(drone.pos, post.resource.pos) / DRONE_SPEED
                worth = share * _worth(post, len(post.crew) + 1) * max(HORIZON - walk, 1)
                if worth > most:
                    most, best = worth, post
            if best:
                yield most, best

    def _transfer_one(self) -> None:
        """The bases take turns to offer their least useful drone."""
        if not self.patches:
            return
        self._turn += 1
        posts = list(self.patches.values())[self._turn % len(self.patches)]
        manned = (post for post in posts if post.crew)
        post = min(manned, key=lambda post: _worth(post, len(post.crew)), default=None)
        if post is None:
            return
        settled = (drone for drone in post.crew if drone not in self.newcomers)
        if drone := next((d for d in settled if d.order == Order.MOVE_TO_MINERALS), None):
            least = TRANSFER_GAIN * _worth(post, len(post.crew)) * HORIZON
            if better := self._best_patch(drone, least):
                self._assign(drone, better)

    def _open_bases(self, before: dict[Unit, Post]) -> None:
        territory = self._world.territory
        self.patches, self.extractors = {}, []
        for base, hall in territory.halls.items():
            opens_in = 0 if working(hall) else hall.build_frames_left + 1
            if opens_in < LONGEST_TRANSFER:
                self._open_patches(base, before, opens_in)
            for extractor in territory.extractors(base):
                if extractor.completed and not opens_in:
                    post = self._reopen(base, extractor, before)
                    post.load = LOAD if extractor.resources else DEPLETED_LOAD
                    self.extractors.append(post)
        if all(posts[0].opens_in for posts in self.patches.values()):
            self._open_long_haul(before)

    def _open_long_haul(self, before: dict[Unit, Post]) -> None:
        """With nothing left to mine at home, a long haul beats idling."""
        territory, terrain = self._world.territory, self._world.terrain
        if not (homes := territory.working_bases()):
            return
        rich = [b for b in terrain.bases if b not in territory.enemy_halls and territory.patches(b)]
        ways = {base: terrain.distance(base.center, homes[0].center) for base in rich}
        if (base := min(ways, key=ways.__getitem__, default=None)) and ways[base] < inf:
            self._open_patches(base, before, 0, ways[base])

    def _open_patches(
        self, base: Base, before: dict[Unit, Post], opens_in: int, detour: float = 0
    ) -> None:
        units = (self._world.units.get(patch.id) for patch in self._world.territory.patches(base))
        if posts := [self._reopen(base, unit, before) for unit in units if unit]:
            self.patches[base] = posts
            for post in posts:
                post.opens_in, post.detour = opens_in, detour

    def _open_blockers(self, before: dict[Unit, Post]) -> list[Post]:
        world, posts = self._world, []
        for patch_id in sorted(self._directives.minerals_to_clear - self._cleared):
            patch = world.units.get(patch_id)
            if patch is None or (not patch.visible and world.game.visible[tile_of(patch.pos)]):
                world.territory.remove_neutral(patch_id)
                self._cleared.add(patch_id)
            else:
                posts.append(self._reopen(world.territory.main, patch, before))
                posts[-1].load = 0
        return posts

    def _reopen(self, base: Base, resource: Unit, before: dict[Unit, Post]) -> Post:
        post = before.get(resource)
        if post is None:
            haul = gap(UNITS[UnitType.HATCHERY], base.center, resource.spec, resource.pos)
            post = Post(base, resource, not resource.spec.mineral, haul)
        self._open[resource] = post
        return post


def _worth(post: Post, drones: int) -> float:
    return max(post.gain(drones), SPREAD / drones)

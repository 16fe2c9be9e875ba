"""Every free drone has one patch or extractor, and is kept to it."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, dist

from bot.bwapi.ids import Order, UnitType
from bot.control.directives import Directives
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.rules.geometry import TILE, Point
from bot.world.terrain import Base
from bot.world.unit import Unit, nearest
from bot.world.world import World

DRONES_PER_EXTRACTOR = 3
GAS_LOAD = 8
MIN_MINERAL_DRONES = 3  # gas never takes the last few off minerals
REBALANCE_PERIOD = 12
SHARING_COST = 2600  # a second drone on a patch is as bad as a walk of this many pixels
CROWDING_COST = 9000  # and a third, this
DANGER_COST = 12000
HAUL_WEIGHT = 4  # the way from patch to hatchery is walked again and again
TRANSFER_GAIN = 900
AT_WORK = 9 * TILE

_BUSY = frozenset(
    {
        Order.MINING_MINERALS,
        Order.RETURN_MINERALS,
        Order.HARVEST_GAS,
        Order.RETURN_GAS,
        Order.RESET_COLLISION,
        Order.RESET_HARVEST_COLLISION,
        Order.HARVEST3,
        Order.HARVEST4,
    }
)


@dataclass(frozen=True, slots=True)
class Post:
    base: Base
    resource: Unit

    @property
    def is_gas(self) -> bool:
        return not self.resource.spec.mineral


class Mining:
    def __init__(self, world: World, gate: Gate, roster: Roster, directives: Directives) -> None:
        self._world, self._gate, self._roster, self._directives = world, gate, roster, directives
        self.posts: dict[Unit, Post] = {}

    def update(self) -> None:
        if self._world.due(REBALANCE_PERIOD) or self._has_newcomer():
            self._rebalance()
        for drone, post in self.posts.items():
            if drone.order_target != post.resource.id and self._roster.is_free(drone):
                self._keep_to(drone, post)

    def gas_drones_wanted(self, extractors: int) -> int:
        to_mine = self._directives.gas_target - self._world.game.me.gathered_gas
        wanted = extractors * DRONES_PER_EXTRACTOR
        if self._directives.gas_drones is not None:
            wanted = min(wanted, self._directives.gas_drones)
        return max(0, ceil(min(wanted, to_mine / GAS_LOAD)))

    def spare_drone(self, near: Point) -> Unit | None:
        """The free drone whose leaving for `near` costs least."""

        def cost(drone: Unit) -> float:
            post = self.posts.get(drone)
            loaded = drone.carrying or drone.order == Order.MINING_MINERALS
            return (
                dist(drone.pos, near) + 5 * TILE * loaded + 20 * TILE * bool(post and post.is_gas)
            )

        return min(self._free_drones(), key=cost, default=None)

    def _free_drones(self) -> list[Unit]:
        drones = self._world.units.mine(UnitType.DRONE)
        return [drone for drone in drones if drone.completed and self._roster.is_free(drone)]

    def _has_newcomer(self) -> bool:
        return (
            self._world.due(2) and bool(self.posts) and len(self._free_drones()) > len(self.posts)
        )

    def _keep_to(self, drone: Unit, post: Post) -> None:
        # Left alone, a drone that finds its patch taken wanders off to another.
        if drone.order in _BUSY:
            return
        if drone.carrying:
            self._gate.return_cargo(drone)
        else:
            self._gate.gather(drone, post.resource)

    def _rebalance(self) -> None:
        patches, extractors = self._open_posts()
        drones = self._free_drones()
        valid = {*patches, *extractors}
        self.posts = {d: post for d in drones if (post := self.posts.get(d)) in valid and post}
        self._staff_gas(drones, extractors)
        if not patches:
            return
        load = Counter(self.posts.values())
        risk = {base: self._risk(base) for base in self._world.territory.halls}
        for drone in drones:
            if drone not in self.posts:
                _, post = self._best_patch(drone, patches, load, risk)
                self.posts[drone] = post
                load[post] += 1
        self._transfer_one(patches, load, risk)
        self._clear_blockers()

    def _open_posts(self) -> tuple[list[Post], list[Post]]:
        territory = self._world.territory
        bases = territory.working_bases()
        patches = self._patches(bases) or self._patches(self._nearest_with_minerals())
        extractors = [
            Post(base, extractor)
            for base in bases
            for extractor in territory.extractors(base)
            if extractor.completed
        ]
        return patches, extractors

    def _patches(self, bases: list[Base]) -> list[Post]:
        return [
            Post(base, unit)
            for base in bases
            for patch in self._world.territory.patches(base)
            if (unit := self._world.units.get(patch.id))
        ]

    def _nearest_with_minerals(self) -> list[Base]:
        """With nothing left to mine at home, a long haul beats idling."""
        territory, terrain = self._world.territory, self._world.terrain
        bases = [base for base in territory.free_bases() if territory.patches(base)]
        return sorted(bases, key=lambda b: terrain.distance(b.center, territory.main.center))[:1]

    def _staff_gas(self, drones: list[Unit], extractors: list[Post]) -> None:
        wanted = min(self.gas_drones_wanted(len(extractors)), len(drones) - MIN_MINERAL_DRONES)
        on_gas = [drone for drone, post in self.posts.items() if post.is_gas]
        if len(on_gas) > max(wanted, 0):
            idle_handed = [d for d in on_gas if d.order != Order.HARVEST_GAS and not d.carrying]
            for drone in idle_handed[: len(on_gas) - max(wanted, 0)]:
                del self.posts[drone]
        elif len(on_gas) < wanted:
            load = Counter(self.posts[drone] for drone in on_gas)
            short = [post for post in extractors if load[post] < DRONES_PER_EXTRACTOR]
            post = min(short, key=lambda post: (self._risk(post.base), -load[post]))
            spare = [d for d in drones if d not in on_gas and d.order not in _BUSY]
            if not self._risk(post.base) and (recruit := nearest(spare, post.resource.pos)):
                self.posts[recruit] = post

    def _risk(self, base: Base) -> float:
        return DANGER_COST if self._world.threat.at(base.mineral_line, air=False) else 0

    def _best_patch(
        self, drone: Unit, patches: list[Post], load: Counter[Post], risk: dict[Base, float]
    ) -> tuple[float, Post]:
        def cost(post: Post) -> float:
            spot = post.resource.pos
            walk = dist(drone.pos, spot) + HAUL_WEIGHT * dist(spot, post.base.center)
            return walk + _crowding(load[post]) + risk.get(post.base, 0)

        best = min(patches, key=cost)
        return cost(best), best

    def _transfer_one(
        self, patches: list[Post], load: Counter[Post], risk: dict[Base, float]
    ) -> None:
        crowded = max(patches, key=load.__getitem__)
        if load[crowded] - min(map(load.__getitem__, patches)) < 2:
            return
        for drone, post in self.posts.items():
            if load[post] == load[crowded] and not post.is_gas and drone.order not in _BUSY:
                load[post] -= 1
                staying, _ = self._best_patch(drone, [post], load, {})
                moving, better = self._best_patch(drone, patches, load, risk)
                if moving + TRANSFER_GAIN < staying:
                    self.posts[drone] = better
                return

    def _clear_blockers(self) -> None:
        blockers = self._directives.minerals_to_clear
        blockers &= self._world.units.neutral.keys()
        for patch in map(self._world.units.neutral.__getitem__, blockers):
            if drone := self.spare_drone(patch.pos):
                self.posts[drone] = Post(self._world.territory.main, patch)


def _crowding(drones_already: int) -> float:
    return SHARING_COST * drones_already + CROWDING_COST * max(drones_already - 1, 0)

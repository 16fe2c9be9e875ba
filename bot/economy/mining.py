"""Every free drone has one patch or extractor, and is kept to it."""

from math import inf

from bot.bwapi.ids import Order, UnitType
from bot.control.directives import Directives
from bot.control.ferry import Ferry
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.posts import Post
from bot.economy.relay import Relay
from bot.economy.staffing import Staffing
from bot.economy.trips import Trips
from bot.rules.geometry import Point
from bot.world.unit import Unit
from bot.world.world import World

REVIEW_PERIOD = 12
MANY_DRONES = 40  # with which half as many reviews will do

_WALKING = (Order.MOVE, Order.MOVE_TO_MINERALS, Order.MOVE_TO_GAS)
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


class Mining:
    def __init__(
        self,
        world: World,
        gate: Gate,
        roster: Roster,
        directives: Directives,
        ferry: Ferry,
        share: float = 1,
    ) -> None:
        """`share` of the drones mine, and the rest stand idle."""
        self.ferry, self._share = ferry, share
        self._world, self._gate, self._roster = world, gate, roster
        self.staffing = Staffing(world, roster, directives, Trips(world, gate.detours, ferry))
        self._relay = Relay(world, gate, roster)
        self._gathered_gas = 0

    def update(self) -> None:
        staffing, gathered_gas = self.staffing, self._world.game.me.gathered_gas
        if self._world.due(REVIEW_PERIOD * (2 if len(staffing.posts) > MANY_DRONES else 1)):
            staffing.review()
            self._relay.watch(post for posts in staffing.patches.values() for post in posts)
        elif gathered_gas != self._gathered_gas and staffing.gas_to_mine < inf:
            staffing.staff_gas()  # before the drone that has just unloaded goes in again
        self._gathered_gas = gathered_gas
        posts, stops, is_free = staffing.posts, staffing.trips.stops, self._roster.is_free
        self.relay()
        for drone in self._world.units.mine(UnitType.DRONE):
            post = posts.get(drone)
            if post is None and drone.completed and is_free(drone):
                post = staffing.hire(drone) if self._has_a_vacancy() else None
                if post is None and drone.order in _WALKING:
                    self._gate.stop(drone)  # it waits until a way is safe
            if drone in stops and is_free(drone):
                if not self.ferry.take(drone, stops[drone]):
                    self._gate.move(drone, stops[drone], urgent=True)
                continue
            # Left alone, a drone that finds its patch taken wanders off to another.
            astray = post and drone.order not in _BUSY and drone.order_target != post.resource.id
            if post and astray and is_free(drone):
                self._send_to(drone, post)

    def relay(self) -> None:
        """The one part that is timed to the frame."""
        self._relay.update(self.staffing.posts)

    def spare_drone(self, near: Point) -> Unit | None:
        """The free drone whose leaving for `near` costs least."""
        # One that keeps to an old order to build has frozen.
        drones = (d for d in self.staffing.free_drones() if d.order != Order.PLACE_BUILDING)
        return min(drones, key=lambda d: self.staffing.cost_of_taking(d, near), default=None)

    def _has_a_vacancy(self) -> bool:
        staffing = self.staffing
        return self._share == 1 or len(staffing.posts) < self._share * len(staffing.free_drones())

    def _send_to(self, drone: Unit, post: Post) -> None:
        if self.ferry.take(drone, post.resource.pos):
            return
        if drone.burrowed:
            self._gate.unburrow(drone)
        elif drone.carrying:
            self._gate.return_cargo(drone)
        else:
            self._gate.gather(drone, post.resource)

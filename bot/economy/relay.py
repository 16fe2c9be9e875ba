"""Handing a patch from one drone to the next without a pause.

A drone looks at its order every ninth frame, and leaves for another patch if it then finds its own
taken. A repeated order makes it look 11 frames after landing: timed to the end of its partner's
digging, that is just when the patch comes free.
"""

from collections.abc import Iterable

import numpy as np

from bot.bwapi.ids import Order
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.economy.posts import Post
from bot.rules.geometry import gap
from bot.world.unit import Unit
from bot.world.world import World

REACH = 45  # pixels that a drone covers before it looks


class Relay:
    def __init__(self, world: World, gate: Gate, roster: Roster) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        rows = world.game.units
        self._timers, self._orders = rows["orderTimer"], rows["order"]
        self._xs, self._ys = rows["positionX"], rows["positionY"]
        self._pairs: list[tuple[Unit, Unit]] = []
        self._ids = np.zeros(0, np.intp)

    def watch(self, patches: Iterable[Post]) -> None:
        crews = (post.crew for post in patches if len(post.crew) == 2)
        self._pairs = [pair for one, other in crews for pair in ((one, other), (other, one))]
        self._ids = np.array([digger.id for digger, _ in self._pairs], np.intp)

    def update(self, posts: dict[Unit, Post]) -> None:
        if not self._pairs:
            return
        # Orders land once a turn. Take the first landing that is not early: late costs one frame.
        last = self._world.latency + 1
        first = last - self._gate.turn.frames
        for index, timer in enumerate(self._timers[self._ids].tolist()):
            if first < timer <= last:
                digger, relief = self._pairs[index]
                post = posts.get(relief)
                if post and self._is_next(digger, relief, post) and self._roster.is_free(relief):
                    self._gate.gather(relief, post.resource, again=True)

    def _is_next(self, digger: Unit, relief: Unit, post: Post) -> bool:
        """From the game's rows, since the units are not brought up to date during a rest."""
        orders = self._orders.item(digger.id), self._orders.item(relief.id)
        if orders != (Order.MINING_MINERALS, Order.MOVE_TO_MINERALS):
            return False
        here = self._xs.item(relief.id), self._ys.item(relief.id)
        return gap(relief.spec, here, post.resource.spec, post.resource.pos) <= REACH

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
from bot.world.unit import Unit
from bot.world.world import World

REACH = 45  # pixels that a drone covers before it looks


class Relay:
    def __init__(self, world: World, gate: Gate, roster: Roster) -> None:
        self._world, self._gate, self._roster = world, gate, roster
        self._timers = world.game.units["orderTimer"]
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
        early_by = self._timers[self._ids] - (self._world.latency + 1)
        (finishing,) = ((early_by <= 0) & (early_by > -self._gate.turn.frames)).nonzero()
        for digger, relief in map(self._pairs.__getitem__, finishing.tolist()):
            post = posts.get(relief)
            coming = (
                digger.order == Order.MINING_MINERALS and relief.order == Order.MOVE_TO_MINERALS
            )
            near = post and coming and relief.gap_to(post.resource) <= REACH
            if post and near and self._roster.is_free(relief):
                self._gate.gather(relief, post.resource, again=True)

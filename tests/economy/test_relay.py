"""The practice engine has no order timers, so these count one down in the block."""

import pytest

from bot.bwapi.ids import Order, UnitType
from bot.control.roster import Roster
from bot.economy.posts import Post
from bot.economy.relay import Relay
from bot.practice.network import LATENCY_3, LATENCY_6
from tests.ring import Ring


@pytest.mark.parametrize("latency", [LATENCY_3, LATENCY_6], ids=["3", "6"])
@pytest.mark.parametrize("digging", [20, 21])
def test_the_relief_is_told_once_and_on_the_first_turn_that_is_not_early(latency, digging):
    ring = Ring(latency=latency)
    ring.settle()
    world, main = ring.world, ring.world.territory.main
    digger, relief = world.units.mine(UnitType.DRONE)[:2]
    patch = min((u for u in world.units.neutral.values() if u.spec.mineral), key=relief.gap_to)
    post = Post(main, patch, is_gas=False, haul=0, crew=[digger, relief])
    relay = Relay(world, ring.gate, Roster())
    relay.watch([post])
    done, landings = world.frame + digging, []

    def mine():
        ring.row(digger)["orderTimer"] = max(done - world.frame, 0)
        ring.row(digger)["order"], row = Order.MINING_MINERALS, ring.row(relief)
        row["order"], row["positionX"], row["positionY"] = Order.MOVE_TO_MINERALS, *patch.pos
        relief.pos, before = patch.pos, ring.gate.in_flight(relief)
        relay.update({digger: post, relief: post})
        if ring.gate.in_flight(relief) and not before:
            landings.append(world.frame + world.latency)

    ring.deaf = True
    ring.play(digging + 5, mine)
    assert len(ring.sent) == 1
    assert 0 <= landings[0] - (done - 1) < latency.turn_frames

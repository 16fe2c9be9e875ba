from math import inf

import numpy as np
import pytest

from bot.bwapi.ids import UnitType, Upgrade
from bot.economy.model import GAS, MINERALS, Economy, Good, Start, mineral_rate
from bot.lab.optimize.orders import STEP, frames_to_finish, play_orders
from bot.production.forecast import Budget, Flow
from bot.production.items import Command, Make, Verb
from bot.rules.clock import MINUTE
from bot.rules.recipes import LARVA_FRAMES, recipe_for

DRONE, OVERLORD, ZERGLING, POOL, EXTRACTOR, SPEED = (
    Make(recipe_for(product))
    for product in (
        UnitType.DRONE,
        UnitType.OVERLORD,
        UnitType.ZERGLING,
        UnitType.SPAWNING_POOL,
        UnitType.EXTRACTOR,
        Upgrade.METABOLIC_BOOST,
    )
)
RICH = Start(minerals=5000, gas=1000, supply=100)


def after_a_minute(start, gas_drones=0):
    economy = Economy(start, [Good(DRONE.recipe)], 1, 24, MINUTE // 24)
    for _ in range(MINUTE // 24):
        economy.advance(gas_drones)
    return economy.stock[:, 0]


def test_a_second_drone_on_a_patch_adds_less_and_a_third_nothing():
    one, two, three = (after_a_minute(Start(0, drones=9 * n))[MINERALS] for n in (1, 2, 3))
    assert one < two < 2 * one
    assert three == two


def test_gas_takes_its_crew_from_the_minerals():
    mining, idle = (after_a_minute(Start(drones=9, extractors=1), crew) for crew in (9, 0))
    assert mining[GAS] > 250 > idle[GAS] == 0
    assert mining[MINERALS] == after_a_minute(Start(drones=6))[MINERALS]


def test_a_full_hatchery_makes_its_next_larva_a_whole_cycle_after_one_is_used():
    begun = play_orders([[POOL, *[ZERGLING] * 4]], 2 * MINUTE, start=RICH).begun[0]
    assert begun[1] == begun[3] == pytest.approx(frames_to_finish(POOL.recipe), abs=STEP)
    assert begun[4] - begun[1] == pytest.approx(LARVA_FRAMES, abs=STEP)


def test_an_item_waits_for_supply_and_its_producer():
    blocked, supplied = [DRONE] * 6, [*[DRONE] * 5, OVERLORD, DRONE]
    begun = play_orders([blocked, supplied, [SPEED]], 4 * MINUTE).begun
    assert begun[0, 4] < begun[0, 5] == begun[2, 0] == inf
    assert begun[1, 6] - begun[1, 5] == pytest.approx(frames_to_finish(OVERLORD.recipe), abs=STEP)


def test_futures_do_not_touch_each_other():
    orders = [[*[DRONE] * n, POOL, EXTRACTOR, SPEED] for n in (1, 3, 5)]
    together = play_orders(orders, 4 * MINUTE)
    alone = play_orders(orders[-1:], 4 * MINUTE)
    assert np.isfinite(alone.begun).all()
    assert (together.begun[-1] == alone.begun[0]).all()
    assert together.minerals[-1] == pytest.approx(alone.minerals[0])


def test_gas_until_mines_that_much_and_gives_the_drones_back():
    always, until = [EXTRACTOR], [EXTRACTOR, Command(Verb.GAS_UNTIL, 100)]
    played = play_orders([always, until], 2 * MINUTE, start=Start(drones=10))
    assert played.gas[0] > 300 > 108 > played.gas[1] >= 100
    assert played.minerals[1] > played.minerals[0]


@pytest.mark.parametrize("drones", [5, 12, 17])
def test_the_queues_forecast_agrees_with_the_stepped_model(drones):
    order, start = [DRONE] * 3 + [OVERLORD] * 5, Start(0, larvae=99, drones=drones, hatcheries=33)
    rate = float(mineral_rate(np.array(drones), np.array(start.patches)))
    larvae = {UnitType.LARVA: (0,) * len(order)}
    budget = Budget(Flow(0, rate), Flow(0), Flow(99), larvae, {}, miners=drones)
    for item, begun in zip(
        order, play_orders([order], 3 * MINUTE, start=start).begun[0], strict=True
    ):
        frames = budget.wait(item).frames
        assert frames == pytest.approx(begun, abs=2 * STEP)
        budget = budget.after(item, frames)

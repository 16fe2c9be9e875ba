import pytest

from bot.bwapi.ids import UnitType
from bot.production.items import Make
from bot.rules.recipes import LARVA_FRAMES, recipe_for
from tests.production.workshop import Workshop

DRONE = Make(recipe_for(UnitType.DRONE))


def full_hatchery():
    shop = Workshop(minerals=0)
    return shop.production.accounts.budget([DRONE])


def test_a_full_hatcherys_next_larva_is_a_whole_cycle_off():
    assert full_hatchery().producers[UnitType.LARVA][:4] == (0, 0, 0, LARVA_FRAMES)


@pytest.mark.parametrize("used_in", [0, 100, 900])
def test_a_full_hatcherys_clock_starts_when_a_larva_is_used(used_in):
    left = full_hatchery().after(DRONE, used_in).producers[UnitType.LARVA]
    assert left[:4] == (0, 0, used_in + LARVA_FRAMES, used_in + 2 * LARVA_FRAMES)


def test_the_forecast_larva_comes_when_it_was_said_to():
    shop = Workshop(minerals=50)
    shop.queue(UnitType.DRONE)
    shop.until(lambda: shop.brain.gate.purchases.pending)
    *there, said = shop.production.accounts.budget([DRONE]).producers[UnitType.LARVA][:3]
    known = set(shop.world.units.mine(UnitType.LARVA))
    came = shop.until(lambda: set(shop.world.units.mine(UnitType.LARVA)) - known)
    assert there == [0, 0]
    assert came == pytest.approx(said, abs=9)


def test_a_larva_that_has_begun_to_morph_is_not_free():
    shop = Workshop(minerals=0)
    shop.world.units.mine(UnitType.LARVA)[0].completed = False  # as BWAPI shows it
    budget = shop.production.accounts.budget([DRONE])
    assert budget.after(DRONE, 0).free(UnitType.LARVA) == 1

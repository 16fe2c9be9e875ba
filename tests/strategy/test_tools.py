import pytest

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.rules.recipes import recipe_for
from tests.rehearsal import Rehearsal


def tools(game):
    game.play(40)
    return game.brain.snapshot.tools


@pytest.mark.parametrize("allowed", [True, False])
def test_burrow_pays_once_drones_are_being_killed(allowed):
    game = Rehearsal(combat={"burrow": allowed}).establish(drones=14)
    assert not tools(game)
    game.bot.remove(game.bot.units(UnitType.DRONE)[:6])
    assert tools(game) == [recipe_for(Tech.BURROWING)] * allowed


@pytest.mark.parametrize("allowed", [True, False])
def test_drops_and_a_canal_pay_for_a_large_and_scattered_economy(allowed):
    game = Rehearsal(combat={"drops": allowed}, production={"nydus": allowed}).establish(drones=60)
    game.bot.grant(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
    game.bot.add(UnitType.HIVE)
    game.bot.add(UnitType.HATCHERY, game.enemy.natural)
    wanted = [recipe_for(UnitType.NYDUS_CANAL), recipe_for(Upgrade.VENTRAL_SACS)]
    assert tools(game) == wanted * allowed

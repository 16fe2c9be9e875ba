"""An opening is left for waiting only when what it waits for is not coming."""

from bot.bwapi.ids import UnitType as U
from bot.rules.clock import MINUTE, SECOND
from tests.production.workshop import map_with_islands
from tests.rehearsal import Rehearsal

IMPATIENT = {"opening_patience_seconds": 10}


def test_money_larvae_and_supply_are_waited_for():
    game = Rehearsal(opening="12 hatch", tuning=IMPATIENT)
    game.play(4 * MINUTE, lambda: not game.brain.production.in_opening)
    assert game.brain.left_opening is None
    assert len(game.bot.units(U.HATCHERY)) > 1


def test_an_island_waits_for_the_research_that_takes_it_there(tmp_path):
    (tmp_path / "island.yaml").write_text("steps: [gas, lair, hatchery @ island]")
    game = Rehearsal(opening=tmp_path / "island.yaml", terrain=map_with_islands())
    game.bot.add(U.DRONE, count=4)
    for kind in (U.SPAWNING_POOL, U.OVERLORD):
        game.bot.add(kind)
    game.bot.set_bank(900, 400)
    game.play(6 * MINUTE, lambda: not game.brain.production.in_opening)
    assert game.brain.left_opening is None
    assert game.logged("production.started", item="hatchery @ island")


def test_money_that_nobody_mines_is_not_waited_for():
    game = Rehearsal(opening="12 hatch", tuning=IMPATIENT)
    game.play(SECOND)
    game.brain.mining.update = lambda: None
    for drone in game.bot.units(U.DRONE):
        game.bot.move([drone], game.bot.natural)
    assert game.play(40 * SECOND, lambda: game.brain.left_opening)
    assert "waited too long" in game.brain.left_opening.reason

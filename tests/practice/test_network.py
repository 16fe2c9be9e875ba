"""Turns and the command optimiser."""

import pytest

from bot.bwapi.commands import bytes_in_turn, send_game_command
from bot.bwapi.ids import Action, GameCommand, Order, UnitType
from bot.practice.engine import PracticeEngine
from bot.practice.network import LATENCY_3, LATENCY_6
from tests.practice.sparring import spar
from tests.practice.table import MIDDLE, Table


def optimize(engine, level=1):
    send_game_command(engine.block, GameCommand.SET_OPTIMIZER_LEVEL, level)


def test_commands_have_the_sizes_of_bwapis_structs():
    sizes = {Action.MOVE: 15, Action.RIGHT_CLICK_UNIT: 14, Action.BUILD: 12, Action.MORPH: 7}
    assert {action: bytes_in_turn(action) for action in sizes} == sizes
    assert bytes_in_turn(Action.STOP, units=12) == 28


def test_both_frames_of_a_turn_land_together():
    table = Table(latency=LATENCY_6)
    drones, latencies = table.readable(UnitType.DRONE)[:2], []
    for drone in drones:
        latencies.append(table.game.latency)
        table.send(Action.MOVE, drone, at=MIDDLE)
        table.run()
    assert latencies == [6, 5]
    table.until(lambda: any(table.row(drone)["order"] == Order.MOVE for drone in drones))
    assert table.game.frame == 6
    assert all(table.row(drone)["order"] == Order.MOVE for drone in drones)


@pytest.mark.parametrize(("latency", "lost"), [(LATENCY_3, 0), (LATENCY_6, 64 - 512 // 15)])
def test_what_does_not_fit_in_a_turn_is_lost(latency, lost):
    table = Table(latency=latency)
    lings = table.bot.add(UnitType.ZERGLING, MIDDLE, 64)
    table.run(2)
    for half in (lings[:32], lings[32:]):
        for ling in half:
            table.send(Action.MOVE, ling.id, at=(100, 100))
        table.run()
    table.run(6)
    assert table.engine.lost == lost
    assert sum(table.row(ling.id)["order"] != Order.MOVE for ling in lings) == lost


@pytest.mark.parametrize(
    ("level", "action", "fit"),
    [(0, Action.ATTACK_UNIT, 34), (1, Action.ATTACK_UNIT, 60), (1, Action.MOVE, 34)],
)
def test_the_optimiser_groups_attacks_but_not_moves(level, action, fit):
    table = Table()
    optimize(table.engine, level)
    lings = table.bot.add(UnitType.ZERGLING, MIDDLE, 60)
    depot = table.add(table.enemy, UnitType.SUPPLY_DEPOT, MIDDLE)
    for ling in lings:
        table.send(action, ling.id, depot, at=(100, 100))
    table.run(4)
    assert table.engine.lost == 60 - fit
    assert not table.engine.refused


@pytest.mark.parametrize(("level", "served"), [(0, 0), (1, 1)])
def test_under_the_optimiser_the_newest_morph_gets_the_money(level, served):
    table = Table()
    optimize(table.engine, level)
    larvae = table.readable(UnitType.LARVA)[:2]
    for larva in larvae:
        table.send(Action.MORPH, larva, extra=UnitType.DRONE)
    table.run(10)
    assert table.readable(UnitType.EGG) == [larvae[served]]


@pytest.mark.parametrize(("level", "left"), [(0, 0), (1, 1)])
def test_under_the_optimiser_only_one_of_two_eggs_is_cancelled(level, left):
    table = Table()
    optimize(table.engine, level)
    table.bot.set_bank(100)
    for larva in table.readable(UnitType.LARVA)[:2]:
        table.order(Action.MORPH, larva, extra=UnitType.DRONE)
    table.run(10)
    for egg in table.readable(UnitType.EGG):
        table.send(Action.CANCEL_MORPH, egg)
    table.run(10)
    assert len(table.readable(UnitType.EGG)) == left


def test_the_bot_mines_as_well_at_latency_6_under_the_optimiser():
    def gathered(engine):
        minerals = spar(engine, "12 hatch", frames=3600).brain.world.game.me.gathered_minerals
        assert engine.lost == 0
        return minerals

    slow = PracticeEngine(latency=LATENCY_6)
    optimize(slow)
    assert gathered(slow) == pytest.approx(gathered(PracticeEngine()), rel=0.03)

"""Learning, within a game, how fights with this enemy go."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType
from bot.world.form import AFTERMATH, Form
from bot.world.losses import BATTLEFIELD
from tests.combat.field import Field

HERE = (1000, 1000)


def after(deaths, expected=(1, 1), rounds=60):
    """`deaths` says whether each is ours."""
    form = Form()
    form.expect(0, HERE, *expected)
    for ours in deaths * rounds:
        form.note(1, HERE, 100, ours=ours)
    return form.trade


@given(st.integers(1, 4), st.integers(1, 4))
def test_it_comes_near_the_real_trade_over_the_expected_one(killed, lost):
    deaths = [False] * killed + [True] * lost
    assert after(deaths) == pytest.approx(killed / lost, rel=0.35)
    assert after(deaths, expected=(killed, lost)) == pytest.approx(1, rel=0.1)


def test_one_skirmish_moves_it_little():
    assert 0.8 < after([True], rounds=2) < 1


def test_deaths_outside_our_fights_say_nothing():
    form = Form()
    form.expect(0, HERE, 1, 1)
    form.note(AFTERMATH, HERE, 500, ours=True)
    form.note(1, (HERE[0] + BATTLEFIELD, HERE[1]), 500, ours=True)
    assert form.trade == 1


def test_the_dead_of_a_judged_fight_are_counted():
    game = Field()
    ours = game.bot.add(UnitType.HYDRALISK, game.outside(200), 14)
    game.show(UnitType.DRAGOON, game.outside(400), 5)
    game.think(2).bot.remove(ours[:5])
    game.think()
    assert game.world.form.trade < 1


@pytest.mark.parametrize(("trade", "attacks"), [(1, False), (4, True)])
def test_an_enemy_that_fights_badly_is_attacked_sooner(trade, attacks):
    game = Field(attack=True)
    game.world.form.trade = trade
    game.bot.add(UnitType.HYDRALISK, game.outside(100), 16)
    game.show(UnitType.DRAGOON, game.enemy.main, 8)
    assert game.think(3).commander.objectives.attacking == attacks

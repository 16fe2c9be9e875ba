from math import inf

import pytest

from bot.bwapi.ids import UnitType as U
from bot.combat.judgement import CAUTION, Judge
from bot.combat.squad import Stance
from bot.control.directives import Posture
from bot.rules.geometry import towards
from bot.world.fight import Outcome
from tests.combat.field import Field

SHORT = 0.93 * CAUTION[Stance.HOLD]


def fights(game):
    [verdict] = game.think(2).squad("rally").verdicts
    return verdict.fight


def test_the_odds_are_the_same_early_and_late_in_a_fight():
    # By the square law, 5 against 4 leaves 3; on the way, 4 stand against the root of 7.
    early, late = Outcome(0, 0, 1 - 4 / 5, 1 - 7**0.5 / 4), Outcome(0, 0, 1 - 3 / 5, 1)
    assert early.odds == pytest.approx(late.odds, abs=0.02) == pytest.approx(1.25, abs=0.03)


@pytest.mark.parametrize(("apart", "stays"), [(400, False), (60, True)])
def test_a_fight_is_taken_at_worse_odds_where_running_would_cost(monkeypatch, apart, stays):
    monkeypatch.setattr(Judge, "_odds", lambda *_: SHORT)
    game = Field()
    game.bot.add(U.HYDRALISK, game.outside(1200), 4)
    game.show(U.MARINE, game.outside(1200 + apart), 8)
    assert fights(game) == stays


@pytest.mark.parametrize(("drones", "stays"), [(0, False), (10, True)])
def test_drones_at_stake_are_worth_worse_odds(monkeypatch, drones, stays):
    monkeypatch.setattr(Judge, "_odds", lambda *_: 0.9 * CAUTION[Stance.DEFEND])
    game = Field()
    raiders = game.outside(250)
    game.show(U.ZEALOT, raiders, 2)
    game.bot.add(U.DRONE, raiders, drones)
    game.bot.add(U.HYDRALISK, towards(raiders, game.bot.natural, 280), 1)
    assert [verdict.fight for verdict in game.think(2).squad("hold").verdicts] == [stays]


def edge(*, theirs_behind=0, ours_behind=0, unseen=0):
    game = Field()
    game.bot.add(U.HYDRALISK, game.outside(1300), 6)
    game.bot.add(U.HYDRALISK, game.outside(1000), ours_behind)
    game.show(U.DRAGOON, game.outside(1520), 3)
    game.show(U.DRAGOON, game.outside(2000), theirs_behind)
    game.world.enemy.army_cost = unseen
    return game.think(2).squad("rally").verdicts[0].edge


def test_reinforcements_count_on_both_sides():
    alone = edge()
    assert edge(theirs_behind=3) < alone < edge(ours_behind=6) < inf
    assert edge(unseen=3000) < alone


def test_the_skirmishes_of_a_large_battle_are_judged_on_different_frames(monkeypatch):
    game, frames, judge = Field(), [], Judge.judge
    for pixels in (900, 1700, 2500):
        game.bot.add(U.HYDRALISK, game.outside(pixels), 3)
        game.enemy.add(U.PYLON, game.outside(pixels + 100))
    game.think(2)

    def noting(self, encounter):
        frames.append(game.world.frame)
        return judge(self, encounter)

    monkeypatch.setattr(Judge, "judge", noting)
    game.play(8)
    frames.clear()
    game.play(8)
    assert len(frames) == len(set(frames)) == 3


def test_a_few_do_not_count_on_a_larger_group_that_is_holding_back(monkeypatch):
    game = Field()
    game.bot.add(U.HYDRALISK, game.outside(1250), 8)
    game.bot.add(U.HYDRALISK, game.outside(1750), 1)
    game.show(U.DRAGOON, game.outside(1540), 2)

    def verdicts():
        return [verdict.fight for verdict in game.think(6).squad("rally").verdicts]

    assert verdicts() == [True, True]
    usual = Judge._odds
    monkeypatch.setattr(Judge, "_odds", lambda j, e: 0.5 if len(e.units) > 1 else usual(j, e))
    assert verdicts() == [False, False]


def test_a_hatchery_is_at_stake_although_the_nearest_enemy_is_not_at_it(monkeypatch):
    monkeypatch.setattr(Judge, "_odds", lambda *_: 0.9 * CAUTION[Stance.DEFEND])
    game = Field()
    game.show(U.ZEALOT, game.outside(90))
    game.show(U.ZEALOT, game.outside(330))
    game.bot.add(U.HYDRALISK, game.outside(600), 2)
    assert [verdict.fight for verdict in game.think(2).squad("hold").verdicts] == [True]


@pytest.mark.parametrize(
    ("seconds", "killed", "goes_on"), [(15, 0, False), (15, 900, True), (3, 0, True)]
)
def test_an_attack_that_keeps_losing_stops_whatever_the_estimate_says(seconds, killed, goes_on):
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.skip_to(1000)
    game.bot.add(U.HYDRALISK, game.outside(1200), 14)
    front = game.outside(1560)
    game.show(U.DRAGOON, front, 4)
    for ago in (seconds * 24, 0):
        game.world.toll.note(1000 - ago, front, 450, ours=True)
    game.world.toll.note(1000, front, killed, ours=False)
    assert [v.fight for v in game.think(3).squad("attack").verdicts] == [goes_on]


def test_the_toll_counts_the_dead_of_both_sides_for_a_while():
    game = Field()
    place = game.outside(1200)
    ours, theirs = game.bot.add(U.HYDRALISK, place, 3), game.show(U.DRAGOON, place, 1)
    game.think()
    game.bot.remove(ours)
    game.enemy.remove(theirs)
    game.play(3)
    assert game.world.toll.near(game.world.frame, place, 300)[:2] == (300, 175)
    assert game.world.toll.near(game.world.frame + 1000, place, 300)[:2] == (0, 0)


@pytest.mark.parametrize(("foe", "stays"), [(U.MUTALISK, True), (U.HYDRALISK, False)])
def test_a_flock_does_not_run_from_one_that_has_caught_it(monkeypatch, foe, stays):
    monkeypatch.setattr(Judge, "_odds", lambda *_: 0.86 * CAUTION[Stance.HOLD])
    game = Field()
    game.bot.add(U.MUTALISK, game.outside(1200), 6)
    game.show(foe, game.outside(1290), 6)
    assert fights(game) == stays

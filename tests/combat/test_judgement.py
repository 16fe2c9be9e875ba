from math import dist, inf
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType as U
from bot.combat.battles import find_battles
from bot.combat.judgement import Judge, Prospect
from bot.combat.stakes import ours_at_risk, pursuit
from bot.control.directives import Posture
from bot.rules.geometry import towards
from bot.rules.recipes import recipe_for
from bot.world.enemy.model import EnemyModel
from bot.world.fight import Outcome
from tests.combat.field import Field


@pytest.fixture
def set_odds(monkeypatch):
    """Whatever the armies, between two sides of our force's cost."""

    def fix(odds):
        def now(self, battle):
            cost = sum(unit.profile.value for unit in battle.units)
            return Prospect(1, cost / 4, cost / 4).at(odds)

        monkeypatch.setattr(Judge, "_now", now)
        monkeypatch.setattr(EnemyModel, "workers", 14)  # losses count for less if either is poor

    return fix


def fights(game, squad="rally", seconds=2):
    return {verdict.fight for verdict in game.think(seconds).squad(squad).verdicts}


def test_the_odds_are_the_same_early_and_late_in_a_fight():
    # By the square law, 5 against 4 leaves 3; on the way, 4 stand against the root of 7.
    early, late = Outcome(0, 0, 1 - 4 / 5, 1 - 7**0.5 / 4), Outcome(0, 0, 1 - 3 / 5, 1)
    assert early.odds == pytest.approx(late.odds, abs=0.02) == pytest.approx(1.25, abs=0.03)


costs = st.floats(25, 10_000)


@given(st.floats(0.1, 8), st.floats(1.01, 2), costs, costs, st.floats(0, 3000))
def test_better_odds_never_gain_less(odds, factor, killed, lost, stake):
    worse, better = (
        Prospect(1, killed, lost).at(o).gain(1.3, stake) for o in (odds, odds * factor)
    )
    assert worse < better


@pytest.mark.parametrize(
    ("odds", "ours", "theirs", "apart", "seconds", "stays"),
    [
        (1.0, (U.HYDRALISK, 4), (U.MARINE, 8), 400, 2, False),
        (1.0, (U.HYDRALISK, 4), (U.MARINE, 8), 60, 2, True),
        (0.985, (U.MUTALISK, 6), (U.MUTALISK, 6), 330, 1, False),
        (0.985, (U.MUTALISK, 6), (U.MUTALISK, 6), 90, 1, True),
    ],
)
def test_a_fight_is_taken_at_worse_odds_where_running_would_cost(
    set_odds, odds, ours, theirs, apart, seconds, stays
):
    (kind, count), (foe, foes) = ours, theirs
    set_odds(odds)
    game = Field()
    game.bot.add(kind, game.outside(1200), count)
    game.show(foe, game.outside(1200 + apart), foes)
    assert fights(game, seconds=seconds) == {stays}


def test_a_flock_pays_more_to_run_from_one_that_has_caught_it():
    def price(foe):
        game = Field()
        game.bot.add(U.MUTALISK, game.outside(1200), 6)
        game.show(foe, game.outside(1290), 6)
        party = {unit: squad for squad in game.think(2).commander.squads for unit in squad.units}
        (battle,) = find_battles(game.world, party, game.world.units.visible_enemies)
        return pursuit(game.world, battle)

    assert price(U.MUTALISK) > price(U.HYDRALISK)


@pytest.mark.parametrize(
    ("odds", "drones", "stays"), [(0.8, 0, False), (0.8, 14, True), (0.25, 14, False)]
)
def test_drones_at_stake_are_worth_worse_odds_but_no_hopeless_charge(set_odds, odds, drones, stays):
    set_odds(odds)
    game = Field()
    raiders = game.outside(430)
    game.show(U.DRAGOON, raiders, 2)
    game.bot.add(U.DRONE, raiders, drones)
    game.bot.add(U.HYDRALISK, towards(raiders, game.bot.natural, 330), 6)
    assert fights(game, "hold") == {stays}


@pytest.mark.parametrize(("sunkens_growing", "fights_now"), [(0, True), (3, False)])
def test_an_enemy_in_our_base_is_fought_unless_help_is_growing(
    set_odds, sunkens_growing, fights_now
):
    set_odds(0.82)
    game = Field()
    game.show(U.DRAGOON, game.outside(250), 6)
    game.bot.add(U.HYDRALISK, towards(game.bot.natural, game.outside(250), -120), 14)
    growing = [(recipe_for(U.SUNKEN_COLONY), 100)] * sunkens_growing
    game.think()
    game.commander._judge._last.clear()
    game.world.holdings.unfinished[:] = growing
    list(game.commander._skirmishes.assess(game.commander.squads))
    assert {verdict.fight for verdict in game.squad("hold").verdicts} == {fights_now}


def test_whoever_a_fight_counts_on_is_part_of_it():
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.ZERGLING, game.outside(1700), 10)
    game.show(U.DRAGOON, game.outside(1600), 4)
    game.bot.add(U.HYDRALISK, game.outside(1150), 12)
    game.show(U.PYLON, game.outside(1000))
    skirmishes = game.think(2).squad("attack").skirmishes
    assert len({skirmish.targets for skirmish in skirmishes}) == 1


@pytest.mark.parametrize(("pixels", "joins"), [(260, True), (520, False)])
def test_soldiers_join_their_sunkens_once_the_enemy_has_come_to_those(pixels, joins):
    game = Field()
    game.bot.add(U.SUNKEN_COLONY, game.outside(100), 4)
    game.bot.add(U.ZERGLING, game.outside(60), 10)
    game.show(U.DRAGOON, game.outside(pixels), 7)
    assert (True in fights(game, "hold")) == joins


def test_a_defence_that_will_fight_at_the_hatchery_waits_there(set_odds):
    set_odds(0.95)
    game = Field()
    game.bot.add(U.DRONE, game.bot.natural, 8)
    game.bot.add(U.ZERGLING, game.outside(200), 12)
    game.show(U.ZERGLING, game.outside(480), 12)
    squad = game.think(2).squad("hold")
    assert [(s.fleeing, s.waypoint) for s in squad.skirmishes] == [(True, squad.post)]


@pytest.mark.parametrize(("behind", "goes_in"), [(0, True), (20, False)])
def test_a_close_fight_waits_for_an_army_that_is_on_its_way(set_odds, behind, goes_in):
    set_odds(1.1)
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.HYDRALISK, game.outside(1500), 6)
    game.bot.add(U.HYDRALISK, game.outside(800), behind)
    game.show(U.DRAGOON, game.outside(1900), 4)
    assert fights(game, "attack", 3) == {goes_in}


def test_a_soldier_that_has_become_an_egg_is_not_run_down():
    game = Field()
    game.bot.add(U.HYDRALISK, game.outside(1200))
    game.show(U.DRAGOON, game.outside(1300), 4)
    squad = game.think(2).squad("rally")
    (hydralisk,) = squad.units
    (battle,) = find_battles(game.world, {hydralisk: squad}, game.world.units.visible_enemies)
    assert pursuit(game.world, battle) > 0
    hydralisk.profile = game.world.units.own_armory[U.LURKER_EGG]
    assert pursuit(game.world, battle) == 0


def test_a_fight_that_pays_is_not_broken_off_to_wait(set_odds):
    set_odds(1.1)
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.HYDRALISK, game.outside(1500), 6)
    game.show(U.DRAGOON, game.outside(1900), 4)
    assert fights(game, "attack", 3) == {True}
    game.bot.add(U.HYDRALISK, game.outside(700), 40)
    assert fights(game, "attack", 3) == {True}


def test_workers_at_a_fight_count_against_those_on_foot():
    def edge(probes):
        game = Field()
        game.bot.add(U.ZERGLING, game.outside(1200), 8)
        game.show(U.ZEALOT, game.outside(1400), 2)
        game.show(U.PROBE, game.outside(1400), probes)
        return game.think(2).squad("rally").verdicts[0].edge

    assert edge(12) < edge(0) - 0.05


def test_an_army_that_has_just_run_is_slow_to_turn_back(set_odds):
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.HYDRALISK, game.outside(1200), 8)
    game.show(U.PHOTON_CANNON, game.outside(1600))

    def at(odds, seconds):
        set_odds(odds)
        return fights(game, "attack", seconds)

    assert at(1.05, 3) == {True}
    assert at(0.88, 6) == {True}
    assert at(0.5, 2) == {False}
    assert at(1.05, 8) == {False}
    assert at(1.05, 25) == {True}


def test_lurkers_wait_for_the_enemy_underground(set_odds):
    set_odds(0.95)
    game = Field()
    game.bot.add(U.DRONE, game.bot.natural, 12)
    [lurker] = game.bot.add(U.LURKER, game.outside(90))
    game.show(U.DRAGOON, game.outside(540), 2)
    assert game.play(40, lambda: game.commander.behaviours.get(lurker.id) == "lie_in_wait")


@pytest.mark.parametrize(("enemy_at", "runs_home"), [(1750, True), (1250, False)])
def test_a_retreat_does_not_lead_through_the_enemy(enemy_at, runs_home):
    game = Field()
    game.bot.add(U.ZERGLING, game.outside(1500), 3)
    game.show(U.ZEALOT, game.outside(enemy_at), 10)
    [skirmish] = game.think(2).squad("rally").skirmishes
    assert skirmish.fleeing
    assert (dist(skirmish.waypoint, game.bot.natural) < 200) == runs_home


def edge(*, theirs_behind=0, ours_behind=0, unseen=0):
    game = Field()
    game.bot.add(U.HYDRALISK, game.outside(1300), 6)
    game.bot.add(U.HYDRALISK, game.outside(1000), ours_behind)
    game.show(U.DRAGOON, game.outside(1520), 3)
    game.show(U.DRAGOON, game.outside(1900), theirs_behind)
    game.world.enemy.army_cost = unseen
    return game.think(2).squad("rally").verdicts[0].edge


def test_reinforcements_count_on_both_sides():
    alone = edge()
    assert edge(theirs_behind=3) < alone < edge(ours_behind=6) < inf
    assert edge(unseen=3000) < alone


def test_groups_on_either_side_of_an_enemy_have_one_verdict():
    game = Field()
    for pixels, count in ((1250, 8), (1830, 1)):
        game.bot.add(U.HYDRALISK, game.outside(pixels), count)
    game.show(U.DRAGOON, game.outside(1540), 2)
    first, second = game.think(2).squad("rally").verdicts
    assert (first.fight, first.edge) == (second.fight, second.edge)


def test_flyers_fight_on_what_the_soldiers_below_must_run_from():
    game = Field(attack=True)
    game.directives.posture = Posture.DEFEND
    game.bot.add(U.ZERGLING, game.outside(200), 20)
    game.bot.add(U.MUTALISK, game.outside(200), 1)
    game.show(U.ZEALOT, game.outside(500), 16)
    skirmishes = game.think(2).squad("hold").skirmishes
    assert {(s.units[0].flying, s.fleeing) for s in skirmishes} == {(True, False), (False, True)}


@pytest.mark.usefixtures("every_frame")
def test_battles_are_judged_on_different_frames(monkeypatch):
    game, frames, judge = Field(), [], Judge.judge
    for pixels in (900, 1700, 2500):
        game.bot.add(U.HYDRALISK, game.outside(pixels), 3)
        game.enemy.add(U.PYLON, game.outside(pixels + 100))
    game.think(2)

    def noting(self, battle):
        frames.append(game.world.frame)
        return judge(self, battle)

    monkeypatch.setattr(Judge, "judge", noting)
    game.play(8)
    frames.clear()
    game.play(8)
    assert len(frames) == len(set(frames)) == 3


@pytest.mark.parametrize(
    ("seconds", "killed", "goes_on"), [(15, 0, False), (15, 1500, True), (3, 0, True)]
)
def test_an_attack_that_keeps_losing_stops_whatever_the_estimate_says(seconds, killed, goes_on):
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.skip_to(1000)
    game.bot.add(U.HYDRALISK, game.outside(1200), 14)
    front = game.outside(1560)
    game.show(U.DRAGOON, front, 4)
    for ago in (seconds * 24, 0):
        game.world.losses.note(1000 - ago, front, 700, ours=True)
    game.world.losses.note(1000, front, killed, ours=False)
    assert fights(game, "attack", 3) == {goes_on}


def test_the_dead_of_both_sides_are_counted_for_a_while():
    game = Field()
    place, losses = game.outside(1200), game.world.losses
    ours, theirs = game.bot.add(U.HYDRALISK, place, 6), game.show(U.DRAGOON, place, 1)
    game.think().bot.remove(ours[:3])
    game.play(3)
    game.skip_to(game.world.frame + 240).bot.remove(ours[3:])
    game.play(3)
    alone = losses.poor_trade(game.world.frame, place, 0)
    game.enemy.remove(theirs)
    game.play(3)
    assert alone < losses.poor_trade(game.world.frame, place, 0) < 1
    assert losses.poor_trade(game.world.frame + 1000, place, 0) == inf


@pytest.mark.parametrize(("bank", "attacks"), [(0, False), (20_000, True)])
def test_a_full_bank_is_spent_on_a_fight_that_costs_more_than_it_kills(set_odds, bank, attacks):
    set_odds(0.88)
    game = Field(attack=True)
    game.bot.add(U.ULTRALISK, game.outside(1200), 46)
    game.bot.set_bank(bank, 0)
    game.show(U.SIEGED_TANK, game.outside(1800), 40)
    assert fights(game, "attack", 4) == {attacks}


@pytest.mark.parametrize(("trade", "fights_now"), [(0.4, False), (2.5, True)])
def test_an_even_fight_is_taken_if_fights_with_this_enemy_go_well(set_odds, trade, fights_now):
    set_odds(1)
    game = Field()
    game.world.form.trade = trade
    game.bot.add(U.HYDRALISK, game.outside(150), 14)
    game.show(U.DRAGOON, game.outside(520), 6)
    game.think(2)
    assert {v.fight for squad in game.commander.squads for v in squad.verdicts} == {fights_now}


def test_only_what_the_enemy_could_soon_destroy_is_at_stake():
    def at_risk(zealots):
        game = Field()
        game.show(U.ZEALOT, game.outside(100), zealots)
        foes = list(game.think().world.units.theirs(U.ZEALOT))
        return ours_at_risk(game.world, foes, foes[0])

    assert 0 < at_risk(1) < 100 < 300 <= at_risk(6)


def test_a_wound_that_does_not_kill_is_no_gain():
    game = Field()
    game.bot.add(U.ZERGLING, game.outside(1200), 2)
    game.show(U.ZEALOT, game.outside(1400))
    units = game.think().world.units
    battle = SimpleNamespace(units=units.mine(U.ZERGLING), foes=units.theirs(U.ZEALOT))
    assert Prospect(0.6, 35, 50).in_whole_units(battle).killed == 0
    assert Prospect(1.6, 100, 20).in_whole_units(battle).killed > 95


@pytest.mark.parametrize(
    ("drones", "flock", "stays"), [(0, 2, False), (9, 2, True), (9, 14, False)]
)
def test_zerglings_among_the_drones_do_not_run_from_the_first_mutalisks(drones, flock, stays):
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    place = game.outside(1800)
    game.bot.add(U.ZERGLING, place, 14)
    game.show(U.MUTALISK, game.outside(2080), flock)
    game.enemy.add(U.DRONE, game.outside(1900), drones)
    assert fights(game, "attack", 3) == {stays}


def test_a_medic_that_was_lately_seen_is_counted_with_its_marines():
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.MUTALISK, game.outside(1200), 11)
    game.show(U.MARINE, game.outside(1500), 12)
    [eye] = game.bot.add(U.OVERLORD, game.outside(1950))
    [medic] = game.enemy.add(U.MEDIC, game.outside(1950))
    game.think(1)
    game.bot.remove([eye])
    game.think(3)
    medic = game.world.units.get(medic.id)
    assert not medic.visible
    assert any(medic in s.enemies for squad in game.commander.squads for s in squad.skirmishes)

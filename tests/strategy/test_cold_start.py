"""The whole bot, in games that begin from a position."""

from dataclasses import replace
from math import dist

import pytest

from bot.bwapi.ids import Tech, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.control.directives import Posture
from bot.practice.engine import PracticeEngine
from bot.production.conditions import ALWAYS, NEVER, Time
from bot.production.items import Make
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import recipe_for
from bot.strategy.plans.model import Plan, Stage
from bot.world.knowledge import Killed, Knowledge, Remembered
from tests.rehearsal import Rehearsal
from tests.ring import at

LATER = 10 * MINUTE + 5


def two_bases(bot, enemy):
    bot.add(U.HATCHERY, bot.natural)
    for kind in (U.SPAWNING_POOL, U.HYDRALISK_DEN, U.SPIRE, U.LAIR):
        bot.add(kind)
    for base in (bot.main, bot.natural):
        geysers = (u for u in bot._state.units if u.spec.id == U.VESPENE_GEYSER)
        bot.add(U.EXTRACTOR, min((u.position for u in geysers), key=lambda p: dist(p, base)))
        bot.add(U.DRONE, (base[0], base[1] + 80), 14)
    bot.add(U.OVERLORD, count=8)
    bot.add(U.HYDRALISK, count=10)
    bot.add(U.ZERGLING, count=2)
    bot.grant(recipe_for(Upgrade.METABOLIC_BOOST))
    bot.grant(recipe_for(Tech.LURKER_ASPECT))
    bot.set_bank(300, 0)


def plan_of(*stages):
    return Plan("test", "", frozenset(), 1, stages)


def opening_at(tmp_path, steps, position):
    (tmp_path / "opening.yaml").write_text(f"steps: [{steps}]")

    def broke(bot, enemy):
        position(bot)
        bot.set_bank(0)

    return Rehearsal(opening=tmp_path / "opening.yaml", position=broke)


def steps_left(game):
    queue = game.brain.production.queue
    return [str(item) for item in queue if isinstance(item, Make) and item.step is not None]


@pytest.mark.parametrize("knowledge", [None, Knowledge(LATER)])
@pytest.mark.parametrize("opening", ["4 pool", "3 base spire"])
def test_a_middle_game_is_played_as_one(opening, knowledge):
    game = Rehearsal(opening=opening, position=two_bases, knowledge=knowledge)
    brain = game.brain
    assert brain.boss.progress
    assert sum(len(squad.units) for squad in brain.commander.squads) == 12
    assert len(brain.mining.staffing.posts) + len(brain.production.construction.jobs) == 32
    game.play(20 * SECOND)
    posts = brain.mining.staffing.posts.values()
    assert {post.base for post in posts} == set(game.world.territory.halls)
    assert len({post.base for post in posts}) == 2
    assert game.world.game.me.gathered_gas > 0
    started = game.logged("production.started")
    assert started
    assert all(event["step"] is None for event in started)
    assert not {"spawning pool", "metabolic boost", "lair"} & {e["item"] for e in started}
    assert not game.logged("scout.sent")
    assert len(game.logged("strategy.status")) == 1


def test_an_ordinary_game_is_not_taken_for_a_position():
    assert not Rehearsal(opening="12 hatch").logged("strategy.resumed")


def test_an_opening_goes_on_from_where_it_had_come(tmp_path):
    def position(bot):
        bot.add(U.DRONE, count=5)
        bot.add(U.SPAWNING_POOL)

    steps = "defensive, 5 x drone, pool, drone, overlord, 2 x zergling, hatchery"
    game = opening_at(tmp_path, steps, position)
    assert steps_left(game) == ["overlord", "zergling", "zergling", "hatchery"]
    assert not game.brain.production.commands.aggressive


def test_soldiers_that_died_are_not_made_again_but_a_lost_building_is(tmp_path):
    def position(bot):
        bot.add(U.DRONE, count=3)
        bot.add(U.SPAWNING_POOL)
        bot.add(U.HATCHERY, bot.natural)

    steps = "5 x drone, pool, 2 x zergling, evolution chamber, hatchery, 3 x zergling"
    left = steps_left(opening_at(tmp_path, steps, position))
    assert [step for step in left if step != "overlord"] == ["evolution chamber", *["zergling"] * 3]


def test_the_stage_is_the_last_whose_tech_is_there_and_no_old_attack_is_repeated():
    plan = plan_of(
        Stage(drones=70, attack=ALWAYS, drop=ALWAYS),
        Stage(drones=75, tech=(recipe_for(U.SPIRE),), attack=ALWAYS, drop=ALWAYS),
        Stage(drones=80, tech=(recipe_for(U.HIVE),)),
    )
    game = Rehearsal(position=two_bases, plan=plan)
    game.play(SECOND)
    assert game.brain.boss.progress.stage == 1
    assert (game.brain.directives.posture, game.brain.directives.drops_asked) == (Posture.JUDGE, 0)


@pytest.mark.parametrize(
    ("known", "stage"), [(Knowledge(), 0), (Knowledge(LATER), 1), (Knowledge(stage=3), 2)]
)
def test_the_plan_goes_by_the_clock_and_the_stage_that_were_known(known, stage):
    plan = plan_of(Stage(until=Time(5 * MINUTE)), Stage(until=NEVER), Stage())
    game = Rehearsal(position=two_bases, plan=plan, knowledge=known)
    assert game.brain.boss.progress.stage == stage


def test_an_ordered_attack_goes_on():
    tanks = (Remembered(U.SIEGED_TANK, *at(), 150, 0, LATER),) * 20
    known = Knowledge(LATER, attacking=True, enemies=tanks)
    for push_began, attacks in ((None, False), (LATER - SECOND, True)):
        knowledge = replace(known, push_began=push_began)
        game = Rehearsal("terran", position=two_bases, knowledge=knowledge)
        assert game.brain.commander.objectives.attacking == attacks


@pytest.mark.parametrize("kept", [(), (U.HATCHERY,), (U.DRONE,)])
def test_a_fight_needs_neither_buildings_nor_drones(kept, monkeypatch):
    monkeypatch.setattr(PracticeEngine, "_judge", lambda _: None)  # a map's own rules end nothing

    def position(bot, enemy):
        bot.remove([unit for unit in bot.units() if unit.spec.id not in kept])
        bot.add(U.HYDRALISK, at(-100), 12)
        enemy.add(U.MARINE, at(70), 5)

    game = Rehearsal(opening="12 hatch", position=position)
    assert game.play(20 * SECOND, lambda: not game.enemy.units(U.MARINE))
    game.play(20 * SECOND)
    assert not game.logged("strategy.resign")
    assert not game.brain.production.in_opening


def test_a_unit_that_comes_into_sight_takes_the_place_of_its_twin():
    def position(bot, enemy):
        enemy.add(U.SIEGE_TANK, at(), 2)
        enemy.add(U.FACTORY, at(192, 16))

    tank = Remembered(U.SIEGED_TANK, *at(900), 150, 0, LATER - MINUTE)
    factory = Remembered(U.FACTORY, *at(192, 16), 1250, 0, 9)
    game = Rehearsal(
        position=position, knowledge=Knowledge(LATER, enemies=(tank,) * 3 + (factory,))
    )
    units, evidence = game.world.units, game.world.enemy.evidence
    counted = evidence.soldiers_by_type.total()
    assert len(game.world.enemy.soldiers()) == 3
    game.bot.add(U.OVERLORD, at(100))
    game.play(3 * SECOND)
    assert sorted(u.visible for u in game.world.enemy.soldiers()) == [False, True, True]
    assert [u.visible for u in units.theirs(U.FACTORY)] == [True]
    assert evidence.soldiers_by_type.total() == counted
    assert [b.lost > game.world.frame for b in evidence.buildings] == [True]


def test_what_was_killed_is_not_expected_again():
    def army(killed):
        game = Rehearsal("terran", knowledge=Knowledge(LATER, killed=killed))
        return game.world.enemy.army_cost

    assert army(()) > 2000
    assert army((Killed(U.MARINE, LATER - MINUTE, LATER - MINUTE),) * 30) < army(()) - 1000

"""Conditions on the enemy, and the colonies and targets that openings and plans ask for."""

from math import dist

import pytest

from bot.bwapi.ids import Race, UnitType
from bot.production.conditions import NEVER
from bot.production.items import Branch
from bot.rules.clock import MINUTE
from bot.rules.recipes import recipe_for
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.reading import read_opening
from bot.userfiles import UserError
from tests.rehearsal import Rehearsal


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text)
        return tmp_path / "mine.yaml"

    return write


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Enemy has 5+ Corsairs", "enemy 5 corsair"),
        ("5 enemy mutas", "enemy 5 mutalisk"),
        ("more than 5 tanks", "enemy 6 siege tank"),
        ("2 gates or dts", "enemy 2 gateway or enemy 1 dark templar"),
        ("enemy 4-6 goons", "enemy 4 dragoon"),
        ("enemy has no spire", "not enemy 1 spire"),
        ("enemy has fewer than 3 bases", "not enemy 3 bases"),
        ("enemy spire and 6 mutas", "enemy 1 spire and 6 mutalisk"),
        ("enemy air", "air"),
    ],
)
def test_a_count_of_the_enemys_is_read_as_meant(typed, meant):
    assert str(parse_condition(typed)) == meant
    assert parse_condition(meant) == parse_condition(typed)


def test_the_enemy_is_counted_as_it_is_believed_to_be():
    game = Rehearsal().establish()

    def holds(text):
        return parse_condition(text).holds(game.world)

    assert not holds("enemy 1 corsair or enemy stargate or enemy 20 workers or enemy 2 bases")
    game.skip_to(7 * MINUTE).show(UnitType.CORSAIR, game.outside(2000), 3)
    game.play(60)
    assert holds("enemy 3 corsair and not enemy 30 corsair and not enemy 1 marine")
    assert holds("enemy stargate and enemy 12 workers"), "neither was seen"


def test_a_branch_takes_the_keys_of_a_stage(written):
    text = """\
steps:
  - 9 pool
  - sunken
  - if: enemy 5 zealot
    sunkens: 3
    target: Their Natural
    attack: 6 zergling
  - spores: 1
"""
    (branch,) = (item for item in read_opening(written(text)).items if isinstance(item, Branch))
    then, otherwise = ([str(item) for item in side] for side in (branch.then, branch.otherwise))
    assert then.count("sunken colony @ front") == 2
    assert {"target natural", "attack"} <= set(then) - set(otherwise)
    assert then[-1] == otherwise[-1] == "spore colony @ front"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("spore when enemy 2 corsair", "write a branch"),
        ("target fourth", "the targets are"),
        ("then: [drone]", "no condition"),
        ("sunkens: lots", "sunkens"),
    ],
)
def test_a_step_that_cannot_be_followed_is_refused(written, step, message):
    with pytest.raises(UserError, match=f"yaml:3: .*{message}"):
        read_opening(written(f"steps:\n  - 9 pool\n  - {step}"))


def test_a_stage_gets_its_colonies_at_the_front_in_peace(written):
    plan = "steps: [drone]\nthen: [{sunkens: 2, spores: 1}, {drones: 12}]"
    game = Rehearsal(opening=written(plan)).establish()
    game.bot.add(UnitType.EVOLUTION_CHAMBER)
    game.bot.set_bank(1500)
    sunken, spore = UnitType.SUNKEN_COLONY, UnitType.SPORE_COLONY
    assert game.play(1500, lambda: len(game.bot.units(sunken)) == 2 and game.bot.units(spore))
    for colony in game.bot.units(sunken) + game.bot.units(spore):
        assert dist(colony.position, game.bot.natural) < 350


@pytest.mark.parametrize("target", ["main", "natural", "army"])
@pytest.mark.parametrize(
    "form", ["steps: [target {}, attack]", "steps: [drone]\nthen: [{{target: {}, attack: now}}]"]
)
def test_an_attack_makes_for_its_target(written, form, target):
    game = Rehearsal(opening=written(form.format(target))).establish().knowing_the_enemys_start()
    places = {"main": game.enemy.main, "natural": game.enemy.natural, "army": game.outside(2000)}
    game.show(UnitType.NEXUS, places["natural"])
    game.show(UnitType.ZEALOT, places["army"])
    game.bot.add(UnitType.HYDRALISK, game.bot.natural, 12)
    game.play(100)
    (attack,) = (squad for squad in game.brain.commander.squads if squad.name == "attack")
    assert min(places, key=lambda name: dist(places[name], attack.goal)) == target


def test_soldiers_that_step_back_into_the_fog_are_still_at_the_door():
    game = Rehearsal().establish()
    zealots = game.show(UnitType.ZEALOT, game.outside(700), 3)
    game.play(30)
    for zealot in zealots:
        zealot.position = game.enemy.main
    game.play(60)
    assert all(zealot.missing for zealot in game.world.units.theirs(UnitType.ZEALOT))
    assert max(force.walk for force in game.brain.snapshot.enemy.forces) < 1500


@pytest.mark.parametrize(("hall", "sunkens"), [(UnitType.LAIR, 0), (UnitType.HATCHERY, 2)])
def test_the_shipped_plan_meets_a_flood_with_sunkens(hall, sunkens):
    plan = load_book(load_settings()).usual_plan(Race.ZERG)
    game = Rehearsal(plan=plan, edit=lambda block: block["players"]["race"].__setitem__(1, 0))
    game.establish().skip_to(5000)
    game.show(hall, game.enemy.main)
    game.show(UnitType.ZERGLING, game.outside(1800), 12)
    game.play(100)
    assert game.brain.snapshot.targets.sunkens == sunkens


def shipped(name):
    return next(plan for plan in load_book(load_settings()).plans if plan.name == name)


@pytest.mark.parametrize("name", ["mutalisks and zerglings", "five hatch hydralisks"])
@pytest.mark.parametrize(("geysers", "sunkens"), [(0, 2), (1, 0)])
def test_two_gateways_are_met_with_sunkens_only_before_gas(name, geysers, sunkens):
    game = Rehearsal(plan=shipped(name)).establish().skip_to(3 * MINUTE)
    game.show(UnitType.GATEWAY, game.enemy.main, 2)
    game.show(UnitType.ASSIMILATOR, game.enemy.main, geysers)
    game.play(100)
    assert game.brain.snapshot.targets.sunkens == sunkens


def test_the_shipped_plan_never_goes_back_to_mutalisks_against_corsairs():
    game = Rehearsal(plan=shipped("mutalisks and zerglings")).establish().skip_to(15 * MINUTE)
    game.show(UnitType.CORSAIR, game.enemy.main, 4)
    game.play(100)
    progress = game.brain.boss.progress
    assert progress.plan.stages[progress.stage].until is NEVER
    assert recipe_for(UnitType.MUTALISK) not in progress.targets.army


@pytest.mark.parametrize(
    ("soldier", "strikes"), [(UnitType.DRAGOON, True), (UnitType.ZEALOT, False)]
)
def test_the_shipped_plan_strikes_at_the_first_dragoons(soldier, strikes):
    game = Rehearsal(plan=shipped("mutalisks and zerglings")).establish().skip_to(6 * MINUTE + 24)
    game.show(soldier, game.enemy.natural, 6)
    game.play(100)
    assert game.brain.snapshot.targets.timing_attack == strikes

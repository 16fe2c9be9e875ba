"""The boss in a whole bot: the opening, the plan's stages, and the directives."""

from itertools import pairwise
from math import dist

import pytest

from bot.bwapi.ids import Race, UnitType
from bot.control.directives import Posture
from bot.lab.rerun import decide_again
from bot.practice.engine import PracticeEngine
from bot.rules.clock import MINUTE
from bot.runner.recording import read_recording
from bot.settings import load_settings, shipped_folder
from bot.strategy.openings.book import load_book
from bot.tuning import Tuning
from bot.userfiles import UserError
from tests.recorded import VERSION_1, record
from tests.rehearsal import Rehearsal


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text)
        return tmp_path / "mine.yaml"

    return write


def stages(game):
    return [event["stage"] for event in game.logged("strategy.stage")]


def test_an_army_on_its_way_is_met_with_sunkens_at_the_natural():
    game = Rehearsal().establish(drones=16)
    game.bot.set_bank(500)
    game.show(UnitType.ZEALOT, game.outside(1200), 8)
    assert game.play(900, lambda: len(game.bot.units(UnitType.SUNKEN_COLONY)) >= 2)
    for sunken in game.bot.units(UnitType.SUNKEN_COLONY):
        assert dist(sunken.position, game.bot.natural) < 300


def test_a_lost_pool_is_rebuilt():
    game = Rehearsal().establish()
    game.play(100)
    game.bot.remove(game.bot.units(UnitType.SPAWNING_POOL))
    assert game.play(900, lambda: game.bot.units(UnitType.SPAWNING_POOL))


def test_the_last_fifty_minerals_buy_a_drone():
    game = Rehearsal(opening="9 pool speed")
    game.play(1000)
    game.bot.remove(game.bot.units(UnitType.DRONE) + game.bot.units(UnitType.EGG))
    game.bot.set_bank(50)
    assert game.play(800, lambda: game.bot.units(UnitType.DRONE))
    assert not game.logged("strategy.resign")


def test_the_last_hatchery_is_rebuilt():
    game = Rehearsal()
    game.bot.add(UnitType.SPAWNING_POOL)
    game.bot.remove(game.bot.units(UnitType.HATCHERY) + game.bot.units(UnitType.LARVA))
    game.bot.set_bank(320)
    assert game.play(600, lambda: game.bot.units(UnitType.HATCHERY))


@pytest.mark.parametrize("resign", [True, False])
def test_it_resigns_only_when_nothing_can_be_rebuilt_and_it_may(resign):
    game = Rehearsal(game={"resign": resign})
    game.play(20)
    game.bot.remove(game.bot.units(UnitType.DRONE) + game.bot.units(UnitType.EGG))
    game.bot.set_bank(49)
    game.play(100)
    assert game.engine.won is (False if resign else None)


def test_a_start_without_minerals_mines_the_nearest_that_there_are():
    game = Rehearsal()
    for patch in game.world.territory.start.minerals:
        game.world.territory.remove_neutral(patch.id)
    assert game.play(1500, lambda: game.world.game.me.gathered_minerals > 50)


def test_an_enemy_spire_brings_a_spore_before_its_mutalisks():
    game = Rehearsal("zerg").establish()
    game.bot.set_bank(300)
    [spire] = game.enemy.add(UnitType.SPIRE)
    game.bot.add(UnitType.OVERLORD, spire.position)
    assert game.play(1600, lambda: game.bot.units(UnitType.SPORE_COLONY))


def test_a_pool_first_opening_meets_an_early_pool_with_its_own_zerglings():
    game = Rehearsal("zerg", opening="9 pool speed")
    game.play(2600)
    game.show(UnitType.ZERGLING, game.outside(1500), 6)
    assert game.play(800, lambda: len(game.bot.units(UnitType.ZERGLING)) >= 6)
    assert game.brain.enemy_builds == ["early pool"]
    assert not game.logged("strategy.left_opening")


def test_a_zergling_opening_gives_way_to_sunkens_but_keeps_its_natural(tmp_path):
    flood = tmp_path / "flood.yaml"
    flood.write_text("steps: [9 pool, 8 overlord, 3 x ling, hatchery @ natural, 8 x ling]")
    game = Rehearsal("zerg", opening=flood)
    game.play(2)
    sunkens = game.show(UnitType.SUNKEN_COLONY, game.enemy.main, 2)
    assert game.play(6000, lambda: game.logged("strategy.left_opening"))
    assert "defences" in game.logged("strategy.left_opening")[0]["reason"]
    assert game.world.territory.natural in game.world.territory.halls
    assert all(sunken.alive for sunken in sunkens)


def test_an_early_pool_bends_a_greedy_opening_and_its_hatchery_pays_for_our_pool():
    game = Rehearsal(opening="3 hatch muta")
    assert game.play(3000, lambda: len(game.bot.units(UnitType.HATCHERY)) == 2)
    game.bot.set_bank(0)
    game.show(UnitType.ZERGLING, game.outside(1500), 6)
    assert game.play(300, lambda: game.bot.units(UnitType.SPAWNING_POOL))
    assert len(game.bot.units(UnitType.HATCHERY)) == 1
    assert game.logged("strategy.bent_opening")
    assert game.brain.phase == "opening"
    assert "hatchery" not in " ".join(map(str, game.brain.production.queue))


def test_an_opening_that_has_lost_its_drones_is_left_and_says_when_and_why():
    game = Rehearsal(opening="2 hatch muta")
    game.play(3400)
    game.bot.remove(game.bot.units(UnitType.DRONE)[3:])
    assert game.play(2500, lambda: len(game.bot.units(UnitType.DRONE)) >= 7)
    assert 3400 < game.brain.left_opening.frame < 3500
    assert "drones were lost" in game.brain.left_opening.reason


def test_an_opening_that_uses_up_its_drones_recovers(written):
    game = Rehearsal(opening=written("steps: [extractor, pool, lair, spire, mutalisk]"))
    assert game.play(6 * MINUTE, lambda: len(game.bot.units(UnitType.DRONE)) >= 8)
    assert "waited too long" in game.brain.left_opening.reason


def test_an_opening_is_left_when_a_building_is_lost_even_if_nonadaptive(written):
    game = Rehearsal(opening=written("steps: [nonadaptive, 20 x drone]")).establish()
    game.play(20)
    game.bot.remove(game.bot.units(UnitType.SPAWNING_POOL))
    assert game.play(20, lambda: game.brain.left_opening)
    assert game.brain.left_opening.reason == "a building was lost"


def test_an_opening_is_bent_for_an_attack_and_left_only_if_that_goes_on(written):
    game = Rehearsal(opening=written("steps: [20 x drone]")).establish()
    for zealot in game.show(UnitType.ZEALOT, game.outside(700), 10):
        game.enemy.move([zealot], zealot.position)
    assert game.play(100, lambda: game.logged("strategy.bent_opening"))
    assert not game.brain.left_opening
    assert game.play(600, lambda: game.brain.left_opening)
    assert game.brain.left_opening.reason == "outnumbered at home"


def test_a_stolen_geyser_leaves_no_larva_idle():
    game = Rehearsal(opening="9 pool lurker")
    game.enemy.add(UnitType.REFINERY, game.world.territory.start.geysers[0].center)
    assert not game.play(5000, lambda: game.world.game.me.minerals >= 500)
    started = [e["frame"] for e in game.logged("production.started") if e["frame"] > 1500]
    assert game.brain.left_opening.reason == "its geyser was taken"
    assert max(after - before for before, after in pairwise([*started, 5000])) < 800


def test_a_bent_opening_stops_mining_gas_that_it_cannot_spend(written):
    text = "steps: [20 x drone, extractor, lair]"
    game = Rehearsal(opening=written(text)).establish(drones=9)
    game.bot.add(UnitType.EXTRACTOR, game.world.territory.start.geysers[0].center)
    game.bot.set_bank(0, 600)
    for zealot in game.show(UnitType.ZEALOT, game.outside(1500), 4):
        game.enemy.move([zealot], zealot.position)
    assert game.play(400, lambda: game.brain.directives.gas_drones == 0)
    assert game.brain.phase == "opening"


def test_a_wish_that_is_put_off_is_logged_once_with_its_attack(written):
    game = Rehearsal(opening=written("steps: [drone]\nthen: [{drones: 30}]")).establish()
    for zealot in game.show(UnitType.ZEALOT, game.outside(1500), 6):
        game.enemy.move([zealot], zealot.position)
    game.play(300)
    [event] = game.logged("strategy.put_off", item="drones")
    assert "an attack of" in event["reason"]
    assert game.logged("strategy.course")


PLAN = """
steps: [drone]
then:
  - {until: 2 zergling, drones: 12, bases: 2, army: {zergling: 1}}
  - {if: air, until: never, army: {hydralisk: 1}}
  - {drones: 30, tech: [lair, hive], attack: 6 zergling}
"""


def test_stages_end_for_good_carry_over_and_branch_on_a_belief(written):
    game = Rehearsal(opening=written(PLAN)).establish(drones=8)
    game.play(30)
    zerglings = game.bot.add(UnitType.ZERGLING, count=2)
    game.play(30)
    game.bot.remove(zerglings)
    game.play(30)
    targets = game.brain.snapshot.targets
    assert stages(game) == [1, 3]
    assert (targets.drones, targets.bases, list(map(str, targets.army))) == (30, 2, ["zergling"])
    assert targets.tech[0].drones < targets.tech[1].drones <= 30
    game.show(UnitType.STARGATE, game.enemy.main)
    assert game.play(100, lambda: stages(game) == [1, 3, 2])
    assert list(map(str, game.brain.snapshot.targets.army)) == ["hydralisk"]


def test_a_stage_holds_the_army_until_its_attack_which_then_goes_whatever_the_odds(written):
    game = Rehearsal(opening=written(PLAN), tuning={"push_seconds": 5}).establish(drones=8)
    game.bot.add(UnitType.ZERGLING, count=2)
    game.play(60)
    assert game.brain.directives.posture is Posture.HARASS
    assert game.brain.phase == "building up"
    game.show(UnitType.MARINE, game.enemy.main, 30)
    game.bot.add(UnitType.ZERGLING, count=4)
    assert game.play(70, lambda: game.logged("army.attack", reason="it was ordered"))
    assert game.play(200, lambda: game.logged("army.hold"))


@pytest.mark.parametrize(
    ("command", "posture"), [("attack", Posture.ATTACK), ("defensive", Posture.DEFEND)]
)
def test_an_openings_command_sets_the_posture(written, command, posture):
    game = Rehearsal(opening=written(f"steps: [{command}, 9 x drone]"))
    game.play(3)
    assert game.brain.directives.posture is posture


def test_a_plan_goes_on_making_what_the_opening_began(written):
    text = "steps: [drone]\nthen: [{drones: 12, army: {ultralisk: 1}}]"
    game = Rehearsal(opening=written(text)).establish()
    game.bot.add(UnitType.ULTRALISK_CAVERN)
    game.bot.set_bank(2000, 2000)
    assert game.play(100, lambda: game.logged("production.started", item="ultralisk"))


@pytest.mark.parametrize("race", [Race.TERRAN, Race.PROTOSS, Race.ZERG])
def test_each_matchup_has_three_plans(race):
    book = load_book(load_settings())
    assert sum(race in plan.against for plan in book.plans) >= 3
    assert race in book.usual_plan(race).against


def test_a_recorded_moment_is_decided_again_as_it_was_or_with_other_tuning(tmp_path, written):
    engine = PracticeEngine("idle", 0)
    engine.at(5, lambda: engine.bot.add(UnitType.SPAWNING_POOL))
    engine.at(5, lambda: engine.bot.set_bank(400))
    engine.at(5, lambda: engine.enemy.add(UnitType.ZEALOT, engine.bot.natural, 9))
    engine.at(5, lambda: engine.bot.add(UnitType.OVERLORD, engine.bot.natural))
    path, _ = record(engine, tmp_path, frames=200)
    frame = read_recording(path).strategy_snapshots[-1].frame
    assert decide_again(path, frame).shortfall > 0
    careless, careful = (
        decide_again(path, frame, written(config)).course
        for config in ("tuning: {caution: 0}", "tuning: {caution: 10}")
    )
    assert careless.cover_now < careful.cover_now
    with pytest.raises(UserError, match="no snapshots"):
        decide_again(VERSION_1, 100)


def test_the_config_gives_each_tuning_number_its_meaning_and_bounds_are_kept(written):
    config = (shipped_folder() / "config.yaml").read_text()
    assert all(f"# {field.description}" in config for field in Tuning.model_fields.values())
    with pytest.raises(UserError, match=r"mine\.yaml:1.*caution"):
        load_settings(written("tuning: {caution: 99}"))
    with pytest.raises(UserError, match=r"mine\.yaml:1: 'most_sunkens' is gone.*'sunkens'"):
        load_settings(written("tuning: {most_sunkens: 3}"))
    with pytest.raises(UserError, match="above attack_edge"):
        load_settings(written("tuning: {attack_edge: 0.2, retreat_edge: 0.5}"))


def test_a_stage_waits_for_its_attack_and_one_that_no_longer_applies_holds_nobody(written):
    text = "steps: [drone]\nthen: [{attack: 2 zergling}, {if: static rush, attack: never}]"
    game = Rehearsal(opening=written(text), tuning={"push_seconds": 1})
    bunker = game.show(UnitType.BUNKER, game.outside(200))
    game.play(80)
    assert stages(game) == [1]
    game.bot.add(UnitType.ZERGLING, count=2)
    game.play(80)
    assert game.brain.directives.posture is Posture.HARASS
    game.enemy.remove(bunker)
    assert game.play(100, lambda: game.brain.directives.posture is Posture.JUDGE)


def test_a_plan_cannot_list_colonies(written):
    with pytest.raises(UserError, match="write 'spores: N'"):
        Rehearsal(opening=written("steps: [drone]\nthen: [{tech: [spore colony]}]"))


def test_a_first_stage_that_never_ends_still_gets_the_plans_army(written):
    text = "steps: [drone]\nthen: [{until: 90 drone, drones: 90}, {army: [hydralisk]}]"
    game = Rehearsal(opening=written(text))
    assert game.play(100, lambda: stages(game))
    assert not game.brain.snapshot.targets.army
    game.skip_to(5 * MINUTE).play(24)
    assert list(map(str, game.brain.snapshot.targets.army)) == ["hydralisk"]


def test_the_planner_is_told_when_no_macro_hatchery_has_a_site():
    game = Rehearsal()
    game.play(30)
    assert game.brain.snapshot.has_room
    sites = game.brain.production.construction.sites
    sites._closed[game.world.territory.main, UnitType.HATCHERY] = 999
    game.play(30)
    assert not game.brain.snapshot.has_room

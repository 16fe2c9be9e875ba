"""An opening's `all_in` stages, which come between its steps and its plan."""

from random import Random

import pytest
import yaml

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.control.directives import Posture
from bot.lab.optimize.writing import opening_file
from bot.production.conditions import NEVER
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import recipe_for
from bot.settings import load_settings
from bot.strategy.learning.choice import choose
from bot.strategy.learning.history import PastGame
from bot.strategy.openings.book import load_book
from bot.strategy.openings.reading import read_opening
from bot.strategy.plans.model import Plan, Stage
from bot.strategy.progress import Progress
from bot.strategy.resuming import known_opening
from bot.world.knowledge import Knowledge
from tests.rehearsal import Rehearsal
from tests.strategy.planner.moments import NEAR, TUNING, asked, enemy, targets

FLOOD = """
steps: [drone]
all_in:
  - {if: %s, until: 20 drone, drones: 9, army: [zergling], attack: 8 zergling}
then: [{drones: 30}]
"""


def flood(tmp_path, condition="now"):
    (tmp_path / "flood.yaml").write_text(FLOOD % condition)
    return tmp_path / "flood.yaml"


def plans(game):
    return [event["plan"] for event in game.logged("plan.written")]


def test_the_army_waits_for_the_attack_and_the_plan_follows(tmp_path):
    game = Rehearsal(opening=flood(tmp_path), tuning={"push_seconds": 10}).establish()
    game.play(5 * SECOND)
    assert plans(game) == ["flood all-in"]
    assert game.brain.directives.posture is Posture.HARASS
    game.bot.add(U.ZERGLING, count=8)
    game.play(SECOND)
    assert game.brain.directives.posture is Posture.ATTACK
    game.play(11 * SECOND)
    assert game.brain.directives.posture is Posture.ATTACK
    game.bot.add(U.DRONE, count=20)
    game.play(2 * SECOND)
    assert plans(game) == ["flood all-in", "flood"]
    assert game.brain.boss.plan_on_trial is None


def test_an_all_in_whose_condition_does_not_hold_is_passed_over(tmp_path):
    game = Rehearsal(opening=flood(tmp_path, "air")).establish()
    game.play(5 * SECOND)
    assert game.brain.boss.plan_on_trial == "flood"


def test_an_all_in_that_can_never_attack_is_found(tmp_path):
    path = flood(tmp_path)
    path.write_text(path.read_text().replace("8 zergling", "8 mutalisk"))
    assert any("flood.yaml:4" in fault for fault in read_opening(path).dead_ends)


def test_a_retry_picks_up_the_all_in():
    known = Knowledge(4 * MINUTE, plan="3 hatch ling all-in")
    opening = known_opening(known, load_book(load_settings()), None)
    assert opening.all_in.name == known.plan
    assert not opening.items


@pytest.mark.parametrize("timing_attack", [False, True])
def test_slow_upgrades_wait_until_the_attack_is_over(timing_attack):
    have = {"drone": 32, "zergling": 60, "metabolic boost": 1, "evolution chamber": 1}
    plan = targets({"zergling": 1}, drones=32, timing_attack=timing_attack)
    made = asked(have | {"extractor": 1}, targets=plan, minerals=600, gas=300)
    assert any("attacks" in item or "carapace" in item for item in made) != timing_attack


def test_the_attack_ends_with_the_all_in(tmp_path):
    game = Rehearsal(opening=flood(tmp_path)).establish()
    game.bot.add(U.ZERGLING, count=8)
    assert game.play(5 * SECOND, lambda: game.brain.directives.posture is Posture.ATTACK)
    game.bot.add(U.DRONE, count=20)
    game.play(2 * SECOND)
    assert game.brain.directives.posture is Posture.JUDGE


def test_a_retry_is_not_bound_to_an_attack_that_no_stage_ordered():
    plan = Plan("test", "", frozenset(), 1, (Stage(until=NEVER),), ends=True)
    progress = Progress(Rehearsal().world, plan, load_settings().tuning)
    progress.resume(1, attacking=True)
    assert not progress.is_committed


def test_the_plan_may_wait_for_what_the_all_in_made(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "steps: [9 pool]\nall_in: [{until: 5:00, army: [hydralisk]}]\n"
        "then: [{until: hydralisk den}, {drones: 30}]"
    )
    assert not read_opening(tmp_path / "mine.yaml").dead_ends


def test_the_optimiser_keeps_the_all_in():
    source = {"steps": ["9 pool"], "all_in": [{"army": ["zergling"]}]}
    assert yaml.safe_load(opening_file([], 0, source, "test"))["all_in"] == source["all_in"]


@pytest.mark.parametrize(("plan", "kept"), [(None, False), ("two base mutalisks", True)])
def test_a_long_loss_counts_in_full_against_an_all_in_that_was_played(plan, kept):
    book, name = load_book(load_settings()), "9 pool hatch ling"
    loss = PastGame(id="1", began=0, opening=name, result="loss", frames=20 * MINUTE, plan=plan)
    choice = choose(book.openings, {name: 4, "12 pool": 3}, [loss], loss.starts, Random(0))
    assert (choice.name == name) == kept


@pytest.mark.parametrize(("ends_by", "guards"), [(None, True), (9 * MINUTE, False)])
@pytest.mark.parametrize(
    ("chambers", "danger", "answer"),
    [
        (1, enemy(U.CORSAIR, 500, NEAR), "spore colony"),
        (0, enemy(tech_is_unknown=True), "evolution chamber"),
    ],
)
def test_overlords_go_unguarded_in_an_all_in_that_soon_ends(
    chambers, danger, answer, ends_by, guards
):
    have = {"drone": 16, "zergling": 24, "metabolic boost": 1, "evolution chamber": chambers}
    plan = targets({"zergling": 1}, drones=16, timing_attack=True, ends_by=ends_by)
    assert (answer in asked(have, targets=plan, enemy=danger, minerals=400)) == guards


def test_even_an_all_in_guards_against_a_flock_of_corsairs():
    have = {"drone": 16, "zergling": 24, "metabolic boost": 1, "evolution chamber": 1}
    plan = targets({"zergling": 1}, drones=16, timing_attack=True, ends_by=9 * MINUTE)
    assert "spore colony" in asked(
        have, targets=plan, enemy=enemy(U.CORSAIR, 1250, NEAR), minerals=400
    )


@pytest.mark.parametrize(
    ("name", "building", "wanted"),
    [
        ("overpool bust", U.GATEWAY, Upgrade.METABOLIC_BOOST),
        ("overpool bust", U.FORGE, U.HYDRALISK_DEN),
        ("overpool ling", U.GATEWAY, Upgrade.METABOLIC_BOOST),
        ("overpool ling", U.FORGE, U.LAIR),
    ],
)
def test_the_first_tech_against_protoss_goes_by_what_is_at_its_natural(name, building, wanted):
    game = Rehearsal(opening=name)
    game.show(building, game.enemy.natural)

    def begun():
        tech = (Upgrade.METABOLIC_BOOST, U.HYDRALISK_DEN, U.LAIR)
        return [each for each in tech if game.world.holdings.count[recipe_for(each)]]

    game.play(5 * MINUTE, begun)
    assert begun() == [wanted]


@pytest.mark.parametrize(
    ("name", "soldier", "tech"),
    [
        ("overpool bust", U.HYDRALISK, U.HYDRALISK_DEN),
        ("overpool bust", U.ZERGLING, U.EVOLUTION_CHAMBER),
        ("overpool ling", U.ZERGLING, U.EVOLUTION_CHAMBER),
    ],
)
def test_an_all_in_against_protoss_goes_on_with_no_forge_or_nexus_left(name, soldier, tech):
    game = Rehearsal().establish().skip_to(6 * MINUTE)
    game.bot.add(tech)
    game.bot.add(soldier, count=24)
    game.bot.grant(recipe_for(Upgrade.METABOLIC_BOOST))
    game.play(SECOND)
    progress = Progress(game.world, load_book(load_settings()).find(name).all_in, TUNING)
    progress.update()
    assert progress.is_committed
    assert list(progress.targets.army) == [recipe_for(soldier)]


@pytest.mark.parametrize("expanded", [False, True])
def test_zerglings_that_are_already_in_are_not_called_off_for_a_forge_on_one_base(expanded):
    game = Rehearsal().establish().skip_to(3 * MINUTE)
    game.bot.add(U.ZERGLING, count=12)
    game.show(U.FORGE, game.enemy.main)
    if expanded:
        game.show(U.NEXUS, game.enemy.natural)
    game.play(5 * SECOND)
    game.skip_to(5 * MINUTE).play(SECOND)
    bust = load_book(load_settings()).find("overpool bust")
    assert bust.all_in.stages[-1].when.holds(game.world) != expanded

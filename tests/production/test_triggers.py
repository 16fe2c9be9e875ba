"""Triggers, branches and commands in the queue, and spending while it is held up."""

from math import inf

import pytest

from bot.bwapi.ids import UnitType as U
from bot.production.forecast import Cause
from bot.production.items import Branch, Command, Make, Place, Trigger, Verb
from bot.rules.recipes import recipe_for
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.triggers import parse_step
from bot.world.enemy.beliefs import Belief
from tests.production.workshop import Workshop


def at(text, kind, count=1):
    trigger = Trigger(parse_condition(text))
    if isinstance(kind, Verb):
        return [Command(kind, step=0, trigger=trigger)]
    return [Make(recipe_for(kind), step=0, trigger=trigger) for _ in range(count)]


def test_conditions_follow_the_game():
    shop = Workshop(drones=6, buildings=[U.SPAWNING_POOL], minerals=200, gas=130)
    shop.queue(U.LAIR, U.ZERGLING)
    shop.run(200)
    shop.world.enemy.beliefs.append(Belief.AIR)
    true = "2 lings; pool; 1 lair; 10% lair; 7 supply; 0:08; 30 gas; 1 base; air; lair or not bio"
    false = "3 lings; ling; lair; 20% lair; 8 supply; 0:10; 31 gas; 2 bases; mech; air and lair"
    for text in f"{true}; {false}".split("; "):
        assert parse_condition(text).holds(shop.world) == (text in true.split("; ")), text


def test_later_steps_go_on_while_a_step_waits_for_its_time():
    shop = Workshop(minerals=300)
    shop.queue(*at("0:10", U.OVERLORD), U.DRONE, U.DRONE)
    shop.run(24)
    assert shop.logged("production.started") == ["drone", "drone"]
    held_up = shop.production.held_up
    assert held_up.cause is Cause.TRIGGER
    assert shop.world.frame + held_up.frames == pytest.approx(239, abs=12)
    shop.until(lambda: not shop.production.queue.items)
    assert (shop.world.frame, shop.production.held_up) == (pytest.approx(239, abs=2), None)


def test_a_trigger_fires_once_for_all_of_its_step():
    shop = Workshop(minerals=150)
    shop.queue(*at("150 minerals", U.DRONE, 4))
    shop.until(lambda: shop.count(U.DRONE) == 8, 450)


def test_progress_is_that_of_the_newest_building():
    shop = Workshop(drones=8, minerals=600)
    shop.queue(U.HATCHERY, place=Place.MACRO)
    shop.queue(*at("10% hatchery", U.OVERLORD))
    shop.production.queue.items[1:1] = at("10% hatchery", Verb.ATTACK)
    shop.until(lambda: shop.count(U.HATCHERY) == 2)
    assert not shop.production.commands.attack
    assert shop.until(lambda: shop.count(U.OVERLORD) == 2) == pytest.approx(180, abs=20)


def test_a_step_goes_ahead_when_its_trigger_is_not_coming():
    shop = Workshop(minerals=100)
    shop.queue(*at("50% lair", U.OVERLORD))
    assert shop.until(lambda: shop.count(U.OVERLORD) == 2, 300) > 200
    assert shop.logged("queue.trigger_waived") == ["@50% lair"]


def test_a_triggered_command_holds_nothing_up():
    shop = Workshop(minerals=50)
    shop.queue(*at("6 drones", Verb.ATTACK), U.DRONE)
    shop.until(lambda: shop.count(U.DRONE) == 5, 30)
    commands = shop.production.commands
    assert (commands.aggressive, commands.attack) == (False, False)
    shop.bot.add(U.DRONE)
    shop.run(14)
    assert (commands.aggressive, commands.attack) == (True, True)


@pytest.mark.parametrize(("seen", "made"), [([Belief.AIR], "overlord"), ([], "drone")])
def test_a_branch_is_decided_when_it_is_reached(seen, made):
    shop = Workshop(minerals=200)
    sides = [(Make(recipe_for(kind), step=2),) for kind in (U.OVERLORD, U.DRONE)]
    shop.queue(*at("0:02", U.DRONE), Branch(parse_condition("air"), *sides, step=1))
    shop.run(12)
    shop.world.enemy.beliefs += seen
    shop.until(lambda: not shop.production.queue.items, 100)
    assert shop.logged("production.started") == ["drone", made]


def test_so_many_drones_go_on_gas():
    shop = Workshop(drones=8, buildings=[U.EXTRACTOR])
    shop.queue(Command(Verb.STOP_GAS), Command(Verb.DRONES_ON_GAS, 2))
    shop.run(30)
    assert [len(post.crew) for post in shop.staffing.extractors] == [2]


@pytest.mark.parametrize("found", [True, False])
def test_a_scout_is_needed_only_while_the_enemy_is_not_found(found):
    shop = Workshop()
    territory = shop.world.territory
    starts = [territory.possible_enemy_starts[0], *([] if found else [territory.natural])]
    territory.possible_enemy_starts = starts
    shop.production.commands.obey(Command(Verb.SCOUT_IF_NEEDED), shop.world, 0)
    assert shop.production.commands.scouts_asked == (not found)


def held_up_shop(policy="forecast", minerals=400):
    shop = Workshop(drones=8, buildings=[U.SPAWNING_POOL, U.EXTRACTOR], minerals=minerals)
    shop.production._settings = shop.production._settings.model_copy(update={"policy": policy})
    shop.queue(U.LAIR, Command(Verb.SCOUT, step=1), U.SPIRE, Make(recipe_for(U.DRONE)))
    return shop


@pytest.mark.parametrize("policy", ["forecast", "classic"])
def test_the_boss_spends_past_an_opening_that_waits_for_gas(policy):
    shop = held_up_shop(policy)
    shop.run(24)
    assert shop.logged("production.started") == ["drone"]
    assert shop.production.held_up.cause is Cause.GAS
    assert 0 < shop.production.held_up.frames < inf


def test_the_boss_does_not_spend_what_the_opening_will_need():
    shop = Workshop(drones=4, minerals=110)
    shop.queue(*at("0:02", U.OVERLORD), Command(Verb.SCOUT, step=1), Make(recipe_for(U.DRONE)))
    shop.until(lambda: shop.logged("production.started"))
    assert shop.logged("production.started")[0] == "overlord"


def test_saving_larvae_forbids_the_boss_to_spend():
    shop = held_up_shop()
    shop.production.queue.items.insert(0, Command(Verb.SAVE_LARVAE, step=0))
    shop.run(48)
    assert shop.logged("production.started") == ["save larvae"]


def test_a_macro_hatchery_at_the_third_waits_for_that_base_and_is_built_inside_it():
    shop = Workshop(drones=8, minerals=900)
    shop.queue(U.HATCHERY, place=Place.THIRD)
    shop.queue(U.HATCHERY, place=parse_step("macro hatch @ third", 1).place)
    jobs = shop.production.construction
    shop.until(lambda: jobs.jobs)
    third = jobs.jobs[0].site.base
    shop.until(lambda: any(not job.expands for job in jobs.jobs))
    assert [job.site.base for job in jobs.jobs if not job.expands] == [third]


def test_the_third_is_not_the_natural_and_its_buildings_wait_for_it():
    shop = Workshop(drones=8, minerals=500)
    shop.queue(U.HATCHERY, U.CREEP_COLONY, place=Place.THIRD)
    shop.until(lambda: shop.production.construction.jobs)
    shop.run(24)
    (job,) = shop.production.construction.jobs
    assert job.expands
    assert job.site.base is not shop.world.territory.natural
    assert shop.production.held_up.cause is Cause.SITE

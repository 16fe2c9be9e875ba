"""In peace, the planner gets what the plan asks for, and mines the gas that it will spend."""

from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.rules.clock import MINUTE, SECOND
from bot.rules.recipes import ALL_RECIPES, MAX_SUPPLY
from bot.strategy.planner.budget import Budget
from bot.strategy.planner.choosing import choose
from bot.strategy.planner.courses import COVER_NOW, Courses
from bot.strategy.planner.outlook import Outlook
from bot.strategy.planner.projects import list_projects
from bot.strategy.planner.snapshot import Course, Snapshot
from bot.strategy.planner.spending import spend
from bot.world.enemy.beliefs import Belief
from tests.strategy.planner.moments import (
    MAIN,
    NATURAL,
    TUNING,
    asked,
    base,
    chosen,
    enemy,
    moment,
    opening,
    targets,
)

LAIR = {"lair": 1, "extractor": 1}
MUTALISKS = targets({"mutalisk": 1}, drones=20)
RICH = {"minerals": 400, "gas": 300}


@pytest.mark.parametrize(
    ("have", "step"), [({}, "extractor"), ({"extractor": 1}, "lair"), (LAIR, "spire")]
)
def test_what_an_army_needs_is_built_a_step_at_a_time(have, step):
    assert step in asked(have, targets=MUTALISKS, minerals=300, gas=150 * bool(have))


def test_listed_tech_waits_for_its_drones():
    plan = targets(tech=[("lair", 30)])
    assert "lair" not in asked({"extractor": 1}, targets=plan, **RICH)
    assert "lair" in asked({"extractor": 1, "drone": 30}, targets=plan, **RICH)


def test_larvae_and_money_are_saved_for_a_spire_that_is_nearly_done():
    plan = targets({"mutalisk": 1}, drones=30, soldiers={"mutalisk": 6})
    made = asked(LAIR | {"extractor": 2}, {"spire": 300}, targets=plan, minerals=100, gas=300)
    assert set(made) == {"mutalisk"}


@pytest.mark.parametrize(("timing_attack", "made"), [(False, "drone"), (True, "zergling")])
def test_the_next_stages_drones_are_made_while_the_army_waits(timing_attack, made):
    plan = targets({"mutalisk": 1}, drones=20, next_drones=30, timing_attack=timing_attack)
    assert made in asked(LAIR | {"extractor": 2}, {"spire": 1700}, targets=plan, minerals=160)


def test_the_kind_furthest_below_its_share_is_made():
    plan = targets({"hydralisk": 1, "zergling": 1}, drones=20)
    have = {"hydralisk den": 1, "extractor": 1, "hydralisk": 2, "zergling": 20}
    assert "hydralisk" in asked(have, targets=plan, **RICH)


def test_lurkers_are_morphed_from_hydralisks_made_for_them():
    have, plan = LAIR | {"hydralisk den": 1, "lurker aspect": 1}, targets({"lurker": 1}, drones=20)
    assert "hydralisk" in asked(have, targets=plan, **RICH)
    assert "lurker" in asked(have | {"hydralisk": 2}, targets=plan, **RICH)


@pytest.mark.parametrize(("flyers", "made"), [({}, False), ({UnitType.CORSAIR: 250}, True)])
def test_scourge_are_made_only_against_flyers(flyers, made):
    plan, foe = targets({"scourge": 1}, drones=20), enemy(flyers=flyers)
    assert ("scourge" in asked(LAIR | {"spire": 1}, targets=plan, enemy=foe, **RICH)) == made


def test_soldiers_earn_their_own_upgrades():
    assert "metabolic boost" not in asked({"extractor": 1}, **RICH)
    assert "metabolic boost" in asked({"extractor": 1, "zergling": 20}, **RICH)


@pytest.mark.parametrize(
    ("changes", "wish"),
    [
        ({"enemy": enemy(beliefs=[Belief.CLOAK])}, "pneumatized carapace"),
        ({"enemy": enemy(out_of_reach=True)}, "spire"),
        ({"tools": ["burrowing"]}, "burrowing"),
    ],
)
def test_what_no_plan_lists_is_got_when_it_would_pay(changes, wish):
    have, rich = LAIR | {"drone": 34, "hatchery": 4}, {"minerals": 900, "gas": 600}
    assert wish not in asked(have, **rich)
    assert wish in asked(have, **rich, **changes)


@pytest.mark.parametrize(("gas", "mines"), [(0, True), (3500, False)])
def test_gas_is_mined_only_as_it_will_be_spent(gas, mines):
    course = chosen(LAIR | {"spire": 1}, targets=MUTALISKS, gas=gas).course
    assert bool(course.gas_drones) == mines


def test_overlords_come_before_the_supply_runs_out():
    assert asked(supply_total=46)[0] == "overlord"


@pytest.mark.parametrize(("larvae", "minerals", "builds"), [(0, 600, True), (6, 100, False)])
def test_a_hatchery_is_added_when_the_larvae_run_short(larvae, minerals, builds):
    made = asked({"drone": 26}, larvae=larvae, minerals=minerals)
    assert any(item.startswith("hatchery") for item in made) == builds


def test_against_a_beaten_enemy_soldiers_come_before_more_drones():
    beaten = {"enemy": enemy(workers=5), "targets": targets({"zergling": 1})}
    assert "drone" in asked({"drone": 26}, **beaten)
    assert "drone" not in asked({"drone": 26}, kills_lead=2000, **beaten)


def test_an_opening_that_is_held_up_spends_meanwhile():
    assert asked(larvae=3, opening=opening("lair", waits_for=Cause.GAS, frames=900)) == ["drone"]
    assert not asked(larvae=3, opening=opening("lair", waits_for=Cause.MINERALS, frames=900))


_NAMES = [recipe.name for recipe in ALL_RECIPES]
_ARMY = ["zergling", "hydralisk", "lurker", "mutalisk", "scourge", "defiler", "guardian"]


@settings(max_examples=25)
@given(
    have=st.dictionaries(st.sampled_from(_NAMES), st.integers(0, 30)),
    army=st.dictionaries(st.sampled_from(_ARMY), st.integers(1, 5)),
    kind=st.sampled_from([None, UnitType.MEDIC, UnitType.CARRIER, UnitType.SIEGE_TANK]),
    cost=st.integers(1, 5000),
    walk=st.integers(0, 6000),
    minerals=st.integers(-500, 5000),
    gas=st.integers(-200, 3000),
    supply=st.integers(0, MAX_SUPPLY),
    changes=st.sampled_from([{}, {"bases": []}, {"can_expand": False}]),
)
@pytest.mark.filterwarnings("error")
def test_a_stored_snapshot_gives_the_same_decision_and_it_fits_the_supply(
    have, army, kind, cost, walk, minerals, gas, supply, changes
):
    money = {"minerals": minerals, "gas": gas, "supply_used": supply}
    snapshot = moment(
        have, targets=targets(army), enemy=enemy(kind, cost, walk), **money, **changes
    )
    choice = choose(snapshot, TUNING)
    snapshot = snapshot.model_copy(update={"course": choice.course})
    stored = Snapshot.model_validate_json(snapshot.model_dump_json())
    assert choose(stored, TUNING) == choose(snapshot, TUNING)
    first, again = spend(snapshot, TUNING), spend(stored, TUNING)
    assert [(str(i), why) for i, why in first.requests] == [(str(i), w) for i, w in again.requests]
    ordinary = [item.recipe for item, why in first.requests if why != "almost none are left"]
    assert supply + sum(max(recipe.supply, 0) for recipe in ordinary) <= MAX_SUPPLY


def test_a_wish_that_has_been_put_off_is_put_off_further_only_for_an_attack():
    course = Course(starts={"lair": 5 * MINUTE + SECOND})
    plan = targets(tech=[("lair", 9)])
    budget = Budget(moment({"extractor": 1}, targets=plan, course=course), TUNING)
    outlook = Outlook(budget)
    projects = list_projects(budget, outlook)
    courses = Courses(budget, outlook, projects)
    later = courses.starts[[project.name for project in projects].index("lair")] > SECOND
    assert later.any()
    assert courses.table[COVER_NOW, later].min() >= 1


@pytest.mark.parametrize("dwindling", [0, 7])
def test_a_base_is_replaced_before_it_is_mined_out(dwindling):
    bases = [base(MAIN, dwindling=dwindling), base(NATURAL)]
    made = asked({"drone": 28}, bases=bases, targets=targets(drones=28), minerals=320)
    assert ("hatchery @ expo" in made) == bool(dwindling)


def test_a_hatchery_for_spare_minerals_goes_to_the_natural_if_there_is_one_base():
    plan, bases = targets({"zergling": 1}, drones=10, bases=1), [base(MAIN, is_front=True)]
    snapshot = moment({"drone": 10}, targets=plan, bases=bases, minerals=450, larvae=0)
    assert "hatchery @ expo" in [str(r.item) for r in spend(snapshot, TUNING).requests]


def wished(have, **changes):
    """The frames until each project is wished for."""
    budget = Budget(moment(have, **changes), TUNING)
    return {project.name: project.wished_in for project in list_projects(budget, Outlook(budget))}


@pytest.mark.parametrize(("patches", "is_wished"), [(8, False), (14, True)])
def test_no_hatchery_is_wished_for_drones_that_have_no_work(patches, is_wished):
    bases = [base(MAIN, patches=patches), base(NATURAL, patches=patches)]
    plan = targets(drones=54, hatcheries=8)
    wishes = wished({"drone": 30, "hatchery": 5}, bases=bases, targets=plan, can_expand=False)
    assert (wishes["hatchery 6"] < inf) == is_wished


def test_an_extractor_that_the_plan_does_not_list_waits_for_its_drones():
    plan = targets({"mutalisk": 1}, drones=14, next_drones=33)
    assert wished({"drone": 14, "extractor": 1}, targets=plan)["extractor 2"] > 0


@pytest.mark.parametrize(("army", "place"), [("mutalisk", "expo"), ("zergling", "macro")])
def test_spare_minerals_buy_a_geyser_for_an_army_that_is_short_of_gas(army, place):
    have = {"drone": 28, "hatchery": 3, "extractor": 2, "lair": 1, "spire": 1}
    snapshot = moment(have, targets=targets({army: 1}, drones=28), minerals=900, larvae=0)
    later = Course(starts=dict.fromkeys(wished(have, targets=snapshot.targets), 99 * MINUTE))
    decision = spend(snapshot.model_copy(update={"course": later}), TUNING)
    made = [str(request.item) for request in decision.requests]
    assert f"hatchery @ {place}" in made

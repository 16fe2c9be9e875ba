"""The planner departs from the plan when the attack that it foresees would cost more."""

import pytest

from bot.bwapi.ids import UnitType
from bot.production.items import Urgency
from bot.strategy.planner import score
from bot.strategy.planner.budget import Budget
from bot.strategy.planner.choosing import settle
from bot.strategy.planner.courses import Courses
from bot.strategy.planner.futures import Futures
from bot.strategy.planner.outlook import Outlook
from bot.strategy.planner.projects import list_projects
from bot.strategy.planner.snapshot import Course
from bot.strategy.planner.spending import spend
from bot.world.enemy.beliefs import Belief
from bot.world.enemy.questions import Topic
from tests.strategy.planner.moments import (
    MAIN,
    NATURAL,
    NEAR,
    THIRD,
    TUNING,
    asked,
    base,
    chosen,
    colonies_at,
    decide,
    enemy,
    forecast,
    moment,
    opening,
    targets,
)

ZEALOTS = enemy(UnitType.ZEALOT, 1200)
DEFENCE = {"zergling", "hydralisk", "sunken colony @ front"}


def test_with_no_threat_larvae_become_drones():
    assert set(asked()) == {"drone"}


def test_an_army_far_off_is_met_with_sunkens_at_the_front():
    assert colonies_at(decide(enemy=ZEALOTS)) == [NATURAL]


def test_once_the_attack_would_be_beaten_the_plan_goes_on():
    assert set(asked({"zergling": 90}, enemy=ZEALOTS)) & {"drone", *DEFENCE} == {"drone"}


def test_mutalisks_kill_zealots_too_slowly_to_keep_them_out_of_a_base():
    zealots = enemy(UnitType.ZEALOT, 2000)
    assert colonies_at(decide({"mutalisk": 10, "lair": 1, "spire": 1}, enemy=zealots)) == [NATURAL]


def test_caution_decides_how_much_an_attack_is_feared():
    assert set(asked(enemy=ZEALOTS, tuning=TUNING.model_copy(update={"caution": 0}))) == {"drone"}


def test_more_is_risked_when_behind_in_workers():
    def cover(workers):
        return chosen(enemy=enemy(UnitType.ZEALOT, 600, workers=workers)).course.cover_now

    assert cover(50) < cover(8)


def test_a_plan_that_is_far_from_done_is_no_reason_to_die_on_the_way():
    plan = targets({"mutalisk": 1}, drones=22, soldiers={"mutalisk": 8})
    have = {"drone": 11, "zergling": 10, "extractor": 1}
    flood = forecast(UnitType.ZERGLING, 350, 1000, workers=12)
    assert DEFENCE.intersection(asked(have, {"lair": 1300}, targets=plan, enemy=flood, minerals=50))


def test_defence_is_bought_as_late_as_is_safe():
    late = enemy(unseen={UnitType.ZEALOT: [0, 0, 0, 0, 300, 600, 900]}).model_copy(
        update={"walk": 4000}
    )
    assert set(asked(enemy=late)) == {"drone"}
    assert DEFENCE.intersection(asked(enemy=forecast(UnitType.ZEALOT, 900, 1800)))


def test_tech_is_begun_for_an_attack_that_is_minutes_away():
    plain = {"have": {"drone": 30, "hatchery": 3, "extractor": 1}, "minerals": 300, "gas": 100}
    assert not chosen(**plain).course.lean
    fleet = forecast(UnitType.SCOUT, 0, 6000)
    course = chosen(enemy=fleet, **plain).course
    assert str(course.lean) == "hydralisk"
    assert "hydralisk den" in course.starts


def test_sunkens_are_not_built_against_tanks():
    made = asked(enemy=enemy(UnitType.SIEGE_TANK, 1200))
    assert DEFENCE.intersection(made) == {"zergling"}


def test_an_attack_at_the_door_comes_before_drones():
    decision = decide({"drone": 12}, enemy=enemy(UnitType.ZEALOT, 600, NEAR))
    assert decision.hard_pressed
    assert {item.urgency for item, _ in decision.requests} == {Urgency.HIGH}
    assert "drone" not in [str(item) for item, _ in decision.requests]


def test_no_base_is_taken_with_an_army_at_the_door_and_the_reason_is_given():
    rich = {"have": {"drone": 30}, "minerals": 500, "targets": targets(bases=3)}
    assert "hatchery @ expo" in asked(**rich)
    siege = enemy(UnitType.ZEALOT, 1500, NEAR)
    assert "hatchery @ expo" not in asked(enemy=siege, **rich)
    rich["targets"] = targets(bases=3, drones=34)
    rich["have"] = {"drone": 24}
    refusals = {refusal.item: refusal for refusal in chosen(enemy=siege, **rich).refusals}
    assert refusals["base 3"].for_safety
    assert "an attack of 1500" in refusals["drones"].reason


def test_a_new_wish_is_weighed_before_it_is_begun():
    snapshot = moment({"drone": 30}, minerals=500, targets=targets(bases=3))
    decision = spend(snapshot, TUNING)
    assert decision.undecided
    assert "hatchery @ expo" not in [str(item) for item, _ in decision.requests]
    assert not spend(settle(snapshot, TUNING), TUNING).undecided


def test_a_shortfall_that_the_next_sunken_will_meet_takes_no_larva():
    def made(sunkens):
        snapshot = moment(enemy=enemy(UnitType.ZEALOT, 130), course=Course(sunkens=sunkens))
        return {str(item) for item, _ in spend(snapshot, TUNING).requests}

    assert "zergling" in made(0)
    assert made(2) == {"drone"}


def test_the_army_leans_to_what_beats_the_enemy():
    have = {"hatchery": 4, "lair": 1, "spire": 1, "hydralisk den": 1, "extractor": 2}
    plan = {"have": have, "gas": 300, "larvae": 9, "targets": targets({"zergling": 1}, drones=20)}
    assert not chosen(enemy=enemy(UnitType.ZEALOT, 200), **plan).course.lean
    choice = chosen(enemy=enemy(UnitType.SCOUT, 1500, NEAR), **plan)
    assert str(choice.course.lean) in ("hydralisk", "mutalisk")
    assert "zergling" in [refusal.item for refusal in choice.refusals]


def test_a_slightly_larger_flock_is_not_enough_to_keep_flyers_off_the_drones():
    have = {"lair": 1, "spire": 1, "evolution chamber": 1, "mutalisk": 15, "drone": 30}
    assert "spore colony" in asked(have, enemy=enemy(UnitType.MUTALISK, 2400), minerals=300)


def test_forecast_flyers_bring_a_chamber_and_then_spores():
    flock = forecast(UnitType.MUTALISK, 600, 1200)
    assert "evolution chamber" in asked(enemy=flock)
    assert "spore colony" in asked({"evolution chamber": 1}, enemy=flock)


@pytest.mark.parametrize(
    ("bases", "where"),
    [
        ([base(MAIN), base(NATURAL, can_build=False)], []),
        ([base(MAIN), base(NATURAL, can_build=False, overrun=True)], [MAIN]),
        ([base(MAIN), base(NATURAL), base(THIRD, approached=True)], [THIRD]),
    ],
)
def test_sunkens_go_where_the_attack_is_met_and_a_builder_would_live(bases, where):
    assert colonies_at(decide(enemy=ZEALOTS, bases=bases)) == where


@pytest.mark.parametrize("state", [None, opening("drone")])
def test_raiders_bring_a_sunken_to_the_main(state):
    walled = [base(MAIN), base(NATURAL, sunkens=1)]
    assert colonies_at(decide(enemy=enemy(raiders=True), bases=walled, opening=state)) == [MAIN]


def test_the_plans_colonies_are_built_in_peace():
    made = asked({"evolution chamber": 1}, minerals=300, targets=targets(sunkens=2, spores=1))
    assert {"sunken colony @ front", "spore colony @ front"} <= set(made)


def test_an_opening_is_left_alone_unless_it_would_lose():
    assert not asked(opening=opening("drone"), enemy=enemy(UnitType.ZEALOT, 100))
    assert DEFENCE.intersection(asked(opening=opening("drone"), enemy=ZEALOTS))
    assert not asked(opening=opening("drone", adaptive=False), enemy=ZEALOTS)


def test_a_rush_pulls_an_openings_pool_forward():
    rush = enemy(beliefs=[Belief.EARLY_POOL])
    assert "spawning pool" in asked({"spawning pool": 0}, opening=opening("drone"), enemy=rush)


def test_the_last_drones_and_the_last_base_are_replaced_first():
    assert decide({"drone": 2}).requests[0].item.urgency is Urgency.EMERGENCY
    assert asked(bases=[base(MAIN, patches=0)])[0] == "hatchery @ expo"


def test_looking_is_worth_what_it_would_change():
    assert not any(chosen().stakes.values())
    unsure = chosen(enemy=forecast(UnitType.ZEALOT, 800, 2000)).stakes
    hidden = forecast(UnitType.ZEALOT, 2000, 4000, tech_is_unknown=True)
    blind = chosen({"hydralisk den": 1, "extractor": 1}, gas=200, enemy=hidden).stakes
    assert unsure[Topic.ARMY] == unsure[Topic.TECH] > 0
    assert blind[Topic.TECH] > blind[Topic.ARMY]


def test_hydralisks_do_not_make_spores_needless_against_a_pack_of_corsairs():
    have = {"evolution chamber": 1, "hydralisk den": 1, "hydralisk": 24, "drone": 36}
    assert "spore colony" in asked(have, enemy=enemy(UnitType.CORSAIR, 1500), minerals=300)


def test_a_few_mutalisks_are_no_answer_to_a_pack_of_corsairs():
    def lacking(mutalisks):
        have = {"lair": 1, "spire": 1, "mutalisk": mutalisks}
        budget = Budget(moment(have, enemy=enemy(UnitType.CORSAIR, 1000, NEAR)), TUNING)
        return Outlook(budget).lacking_now(budget, 1)[1]

    assert lacking(3) > 0 > lacking(9)


@pytest.mark.parametrize(("has_room", "place"), [(True, "macro"), (False, "expo")])
def test_under_siege_spare_minerals_buy_a_base_if_there_is_no_room_at_home(has_room, place):
    bases = [base(NATURAL, is_front=True, sunkens=6)]
    snapshot = moment(
        {"drone": 17, "hatchery": 1, "sunken colony": 6},
        bases=bases,
        enemy=enemy(UnitType.ZEALOT, 800, NEAR),
        minerals=1500,
        larvae=0,
        has_room=has_room,
        course=Course(starts=dict.fromkeys(["base 2", "hatchery 2", "extractor 1"], 99_999)),
    )
    made = [str(request.item) for request in spend(snapshot, TUNING).requests]
    assert [item for item in made if "hatchery" in item] == [f"hatchery @ {place}"]


def test_a_lack_of_room_buys_no_base_while_the_attack_at_the_door_is_not_met():
    snapshot = moment(
        {"drone": 17, "hatchery": 1},
        bases=[base(NATURAL, is_front=True)],
        enemy=enemy(UnitType.ZEALOT, 800, NEAR),
        minerals=900,
        has_room=False,
        course=Course(approved=["base 2"]),
    )
    assert "hatchery @ expo" not in [str(item) for item, _ in spend(snapshot, TUNING).requests]


@pytest.mark.parametrize(("can_expand", "made"), [(True, ["hatchery @ expo"]), (False, [])])
def test_no_macro_hatchery_is_asked_for_where_none_has_a_site(can_expand, made):
    course = Course(starts=dict.fromkeys(["base 3", "hatchery 3", "extractor 1"], 99_999))
    snapshot = moment(minerals=1500, larvae=0, has_room=False, can_expand=can_expand, course=course)
    items = [str(item) for item, _ in spend(snapshot, TUNING).requests]
    assert [item for item in items if "hatchery" in item] == made


@pytest.mark.parametrize(("spores", "gains"), [(1, True), (2, False)])
def test_flyers_gain_nothing_by_choosing_among_spores_that_outmatch_them(
    spores, gains, monkeypatch
):
    have = {"evolution chamber": 1, "spore colony": spores, "drone": 14, "hatchery": 1}
    bases = [base(MAIN, spores=spores, is_front=True)]
    budget = Budget(moment(have, enemy=enemy(UnitType.MUTALISK, 750), bases=bases), TUNING)
    outlook = Outlook(budget)
    projects = list_projects(budget, outlook)
    courses = Courses(budget, outlook, projects)
    futures = Futures(budget, outlook, projects, courses)
    list(futures.play())

    def losses():
        return score.score(budget, outlook, projects, courses, futures).losses.sum()

    choosing = losses()
    monkeypatch.setattr(score, "RAIDERS_CHOICE", 0)
    assert (choosing > losses()) == gains

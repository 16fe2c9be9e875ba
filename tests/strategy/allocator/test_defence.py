"""The allocator departs from the plan as far as it takes to beat the forecast attack."""

import pytest

from bot.bwapi.ids import UnitType
from bot.production.items import Urgency
from bot.rules.clock import MINUTE
from bot.world.enemy.beliefs import Belief
from tests.strategy.allocator.moments import (
    FAR,
    MAIN,
    NATURAL,
    NEAR,
    THIRD,
    TUNING,
    asked,
    base,
    colonies_at,
    decide,
    enemy,
    targets,
)

ZEALOTS = enemy(UnitType.ZEALOT, 1200)
WALLED = [base(MAIN), base(NATURAL, sunkens=1)]


def test_with_no_threat_larvae_become_drones():
    assert set(asked()) == {"drone"}


@pytest.mark.parametrize("seen", [True, False])
def test_an_army_far_off_is_met_with_sunkens_at_the_front(seen):
    assert colonies_at(decide(enemy=enemy(UnitType.ZEALOT, 1200, seen=seen))) == [NATURAL]


def test_the_unseen_margin_decides_how_much_a_forecast_is_feared():
    trusting = TUNING.model_copy(update={"unseen_margin": 0})
    assert set(asked(enemy=enemy(UnitType.ZEALOT, 1200, seen=False), tuning=trusting)) == {"drone"}


def test_once_the_attack_would_be_beaten_the_plan_goes_on():
    assert set(asked({"zergling": 50}, enemy=ZEALOTS)) == {"drone"}


def test_what_can_be_made_during_the_walk_is_not_made_before_it():
    near, far = (decide(enemy=enemy(UnitType.ZEALOT, 400, walk)) for walk in (3000, 2 * FAR))
    assert far.shortfall < near.shortfall


def test_an_enemy_that_has_expanded_is_feared_less():
    expanded = enemy(UnitType.ZEALOT, 1200, beliefs=[Belief.FAST_EXPANSION])
    assert decide(enemy=expanded).shortfall < decide(enemy=ZEALOTS).shortfall


def test_sunkens_are_not_built_against_tanks():
    decision = decide(enemy=enemy(UnitType.SIEGE_TANK, 1200))
    assert not colonies_at(decision)
    assert "zergling" in [str(request.item) for request in decision.requests]


def test_an_attack_at_the_door_comes_before_drones():
    plan = targets({"mutalisk": 1})
    rich = {"have": {"drone": 12, "extractor": 1}, "gas": 200, "targets": plan}
    assert {"lair", "drone"} <= set(asked(minerals=200, **rich))
    decision = decide(enemy=enemy(UnitType.ZEALOT, 600, NEAR), **rich)
    assert decision.hard_pressed
    assert "drone" not in [str(item) for item, _ in decision.requests]
    assert "zergling" in [str(item) for item, _ in decision.requests]


def test_too_few_drones_come_before_an_attack_that_is_far_off():
    walled = [base(MAIN), base(NATURAL, sunkens=2)]
    assert set(asked({"drone": 8}, enemy=ZEALOTS, bases=walled)) == {"drone"}


def test_on_three_bases_soldiers_must_do_what_sunkens_did():
    front = base(NATURAL, sunkens=5)
    two, three = [base(MAIN), front], [base(MAIN), front, base(THIRD, sunkens=1)]
    assert decide({"drone": 26, "zergling": 10}, enemy=ZEALOTS, bases=two).shortfall < 0
    assert decide({"drone": 26, "zergling": 10}, enemy=ZEALOTS, bases=three).shortfall > 0


def test_raiders_bring_a_sunken_to_the_main():
    assert not colonies_at(decide(bases=WALLED))
    assert colonies_at(decide(bases=WALLED, enemy=enemy(raiders=True))) == [MAIN]


def test_a_large_economy_guards_its_outlying_bases():
    assert colonies_at(decide({"drone": 36}, bases=[*WALLED, base(THIRD)])) == [THIRD]


def test_no_builder_is_sent_where_it_would_die():
    overrun = [base(MAIN), base(NATURAL, can_build=False)]
    assert not colonies_at(decide(enemy=ZEALOTS, bases=overrun))


def test_a_proxy_brings_sunkens_before_any_soldier_is_seen():
    assert colonies_at(decide(enemy=enemy(beliefs=[Belief.PROXY]))) == [NATURAL]


def test_forecast_flyers_bring_a_chamber_and_then_spores():
    flock = enemy(flyers={UnitType.MUTALISK: 1000})
    assert "evolution chamber" in asked(enemy=flock)
    assert "spore colony" in asked({"evolution chamber": 1}, enemy=flock)
    assert "zergling" not in asked({"evolution chamber": 1}, enemy=flock)
    ahead = {"evolution chamber": 1, "lair": 1, "spire": 1, "mutalisk": 14}
    assert "spore colony" not in asked(ahead, enemy=flock)


def test_a_plan_with_nothing_that_shoots_up_gets_a_den_against_flyers():
    zerglings = {"have": {"extractor": 1}, "gas": 100, "targets": targets({"zergling": 1})}
    assert "hydralisk den" not in asked(**zerglings)
    assert "hydralisk den" in asked(enemy=enemy(flyers={UnitType.CORSAIR: 1500}), **zerglings)


def test_no_base_is_taken_with_an_army_at_the_door():
    plan = targets(bases=3)
    assert "hatchery @ expo" in asked(targets=plan)
    besieged = enemy(UnitType.ZEALOT, 400, NEAR)
    assert "hatchery @ expo" not in asked({"zergling": 20}, targets=plan, enemy=besieged)


def test_the_last_drones_and_the_pool_are_replaced_first():
    assert decide({"drone": 1}).requests[0].item.urgency is Urgency.EMERGENCY
    assert asked({"spawning pool": 0})[0] == "spawning pool"
    assert asked({"hatchery": 0}, bases=[])[0] == "hatchery @ expo"


def test_with_an_attack_at_the_door_larvae_wait_for_the_pool():
    rush = {"have": {"drone": 10, "spawning pool": 0, "zergling": 0}}
    rush["enemy"] = enemy(UnitType.ZERGLING, 150, NEAR)
    assert "drone" not in asked(growing={"spawning pool": 600}, **rush)
    assert "zergling" in asked(growing={"spawning pool": 100}, **rush)


def test_a_contain_does_not_stop_the_tech_for_which_there_is_gas():
    contain = {"enemy": enemy(UnitType.SIEGE_TANK, 1500, 600), "targets": targets({"mutalisk": 1})}
    assert "spire" in asked({"extractor": 2, "lair": 1}, gas=900, minerals=150, **contain)


def test_the_last_minerals_go_on_a_base_when_there_is_nothing_left_to_mine():
    dry = [base(MAIN, patches=0), base(NATURAL, patches=1)]
    first = decide(bases=dry, minerals=320, enemy=ZEALOTS).requests[0].item
    assert (str(first), first.urgency) == ("hatchery @ expo", Urgency.EMERGENCY)


@pytest.mark.parametrize(("have", "chamber"), [({}, True), ({"hydralisk den": 1}, False)])
def test_a_chamber_is_ready_for_flyers_unless_something_else_shoots_up(have, chamber):
    unscouted = enemy(tech_is_unknown=True)
    assert ("evolution chamber" in asked(have, enemy=unscouted)) == chamber
    assert "evolution chamber" not in asked(have, enemy=unscouted, frame=4000)


def test_sunkens_go_to_the_main_when_the_natural_is_overrun_before_it_has_any():
    bases = [base(MAIN), base(NATURAL, can_build=False, overrun=True, working=False)]
    assert colonies_at(decide(bases=bases, enemy=enemy(UnitType.ZEALOT, 500, NEAR))) == [MAIN]


@pytest.mark.parametrize(("approached", "where"), [(False, NATURAL), (True, THIRD)])
def test_sunkens_go_where_the_enemys_army_is_heading(approached, where):
    bases = [base(MAIN), base(NATURAL, sunkens=1), base(THIRD, sunkens=1, approached=approached)]
    decision = decide({"drone": 28}, bases=bases, enemy=enemy(UnitType.ZEALOT, 3000, 1500))
    assert colonies_at(decision) == [where]


@pytest.mark.parametrize(("flyer", "spore"), [(UnitType.CORSAIR, True), (UnitType.WRAITH, False)])
def test_overlords_get_a_spore_against_a_fleet_however_many_hydralisks_there_are(flyer, spore):
    have = {"hydralisk": 30, "hydralisk den": 1, "evolution chamber": 1}
    assert ("spore colony" in asked(have, enemy=enemy(flyers={flyer: 1000}))) == spore


@pytest.mark.parametrize(("drones", "soldiers"), [(18, False), (34, True)])
def test_a_large_economy_crushes_an_attack_that_a_small_one_only_matches(drones, soldiers):
    foe = enemy(UnitType.DRAGOON, 700, NEAR, workers=18)
    requests = asked({"drone": drones, "zergling": 30}, enemy=foe)
    assert ("zergling" in requests) == soldiers


@pytest.mark.parametrize(("zerglings", "made"), [(6, "zergling"), (60, "hydralisk")])
def test_a_crowd_of_zerglings_gets_hydralisks_behind_it(zerglings, made):
    have = {"zergling": zerglings, "hydralisk den": 1, "extractor": 1}
    requests = asked(have, gas=300, enemy=enemy(UnitType.ZEALOT, 3000, NEAR))
    assert {"zergling", "hydralisk"} & set(requests) == {made}


@pytest.mark.parametrize(("beliefs", "expands"), [([], False), ([Belief.FAST_EXPANSION], True)])
def test_no_risk_is_run_for_a_third_base_against_one(beliefs, expands):
    foe = enemy(UnitType.ZEALOT, 250, seen=False, beliefs=beliefs)
    assert ("hatchery @ expo" in asked(enemy=foe, targets=targets(bases=3))) == expands


def test_corsairs_keep_fewer_hydralisks_from_the_ground_than_scouts_would():
    def shortfall(flyer):
        foe = enemy(UnitType.DRAGOON, 2000, flyers={flyer: 1500})
        return decide({"hydralisk": 16, "hydralisk den": 1}, enemy=foe).shortfall

    assert shortfall(UnitType.CORSAIR) < shortfall(UnitType.SCOUT)


@pytest.mark.parametrize(("minute", "feared_less"), [(5, True), (8, False)])
def test_an_expansion_excuses_an_army_only_until_it_has_paid_off(minute, feared_less):
    def shortfall(*beliefs):
        foe = enemy(UnitType.ZEALOT, 1500, beliefs=beliefs)
        return decide(frame=minute * MINUTE, enemy=foe).shortfall

    assert (shortfall(Belief.FAST_EXPANSION) < shortfall()) == feared_less


@pytest.mark.parametrize(("flyer", "more"), [(UnitType.CORSAIR, False), (UnitType.WRAITH, True)])
def test_one_spore_shelters_the_overlords_from_a_few_flyers_that_cannot_hit_drones(flyer, more):
    have = {"evolution chamber": 1, "spore colony": 1}
    bases = [base(MAIN, spores=1), base(NATURAL)]
    assert ("spore colony" in asked(have, bases=bases, enemy=enemy(flyers={flyer: 750}))) == more

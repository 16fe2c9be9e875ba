import pytest

from bot.bwapi.ids import UnitType
from bot.rules.clock import MINUTE
from bot.rules.recipes import recipe_for
from bot.strategy.allocator import allocate
from bot.world.enemy.beliefs import Belief
from tests.strategy.allocator.moments import (
    FAR,
    MAIN,
    NATURAL,
    NEAR,
    TUNING,
    asked,
    base,
    colonies_at,
    decide,
    enemy,
    moment,
    targets,
)

FLOCK = targets({"mutalisk": 1})
WALLED = [base(MAIN), base(NATURAL, can_build=False)]


@pytest.mark.parametrize(("workers", "drones"), [(28, False), (55, True)])
def test_an_enemy_with_far_more_workers_is_not_matched_soldier_for_soldier(workers, drones):
    army = enemy(UnitType.DRAGOON, 2300, workers=workers)
    have = {"drone": 27, "zergling": 60}
    requests = asked(have, frame=10 * MINUTE, minerals=0, larvae=0, enemy=army, bases=WALLED)
    assert ("drone" in requests) == drones


@pytest.mark.parametrize(("larvae", "expands"), [(0, True), (3, False)])
def test_idle_larvae_become_drones_before_a_base_is_saved_for(larvae, expands):
    one_base = {"bases": [base(MAIN)], "larvae": larvae}
    have = {"drone": 12, "hatchery": 1}
    assert ("hatchery @ expo" in asked(have, **one_base)) == expands
    assert decide(have, minerals=-200, **one_base).drones_first != expands


@pytest.mark.parametrize(("drones", "builds"), [(12, False), (16, True)])
def test_a_third_hatchery_waits_for_the_drones_that_could_feed_it(drones, builds):
    requests = asked({"drone": drones}, frame=3 * MINUTE, minerals=400, larvae=0)
    assert ("hatchery @ macro" in requests) == builds


@pytest.mark.parametrize(("growing", "mines"), [({}, False), ({"spire": 1500}, True)])
def test_gas_is_banked_for_mutalisks_only_once_their_spire_is_begun(growing, mines):
    have = {"drone": 13, "extractor": 1, "lair": 1}
    decision = decide(have, growing, gas=380, minerals=0, targets=FLOCK)
    assert bool(decision.gas_drones) == mines


@pytest.mark.parametrize(("minute", "drones"), [(10, False), (20, True)])
def test_drones_are_made_again_if_a_beaten_enemy_holds_out(minute, drones):
    beaten = {"kills_lead": 5000, "enemy": enemy(workers=8), "targets": targets({"zergling": 1})}
    assert ("drone" in asked({"drone": 25}, frame=minute * MINUTE, **beaten)) == drones


@pytest.mark.parametrize(("flock", "saves"), [(600, True), (1400, False)])
def test_drones_come_before_a_first_flock_that_is_too_late(flock, saves):
    have = {"drone": 13, "extractor": 1, "lair": 1, "spore colony": 4, "evolution chamber": 1}
    foe = enemy(flyers={UnitType.MUTALISK: flock})
    requests = asked(have, {"spire": 600}, frame=6 * MINUTE, gas=400, targets=FLOCK, enemy=foe)
    assert ("mutalisk" in requests) == saves


def test_a_crippled_economy_with_money_and_no_larvae_gets_a_hatchery():
    one_base = {"bases": [base(MAIN)], "can_expand": False, "frame": 11 * MINUTE}
    requests = asked({"drone": 14, "hatchery": 1}, minerals=500, larvae=0, **one_base)
    assert "hatchery @ macro" in requests


def test_a_small_economy_whose_base_is_full_expands_whatever_larvae_are_idle():
    full = {"bases": [base(MAIN)], "frame": 11 * MINUTE, "minerals": 350, "larvae": 3}
    assert "hatchery @ expo" in asked({"drone": 20, "hatchery": 1}, **full)


@pytest.mark.parametrize(("ours", "expands"), [(3, False), (12, True)])
def test_a_flock_that_hovers_near_keeps_us_on_one_base_only_if_it_is_the_larger(ours, expands):
    flock = enemy(UnitType.MUTALISK, 2000, NEAR, flyers={UnitType.MUTALISK: 2000})
    have = {"hatchery": 1, "lair": 1, "spire": 1, "mutalisk": ours}
    assert ("hatchery @ expo" in asked(have, bases=[base(MAIN)], enemy=flock)) == expands


def test_no_gas_is_banked_for_a_lesser_kind_whose_tech_is_not_begun():
    have, army = {"extractor": 1, "hydralisk den": 1}, targets({"hydralisk": 4, "lurker": 1})
    assert decide(have, gas=700, minerals=0, targets=army).gas_drones == 0


@pytest.mark.parametrize(("workers", "drones"), [(9, False), (16, True)])
def test_few_drones_come_before_soldiers_only_if_the_enemy_has_more(workers, drones):
    flood = enemy(UnitType.ZERGLING, 700, walk=6000, workers=workers)
    requests = asked({"drone": 11}, frame=4 * MINUTE, enemy=flood, bases=WALLED)
    assert ("drone" in requests) == drones


@pytest.mark.parametrize(("beliefs", "drones"), [([], True), ([Belief.PROXY], False)])
def test_larvae_are_kept_for_a_pool_that_is_racing_a_rush(beliefs, drones):
    have, foe = {"drone": 11, "spawning pool": 0, "zergling": 0}, enemy(beliefs=beliefs)
    requests = asked(have, {"spawning pool": 700}, frame=2 * MINUTE, larvae=1, enemy=foe)
    assert ("drone" in requests) == drones


@pytest.mark.parametrize(("beliefs", "builds"), [([], False), ([Belief.FAST_EXPANSION], True)])
def test_a_plans_fourth_hatchery_waits_while_the_enemy_is_on_one_base(beliefs, builds):
    plan, foe = targets(hatcheries=5), enemy(beliefs=beliefs)
    requests = asked({"hatchery": 3}, frame=4 * MINUTE, targets=plan, enemy=foe)
    assert ("hatchery @ macro" in requests) == builds


@pytest.mark.parametrize(("zealots", "builds"), [(0, True), (400, False)])
def test_no_hatchery_is_added_to_a_growing_one_with_the_enemy_at_the_door(zealots, builds):
    have, foe = {"drone": 16, "hatchery": 1}, enemy(UnitType.ZEALOT, zealots, NEAR)
    state = {"frame": 3 * MINUTE, "minerals": 450, "larvae": 0, "bases": WALLED}
    assert ("hatchery @ macro" in asked(have, {"hatchery": 200}, enemy=foe, **state)) == builds


@pytest.mark.parametrize(("zealots", "builds"), [(0, True), (900, False)])
def test_a_poor_economy_that_needs_soldiers_builds_no_extractor(zealots, builds):
    plan, foe = targets(extractors=1), enemy(UnitType.ZEALOT, zealots)
    assert ("extractor" in asked({"drone": 10}, targets=plan, enemy=foe, bases=WALLED)) == builds


@pytest.mark.parametrize(("sunkens", "techs"), [(0, False), (1, True)])
def test_a_lair_waits_for_the_first_sunken_of_a_natural_with_the_enemy_at_it(sunkens, techs):
    have = {"drone": 10, "zergling": 16, "extractor": 1, "metabolic boost": 1}
    foe, bases = enemy(UnitType.ZERGLING, 300, NEAR), [base(MAIN), base(NATURAL, sunkens=sunkens)]
    requests = asked(have, minerals=300, gas=100, targets=FLOCK, enemy=foe, bases=bases)
    assert ("lair" in requests) == techs


@pytest.mark.parametrize(("beliefs", "builds"), [([], False), ([Belief.FAST_EXPANSION], True)])
def test_idle_money_becomes_a_hatchery_sooner_against_an_enemy_that_has_expanded(beliefs, builds):
    state = {"frame": 3 * MINUTE, "minerals": 400, "larvae": 0, "enemy": enemy(beliefs=beliefs)}
    assert any("hatchery" in request for request in asked({"drone": 13}, **state)) == builds


@pytest.mark.parametrize(("walk", "builds"), [(FAR, False), (NEAR, True)])
def test_the_main_gets_no_sunken_while_the_natural_is_on_its_way(walk, builds):
    foe, have = enemy(UnitType.ZERGLING, 400, walk), {"drone": 9, "hatchery": 1}
    snapshot = moment(have, frame=3 * MINUTE, enemy=foe, bases=[base(MAIN, is_front=True)])
    count = snapshot.count | {recipe_for(UnitType.HATCHERY): 2}
    decision = allocate(snapshot.model_copy(update={"count": count}), TUNING)
    assert bool(colonies_at(decision)) == builds

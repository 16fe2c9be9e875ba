import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.strategy.allocator import allocate
from bot.strategy.allocator.snapshot import Snapshot
from bot.world.enemy.beliefs import Belief
from tests.strategy.allocator.moments import (
    MAIN,
    NATURAL,
    NEAR,
    TUNING,
    asked,
    base,
    decide,
    enemy,
    moment,
    opening,
    targets,
)

MUTALISKS = targets({"mutalisk": 1})
LAIR = {"extractor": 1, "lair": 1}


def test_what_an_army_needs_is_built_a_step_at_a_time():
    assert "extractor" in asked(targets=MUTALISKS)
    assert "lair" in asked({"extractor": 1}, targets=MUTALISKS)
    assert "spire" not in asked({"extractor": 1}, {"lair": 1200}, targets=MUTALISKS)
    assert "spire" in asked({"extractor": 1}, {"lair": 100}, targets=MUTALISKS)


def test_listed_tech_waits_for_its_drones_and_holds_back_the_unit_that_needs_it():
    plan = targets({"mutalisk": 1}, tech=[("lair", 25)])
    assert "lair" not in asked({"extractor": 1}, targets=plan)
    assert "lair" in asked({"extractor": 1, "drone": 25}, targets=plan)


def test_larvae_and_money_are_saved_for_a_spire_that_is_nearly_done():
    saving = {"gas": 600, "minerals": 300, "targets": MUTALISKS}
    assert "drone" in asked(LAIR, {"spire": 1500}, **saving)
    soon = asked(LAIR, {"spire": 500}, **saving)
    assert soon.count("mutalisk") >= 4
    assert "drone" not in soon


def test_cheap_soldiers_wait_for_the_stages_drones_but_gas_does_not_lie_idle():
    den = {"extractor": 1, "hydralisk den": 1}
    assert "hydralisk" not in asked(den, gas=200, targets=targets({"hydralisk": 1}))
    assert "hydralisk" in asked(den, gas=200, targets=targets({"hydralisk": 1}, drones=20))
    assert "mutalisk" in asked(LAIR | {"spire": 1}, gas=200, targets=MUTALISKS)


def soldiers(have, **changes):
    upgraded = {"metabolic boost": 1, "muscular augments": 1, "grooved spines": 1}
    plan = targets({"hydralisk": 1, "zergling": 1}, drones=20)
    have = upgraded | {"extractor": 2, "hydralisk den": 1} | have
    return [
        item
        for item in asked(have, gas=100, targets=plan, **changes)
        if item in ("hydralisk", "zergling")
    ]


def test_the_kind_furthest_below_its_share_is_made():
    assert soldiers({"hydralisk": 6, "zergling": 4})[0] == "zergling"
    assert soldiers({"hydralisk": 1, "zergling": 20})[0] == "hydralisk"


def test_the_shares_lean_to_what_beats_the_enemy():
    army = {"hydralisk": 8, "zergling": 36}
    assert soldiers(army)[0] == "hydralisk"
    assert soldiers(army, enemy=enemy(UnitType.ZEALOT, 600))[0] == "zergling"


def test_gas_is_kept_for_the_kind_that_is_behind():
    tech = LAIR | {"spire": 1, "hydralisk den": 1, "muscular augments": 1, "grooved spines": 1}
    plan = targets({"hydralisk": 1, "mutalisk": 1}, drones=20)
    assert "hydralisk" not in asked(tech | {"hydralisk": 6}, gas=50, targets=plan)
    behind = asked(tech | {"mutalisk": 4}, gas=150, targets=plan)
    assert "hydralisk" in behind
    assert "mutalisk" not in behind


def test_with_a_clear_lead_in_army_the_stages_drones_come_first():
    assert "mutalisk" not in asked(LAIR | {"spire": 1, "mutalisk": 12}, gas=200, targets=MUTALISKS)


def test_against_a_beaten_enemy_soldiers_come_before_more_drones():
    beaten = {"have": {"drone": 26}, "enemy": enemy(workers=8), "targets": targets({"zergling": 1})}
    assert "drone" in asked(**beaten)
    assert "drone" not in asked(kills_lead=3000, **beaten)


def test_lurkers_are_morphed_from_hydralisks_made_for_them():
    tech = LAIR | {"hydralisk den": 1, "lurker aspect": 1}
    plan = targets({"lurker": 1})
    assert "hydralisk" in asked(tech, gas=300, targets=plan)
    assert "lurker" in asked(tech | {"hydralisk": 1}, gas=300, targets=plan)


def test_scourge_are_made_only_against_flyers():
    tech, plan = LAIR | {"spire": 1}, targets({"scourge": 1})
    assert "scourge" not in asked(tech, gas=300, targets=plan)
    assert "scourge" in asked(
        tech, gas=300, targets=plan, enemy=enemy(flyers={UnitType.CORSAIR: 500})
    )


def test_soldiers_earn_their_own_upgrades_and_then_weapons():
    plan, den = targets({"hydralisk": 1}), {"extractor": 1, "hydralisk den": 1}
    assert "muscular augments" not in asked(den, targets=plan)
    assert "muscular augments" in asked(den | {"hydralisk": 4}, targets=plan)
    army = {"hydralisk": 20, "muscular augments": 1, "grooved spines": 1, "drone": 34}
    assert "missile attacks 1" in asked(den | army | {"evolution chamber": 1}, targets=plan)


def test_cloak_brings_overlord_speed():
    have = LAIR | {"drone": 34}
    assert "pneumatized carapace" not in asked(have)
    assert "pneumatized carapace" in asked(have, enemy=enemy(beliefs=[Belief.CLOAK]))


def test_an_enemy_out_of_reach_brings_a_spire():
    assert "spire" in asked(LAIR, enemy=enemy(out_of_reach=True))


def test_gas_is_mined_only_while_it_can_be_spent():
    assert decide({"extractor": 1}, targets=MUTALISKS).gas_drones >= 3
    assert decide({"extractor": 1}, gas=900).gas_drones == 0
    assert decide(LAIR, {"spire": 1500}, gas=550, targets=MUTALISKS).gas_drones > 0
    assert decide(LAIR | {"spire": 1}, gas=1200, targets=MUTALISKS).gas_drones == 0
    assert decide({"extractor": 1, "drone": 5}, targets=MUTALISKS).gas_drones == 0


def test_overlords_come_before_the_supply_runs_out():
    assert "overlord" not in asked()
    assert asked(supply_used=48, supply_total=50)[0] == "overlord"
    assert "overlord" not in asked(supply_used=MAX_SUPPLY, supply_total=MAX_SUPPLY)


def test_hatcheries_follow_the_plan_the_income_and_the_bank():
    assert "hatchery @ macro" in asked(targets=targets(hatcheries=3))
    few = {"have": {"drone": 14}, "larvae": 0}
    assert "hatchery @ macro" not in asked(**few)
    assert "hatchery @ macro" in asked(mineral_rate=0.9, **few)
    assert "hatchery @ macro" in asked(minerals=400, **few)


def test_a_mined_out_base_is_replaced():
    assert "hatchery @ expo" in asked(bases=[base(MAIN, patches=1), base(NATURAL)])


def test_an_opening_is_left_alone_unless_it_would_lose():
    assert asked(opening=opening("drone")) == []
    attack = enemy(UnitType.ZERGLING, 250, NEAR)
    assert "zergling" in asked(opening=opening("drone"), enemy=attack)
    assert "zergling" not in asked(opening=opening(*["zergling"] * 5), enemy=attack)
    assert asked(opening=opening("drone", adaptive=False), enemy=attack) == []


def test_a_rush_pulls_an_openings_pool_forward():
    rush = enemy(beliefs=[Belief.EARLY_POOL])
    assert asked({"spawning pool": 0}, opening=opening("hatchery"), enemy=rush) == ["spawning pool"]


def test_an_opening_that_is_held_up_spends_meanwhile():
    held_up = opening("lair", waits_for=Cause.GAS, frames=2000)
    assert asked(opening=held_up, larvae=3) == ["drone"]
    assert asked(opening=held_up, larvae=0, minerals=700) == ["hatchery @ expo"]
    assert asked(opening=opening("lair", frames=2000), larvae=3) == []


_NAMES = ["drone", "zergling", "hydralisk", "mutalisk", "lair", "spire", "extractor", "hatchery"]
_ARMY = [
    "zergling",
    "hydralisk",
    "lurker",
    "mutalisk",
    "scourge",
    "ultralisk",
    "defiler",
    "guardian",
]


@given(
    have=st.dictionaries(st.sampled_from(_NAMES), st.integers(0, 30)),
    army=st.dictionaries(st.sampled_from(_ARMY), st.integers(1, 5)),
    kind=st.sampled_from([UnitType.MARINE, UnitType.MEDIC, UnitType.CARRIER, UnitType.SIEGE_TANK]),
    cost=st.integers(1, 5000),
    walk=st.integers(0, 6000),
    minerals=st.integers(-500, 5000),
    gas=st.integers(-200, 3000),
    supply=st.integers(0, MAX_SUPPLY),
)
def test_a_stored_snapshot_gives_the_same_decision_and_it_fits_the_supply(
    have, army, kind, cost, walk, minerals, gas, supply
):
    snapshot = moment(
        have,
        targets=targets(army),
        enemy=enemy(kind, cost, walk),
        minerals=minerals,
        gas=gas,
        supply_used=supply,
    )
    stored = snapshot.model_dump_json()
    first, again = (
        allocate(snapshot, TUNING),
        allocate(Snapshot.model_validate_json(stored), TUNING),
    )
    assert snapshot.model_dump_json() == stored
    assert [(str(i), why) for i, why in first.requests] == [(str(i), w) for i, w in again.requests]
    ordinary = [item.recipe for item, why in first.requests if why != "almost none are left"]
    assert supply + sum(max(recipe.supply, 0) for recipe in ordinary) <= MAX_SUPPLY


def test_nothing_waits_for_more_drones_than_the_plan_will_make():
    small = targets({"mutalisk": 1}, drones=12, bases=3, extractors=2, tech=[("lair", 30)])
    assert {"lair", "extractor", "hatchery @ expo"} <= set(
        asked({"drone": 12, "extractor": 1}, targets=small)
    )


def test_the_first_mutalisks_gas_is_not_spent_on_overlord_speed():
    cloak = enemy(beliefs=[Belief.CLOAK])
    assert "pneumatized carapace" not in asked(
        LAIR | {"drone": 24}, {"spire": 1500}, enemy=cloak, targets=MUTALISKS
    )


@pytest.mark.parametrize(("gas", "bought"), [(0, False), (100, True)])
def test_a_tool_that_would_pay_is_bought_from_gas_in_hand(gas, bought):
    have = {"drone": 26, "extractor": 1}
    assert ("burrowing" in asked(have, gas=gas, tools=["burrowing"])) == bought


def test_transports_are_researched_for_an_enemy_on_an_island():
    have = {"drone": 30, "extractor": 2, "lair": 1, "spire": 1, "mutalisk": 8}
    assert "ventral sacs" in asked(have, enemy=enemy(out_of_reach=True))


@pytest.mark.parametrize(("growing", "made"), [({}, "mutalisk"), ({"mutalisk": 300}, "drone")])
def test_in_a_small_economy_mutalisks_and_drones_take_turns(growing, made):
    have = {"drone": 14, "extractor": 1, "lair": 1, "spire": 1, "mutalisk": 2}
    now = {"frame": 8 * 1440, "gas": 100, "minerals": 110, "larvae": 1}
    requests = asked(have, growing, targets=targets({"mutalisk": 1}), **now)
    assert next(r for r in requests if r in ("mutalisk", "drone")) == made


@pytest.mark.parametrize(("drones", "mines"), [(14, False), (22, True)])
def test_crowded_bases_go_on_banking_gas_for_mutalisks(drones, mines):
    have = {"drone": drones, "extractor": 2, "lair": 1, "spire": 1, "mutalisk": 9}
    decision = decide(have, gas=550, minerals=0, targets=targets({"mutalisk": 1}))
    assert (decision.gas_drones != 0) == mines
    assert decide(have | {"drone": 45}, gas=1400, targets=targets({"mutalisk": 1})).gas_drones == 0


ONE_BASE_SPIRE = {"drone": 12, "hatchery": 1, "extractor": 1, "lair": 1, "zergling": 10}
FLOCK = targets({"mutalisk": 3, "zergling": 1}, drones=12, bases=1)


def test_no_macro_hatchery_takes_the_minerals_of_the_first_flock():
    requests = asked(ONE_BASE_SPIRE, {"spire": 1200}, larvae=0, minerals=40, targets=FLOCK)
    assert "hatchery @ macro" not in requests


@pytest.mark.parametrize(("spire_in", "spores"), [(200, False), (1700, True)])
def test_a_flock_that_comes_first_does_without_spores(spire_in, spores):
    flyers = enemy(flyers={UnitType.MUTALISK: 600})
    requests = asked(ONE_BASE_SPIRE, {"spire": spire_in}, gas=450, targets=FLOCK, enemy=flyers)
    assert ("evolution chamber" in requests) == spores


def test_mutalisks_that_wait_for_their_spire_do_not_make_us_weaker_on_the_ground():
    foe = enemy(UnitType.ZERGLING, 150, 300, flyers={UnitType.MUTALISK: 600})
    before = moment(ONE_BASE_SPIRE, {"spire": 500}, targets=FLOCK, enemy=foe)
    queued = before.model_copy(update={"count": before.count | {recipe_for(UnitType.MUTALISK): 2}})
    assert allocate(queued, TUNING).shortfall == allocate(before, TUNING).shortfall


def test_spare_minerals_buy_larvae_while_a_builder_is_still_on_its_way():
    before = moment(larvae=0, minerals=400)
    walking = before.model_copy(update={"count": before.count | {recipe_for(UnitType.HATCHERY): 3}})
    assert "hatchery @ macro" in [str(item) for item, _ in allocate(walking, TUNING).requests]


def test_with_a_lead_a_pile_of_gas_still_leaves_larvae_for_drones():
    have = {"drone": 26, "extractor": 2, "lair": 1, "spire": 1, "mutalisk": 14}
    requests = asked(have, gas=900, minerals=500, larvae=4, targets=targets({"mutalisk": 1}))
    assert {"mutalisk", "drone"} <= set(requests)


def test_a_flock_that_is_here_gets_spores_whatever_our_gas_will_buy():
    flyers = enemy(UnitType.MUTALISK, 600, flyers={UnitType.MUTALISK: 600})
    requests = asked(ONE_BASE_SPIRE, {"spire": 200}, gas=450, targets=FLOCK, enemy=flyers)
    assert "evolution chamber" in requests


@pytest.mark.parametrize(("gas", "made"), [(200, "zergling"), (700, "hydralisk")])
def test_scarce_larvae_go_to_the_dearer_unit_while_gas_piles_up(gas, made):
    plan = targets({"hydralisk": 1, "zergling": 1}, drones=20)
    have = {"hydralisk den": 1, "hydralisk": 10, "extractor": 1}
    assert {"zergling", "hydralisk"} & set(asked(have, gas=gas, larvae=1, targets=plan)) == {made}


@pytest.mark.parametrize(("kind", "mines"), [("mutalisk", True), ("lurker", False)])
def test_a_large_bank_of_gas_is_kept_only_for_units_that_hatch_all_at_once(kind, mines):
    have = {"drone": 30, "extractor": 2, "lair": 1, "hydralisk den": 1}
    growing = {"spire": 900, "lurker aspect": 900}
    decision = decide(have, growing, gas=750, minerals=0, targets=targets({kind: 1}))
    assert bool(decision.gas_drones) == mines

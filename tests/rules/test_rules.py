import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import Tech, UnitType, Upgrade
from bot.bwapi.tables import UNITS
from bot.rules.geometry import gap
from bot.rules.profile import profile_of, volleys_to_kill
from bot.rules.recipes import ALL_RECIPES, recipe_for

NO_UPGRADES = [0] * 63
points = st.tuples(st.integers(0, 4095), st.integers(0, 4095))
specs = st.sampled_from([UNITS[kind] for kind in UnitType if UNITS[kind].hp])


@pytest.mark.parametrize(
    ("attacker", "target", "volleys"),
    [
        (UnitType.ZERGLING, UnitType.MARINE, 8),
        (UnitType.ZEALOT, UnitType.ZERGLING, 3),
        (UnitType.ZEALOT, UnitType.HYDRALISK, 6),
        (UnitType.ZERGLING, UnitType.ZERGLING, 8),
        (UnitType.VULTURE, UnitType.DRONE, 3),
        (UnitType.VULTURE, UnitType.HYDRALISK, 9),
        (UnitType.SUNKEN_COLONY, UnitType.MARINE, 2),
        (UnitType.LURKER, UnitType.MARINE, 2),
    ],
)
def test_attacks_to_kill_are_those_that_players_know(attacker, target, volleys):
    attack = profile_of(attacker, NO_UPGRADES).ground
    assert volleys_to_kill(attack, profile_of(target, NO_UPGRADES)) == volleys


def test_a_bunker_fights_although_the_tables_give_it_no_weapon():
    bunker = profile_of(UnitType.BUNKER, NO_UPGRADES)
    assert bunker.ground.range > profile_of(UnitType.MARINE, NO_UPGRADES).ground.range


@given(specs, points, specs, points)
def test_a_gap_is_the_same_both_ways_and_never_negative(first, here, second, there):
    assert gap(first, here, second, there) == gap(second, there, first, here) >= 0


def test_a_gap_is_between_boxes_with_the_targets_grown_by_a_pixel():
    drone = UNITS[UnitType.DRONE]
    assert gap(drone, (0, 0), drone, (100, 0)) == 100 - drone.left - drone.right - 1


def test_supply_is_net_of_what_the_producer_held():
    kinds = (UnitType.ZERGLING, UnitType.LURKER, UnitType.GUARDIAN, UnitType.SPAWNING_POOL)
    assert [recipe_for(kind).supply for kind in kinds] == [2, 2, 0, -2]


def test_requirements_reach_across_techs_and_levels():
    assert recipe_for(UnitType.LURKER).requires == (recipe_for(Tech.LURKER_ASPECT),)
    needs = {recipe_for(UnitType.HIVE), recipe_for(Upgrade.CARAPACE, 2)}
    assert set(recipe_for(Upgrade.CARAPACE, 3).requires) == needs
    assert len({recipe.name for recipe in ALL_RECIPES}) == len(ALL_RECIPES)

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.bwapi.layout import UNIT
from bot.rules.profile import profile_of
from bot.world.fight import estimate, estimate_armies, estimate_pitched
from bot.world.terrain.model import Choke
from bot.world.unit import Unit

OURS = (U.ZERGLING, U.HYDRALISK, U.MUTALISK, U.LURKER, U.ULTRALISK, U.SCOURGE, U.SUNKEN_COLONY)
THEIRS = (U.MARINE, U.MEDIC, U.SIEGED_TANK, U.BUNKER, U.ZEALOT, U.DRAGOON, U.CORSAIR, U.SCV)
OPEN = SimpleNamespace(chokes=[], ground_height=lambda point: 0)


@cache
def upgraded(kind, *upgrades):
    return profile_of(kind, [int(slot in upgrades) for slot in range(63)])


def army(kind, count, x, upgrades=(), huddle=16, **state):
    profile = upgraded(kind, *upgrades)
    units = [Unit(0, np.zeros(1, UNIT)[0], profile, 0) for _ in range(count)]
    for index, unit in enumerate(units):
        unit.pos = x, huddle * (index - count / 2)
        for name, value in state.items():
            setattr(unit, name, value)
    return units


def armies(kinds, side):
    group = st.tuples(st.sampled_from(kinds), st.integers(1, 30), st.integers(20, 300))
    return st.lists(group, min_size=1, max_size=3).map(
        lambda groups: [unit for kind, n, x in groups for unit in army(kind, n, side * x)]
    )


def edge(ours, theirs, terrain=OPEN):
    return estimate(ours, theirs, terrain).edge


@given(armies(OURS, -1), armies(THEIRS, 1))
def test_nobody_loses_more_than_they_brought(ours, theirs):
    for outcome in (estimate(ours, theirs, OPEN), estimate_pitched(ours, theirs)):
        assert -1e-6 <= outcome.lost <= sum(unit.profile.value for unit in ours) + 1e-6
        assert -1e-6 <= outcome.killed <= sum(unit.profile.value for unit in theirs) + 1e-6
        assert abs(outcome.edge) <= 1 + 1e-6


@given(st.sampled_from(OURS), st.sampled_from(THEIRS), st.integers(1, 40), st.integers(1, 40))
def test_more_of_either_side_never_hurts_it(kind, foe, count, foes):
    def outcome(ours, theirs):
        return estimate(army(kind, ours, -150, huddle=0), army(foe, theirs, 150, huddle=0), OPEN)

    few, more, outnumbered = (
        outcome(count, foes),
        outcome(count + 3, foes),
        outcome(count, foes + 3),
    )
    assert more.odds + 0.01 >= few.odds >= outnumbered.odds - 0.01
    assert more.edge + 0.02 >= few.edge >= outnumbered.edge - 0.02


@given(armies(OURS, -1), armies(THEIRS, 1))
def test_twice_a_mixed_army_does_no_worse(ours, theirs):
    twice, once, halved = (
        estimate(ours * we, theirs * they, OPEN).edge for we, they in ((2, 1), (1, 1), (1, 2))
    )
    assert twice + 0.05 >= once >= halved - 0.05


@given(armies(OURS, -1), armies(THEIRS, 1))
def test_asking_changes_nothing(ours, theirs):
    assert estimate(ours, theirs, OPEN) == estimate(ours, theirs, OPEN)


def test_what_cannot_shoot_up_kills_no_mutalisk():
    assert estimate(army(U.MUTALISK, 4, -100), army(U.ZEALOT, 9, 100), OPEN).lost == 0


def test_what_cannot_be_seen_is_not_killed():
    hidden = army(U.DARK_TEMPLAR, 2, 100, detected=False)
    assert estimate(army(U.HYDRALISK, 12, -100), hidden, OPEN).killed == 0


CHOKE = SimpleNamespace(chokes=[Choke((0, 0), ((0, -24), (0, 24)), 48)], ground_height=lambda _: 0)
HILL = SimpleNamespace(chokes=[], ground_height=lambda point: int(point[0] > 0))
LINGS, HYDRAS = army(U.ZERGLING, 24, -200), army(U.HYDRALISK, 10, -200)
MARINES, DRAGOONS = army(U.MARINE, 12, 200), army(U.DRAGOON, 6, 200)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ((LINGS, MARINES), (LINGS, MARINES + army(U.MEDIC, 3, 220))),
        ((LINGS, MARINES), (LINGS, MARINES, CHOKE)),
        ((LINGS, MARINES), (LINGS, MARINES + army(U.BUNKER, 1, 200, visible=False))),
        ((LINGS, MARINES), (army(U.ZERGLING, 24, -200, hp=15), MARINES)),
        ((army(U.ZERGLING, 24, -200, [Upgrade.CARAPACE]), MARINES), (LINGS, MARINES)),
        ((army(U.ZERGLING, 24, -200, [Upgrade.METABOLIC_BOOST]), DRAGOONS), (LINGS, DRAGOONS)),
        ((HYDRAS, DRAGOONS), (HYDRAS, DRAGOONS, HILL)),
        (
            (army(U.HYDRALISK, 10, -200, [Upgrade.MUSCULAR_AUGMENTS]), army(U.ZEALOT, 8, 200)),
            (HYDRAS, army(U.ZEALOT, 8, 200)),
        ),
    ],
    ids=["medics", "choke", "bunker in fog", "wounds", "armour", "speed", "high ground", "kiting"],
)
def test_each_advantage_counts(better, worse):
    assert edge(*better) > edge(*worse)


def test_a_choke_hinders_only_the_side_that_comes_through_it():
    waiting, coming = army(U.HYDRALISK, 24, -260), army(U.DRAGOON, 12, 20)
    assert edge(waiting, coming, CHOKE) > edge(waiting, coming)
    coming, waiting = army(U.HYDRALISK, 24, -20), army(U.DRAGOON, 12, 260)
    assert edge(coming, waiting, CHOKE) < edge(coming, waiting)


ZEALOTS, FEW_LINGS = army(U.ZEALOT, 5, 150), army(U.ZERGLING, 8, -150)


def test_a_hopeless_fight_breaks_off_but_is_neither_cheap_nor_even():
    outcome = estimate(FEW_LINGS, ZEALOTS * 3, OPEN)
    assert outcome.lost_share == 1 and outcome.odds < 0.5
    assert 2 * outcome.killed < outcome.lost < 8 * 25


@pytest.mark.parametrize("kind", [U.ZERGLING, U.HYDRALISK, U.DRONE, U.SUNKEN_COLONY])
def test_help_counts_for_more_the_nearer_it_is(kind):
    count = 2 if kind == U.SUNKEN_COLONY else 10
    near, far = (FEW_LINGS + army(kind, count, x) for x in (-200, -1200))
    assert edge(near, ZEALOTS) > edge(far, ZEALOTS) > edge(FEW_LINGS, ZEALOTS)


def test_so_does_the_enemys():
    near, far = (ZEALOTS + army(U.ZEALOT, 5, x) for x in (200, 1200))
    assert edge(LINGS, near) < edge(LINGS, far) < edge(LINGS, ZEALOTS)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ([], army(U.CORSAIR, 6, 100)),
        (army(U.OVERLORD, 2, -100), army(U.CORSAIR, 6, 100)),
        (army(U.SCOURGE, 6, -100), army(U.OBSERVER, 1, 100)),
        ([], army(U.MISSILE_TURRET, 2, 100)),
    ],
)
def test_bystanders_change_nothing(ours, theirs):
    alone = estimate(FEW_LINGS, ZEALOTS, OPEN)
    assert estimate(FEW_LINGS + ours, ZEALOTS + theirs, OPEN) == pytest.approx(alone)


def test_a_sunken_never_reaches_a_tank_that_outranges_it():
    assert estimate(army(U.SUNKEN_COLONY, 3, -150), army(U.SIEGED_TANK, 2, 200), OPEN).killed == 0


@pytest.mark.parametrize(("healer", "patient"), [(U.MEDIC, U.MARINE), (U.SCV, U.GOLIATH)])
def test_healers_keep_their_patients_alive(healer, patient):
    patients, mutalisks = army(patient, 5, 100), army(U.MUTALISK, 5, -100)
    near, far = (patients + army(healer, 2, x) for x in (200, 3000))
    assert estimate(mutalisks, near, OPEN).lost > estimate(mutalisks, far, OPEN).lost


def test_splash_hits_more_of_a_crowd_of_small_units():
    lurkers = army(U.LURKER, 1, -80, burrowed=True)
    one, crowd = (
        estimate(lurkers, army(U.MARINE, n, 80, huddle=0, hp=2000), OPEN, lurkers_hidden=True)
        for n in (1, 10)
    )
    assert 10 * crowd.killed_share > 2 * one.killed_share


def test_armies_given_as_counts_fight_as_their_units_would():
    counts = ({army[0].profile: len(army)} for army in (HYDRAS, DRAGOONS))
    assert estimate_armies(*counts) == pytest.approx(estimate_pitched(HYDRAS, DRAGOONS))


def test_a_dogfight_of_equal_flocks_is_even():
    outcome = estimate(army(U.MUTALISK, 8, -150), army(U.MUTALISK, 8, 150), OPEN)
    assert outcome.odds == pytest.approx(1) and outcome.killed == pytest.approx(outcome.lost)


def test_a_shooter_that_is_outranged_and_slower_is_kited():
    def odds(*upgrades):
        ours = {upgraded(U.HYDRALISK, *upgrades): 14}
        return estimate_armies(ours, {upgraded(U.DRAGOON, Upgrade.SINGULARITY_CHARGE): 8}).odds

    assert odds(Upgrade.MUSCULAR_AUGMENTS, Upgrade.GROOVED_SPINES) > 1.15 * odds()


def test_mutalisks_lose_to_fewer_than_their_cost_in_archons():
    assert estimate_pitched(army(U.MUTALISK, 10, 0), army(U.ARCHON, 4, 200)).odds < 1


def test_a_flock_cannot_dart_at_marines_that_have_medics():
    flock, marines = army(U.MUTALISK, 11, 0), army(U.MARINE, 18, 200, [Upgrade.U_238_SHELLS])
    alone = estimate_pitched(flock, marines).odds
    assert estimate_pitched(flock, marines + army(U.MEDIC, 1, 220)).odds < alone / 1.5

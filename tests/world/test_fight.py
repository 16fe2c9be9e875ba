from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.bwapi.layout import UNIT
from bot.rules.profile import profile_of
from bot.world.fight import estimate, estimate_pitched
from bot.world.terrain.model import Choke
from bot.world.unit import Unit

OURS = (U.ZERGLING, U.HYDRALISK, U.MUTALISK, U.LURKER, U.ULTRALISK, U.SCOURGE, U.SUNKEN_COLONY)
THEIRS = (U.MARINE, U.MEDIC, U.SIEGED_TANK, U.BUNKER, U.ZEALOT, U.DRAGOON, U.CORSAIR, U.SCV)
OPEN = SimpleNamespace(chokes=[], ground_height=lambda point: 0)


def army(kind, count, x, upgrades=(), **state):
    levels = [int(slot in upgrades) for slot in range(63)]
    units = [Unit(0, np.zeros(1, UNIT)[0], profile_of(kind, levels), 0) for _ in range(count)]
    for index, unit in enumerate(units):
        unit.pos = x, 16 * (index - count / 2)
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


@given(st.sampled_from(OURS[:2]), st.sampled_from(THEIRS), st.integers(1, 20), st.integers(1, 20))
def test_twice_the_army_does_no_worse(kind, foe, count, foes):
    theirs = army(foe, foes, 150)
    few, many = (estimate_pitched(army(kind, n, -150), theirs).edge for n in (count, 2 * count))
    assert many >= few - 0.05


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

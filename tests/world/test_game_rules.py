"""The engine's rules, as the world, the danger map and the estimate keep them."""

import dataclasses

import pytest

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.world.enemy.beliefs import Belief
from bot.world.fight import estimate, estimate_pitched
from bot.world.fight.model import FITTED, UPTIMES
from tests.rehearsal import Rehearsal
from tests.ring import Ring, at
from tests.world.test_fight import OPEN, army, edge

RANGE_AND_SPEED = Upgrade.GROOVED_SPINES, Upgrade.MUSCULAR_AUGMENTS


def flagged(units, **fields):
    for unit in units:
        for name, value in fields.items():
            unit._row[name] = value
    return units


def seen(ring, kind, place, **fields):
    """An enemy in an overlord's sight, with fields that the practice engine never sets."""
    ring.bot.add(U.OVERLORD, (place[0], place[1] + 290 * (kind == U.PHOTON_CANNON)))
    [unit] = ring.enemy.add(kind, place)
    ring.settle()
    for name, value in fields.items():
        ring.row(unit)[name] = value
    ring.world.units.observe(ring.world.frame)
    ring.world.threat.update(ring.world.frame + 100)
    return ring.known(unit)


def test_no_fit_could_let_a_weapon_fire_more_than_once_a_cooldown():
    uptimes = {*UPTIMES, "dogfight_uptime"}
    assert {n.metadata["limits"][1] for n in dataclasses.fields(FITTED) if n.name in uptimes} == {1}


def test_every_fitted_number_is_within_its_limits():
    for number in dataclasses.fields(FITTED):
        least, most = number.metadata["limits"]
        assert least <= getattr(FITTED, number.name) <= most, number.name


def test_a_sunken_dies_to_three_zealots_having_killed_about_one():
    outcome = estimate(army(U.SUNKEN_COLONY, 1, -150), army(U.ZEALOT, 3, 150), OPEN)
    assert outcome.lost_share == 1
    assert 1 <= 3 * outcome.killed_share < 2


def test_eight_upgraded_hydralisks_beat_three_cannons():
    hydralisks = army(U.HYDRALISK, 8, -200, RANGE_AND_SPEED)
    outcome = estimate(hydralisks, army(U.PHOTON_CANNON, 3, 200), OPEN)
    assert outcome.killed_share == 1 > outcome.lost_share


def test_a_swarm_covers_no_building():
    hydralisks, cannon = army(U.HYDRALISK, 8, -100), army(U.PHOTON_CANNON, 1, 100)
    bare = edge(hydralisks, cannon)
    assert edge(hydralisks, flagged(cannon, isUnderDarkSwarm=True)) == bare
    sunken, dragoons = army(U.SUNKEN_COLONY, 1, -100), army(U.DRAGOON, 4, 100)
    assert estimate(flagged(sunken, isUnderDarkSwarm=True), dragoons, OPEN).lost_share == 1


@pytest.mark.parametrize(
    ("foe", "hurts"), [(U.MARINE, False), (U.PROBE, False), (U.ZEALOT, True), (U.REAVER, True)]
)
def test_a_swarm_stops_shots_and_a_workers_blows(foe, hurts):
    covered = flagged(army(U.ULTRALISK, 2, -50), isUnderDarkSwarm=True)
    assert (estimate(covered, army(foe, 6, 50), OPEN).lost > 0) == hurts


@pytest.mark.parametrize("escort", [0, 1])
def test_lurkers_must_come_up_to_reach_a_tank(escort):
    theirs = army(U.SIEGED_TANK, 2, 0) + army(U.MARINE, escort, -250)
    down = estimate(army(U.LURKER, 4, -380, burrowed=True), theirs, OPEN, lurkers_hidden=True)
    up = estimate(army(U.LURKER, 4, -380), theirs, OPEN, lurkers_hidden=True)
    assert down.lost >= up.lost * (1 - escort / 2) > 0


def test_hidden_lurkers_stay_down_for_an_enemy_that_comes_to_them():
    lurkers = army(U.LURKER, 4, -380, burrowed=True)
    outcome = estimate(lurkers, army(U.MARINE, 12, 0), OPEN, lurkers_hidden=True)
    assert (outcome.lost, outcome.killed_share) == (0, 1)


def test_plague_shows_a_burrowed_lurker():
    lurkers = flagged(army(U.LURKER, 1, -100, burrowed=True), plagueTimer=50)
    assert estimate(lurkers, army(U.DRAGOON, 6, 0), OPEN, lurkers_hidden=True).lost > 0


def test_plasma_shields_count():
    zerglings = army(U.ZERGLING, 12, -100)
    plain, shielded = (army(U.ARCHON, 2, 100, u) for u in ([], [Upgrade.PLASMA_SHIELDS]))
    assert estimate_pitched(zerglings, shielded).killed < estimate_pitched(zerglings, plain).killed


def test_a_tank_cannot_hit_what_touches_it_but_its_neighbour_can():
    zerglings = army(U.ZERGLING, 4, -30)
    assert estimate(zerglings[2:3], army(U.SIEGED_TANK, 1, 0), OPEN).lost == 0
    assert estimate(zerglings, army(U.SIEGED_TANK, 3, 0), OPEN).lost > 0


def test_a_storm_hurts_no_building():
    assert estimate(army(U.SUNKEN_COLONY, 1, -100), army(U.HIGH_TEMPLAR, 2, 100), OPEN).lost == 0


def test_the_danger_of_a_tank_begins_at_its_minimum_range():
    ring = Ring()
    tank = seen(ring, U.SIEGED_TANK, at())
    assert ring.world.threat.at((tank.pos[0] + 30, tank.pos[1]), air=False) == 0
    assert ring.world.threat.at((tank.pos[0] + 130, tank.pos[1]), air=False) > 0


@pytest.mark.parametrize("air", [False, True])
def test_a_high_templar_makes_a_route_dangerous(air):
    ring = Ring()
    seen(ring, U.HIGH_TEMPLAR, at())
    assert ring.world.threat.on_the_way(at(-700), at(700), air=air) > 0


@pytest.mark.parametrize(
    ("kind", "state"),
    [
        (U.PHOTON_CANNON, {"isPowered": False}),
        (U.SIEGED_TANK, {"isUnderDWeb": True}),
        (U.DRAGOON, {"stasisTimer": 99, "isInvincible": True}),
        (U.ZEALOT, {"maelstromTimer": 20}),
    ],
)
def test_what_cannot_fire_is_no_danger(kind, state):
    ring = Ring()
    enemy = seen(ring, kind, at(), **state)
    assert ring.world.threat.at(at(-120), air=False) == 0
    assert estimate(army(U.ZERGLING, 2, 2000, pos=at(-200)), [enemy], OPEN).lost == 0


def test_a_lack_of_power_is_remembered_in_the_fog_and_a_stasis_is_not():
    ring = Ring()
    frozen = seen(ring, U.ZEALOT, at(-900), stasisTimer=99, isInvincible=True)
    cannon = seen(ring, U.PHOTON_CANNON, at(900), isPowered=False)
    ring.bot.remove(ring.bot.units(U.OVERLORD))
    ring.play(130)
    assert not (cannon.visible or frozen.visible)
    assert ring.world.threat.at(cannon.pos, air=False) == 0
    assert ring.world.threat.at(frozen.pos, air=False) > 0


def merge(ring, pair, archon):
    ring.engine._state.transform(pair[0], archon, pair[0].side)
    ring.enemy.remove(pair[1:])


MERGES = [(U.HIGH_TEMPLAR, U.ARCHON), (U.DARK_TEMPLAR, U.DARK_ARCHON)]


@pytest.mark.parametrize(("templar", "archon"), MERGES)
def test_two_templar_that_merge_out_of_sight_leave_one_archon(templar, archon):
    ring = Ring()
    eyes = ring.bot.add(U.OVERLORD, at()) + ring.bot.add(U.OVERLORD, at(900))
    pair, [third] = ring.enemy.add(templar, at(), 2), ring.enemy.add(templar, at(900))
    ring.settle()
    ring.bot.remove(eyes)
    ring.play(130)
    merge(ring, pair, archon)
    ring.settle()
    ring.bot.add(U.OVERLORD, at())
    ring.settle()
    assert {(u.id, u.type) for u in ring.world.enemy.soldiers()} == {
        (pair[0].id, archon),
        (third.id, templar),
    }


@pytest.mark.parametrize(("templar", "archon"), MERGES)
def test_a_merge_in_sight_is_no_kill_but_a_death_beside_an_archon_is(templar, archon):
    ring = Ring()
    ring.bot.add(U.OVERLORD, at())
    *pair, third = ring.enemy.add(templar, at(), 3)
    ring.settle()
    merge(ring, pair, archon)
    ring.settle()
    assert ring.world.army_killed == ring.world.enemy.evidence.soldiers_killed.total() == 0
    value = ring.known(third).profile.value
    ring.enemy.remove([third])
    ring.settle()
    assert ring.world.army_killed == value


@pytest.mark.parametrize("kind", [U.ARCHON, U.HIGH_TEMPLAR, U.DARK_ARCHON])
def test_whatever_needs_the_archives_proves_them(kind):
    game = Rehearsal()
    game.show(kind, game.outside(1500))
    game.play(50)
    assert Belief.CLOAK in game.world.enemy.beliefs
    assert game.world.enemy.tech[U.TEMPLAR_ARCHIVES] <= game.world.frame


def test_a_dragoon_proves_nothing_of_cloak():
    game = Rehearsal()
    game.show(U.DRAGOON, game.outside(1500))
    game.play(50)
    assert not game.world.enemy.may_cloak


def test_a_guardian_proves_a_spire():
    game = Rehearsal()
    game.show(U.GUARDIAN, game.outside(1500))
    game.play(50)
    assert Belief.AIR in game.world.enemy.beliefs

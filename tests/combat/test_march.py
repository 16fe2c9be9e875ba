import pytest

from bot.bwapi.ids import UnitType
from bot.combat.march import LONGEST_MUSTER, PATIENCE, March
from bot.combat.squad import Skirmish, Squad, Stance, Verdict
from tests.ring import Ring, at

GOAL = at(900)


def strung_out():
    ring = Ring()
    ring.head = ring.bot.add(UnitType.ZERGLING, at(), 2)
    ring.bot.add(UnitType.ZERGLING, at(-500), 10)
    ring.settle()
    ring.march = March(ring.world)
    return ring


def onwards(ring, *skirmishes):
    units = list(ring.world.units.mine(UnitType.ZERGLING))
    squad = Squad("army", Stance.ATTACK, GOAL, units, skirmishes=list(skirmishes))
    return ring.march.onwards(squad, units)


def waypoints(ring, frames):
    seen = []
    ring.play(frames, lambda: seen.append(onwards(ring)[0].waypoint))
    return seen


def test_a_strung_out_army_musters_until_its_core_has_stood_still_too_long():
    seen = waypoints(strung_out(), 2 * PATIENCE)
    assert GOAL not in seen[:PATIENCE]
    assert set(seen[PATIENCE + 2 :]) == {GOAL}


def test_a_wave_that_hatches_behind_a_muster_is_waited_for_afresh():
    ring = strung_out()
    waypoints(ring, PATIENCE - 10)
    ring.bot.add(UnitType.ZERGLING, at(-800), 20)
    assert GOAL not in waypoints(ring, PATIENCE - 10)


def test_a_core_that_only_sways_is_not_waited_for_without_end():
    ring, seen = strung_out(), []

    def sway():
        for unit in set(ring.world.units.mine(UnitType.ZERGLING)) - set(map(ring.known, ring.head)):
            unit.pos = at(-500 - 64 * (ring.world.frame // 48 % 2))
        seen.append(onwards(ring)[0].waypoint)

    ring.play(LONGEST_MUSTER + 5, sway)
    assert seen.index(GOAL) > 2 * PATIENCE


@pytest.mark.parametrize("fight", [True, False])
def test_a_mustering_column_follows_its_head_into_a_fight(fight):
    ring = strung_out()
    head = list(map(ring.known, ring.head))
    battle = Skirmish([], GOAL, verdict=Verdict(at(200), fight, 0.6))
    following = [u for s in onwards(ring, battle) if s.waypoint == at(200) for u in s.units]
    assert set(following) == set(head if fight else ())

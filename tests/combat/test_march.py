from bot.bwapi.ids import UnitType
from bot.combat.march import PATIENCE, March
from bot.combat.squad import Squad, Stance
from tests.ring import Ring, at


def test_a_strung_out_army_musters_until_its_core_comes_no_nearer():
    ring = Ring()
    ring.bot.add(UnitType.ZERGLING, at(), 2)
    ring.bot.add(UnitType.ZERGLING, at(-600), 10)
    ring.settle()
    units = list(ring.world.units.mine(UnitType.ZERGLING))
    squad, march, waypoints = Squad("army", Stance.ATTACK, at(900), units), March(ring.world), []
    ring.play(2 * PATIENCE, lambda: waypoints.append(march.onwards(squad, units)[0].waypoint))
    assert squad.goal not in waypoints[:PATIENCE]
    assert set(waypoints[PATIENCE + 2 :]) == {squad.goal}

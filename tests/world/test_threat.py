from bot.bwapi.ids import UnitType
from bot.world.recent_deaths import MEMORY_FRAMES
from tests.ring import Ring, at


def test_a_trip_is_priced_by_what_stands_beside_its_route():
    ring = Ring()
    ring.bot.add(UnitType.OVERLORD, at(0, 250))
    ring.enemy.add(UnitType.PHOTON_CANNON, at())
    ring.settle()
    on_the_way = ring.world.threat.on_the_way
    assert on_the_way(at(-600), at(600)) > 0
    assert on_the_way(at(-600, -500), at(600, -500), air=True) == 0
    assert on_the_way(at(100), at(600)) == 0  # the way out


def test_a_place_where_one_of_ours_died_is_dangerous_for_a_while():
    ring = Ring()
    zerglings = ring.bot.add(UnitType.ZERGLING, at())
    ring.settle()
    ring.bot.remove(zerglings)
    ring.play(200)
    assert ring.world.threat.on_the_way(at(-600), at(600)) > 0
    assert ring.world.threat.on_the_way(at(-600), at(600), air=True) == 0
    ring.play(MEMORY_FRAMES)
    assert ring.world.threat.on_the_way(at(-600), at(600)) == 0

"""Overlords as ferries, on the practice engine."""

import pytest

from bot.bwapi.ids import UnitType as U
from bot.bwapi.ids import Upgrade
from bot.control.roster import Role
from bot.rules.geometry import towards
from tests.production.workshop import Workshop, map_with_islands


class Harbour(Workshop):
    def __init__(self, terrain, sacs=True):
        super().__init__(terrain=terrain)
        self.grant(Upgrade.PNEUMATIZED_CARAPACE, *[Upgrade.VENTRAL_SACS] * sacs)
        self.ferry, self.goal = self.brain.ferry, self.islands()[0].mineral_line

    def ask_until(self, units, condition):
        def asked():
            for unit in units:
                self.ferry.take(unit, self.goal)
            return condition()

        return self.until(asked, 1200)

    def landed(self, units, where=None):
        connected = self.world.terrain.connected
        return all(not u.carrier and connected(u.pos, where or self.goal) for u in units)

    def ferries(self):
        roster = self.ferry._roster
        return [o for o in self.world.units.mine(U.OVERLORD) if roster.role(o) is Role.FERRY]


@pytest.fixture(scope="module")
def islands():
    return map_with_islands()


def test_more_than_a_load_is_taken_over_and_the_overlords_are_given_back(islands):
    port = Harbour(islands)
    port.add(U.OVERLORD)
    hydralisks = port.add(U.HYDRALISK, count=6)
    port.ask_until(hydralisks, lambda: all(unit.carrier for unit in hydralisks))
    assert sorted(len(overlord.cargo) for overlord in port.ferries()) == [2, 4]
    assert len(port.world.units.mine(U.HYDRALISK)) == 6
    port.ask_until(hydralisks, lambda: port.landed(hydralisks))
    port.run(8)
    assert not port.ferry.take(hydralisks[0], port.goal)
    assert not port.ferries()
    assert not port.engine.refused


def test_the_ferry_declines_what_can_walk_and_everything_before_the_research(islands):
    port = Harbour(islands, sacs=False)
    (zergling,) = port.add(U.ZERGLING)
    assert not port.ferry.take(zergling, port.goal)
    port.grant(Upgrade.VENTRAL_SACS)
    assert port.ferry.take(zergling, port.goal)
    assert not port.ferry.take(zergling, port.bot.natural)


def test_no_overlord_waits_for_a_passenger_that_has_died(islands):
    port = Harbour(islands)
    lost, *rest = zerglings = port.add(U.ZERGLING, port.bot.natural, count=2)
    port.ask_until(zerglings, port.ferries)
    port.bot.remove([port.in_engine(lost)])
    port.ask_until(zerglings, lambda: port.landed(rest))
    port.run(8)
    assert not port.ferries()


def test_when_an_overlord_is_lost_with_its_cargo_another_takes_the_rest(islands):
    port = Harbour(islands)
    ultralisks = port.add(U.ULTRALISK, count=3)
    port.ask_until(ultralisks, lambda: sum(bool(unit.carrier) for unit in ultralisks) == 2)
    (left,) = (unit for unit in ultralisks if not unit.carrier)
    port.bot.remove(port.bot.units(U.OVERLORD))
    port.add(U.OVERLORD)
    assert list(port.world.units.mine(U.ULTRALISK)) == [left]
    port.ask_until(ultralisks, lambda: port.landed([left]))


def test_cargo_that_nobody_asks_for_is_brought_home(islands):
    port = Harbour(islands)
    zerglings = port.add(U.ZERGLING)
    port.ask_until(zerglings, lambda: zerglings[0].carrier)
    port.until(lambda: port.landed(zerglings, port.bot.main) and not port.ferries(), 600)


def test_the_cargo_lands_out_of_a_turrets_reach(islands):
    port = Harbour(islands)
    shore = towards(port.islands()[0].center, port.bot.main, 250)
    port.enemy.add(U.MISSILE_TURRET, shore)
    (watcher,) = port.bot.add(U.OVERLORD, shore)
    port.run(2)
    port.bot.remove([watcher])
    zerglings = port.add(U.ZERGLING)
    port.ask_until(zerglings, lambda: port.landed(zerglings))
    assert [overlord.health for overlord in port.world.units.mine(U.OVERLORD)] == [1]

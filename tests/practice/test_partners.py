from math import dist

import pytest

from bot.bwapi.ids import Action, UnitType
from bot.practice.engine import PracticeEngine
from bot.practice.timetable import load_timetable
from bot.rules.clock import MINUTE
from bot.userfiles import UserError
from tests.practice.table import Table


def play_until(engine, frame):
    while engine.frame < frame and engine.won is None:
        engine.step()


@pytest.mark.parametrize(
    ("partner", "minutes"), [("terran", 8), ("protoss", 8), ("zerg", 7), ("rush", 4)]
)
def test_a_partner_kills_a_side_that_has_only_drones(partner, minutes):
    engine = PracticeEngine(partner, seed=1)
    engine.bot.add(UnitType.DRONE, count=16)
    play_until(engine, minutes * MINUTE)
    assert engine.won is False


def test_the_idle_partner_never_attacks():
    engine = PracticeEngine("idle")
    play_until(engine, 6 * MINUTE)
    assert [unit.hp for unit in engine.bot.units()] == [unit.spec.hp for unit in engine.bot.units()]
    assert len(engine.enemy.units()) == 5


@pytest.mark.parametrize("partner", ["terran", "protoss", "zerg"])
def test_a_partner_left_alone_makes_all_that_its_timetable_lists(partner):
    timetable, engine = load_timetable(partner), PracticeEngine(partner, seed=2)
    engine.bot.units(UnitType.HATCHERY)[0].hp = 10**6
    play_until(engine, timetable.waves[-1].at)
    listed = {build.make for build in timetable.builds} | set(timetable.waves[-1].units)
    assert listed <= {unit.spec.id for unit in engine.enemy.units()}


def first_wave(losses):
    engine = PracticeEngine("terran")
    engine.at(3 * MINUTE, lambda: engine.enemy.remove(engine.enemy.units(UnitType.SCV)[:losses]))
    play_until(engine, 5 * MINUTE)
    return len(engine.enemy.units(UnitType.MARINE))


def test_a_wave_shrinks_when_workers_die():
    assert first_wave(losses=0) == 8
    assert first_wave(losses=12) <= 5


def test_the_scout_visits_and_does_not_wait_to_be_caught():
    table = Table("terran")
    table.until(lambda: table.readable(UnitType.SCV), 4 * MINUTE)
    scout = table.first(UnitType.SCV)
    table.until(lambda: dist(table.position(scout), table.bot.main) < 300)
    drone = table.first(UnitType.DRONE)
    table.order(Action.ATTACK_UNIT, drone, scout)
    for _ in range(15):
        before = table.position(scout)
        table.run(40)
        assert table.position(scout) != before or not table.row(scout)["exists"]
    assert "destroy" not in table.events_of(scout)


def test_an_unknown_partner_is_named_with_the_known_ones():
    with pytest.raises(UserError, match="idle, protoss, rush, terran, zerg"):
        PracticeEngine("../orcs")

"""What each script orders, given one look at the field."""

from math import dist
from typing import get_args

import pytest

from bot.bwapi.game import Game
from bot.bwapi.ids import Action
from bot.bwapi.ids import UnitType as U
from bot.bwapi.tables import UNITS
from bot.lab.moments.schema import TheirSideFile
from bot.lab.moments.scripts import FIELD_RADIUS, SCRIPTS, STIM, STORM
from bot.rules.clock import SECOND
from bot.world.units import Units
from tests.world.terrain.sketch import ENEMY, ME, Sketch


class Field(Sketch):
    """As the script sees it. Coordinates are tiles."""

    def __init__(self):
        super().__init__(64, 64)
        self._script = None

    def put(self, player, kind, x, y, **columns):
        unit = self.unit(kind, x, y, player=player)
        usual = {"hitPoints": UNITS[kind].hp, "isCompleted": 1, "isDetected": 1, "transport": -1}
        self.change(unit, **usual | {"orderTarget": -1} | columns)
        return unit

    def change(self, unit, **columns):
        for name, value in columns.items():
            self.block["units"][unit][name] = value

    def place(self, unit):
        return self.units.get(unit).pos

    def orders(self, name):
        """By unit. Each look is two seconds after the last."""
        self.block["frameCount"] += 2 * SECOND
        if self._script is None:
            self.units = Units(Game(self.block))
        self.units.observe(int(self.block["frameCount"]))
        self._script = self._script or SCRIPTS[name](Game(self.block), self.units)
        return {order.unit: order for order in self._script.commands()}


@pytest.fixture
def field():
    return Field()


def aim(order):
    return order.action, (order.x, order.y)


def test_a_file_can_name_every_script():
    names = get_args(TheirSideFile.model_fields["script"].annotation)[0]
    assert set(get_args(names)) == set(SCRIPTS)


def test_an_attack_goes_for_the_nearest_that_it_can_hit(field):
    zealot = field.put(ME, U.ZEALOT, 10, 10)
    field.put(ENEMY, U.MUTALISK, 12, 10)
    near, _ = (field.put(ENEMY, U.ZERGLING, x, 10) for x in (40, 50))
    assert aim(field.orders("attack")[zealot]) == (Action.ATTACK_MOVE, field.place(near))


def test_focus_fire_takes_the_weakest_that_is_in_range_and_detected(field):
    marine = field.put(ME, U.MARINE, 10, 10)
    field.put(ENEMY, U.HYDRALISK, 11, 10)
    weak = field.put(ENEMY, U.HYDRALISK, 13, 10, hitPoints=31)
    field.put(ENEMY, U.HYDRALISK, 30, 10, hitPoints=5)
    field.put(ENEMY, U.ZERGLING, 12, 10)
    field.put(ENEMY, U.BROODLING, 12, 11, isDetected=0)
    order = field.orders("focus")[marine]
    assert (order.action, order.target) == (Action.ATTACK_UNIT, weak)


def test_a_guard_stays_until_its_post_is_threatened_and_then_comes_back(field):
    tank, vulture = field.put(ME, U.SIEGED_TANK, 10, 10), field.put(ME, U.VULTURE, 12, 10)
    hydralisk = field.put(ENEMY, U.HYDRALISK, 30, 10)
    assert field.orders("guard") == {}
    field.change(hydralisk, positionX=17 * 32)
    assert aim(field.orders("guard")[vulture]) == (Action.ATTACK_MOVE, field.place(hydralisk))
    field.change(vulture, positionX=22 * 32)
    assert aim(field.orders("guard")[vulture]) == (Action.ATTACK_MOVE, field.place(tank))


def test_a_raider_runs_past_the_guards_until_it_is_held_up(field):
    zealot = field.put(ME, U.ZEALOT, 10, 10)
    guard, drone = field.put(ENEMY, U.HYDRALISK, 12, 10), field.put(ENEMY, U.DRONE, 30, 10)
    assert aim(field.orders("raid")[zealot]) == (Action.MOVE, field.place(drone))
    assert aim(field.orders("raid")[zealot]) == (Action.ATTACK_MOVE, field.place(guard))
    field.change(zealot, positionX=29 * 32)
    assert field.orders("raid")[zealot].target == drone


@pytest.mark.parametrize("researched", [True, False])
def test_stim_and_storm_are_used_only_if_they_are_researched(field, researched):
    field.block["players"][ME]["hasResearched"][[STIM, STORM]] = researched
    field.put(ME, U.MARINE, 10, 10)
    field.put(ME, U.HIGH_TEMPLAR, 10, 11, energy=75)
    field.put(ENEMY, U.HYDRALISK, 15, 10)
    actions = {order.action for order in field.orders("attack").values()}
    spells, plain = {Action.USE_TECH, Action.USE_TECH_POSITION}, {Action.ATTACK_MOVE, Action.MOVE}
    assert actions == (spells if researched else plain)


def test_four_marines_man_a_bunker(field):
    bunker = field.put(ME, U.BUNKER, 10, 10)
    marines = [field.put(ME, U.MARINE, x, 10) for x in range(14, 20)]
    targets = {unit: order.target for unit, order in field.orders("guard").items()}
    assert targets == dict.fromkeys(marines[:4], bunker)


@pytest.mark.parametrize("name", ["run", "circle"])
def test_a_runner_keeps_moving_about_its_field_and_never_fights(field, name):
    scv = field.put(ME, U.SCV, 30, 30)
    field.put(ENEMY, U.ZERGLING, 31, 30)
    start, goals = (30 * 32 + 16,) * 2, []
    for _ in range(6):
        action, goal = aim(field.orders(name)[scv])
        field.change(scv, positionX=goal[0], positionY=goal[1])
        goals.append(goal)
        assert action == Action.MOVE
        assert dist(goal, start) <= FIELD_RADIUS + 2
    assert len(set(goals)) > 1

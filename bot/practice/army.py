"""A sparring partner's fighters: those that wait and defend, and those that have set out."""

from math import dist

from bot.bwapi.ids import Order
from bot.practice.fighting import weapon_against
from bot.practice.state import State
from bot.practice.units import Unit
from bot.rules.geometry import TILE, Point

_HOME_RADIUS = 10 * TILE  # round each building
_WORKER_ALARM = 2 * TILE
_WORKER_LEASH = 9 * TILE
_RANKS = 2 * TILE  # units stand this far round their rally point, so they are not one dot


class Army:
    def __init__(self, state: State, rally: Point) -> None:
        self._state = state
        self.rally = rally
        self._at_home: list[Unit] = []
        self._away: list[Unit] = []

    def enlist(self, unit: Unit) -> None:
        self._at_home.append(unit)

    def set_out(self) -> None:
        for unit in self._at_home:
            unit.rest()
        self._away += self._at_home
        self._at_home = []

    def think(self, workers: list[Unit]) -> None:
        self._at_home = [unit for unit in self._at_home if unit.alive]
        self._away = [unit for unit in self._away if unit.alive]
        intruders = self._intruders()
        for unit in self._at_home:
            self._defend(unit, intruders)
        for worker in workers:
            self._fight_back(worker, intruders)
        for unit in self._away:
            if unit.order == Order.PLAYER_GUARD:
                self._raid(unit)

    def _intruders(self) -> list[Unit]:
        state = self._state
        near = {
            unit: None
            for building in state.enemy.units.values()
            if building.spec.building
            for unit in state.around(state.bot, building.position)
            if dist(unit.position, building.position) < _HOME_RADIUS
        }
        return list(near)

    def _defend(self, unit: Unit, intruders: list[Unit]) -> None:
        fighting = unit.order == Order.ATTACK_UNIT
        if fighting and unit.target in intruders:
            return
        if target := _nearest(unit, [each for each in intruders if weapon_against(unit, each)]):
            if not fighting:
                unit.give(Order.ATTACK_MOVE, goal=target.position)
        elif unit.order != Order.MOVE and dist(unit.position, self.rally) > 2 * _RANKS:
            x, y = (at + self._state.rng.uniform(-_RANKS, _RANKS) for at in self.rally)
            unit.give(Order.MOVE, goal=(x, y))

    def _fight_back(self, worker: Unit, intruders: list[Unit]) -> None:
        if worker.order == Order.ATTACK_UNIT:
            if (
                worker.workplace
                and dist(worker.position, worker.workplace.position) > _WORKER_LEASH
            ):
                worker.rest()
            return
        for intruder in intruders:
            attacking = intruder.order == Order.ATTACK_UNIT
            near = attacking and dist(worker.position, intruder.position) < _WORKER_ALARM
            if near and weapon_against(worker, intruder):
                worker.give(Order.ATTACK_UNIT, intruder)
                return

    def _raid(self, unit: Unit) -> None:
        """Make for the bot's nearest building. Units that cannot hurt one escort those that can."""
        if unit.spec.ground_weapon:
            goals = [each for each in self._state.bot.units.values() if each.spec.building]
        else:
            goals = [each for each in self._away if each.spec.ground_weapon]
        if goal := _nearest(unit, goals):
            unit.give(Order.ATTACK_MOVE, goal=goal.position)


def _nearest(unit: Unit, others: list[Unit]) -> Unit | None:
    return min(others, key=lambda other: dist(unit.position, other.position), default=None)

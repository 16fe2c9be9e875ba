"""When an opening has to give way. It is bent first, and left only if that is not enough."""

from math import inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.production.forecast import Cause
from bot.production.items import Branch, Item, Make, Urgency
from bot.production.production import Production
from bot.rules.clock import SECOND
from bot.tuning import Tuning
from bot.world.enemy.beliefs import FROM_ONE_BASE, STATIC_DEFENCE, Belief
from bot.world.unit import Unit
from bot.world.world import World

PRESSED_SHARE = 0.3  # of the patience, when an attack is what holds it up
DRONES_LOST_SHARE = 0.34
FORTIFIED = 2  # static defences that zerglings alone will not break
COUNTDOWN_GAP = 5 * SECOND  # money comes in loads, so its forecast falls in steps
_AS_WRITTEN = (Cause.TECH, Cause.TRIGGER, Cause.PRODUCER)  # such waits are part of the build


class LeftOpening(NamedTuple):
    frame: int
    reason: str


class OpeningWatch:
    def __init__(self, world: World, production: Production, tuning: Tuning) -> None:
        self._world, self._production = world, production
        self._patience = tuning.opening_patience_seconds * SECOND
        self._steps_left = 0
        self._stalled = self._pressed = self._most_drones = 0
        self._frame = self._came_nearer = world.frame
        self._forecast = inf
        self._answered: set[Belief] = set()
        self.bent = False
        self.left: LeftOpening | None = None

    def note_losses(self) -> None:
        """On every frame of the opening."""
        world = self._world
        if any(u.owner == world.game.me.id and _is_setback(u) for u in world.units.died):
            self._leave("a building was lost")

    def update(self, *, hard_pressed: bool) -> None:
        world, production = self._world, self._production
        elapsed, self._frame = world.frame - self._frame, world.frame
        steps = [item for item in production.queue if item.step is not None]
        progressed, self._steps_left = len(steps) != self._steps_left, len(steps)
        stuck = not self._is_on_its_way()
        self._stalled = 0 if progressed else self._stalled + elapsed * stuck
        self._pressed += elapsed * hard_pressed
        if production.commands.adaptive and (reason := self._reason_to_leave(steps)):
            self._leave(reason)

    def bend(self, reason: str) -> None:
        if self._production.in_opening and not self.bent:
            self.bent = True
            self._world.log.info("strategy.bent_opening", reason=reason)

    def _is_on_its_way(self) -> bool:
        """Whether what the next step waits for is coming. A guess never counts down."""
        production, frame = self._production, self._world.frame
        held_up, before = production.held_up, self._forecast
        self._forecast = held_up.frames if held_up else inf
        if self._forecast < before:
            self._came_nearer = frame
        if held_up and held_up.cause in _AS_WRITTEN:
            return True
        if any(isinstance(i, Make) and i.urgency > Urgency.NORMAL for i in production.queue):
            return False  # what comes goes to that
        building = any(job.item.step is not None for job in production.construction.jobs)
        return building or frame - self._came_nearer <= COUNTDOWN_GAP

    def _reason_to_leave(self, steps: list[Item]) -> str | None:
        units, held_up = self._world.units, self._production.held_up
        if self._pressed > PRESSED_SHARE * self._patience:
            return "outnumbered at home"
        if (lost := self._drones_lost()) > DRONES_LOST_SHARE * (
            len(units.mine(UnitType.DRONE)) + lost
        ):
            return f"{lost} drones were lost"
        if self._stalled > self._patience:
            return f"it waited too long for {held_up.cause.value if held_up else 'its next step'}"
        if self._has_no_gas_for(steps):
            return "its geyser was taken"
        kinds = {item.recipe.unit for item in steps if isinstance(item, Make)} - {UnitType.OVERLORD}
        fortified = len(units.theirs(*STATIC_DEFENCE)) >= FORTIFIED
        settled = not self._production.construction.jobs and not any(
            isinstance(i, Branch) for i in steps
        )
        if fortified and settled and kinds == {UnitType.ZERGLING}:
            return "zerglings will not break its defences"
        return None

    def _has_no_gas_for(self, steps: list[Item]) -> bool:
        """Whether it will come to a step that needs gas before it has any geyser."""
        territory, jobs = self._world.territory, self._production.construction.jobs
        ahead = [*(job.item for job in jobs), *(item for item in steps if isinstance(item, Make))]
        first = next((item for item in ahead if item.expands or item.recipe.gas), None)
        if first is None or first.expands or self._world.game.me.gas >= first.recipe.gas:
            return False
        return not any(
            territory.free_geysers(b) or territory.extractors(b) for b in territory.halls
        )

    def _drones_lost(self) -> int:
        """A drone that became a building is not lost."""
        own = self._world.units.own.values()
        drones = sum(unit.spec.worker or unit.spec.building for unit in own)
        self._most_drones = max(self._most_drones, drones)
        return self._most_drones - drones

    def put_off_hatcheries(self) -> None:
        """The third for any early attack, and even the second for an early pool."""
        world = self._world
        news = set(world.enemy.confirmed) - self._answered
        self._answered |= news
        expanded = len(world.territory.halls) > 1
        attacks = news & (FROM_ONE_BASE if expanded else {Belief.EARLY_POOL, Belief.WORKER_RUSH})
        if (
            attacks
            and self._production.commands.adaptive
            and any(map(_is_hatchery, self._unbuilt()))
        ):
            reason = min(belief.value for belief in attacks)
            self.bend(reason)
            _call_off_hatcheries(self._production, reason)

    def _unbuilt(self) -> list[Item]:
        return [*self._production.queue, *(job.item for job in self._production.construction.jobs)]

    def _leave(self, reason: str) -> None:
        if self.left is None:
            self.left = LeftOpening(self._world.frame, reason)
            self._world.log.info("strategy.left_opening", reason=reason)
            self._production.queue.drop(lambda item: item.step is not None, reason)
            _call_off_hatcheries(self._production, reason)


def _is_hatchery(item: Item) -> bool:
    return isinstance(item, Make) and item.recipe.unit == UnitType.HATCHERY


def _call_off_hatcheries(production: Production, reason: str) -> None:
    production.queue.drop(_is_hatchery, reason)
    for job in list(production.construction.jobs):
        if _is_hatchery(job.item):
            production.construction.abandon(job, reason)


def _is_setback(unit: Unit) -> bool:
    colony = unit.profile.armed or unit.type == UnitType.CREEP_COLONY
    return unit.spec.building and unit.completed and not colony

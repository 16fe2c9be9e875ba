"""A sparring partner. It pays for nothing: it follows a timetable as far as its economy allows."""

from collections import defaultdict, deque
from itertools import pairwise
from math import dist

from bot.bwapi.ids import Order, Race, UnitType
from bot.bwapi.tables import UNITS
from bot.practice import growth
from bot.practice.army import Army
from bot.practice.scout import Scout
from bot.practice.sites import building_site, depot_center, natural_of
from bot.practice.state import State, depots
from bot.practice.timetable import Build, Timetable
from bot.practice.units import Earlier, Unit
from bot.rules.geometry import TILE, Point, center_of, towards
from bot.rules.recipes import STANDS_FOR

THINKING_PERIOD = 12
STARTING_WORKERS = 4

WORKER_OF = {Race.ZERG: UnitType.DRONE, Race.TERRAN: UnitType.SCV, Race.PROTOSS: UnitType.PROBE}

_WORKER_PERIOD = 324
_PATCH_REACH = 10 * TILE
_RALLY_DISTANCE = 5 * TILE
_DOORSTEP = 56  # below the middle of the building that a unit comes out of


class Partner:
    def __init__(self, state: State, timetable: Timetable) -> None:
        self._state = state
        self._side = state.enemy
        self._timetable = timetable
        self._main = depot_center(self._side.start)
        self._natural_tile = natural_of(state, self._side.start)
        self._natural = depot_center(self._natural_tile)
        self._builds = deque(timetable.builds)
        self._workers = [unit for unit in self._side.units.values() if unit.spec.worker]
        self._scout: Scout | None = None
        self._army = Army(state, towards(self._main, self._natural, _RALLY_DISTANCE))
        self._waves = deque(timetable.waves)
        self._last_wave = 0
        self._progress: defaultdict[UnitType, float] = defaultdict(float)

    def think(self) -> None:
        self._workers = [worker for worker in self._workers if worker.alive]
        bases = depots(self._side)
        self._keep_mining(bases)
        self._send_scout()
        economy = self._economy() if bases else 0.0
        if economy:
            self._build()
        self._muster(economy)
        self._army.think(self._workers if self._timetable.waves else [])

    def _economy(self) -> float:
        """The workers it has, as a share of those it would have had if left alone."""
        made = STARTING_WORKERS + self._state.frame // _WORKER_PERIOD
        scouting = self._scout is not None and self._scout.unit.alive
        return min((len(self._workers) + scouting) / min(made, self._timetable.workers), 1.0)

    def _keep_mining(self, bases: list[Unit]) -> None:
        state = self._state
        due = state.frame and state.frame % _WORKER_PERIOD == 0
        if due and bases and len(self._workers) < self._timetable.workers:
            self._workers.append(self._produce(WORKER_OF[self._side.race], bases[-1]))
        for worker in self._workers:
            if worker.order == Order.PLAYER_GUARD and bases:
                home = min(bases, key=lambda depot: dist(depot.position, worker.position))
                if patches := state.ground.patches_near(home.position, _PATCH_REACH):
                    worker.give(Order.HARVEST1, patches[worker.id % len(patches)])

    def _send_scout(self) -> None:
        leaves = self._timetable.scout
        if self._scout:
            self._scout.think()
        elif leaves is not None and self._state.frame >= leaves and self._workers:
            self._scout = Scout(self._state, self._workers.pop())

    def _produce(self, kind: int, producer: Unit) -> Unit:
        x, y = producer.position
        return self._state.spawn(self._side, kind, (x, y + _DOORSTEP))

    def _standing(self, kind: int) -> Unit | None:
        return next(
            (
                unit
                for unit in self._side.units.values()
                if (unit.spec.id == kind and unit.completed)
                or kind in STANDS_FOR.get(unit.spec.id, ())
            ),
            None,
        )

    def _build(self) -> None:
        while self._builds and self._builds[0].at <= self._state.frame:
            self._start(self._builds.popleft())

    def _start(self, build: Build) -> None:
        state, spec = self._state, UNITS[build.make]
        near = self._natural if build.where == "natural" else self._main
        if not spec.building:
            state.spawn(self._side, spec.id, near)
        elif spec.id in STANDS_FOR:
            if earlier := self._standing(spec.producer):
                earlier.earlier = Earlier(earlier.spec, earlier.hp)
                growth.raise_building(state, earlier, spec.id)
        elif building := self._lay_out(build, near):
            growth.found_building(state, building)
            if spec.depot and build.where == "natural":
                self._army.rally = self._natural

    def _lay_out(self, build: Build, near: Point) -> Unit | None:
        state, spec = self._state, UNITS[build.make]
        expands = spec.depot and build.where == "natural"
        tile = self._natural_tile if expands else building_site(state, spec, near)
        if tile is None or not state.ground.fits(spec, tile):
            return None
        if geyser := state.ground.geyser_at(tile):
            state.transform(geyser, spec.id, self._side)
            return geyser
        return state.spawn(self._side, spec.id, center_of(tile, spec.tile_width, spec.tile_height))

    def _muster(self, economy: float) -> None:
        """Make the next wave's units at an even pace, and send them when their time comes."""
        if not self._waves:
            return
        wave, frame = self._waves[0], self._state.frame
        start = wave.start or self._last_wave
        if frame > start:
            for kind, count in wave.units.items():
                self._train(kind, count * economy * THINKING_PERIOD / (wave.at - start))
        if frame >= wave.at:
            self._army.set_out()
            self._last_wave = self._waves.popleft().at
            if not self._waves:
                *_, (before, last) = pairwise([0, *(each.at for each in self._timetable.waves)])
                again = {"at": wave.at + last - before, "start": None}
                self._waves.append(wave.model_copy(update=again))

    def _train(self, kind: UnitType, progress: float) -> None:
        spec = UNITS[kind]
        made_at = UnitType.HATCHERY if spec.race == Race.ZERG else spec.producer
        producer = self._standing(made_at)
        needs = [need for need in spec.requires if UNITS[need].building and not UNITS[need].addon]
        if producer is None or not all(self._standing(need) for need in needs):
            return
        self._progress[kind] += progress
        if self._progress[kind] >= 0.5:  # rounds the wave's size to the nearest unit
            self._progress[kind] -= 1
            self._army.enlist(self._produce(kind, producer))

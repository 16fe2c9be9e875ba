"""The chase drill: slow zerglings after an SCV that runs straight, in circles, or at random."""

import random
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import count, product
from math import cos, dist, pi, sin, tau
from statistics import geometric_mean, median
from typing import NamedTuple

from bot.bwapi.commands import NO_TARGET, UnitCommand, send_unit_commands
from bot.bwapi.ids import Action, UnitType
from bot.combat.chase import Chase
from bot.combat.chase.predictors import PREDICTORS
from bot.combat.micro import is_due
from bot.control.gate import Gate
from bot.lab.gauntlet.plan import Plan
from bot.rules.geometry import Point
from bot.settings import Predictor
from bot.world.unit import nearest

from .host import Table, stage
from .scenario import ARENAS, THEM, US, Arena, Placed, Scenario

FAILED = 3000
HEAD_START = (128, 224)
LANE = 800  # either way from the middle
HEXAGON = 420
FIELD = (800, 560)
ZIGZAG_LEG = (160, 400)
ZIGZAG_TURN = (pi / 6, pi / 2)
CORNER = 64  # the next leg is ordered this early, so that the SCV never brakes
WARM_UP = 8


class Course(StrEnum):
    STRAIGHT = "straight"
    CIRCLES = "circles"
    ZIGZAG = "zigzag"


class Cell(NamedTuple):
    course: Course
    chasers: int


CELLS = [Cell(*pair) for pair in product(Course, (1, 2))]


def waypoints(course: Course, rng: random.Random) -> Iterator[Point]:
    """Offsets from the middle of the arena, the start first."""
    if course is Course.STRAIGHT:
        yield -LANE + HEAD_START[1], 0
        yield from ((LANE * (-1) ** leg, 0) for leg in count())
    elif course is Course.CIRCLES:
        angles = (tau * corner / 6 for corner in count(rng.randrange(6)))
        yield from ((HEXAGON * cos(angle), HEXAGON * sin(angle)) for angle in angles)
    point, heading = (0.0, 0.0), rng.uniform(0, tau)
    yield point
    while True:
        heading += rng.choice((-1, 1)) * rng.uniform(*ZIGZAG_TURN)
        leg = rng.uniform(*ZIGZAG_LEG)
        x, y = point[0] + leg * cos(heading), point[1] + leg * sin(heading)
        if abs(x) < FIELD[0] and abs(y) < FIELD[1]:
            yield (point := (x, y))


class _Run:
    def __init__(self, arena: Arena, cell: Cell, seed: int) -> None:
        self._arena = arena
        rng = random.Random(seed)
        self._way = (arena.at(*offset) for offset in waypoints(cell.course, rng))
        start, self._next = next(self._way), next(self._way)
        behind = -rng.uniform(*HEAD_START) / dist(start, self._next)
        x, y = (a + (b - a) * behind for a, b in zip(start, self._next, strict=True))
        self.units = [Placed(THEM, UnitType.SCV, start)]
        self.units += [Placed(US, UnitType.ZERGLING, (x, y + 24 * i)) for i in range(cell.chasers)]
        self.frames: int | None = None

    def play_frame(self, table: Table, chase: Chase) -> None:
        world = table.world
        runner = next((u for u in table.theirs.own.values() if self._arena.holds(u.pos)), None)
        if runner is None:
            self.frames = world.frame - WARM_UP
            return
        turning = dist(runner.pos, self._next) < CORNER
        if turning:
            self._next = next(self._way)
        if turning or world.frame == WARM_UP or (world.due(24) and not runner.moving):
            x, y = map(int, self._next)
            order = UnitCommand(Action.MOVE, runner.id, NO_TARGET, x, y)
            send_unit_commands(table.their_game.block, [order])
        target = nearest(world.units.visible_enemies, runner.pos)
        if target is None:
            return
        lings = [unit for unit in world.units.own.values() if self._arena.holds(unit.pos)]
        if all(chase.has_given_up(ling, target) for ling in lings):
            self.frames = FAILED
        for ling in lings:
            if is_due(ling, world.frame, chase) and not chase.has_given_up(ling, target):
                chase.catch_and_attack(ling, target)


def chase_times(plan: Plan, predictor: Predictor, cell: Cell, seeds: Sequence[int]) -> list[int]:
    times = []
    for start in range(0, len(seeds), len(ARENAS)):
        runs = [_Run(arena, cell, seed) for arena, seed in zip(ARENAS, seeds[start:], strict=False)]
        with stage(plan, Scenario([unit for run in runs for unit in run.units])) as table:
            table.share_their_sight()
            gate = Gate(table.world)
            chase = Chase(table.world, gate, predictor)
            while table.world.frame < WARM_UP:
                table.step()
            while table.world.frame < FAILED and (going := [r for r in runs if r.frames is None]):
                gate.observe()
                for run in going:
                    run.play_frame(table, chase)
                gate.flush()
                table.step()
        times += [run.frames or FAILED for run in runs]
    return times


def rows(
    plan: Plan, predictors: Sequence[Predictor], chases: int, seed: int
) -> Iterator[list[str]]:
    for predictor in predictors or PREDICTORS:
        seeds = range(seed, seed + chases)
        medians = [median(chase_times(plan, predictor, cell, seeds)) for cell in CELLS]
        yield [predictor, *(f"{time:,.0f}" for time in (*medians, geometric_mean(medians)))]

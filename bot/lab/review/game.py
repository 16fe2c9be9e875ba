"""A recording, in the shapes that the kinds of mistake ask about."""

from copy import copy
from functools import cached_property
from math import dist, inf
from typing import Self

import numpy as np

from bot.bwapi.ids import UnitType
from bot.lab.review.units import (
    BUILDING,
    CIVILIAN,
    FIGHTER,
    FLYER,
    HALL,
    HITS_AIR,
    HITS_GROUND,
    SOLDIER,
    WORKER,
    Series,
    Units,
)
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.rules.recipes import MAX_SUPPLY
from bot.runner.recording import Recording
from bot.runner.recording.format import Death, Flag

BASE_RADIUS = 12 * TILE
FIRING_RANGE = 9 * TILE  # with room for a second's movement
SIEGE_RANGE = 13 * TILE
RUINS = 30 * SECOND  # a base is still home for this long after its hatchery dies
NEARLY_MAXED = MAX_SUPPLY - 20
LEAST_WORTH, LEAST_WORKERS = 0.5, 0.15  # of the most that the loser ever had

ASSET = SOLDIER | CIVILIAN | BUILDING


class Game:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.home: Point = recording.header.start
        self.result = recording.result.result if recording.result else "cut short"
        frames = range(0, recording.last_frame + 1, SECOND)
        known = Units.each_second([recording.snapshot_at(frame) for frame in frames])
        self.ours = known.lacking(Flag.ENEMY)
        self.seen = known.having(Flag.ENEMY)  # enemies in sight, or remembered
        self.in_sight = self.seen.lacking(Flag.REMEMBERED)
        self.theirs = self.seen[:0]  # the real enemy; empty without the truth
        if truth := recording.truth:
            real = Units.each_second([truth.snapshot_at(frame) for frame in frames])
            self.theirs = real.having(Flag.ENEMY)
        self.halls = self.ours.of(HALL)

        figures = np.array([recording.status_at(frame)[1:7] for frame in frames], np.float64)
        self.minerals: Series = figures[:, 0]
        self.gas: Series = figures[:, 1]
        self.gas_mined: Series = figures[:, 3]
        used, total = figures[:, 4], figures[:, 5]
        self.maxed = used >= NEARLY_MAXED
        self.supply_blocked = (total - used < 2) & (total < MAX_SUPPLY)

        # What happens once one side has collapsed is no mistake, however much it costs.
        sides = {"win": self.ours, "loss": self.theirs or self.seen}  # by the result if it wins
        losers = [side for result, side in sides.items() if result != self.result]
        self.end = min(recording.last_frame, *map(_collapse, losers))
        self.undecided = np.array(frames) <= self.end
        self.all_losses = [
            death
            for death in recording.deaths
            if death.side == "own" and ASSET[death.type] and death.frame <= self.end
        ]
        self.losses = self.all_losses  # those that no kind has explained yet
        self.kills = [d for d in recording.deaths if d.side == "enemy" and ASSET[d.type]]

    def without(self, explained: set[Death]) -> Self:
        rest = copy(self)
        rest.losses = [death for death in self.losses if death not in explained]
        return rest

    def killed(self, place: Point, radius: float, start: int, end: int) -> list[Death]:
        return [
            death
            for death in self.kills
            if start <= death.frame <= end and dist((death.x, death.y), place) <= radius
        ]

    def killers(self, death: Death) -> Units:
        """The enemies, in sight or just out of it, that were able to hit the unit as it died."""
        able = FIGHTER & (HITS_AIR if FLYER[death.type] else HITS_GROUND)
        foes = self.seen.at(death.frame).lacking(Flag.MISSING).ready(able)
        ranges = np.where(foes.types == UnitType.SIEGED_TANK, SIEGE_RANGE, FIRING_RANGE)
        return foes[foes.distances((death.x, death.y)) <= ranges]

    def at_home(self, death: Death) -> bool:
        halls = self.halls.during(death.frame - RUINS, death.frame)
        return bool(halls.near((death.x, death.y), BASE_RADIUS))

    def track(self, unit_id: int, start: int, end: int) -> Units:
        """Where one of ours was at each second."""
        units = self.ours.during(start, end)
        return units[units.column("id") == unit_id]

    def first_seen(self, real: Units) -> Series:
        """The frame at which we first saw each of these, from the truth; infinite if never."""
        return np.array([self._first_seen.get(unit, inf) for unit in real.column("id").tolist()])

    @cached_property
    def _first_seen(self) -> dict[int, float]:
        ids, rows = np.unique(self.seen.column("id"), return_index=True)
        seconds = dict(zip(ids.tolist(), self.seen.column("second")[rows].tolist(), strict=True))
        seen_as = self.recording.truth.seen_as if self.recording.truth else {}
        return {real: seconds.get(known, inf) * SECOND for real, known in seen_as.items()}


def _collapse(side: Units) -> int:
    """The frame from which a side had too little, for good: past the end if there is none."""
    worth, workers = side.of(ASSET).values(), side.of(WORKER).counts()
    last = min(
        np.flatnonzero(worth >= LEAST_WORTH * worth.max())[-1],
        np.flatnonzero(workers >= LEAST_WORKERS * workers.max())[-1],
    )
    return int(last + 1) * SECOND

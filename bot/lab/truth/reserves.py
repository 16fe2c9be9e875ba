"""Casters' energy and what is left to mine, which a position needs and a snapshot lacks."""

from collections.abc import Collection

import numpy as np

from bot.bwapi.layout import Block
from bot.bwapi.tables import UNITS
from bot.rules.clock import SECOND
from bot.runner.recording import Truth
from bot.runner.recording.format import Deposit, Energy

_ENERGY_PERIOD = 4 * SECOND
_DEPOSIT_PERIOD = 20 * SECOND
_CASTERS = np.array([bool(spec.energy) for spec in UNITS])


class ReserveLog:
    """Make it on the first frame, when every patch and geyser is there."""

    def __init__(self, block: Block, truth: Truth) -> None:
        self._units, self._truth = block["units"], truth
        self._deposits = np.flatnonzero(self._units["resources"])
        self._left = np.full(len(self._deposits), -1)
        self._energy: dict[int, int] = {}
        self._energy_due = self._deposits_due = 0

    def update(self, frame: int, alive: Collection[int]) -> None:
        if frame >= self._energy_due:
            self._energy_due = frame + _ENERGY_PERIOD
            ids = np.fromiter(alive, int)
            casters = ids[_CASTERS[self._units["type"][ids]]].tolist()
            now = dict(zip(casters, self._units["energy"][casters].tolist(), strict=True))
            self._truth.energy += [
                Energy(frame, *e) for e in sorted(now.items() - self._energy.items())
            ]
            self._energy = now
        if frame >= self._deposits_due:
            self._deposits_due = frame + _DEPOSIT_PERIOD
            rows = self._units[self._deposits]
            changed = rows[["positionX", "positionY", "resources"]][rows["resources"] != self._left]
            self._truth.deposits += [Deposit(frame, *row) for row in changed.tolist()]
            self._left = rows["resources"]

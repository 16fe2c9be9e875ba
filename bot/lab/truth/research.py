"""When one player's techs and upgrades start and finish."""

from typing import Literal

import numpy as np

from bot.bwapi.game import Player
from bot.runner.recording.format import Research

_FIELDS: dict[Literal["tech", "upgrade"], tuple[str, str]] = {
    "tech": ("hasResearched", "isResearching"),
    "upgrade": ("upgradeLevel", "isUpgrading"),
}
# BWAPI counts any other tech, such as scanner sweep, as researched from the start.
_RESEARCHABLE = [
    0,
    1,
    2,
    3,
    5,
    7,
    8,
    9,
    10,
    11,
    13,
    15,
    16,
    17,
    19,
    20,
    21,
    22,
    24,
    25,
    27,
    30,
    31,
    32,
]


class ResearchLog:
    """What a moment's map grants is logged as finished on the first frame."""

    def __init__(self, side: str, player: Player, items: list[Research]) -> None:
        self._side, self._row, self._items = side, player.row, items
        self._levels = {
            kind: np.zeros_like(self._row[done], int) for kind, (done, _) in _FIELDS.items()
        }
        self._levels["tech"][:] = self._row["hasResearched"]
        self._levels["tech"][_RESEARCHABLE] = 0
        self._running: dict[tuple[str, int], int] = {}  # as indexes into the items

    def update(self, frame: int) -> None:
        for kind, (done, busy) in _FIELDS.items():
            levels, before = self._row[done].astype(int), self._levels[kind]
            self._levels[kind] = levels
            for subject in np.flatnonzero(levels > before).tolist():
                index = self._start(frame, kind, subject, int(levels[subject]))
                self._items[index] = self._items[index]._replace(finished=frame)
                del self._running[kind, subject]
            running = np.flatnonzero(self._row[busy]).tolist()
            for key in [key for key in self._running if key[0] == kind and key[1] not in running]:
                del self._running[key]  # cancelled, or lost with its building
            for subject in running:
                self._start(frame, kind, subject, int(levels[subject]) + 1)

    def _start(self, frame: int, kind: Literal["tech", "upgrade"], subject: int, level: int) -> int:
        if (kind, subject) not in self._running:
            self._running[kind, subject] = len(self._items)
            self._items.append(Research(frame, self._side, kind, subject, level, None))
        return self._running[kind, subject]

"""Which units have changed since the last frame, found with one read of the block."""

from collections.abc import Iterable, Iterator
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.layout import UNIT, offset_of

_FIELDS = """
    player type positionX positionY hitPoints shields groundWeaponCooldown order orderTarget
    transport velocityX velocityY stasisTimer maelstromTimer
    exists isCompleted isDetected isBurrowed isLifted isInvincible isPowered
"""
_ROW = Struct("=10i2d2i7?")


def _offsets() -> NDArray[np.intp]:
    spans = [offset_of(UNIT, name) + np.arange(UNIT[name].itemsize) for name in _FIELDS.split()]
    return np.concatenate(spans)


class Changes:
    """Most units stand still on most frames, and unpacking them again would be most of the work."""

    def __init__(self, units: NDArray[np.void]) -> None:
        self._bytes, self._offsets = units.view(np.uint8), _offsets()
        self._row = np.dtype((np.void, _ROW.size))
        self._indexes = self._offsets[:0]
        self._last: dict[int, bytes] = {}

    def follow(self, ids: Iterable[int]) -> None:
        self._last = {unit_id: self._last.get(unit_id, b"") for unit_id in ids}
        starts = np.fromiter(self._last, np.intp) * UNIT.itemsize
        self._indexes = np.add.outer(starts, self._offsets).ravel()

    def forget(self, unit_id: int) -> None:
        """Once it is followed again, it counts as changed."""
        self._last.pop(unit_id, None)

    def read(self) -> Iterator[tuple[int, tuple[Any, ...]]]:
        """Each unit that has changed or is newly followed, with its `_FIELDS`."""
        last, rows = self._last, self._bytes.take(self._indexes).view(self._row).tolist()
        for unit_id, row in zip(last, rows, strict=True):
            if row != last[unit_id]:
                last[unit_id] = row
                yield unit_id, _ROW.unpack(row)

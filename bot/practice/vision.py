"""Fog and detection."""

from functools import lru_cache, reduce
from itertools import starmap
from math import ceil, dist
from operator import or_

import numpy as np

from bot.bwapi.game import Grid
from bot.practice.state import State
from bot.practice.units import Side, Unit
from bot.rules.geometry import TILE, Tile, footprint_tile, tile_of

VISION_PERIOD = 8

_KEPT_VIEWS = 8192
_UNFINISHED_SIGHT = 4 * TILE
_BUILDING_DETECTION = 7 * TILE
_REVEALED_BY_FIRING = 48  # frames


def _sight(unit: Unit) -> int:
    unfinished = not unit.completed and not (unit.earlier and unit.earlier.spec.building)
    return min(unit.spec.sight, _UNFINISHED_SIGHT) if unfinished else unit.spec.sight


def _detectors(side: Side) -> list[Unit]:
    return [unit for unit in side.units.values() if unit.spec.detector and unit.completed]


def _is_detected(unit: Unit, detectors: list[Unit]) -> bool:
    return any(
        dist(unit.position, detector.position)
        <= (_BUILDING_DETECTION if detector.spec.building else detector.spec.sight)
        for detector in detectors
    )


class Vision:
    """What the bot sees. A sparring partner has no fog, but needs detectors as the bot does."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._levels = state.map.ground_height // 2  # odd heights are doodads on the level below
        self._view = lru_cache(_KEPT_VIEWS)(self._view_from)
        self.visible: Grid = np.zeros_like(state.map.buildable)
        self.explored: Grid = np.zeros_like(state.map.buildable)

    def update(self) -> None:
        state = self._state
        eyes = {
            (tile_of(unit.position), _sight(unit) // TILE, unit.spec.flyer)
            for unit in state.bot.units.values()
        }
        seen = reduce(or_, starmap(self._view, eyes), 0).to_bytes(ceil(self.visible.size / 8))
        bits = np.unpackbits(np.frombuffer(seen, np.uint8), count=self.visible.size)
        self.visible[:] = bits.reshape(self.visible.shape)
        self.explored |= self.visible

        theirs = _detectors(state.enemy)
        for unit in state.bot.units.values():
            unit.seen = True
            unit.detected = not unit.burrowed or _is_detected(unit, theirs)
        ours = _detectors(state.bot)
        lit = self.visible.tobytes()
        for side in (state.enemy, state.neutral):
            for unit in side.units.values():
                self._look_at(unit, lit, ours)

    def _look_at(self, unit: Unit, lit: bytes, detectors: list[Unit]) -> None:
        spec, height = unit.spec, self.visible.shape[1]
        if spec.building:
            x, y = footprint_tile(unit.position, spec)
            corner = x * height + y
            right, down = (spec.tile_width - 1) * height, spec.tile_height - 1
            tiles = lit[corner] or lit[corner + right] or lit[corner + down]
            seen = bool(tiles or lit[corner + right + down])
        else:
            x, y = tile_of(unit.position)
            seen = bool(lit[x * height + y]) and not unit.indoors
        firing = self._state.frame - unit.fired < _REVEALED_BY_FIRING
        detected = not (spec.cloaked or unit.burrowed) or _is_detected(unit, detectors)
        seen = firing or (seen and (detected or not unit.burrowed))
        if seen != unit.seen or detected != unit.detected:
            unit.seen, unit.detected = seen, detected
            self._state.changed[unit] = None

    def _view_from(self, tile: Tile, radius: int, flying: bool) -> int:
        """The tiles in sight: a disc, less the higher ground in it unless one flies.

        It has a bit for each tile of the map, since numbers are joined faster than arrays.
        """
        (x, y), (width, height) = tile, self.visible.shape
        xs = np.arange(max(x - radius, 0), min(x + radius + 1, width))
        ys = np.arange(max(y - radius, 0), min(y + radius + 1, height))
        area = np.s_[xs[0] : xs[-1] + 1, ys[0] : ys[-1] + 1]
        view: Grid = (xs[:, None] - x) ** 2 + (ys - y) ** 2 <= (radius + 0.5) ** 2
        if not flying:
            view &= self._levels[area] <= self._levels[tile]
        whole = np.zeros_like(self.visible)
        whole[area] = view
        return int.from_bytes(np.packbits(whole).tobytes())

"""Finding room for each piece. The engine refuses a whole map for one unit that does not fit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import dist

import numpy as np

from bot.bwapi.game import Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.moments.model import Landmark, Piece, Pixels
from bot.lab.moments.phrases import unit_name
from bot.lab.moments.scenario import MapUnit
from bot.rules.geometry import TILE, WALK_CELL, center_of, footprint_tile
from bot.userfiles import UserError

_FARTHEST = 16 * TILE  # that a piece is moved to find room
_STEP = 4
_ELBOW_ROOM = TILE  # round a building that is put wherever there is room


class Board:
    """The map's ground and air, to the pixel, with what has been put on it."""

    def __init__(
        self, walkable: Grid, neutrals: Sequence[MapUnit], find: Callable[[Landmark], Pixels]
    ) -> None:
        self._walkable, self._find = walkable, find
        self._ground = ~walkable.repeat(WALK_CELL, 0).repeat(WALK_CELL, 1)
        self._air = np.zeros(self._ground.shape, bool)  # the engine will not stack flyers either
        self._air[:, -TILE:] = True
        self._geysers = [n.place for n in neutrals if n.kind == UnitType.VESPENE_GEYSER]
        self._searches: dict[tuple[int, Pixels], Iterator[Pixels]] = {}
        for neutral in neutrals:
            self._layer(neutral.kind)[_box(neutral.kind, neutral.place)] = True

    def place_all(self, pieces: Sequence[Piece]) -> list[Piece]:
        """In the same order. Buildings are put down first, the largest before the others."""

        def turn(index: int) -> tuple[bool, bool, bool]:
            piece, spec = pieces[index], UNITS[pieces[index].kind]
            return not spec.building, isinstance(piece.place, Landmark), not spec.depot

        places = {
            index: self._place(pieces[index]) for index in sorted(range(len(pieces)), key=turn)
        }
        return [replace(piece, place=places[index]) for index, piece in enumerate(pieces)]

    def _place(self, piece: Piece) -> Pixels:
        spec, (width, height) = UNITS[piece.kind], self._ground.shape
        named = isinstance(piece.place, Landmark)
        x, y = wanted = (
            self._find(piece.place) if isinstance(piece.place, Landmark) else piece.place
        )
        if not (x < width and y < height):
            raise _fault(piece, f"is off the map, which ends at {width - 1},{height - 1}")
        if spec.refinery:
            return self._tap(piece, wanted)
        if not (named or spec.flyer or self._walkable[x // WALK_CELL, y // WALK_CELL]):
            raise _fault(piece, "is on unwalkable ground")
        # Many units at one place go on from where the one before found room.
        search = self._searches.setdefault((piece.kind, wanted), _around(piece.kind, wanted))
        margin = _ELBOW_ROOM * (spec.building and named and not spec.depot)
        for spot in search:
            if self._has_room(piece.kind, spot, margin):
                self._layer(piece.kind)[_box(piece.kind, spot)] = True
                return spot
        raise _fault(piece, f"has no room within {_FARTHEST // TILE} tiles")

    def _layer(self, kind: int) -> Grid:
        return self._air if UNITS[kind].flyer else self._ground

    def _has_room(self, kind: int, spot: Pixels, margin: int) -> bool:
        across, down = box = _box(kind, spot, margin)
        width, height = self._ground.shape
        inside = across.start >= 0 and down.start >= 0
        return (
            inside
            and across.stop <= width
            and down.stop <= height
            and not self._layer(kind)[box].any()
        )

    def _tap(self, piece: Piece, wanted: Pixels) -> Pixels:
        geyser = min(self._geysers, key=lambda place: dist(place, wanted), default=None)
        if geyser is None or dist(geyser, wanted) > _FARTHEST:
            raise _fault(piece, f"has no free geyser within {_FARTHEST // TILE} tiles")
        self._geysers.remove(geyser)
        return geyser


def _box(kind: int, at: Pixels, margin: int = 0) -> tuple[slice, slice]:
    spec, (x, y) = UNITS[kind], at
    return (
        slice(x - spec.left - margin, x + spec.right + 1 + margin),
        slice(y - spec.up - margin, y + spec.down + 1 + margin),
    )


def _around(kind: int, wanted: Pixels) -> Iterator[Pixels]:
    spec, (x, y) = UNITS[kind], wanted
    if spec.building:
        snapped = center_of(footprint_tile(wanted, spec), spec.tile_width, spec.tile_height)
        x, y = map(int, snapped)
    return ((x + dx, y + dy) for dx, dy in _offsets(TILE if spec.building else _STEP))


@cache
def _offsets(step: int) -> list[list[int]]:
    """The nearest first."""
    grid = np.mgrid[-_FARTHEST : _FARTHEST + 1 : step, -_FARTHEST : _FARTHEST + 1 : step]
    offsets = grid.reshape(2, -1).T
    far = np.hypot(*offsets.T)
    nearest: list[list[int]] = offsets[
        far.argsort(kind="stable")[: (far <= _FARTHEST).sum()]
    ].tolist()
    return nearest


def _fault(piece: Piece, fault: str) -> UserError:
    place = piece.place if isinstance(piece.place, str) else "{},{}".format(*piece.place)
    message = f"'{unit_name(piece.kind)} at {place}' {fault}"
    return UserError(piece.line.says(message) if piece.line else message)

"""Shapes drawn over the game for one frame."""

from enum import IntEnum

from bot.bwapi.commands import append
from bot.bwapi.layout import Block

_Point = tuple[float, float]
_TEXT, _BOX, _CIRCLE, _LINE = 1, 2, 4, 7
_SCREEN, _MAP = 1, 2
_DEFAULT_TEXT_SIZE = 1
_MAX_TEXT_BYTES = 1023


class Color(IntEnum):
    """Indexes into the game's palette."""

    RED = 111
    GREEN = 117
    YELLOW = 135
    BLUE = 165
    WHITE = 255


class Canvas:
    def __init__(self, block: Block) -> None:
        self._block = block

    def line(self, start: _Point, end: _Point, color: Color) -> None:
        self._shape(_LINE, _MAP, start, end, color=color)

    def box(self, top_left: _Point, bottom_right: _Point, color: Color) -> None:
        self._shape(_BOX, _MAP, top_left, bottom_right, color=color)

    def circle(self, center: _Point, radius: int, color: Color) -> None:
        self._shape(_CIRCLE, _MAP, center, extras=(radius, 0), color=color)

    def text(self, at: _Point, text: str, *, on_screen: bool = False) -> None:
        raw = text.encode("ascii", "replace")[:_MAX_TEXT_BYTES]
        index = append(self._block, "strings", "stringCount", raw)
        if index is not None:
            space = _SCREEN if on_screen else _MAP
            self._shape(_TEXT, space, at, extras=(index, _DEFAULT_TEXT_SIZE))

    def _shape(
        self,
        kind: int,
        space: int,
        first: _Point,
        second: _Point = (0, 0),
        *,
        extras: tuple[int, int] = (0, 0),
        color: Color = Color.WHITE,
    ) -> None:
        row = (kind, space, *map(int, first), *map(int, second), *extras, color, False)
        append(self._block, "shapes", "shapeCount", row)

"""The ground a practice game is played on, and reading it from a capture of a real game."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Game, Grid
from bot.bwapi.ids import UnitType
from bot.bwapi.layout import GAME_DATA, PROTOCOL_VERSION
from bot.rules.geometry import Point, Tile
from bot.userfiles import UserError


class Resource(NamedTuple):
    type: int
    position: Point
    amount: int


@dataclass(frozen=True, slots=True, eq=False)
class Map:
    name: str
    walkable: Grid  # by walk cell; the other grids are by tile
    buildable: Grid
    ground_height: NDArray[np.int32]
    starts: list[Tile]
    resources: list[Resource]


def load_capture(path: Path) -> Map:
    """The terrain and resources in a zlib-compressed `GameData` block, saved on frame 0."""
    try:
        raw = zlib.decompressobj().decompress(path.read_bytes(), GAME_DATA.itemsize + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except zlib.error as error:
        raise UserError(f"{path}: not a capture (a zlib-compressed GameData block)") from error
    if len(raw) != GAME_DATA.itemsize or int.from_bytes(raw[:4], "little") != PROTOCOL_VERSION:
        raise UserError(f"{path}: not a whole GameData block of BWAPI 4.4.0")
    game = Game(np.ndarray((), GAME_DATA, raw))
    if game.frame != 0 or len(game.start_tiles) < 2:
        raise UserError(f"{path}: not frame 0 of a map with two or more start locations")
    is_resource = np.isin(game.units["type"], (UnitType.MINERAL_FIELD, UnitType.VESPENE_GEYSER))
    rows = game.units[is_resource & game.units["exists"]]
    return Map(
        game.map_name,
        game.walkable.copy(),
        game.buildable.copy(),
        game.ground_height.copy(),
        game.start_tiles,
        [
            Resource(kind, (x, y), amount)
            for kind, x, y, amount in rows[["type", "positionX", "positionY", "resources"]].tolist()
        ],
    )

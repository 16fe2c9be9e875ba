"""Whether a building would wall something in."""

import cc3d
import numpy as np

from bot.bwapi.game import Grid
from bot.production.placement.zoning import rectangle
from bot.rules.geometry import Tile
from bot.world.terrain.bases import fits

ULTRALISK_TILES = 2  # it is 38 x 32 px
MAX_DETOUR_TILES = 7  # a way round that strays farther from the building does not count


class Passages:
    """The open tiles of a piece of the map, as small units and as ultralisks can use them."""

    def __init__(self, open_tiles: Grid) -> None:
        self._spaces = {size: fits(open_tiles, size, size) for size in (ULTRALISK_TILES, 1)}

    def would_cut(self, tile: Tile, width: int, height: int) -> bool:
        """Whether a footprint would leave the ground around it in more than one piece."""
        reach = MAX_DETOUR_TILES
        xs, ys = rectangle(
            (tile[0] - reach, tile[1] - reach), width + 2 * reach, height + 2 * reach
        )
        x, y = tile[0] - xs.start, tile[1] - ys.start
        for size, space in self._spaces.items():
            spill = size - 1
            after = space[xs, ys].copy()
            after[rectangle((x - spill, y - spill), width + spill, height + spill)] = False
            rim = rectangle((x - size, y - size), width + size + 1, height + size + 1)
            parts = cc3d.connected_components(after, connectivity=4)[rim]
            if len(set(parts.ravel().tolist()) - {0}) > 1:
                return True
        return False

    def main_space(self) -> Grid:
        """The top-left tiles at which an ultralisk is in the largest open space."""
        labels = cc3d.connected_components(self._spaces[ULTRALISK_TILES], connectivity=4)
        largest: Grid = labels == 1 + np.bincount(labels.ravel(), minlength=2)[1:].argmax()
        return largest

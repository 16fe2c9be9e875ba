"""Whether a building would wall something in."""

import cc3d
import numpy as np
from numpy.typing import NDArray

from bot.bwapi.game import Grid
from bot.bwapi.tables import UnitSpec
from bot.production.placement.zoning import larva_spot, rectangle
from bot.rules.geometry import Tile
from bot.world.terrain.bases import fits
from bot.world.terrain.ground import region_sizes

ULTRALISK_TILES = 2  # it is 38 x 32 px
MAX_DETOUR_TILES = 7  # a way round that strays farther from the building does not count


class Passages:
    """The open tiles of a piece of the map, as small units and as ultralisks can use them."""

    def __init__(self, open_tiles: Grid, vital: Grid) -> None:
        self._narrow = open_tiles
        self._wide = fits(open_tiles, ULTRALISK_TILES, ULTRALISK_TILES)
        self._vital = vital  # where ultralisks hatch, and the ramps that they leave by

    def would_cut(self, tile: Tile, spec: UnitSpec) -> bool:
        """Whether a building would part the ground around it.

        A dead end may be shut to ultralisks, so long as nothing in it is vital.
        """
        reach, width, height = MAX_DETOUR_TILES, spec.tile_width, spec.tile_height
        near = rectangle((tile[0] - reach, tile[1] - reach), width + 2 * reach, height + 2 * reach)
        x, y = tile[0] - near[0].start, tile[1] - near[1].start
        _, pieces = _pieces_around(self._narrow[near], (x, y), width, height)
        if len(pieces) > 1:
            return True
        spill = ULTRALISK_TILES - 1
        labels, pieces = _pieces_around(
            self._wide[near], (x - spill, y - spill), width + spill, height + spill
        )
        if len(pieces) <= 1:
            return False
        needed = self._vital[near].copy()
        needed[larva_spot((x, y))] |= spec.depot
        needed[[0, -1], :] = needed[:, [0, -1]] = True  # the edges lead on to the rest of the map
        return len(pieces.intersection(labels[needed].tolist())) > 1

    def main_space(self) -> Grid:
        """The top-left tiles at which an ultralisk is in the largest open space."""
        labels = cc3d.connected_components(self._wide, connectivity=4)
        largest: Grid = labels == 1 + region_sizes(labels)[1:].argmax()
        return largest


def _pieces_around(
    space: Grid, tile: Tile, width: int, height: int
) -> tuple[NDArray[np.integer], set[int]]:
    """Label a space with a rectangle taken out, and list the labels along the rectangle's sides."""
    x, y = tile
    rest = space.copy()
    rest[rectangle(tile, width, height)] = False
    labels = cc3d.connected_components(rest, connectivity=4)
    beside = labels[rectangle((x - 1, y), width + 2, height)].ravel().tolist()
    over_and_under = labels[rectangle((x, y - 1), width, height + 2)].ravel().tolist()
    return labels, {*beside, *over_and_under} - {0}

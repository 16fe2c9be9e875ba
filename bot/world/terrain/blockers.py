"""Which neutral units shut a way."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from bot.bwapi.game import Grid
from bot.rules.geometry import Point, Tile
from bot.world.terrain.graph import TileGraph
from bot.world.terrain.neutrals import Neutral
from bot.world.terrain.routes import cheapest_path

BLOCKED_TILE_COST = 20  # tiles of walking that are as bad as each blocker on a tile


def must_remove(
    walkable: Grid, fixed: Sequence[Neutral], removable: Collection[Neutral], a: Tile, b: Tile
) -> list[Neutral]:
    """The neutrals to remove to walk from `a` to `b`, in the order met; empty if none would do."""
    cleared = TileGraph(walkable, fixed)
    if cleared.labels[a] != cleared.labels[b]:
        return []
    cost = np.ones(cleared.nodes.shape, np.float32)
    stacks: dict[Point, list[Neutral]] = defaultdict(list)
    for neutral in removable:
        cost[neutral.tiles()] += BLOCKED_TILE_COST
        stacks[neutral.center].append(neutral)
    path = cheapest_path(cost, a, b, cleared)
    met_at = np.full(cost.shape, len(path))
    met_at[tuple(np.transpose(path))] = np.arange(len(path))
    order = {place: met_at[stack[0].tiles(margin=1)].min() for place, stack in stacks.items()}
    needed = sorted((place for place in stacks if order[place] < len(path)), key=order.__getitem__)
    # The path brushes past more than it needs to. Spare what can be spared, tallest stack first.
    for spared in sorted(needed, key=lambda place: -len(stacks[place])):
        rest = [place for place in needed if place != spared]
        graph = TileGraph(walkable, [*fixed, *(n for n in removable if n.center not in rest)])
        if graph.labels[a] == graph.labels[b]:
            needed = rest
    return [neutral for place in needed for neutral in stacks[place]]

"""What a building is for, and how well each site would serve that."""

from collections.abc import Sequence
from enum import Enum, auto
from math import dist

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType
from bot.production.placement.zoning import COLONIES, Footprint
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.world.terrain import Base

FRONT_OFFSET = 4 * TILE  # from the hatchery's centre to the middle of a line of colonies
COLONY_REACH = 8 * TILE  # its range of 7 tiles, from its centre rather than its edge
SURE_REACH = 7 * TILE  # this near its centre, anything is in range
MAX_SETBACK = 2 * TILE  # a colony farther behind the hatchery does not guard the front

# Weights in a site's cost, beside 1 for each pixel from the ideal spot.
DEPTH_WEIGHT = 0.6  # for colonies ahead of their line or behind it, which fight alone
PACKING_WEIGHT = 0.3  # for distance from the colonies that are there
EXPOSURE_WEIGHT = 0.6  # for standing towards the entrance
BLIND_COST = 50 * TILE  # for a sunken that does not reach the wall's gap
UNCOVERED_COST = 10 * TILE  # for each patch, geyser or hatchery that no spore reaches

Pixels = NDArray[np.float64]


class Style(Enum):
    TECH = auto()  # near the hatchery, away from the entrance
    MACRO = auto()  # one more hatchery, near the minerals
    FRONT = auto()  # a colony between the hatchery and the entrance or threat
    MINERAL_LINE = auto()  # a colony that covers the drones
    WALL = auto()  # a slot of the natural's wall
    CHOKE = auto()  # as near the entrance as creep allows
    SPORE = auto()  # a colony that covers the drones and the overlords over them
    AMONG_DRONES = auto()  # the same, beside the hatchery and a little in their way


def costs(
    centers: Pixels, style: Style, base: Base, front: Point, taken: Sequence[Footprint]
) -> Pixels:
    """How bad each site is for the purpose: infinite where it would not serve at all."""

    def away_from(point: Point) -> Pixels:
        distances: Pixels = np.hypot(*(centers - point).T)
        return distances

    facing = np.subtract(towards(base.center, front, 1), base.center)
    ahead: Pixels = (centers - base.center) @ facing
    nearness = (2 * away_from(base.center) + away_from(base.mineral_line)) / 3
    match style:
        case Style.TECH:
            return nearness + EXPOSURE_WEIGHT * np.maximum(ahead, ahead / 2)
        case Style.MACRO:
            return nearness + EXPOSURE_WEIGHT * np.maximum(ahead, 0) / 2
        case Style.MINERAL_LINE:
            drones, hatchery = away_from(base.mineral_line), away_from(base.center)
            covers = np.maximum(drones, hatchery) <= COLONY_REACH
            return np.where(covers, drones + hatchery / 2, np.inf)
        case Style.SPORE | Style.AMONG_DRONES:
            covers = away_from(base.mineral_line) <= COLONY_REACH  # from behind the patches too
            return np.where(covers, _exposure_to_air(centers, base, taken), np.inf)
        case Style.CHOKE:
            return away_from(front)
        case Style.WALL:
            return np.full(len(centers), np.inf)  # only the wall's own slots will do
        case Style.FRONT:
            post = towards(base.center, front, FRONT_OFFSET)
            colonies = [other.center for other in taken if other.kind in COLONIES]
            pack = centroid([c for c in colonies if dist(c, post) <= FRONT_OFFSET] or [post])
            depth = abs(ahead - FRONT_OFFSET)
            cost = away_from(post) + DEPTH_WEIGHT * depth + PACKING_WEIGHT * away_from(pack)
            covers = (away_from(base.center) <= COLONY_REACH) & (ahead >= -MAX_SETBACK)
            return np.where(covers, cost, np.inf)


def costs_at_a_gap(centers: Pixels, base: Base, gap: Point) -> Pixels:
    """For colonies at a walled front. Room is short, so any that guards the gap or base will do."""
    to_gap, to_hatchery = (np.hypot(*(centers - point).T) for point in (gap, base.center))
    cost = to_gap + to_hatchery / 2 + BLIND_COST * (to_gap > SURE_REACH)
    return np.where(np.minimum(to_gap, to_hatchery) <= COLONY_REACH, cost, np.inf)


def _exposure_to_air(centers: Pixels, base: Base, taken: Sequence[Footprint]) -> Pixels:
    """How far drones and overlords would be from the nearest spore, with one more at each site."""
    resources = [resource.center for resource in (*base.minerals, *base.geysers)]
    wards = np.array([base.center, base.mineral_line, *resources])
    apart = np.linalg.norm(centers[:, None] - wards, axis=2)
    for other in taken:
        # A creep colony may be about to become one.
        if other.kind in (UnitType.SPORE_COLONY, UnitType.CREEP_COLONY):
            apart = np.minimum(apart, np.linalg.norm(wards - other.center, axis=1))
    exposure: Pixels = (apart + UNCOVERED_COST * (apart > SURE_REACH)).sum(axis=1)
    return exposure

"""Where a sparring partner puts its buildings."""

from itertools import product
from math import dist

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS, UnitSpec
from bot.practice.state import State
from bot.rules.geometry import TILE, Point, Tile, center_of, footprint_tile

_DEPOT = UNITS[UnitType.HATCHERY]
_BASE_RADIUS = 10 * TILE
_SEARCH_TILES = 14
_MINERAL_LINE = 6 * TILE  # kept free of buildings, round every patch
_OFFSETS = sorted(
    product(range(-_SEARCH_TILES, _SEARCH_TILES + 1), repeat=2),
    key=lambda offset: dist(offset, (0, 0)),
)


def depot_center(tile: Tile) -> Point:
    return center_of(tile, _DEPOT.tile_width, _DEPOT.tile_height)


def _tiles_round(spec: UnitSpec, point: Point) -> list[Tile]:
    x, y = footprint_tile(point, spec)
    return [(x + dx, y + dy) for dx, dy in _OFFSETS]


def natural_of(state: State, start: Tile) -> Tile:
    """The depot site by the geyser that is the shortest walk from a main, outside it."""
    main = depot_center(start)
    resources = state.map.resources
    geyser = min(
        (
            resource.position
            for resource in resources
            if resource.type == UnitType.VESPENE_GEYSER
            and dist(resource.position, main) > _BASE_RADIUS
        ),
        key=lambda position: state.navigator.walking_distance(main, position),
        default=main,
    )
    field = [
        each.position for each in resources if dist(each.position, geyser) < 1.3 * _BASE_RADIUS
    ]
    sites = sorted(
        _tiles_round(_DEPOT, geyser),
        key=lambda tile: sum(dist(depot_center(tile), position) for position in field),
    )
    return next((tile for tile in sites if state.ground.suits(_DEPOT, tile)), start)


def building_site(state: State, spec: UnitSpec, near: Point) -> Tile | None:
    """The nearest free site on the same level, out of the mineral line."""
    ground, heights = state.ground, state.map.ground_height
    level = heights[int(near[0]) // TILE, int(near[1]) // TILE]
    for tile in _tiles_round(spec, near):
        if not ground.fits(spec, tile):
            continue
        center = center_of(tile, spec.tile_width, spec.tile_height)
        if spec.refinery or (
            heights[tile] == level and not ground.patches_near(center, _MINERAL_LINE)
        ):
            return tile
    return None

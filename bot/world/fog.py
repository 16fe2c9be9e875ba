"""Where an enemy is taken to be, once we look at the place where it was and it is gone."""

from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, tile_of, towards
from bot.world.terrain import Terrain
from bot.world.unit import Unit
from bot.world.units import Units

LOOK_PERIOD = SECOND // 2
FOLLOWED_FOR = 40 * SECOND  # after this it could be anywhere
STEPS_BACK = (2 * TILE, 4 * TILE, 7 * TILE)
SIGHT_MARGIN = 64  # sight is granted by tiles, and late


def look_for_remembered(game: Game, terrain: Terrain, units: Units, enemy_home: Point) -> None:
    """A soldier has most likely drawn back into the nearest fog, where it is still in the way."""
    in_sight = game.visible
    for unit in [u for u in units.enemy.values() if not (u.visible or u.missing)]:
        # A burrowed unit is still there, unless a detector says otherwise.
        if not in_sight[tile_of(unit.pos)] or (unit.burrowed and not _detects(units, unit)):
            continue
        if unit.spec.building or unit.type == UnitType.SPIDER_MINE:
            units.forget(unit)
        elif (
            unit.profile.soldier
            and unit.profile.speed
            and game.frame - unit.last_seen < FOLLOWED_FOR
        ):
            step = towards if unit.flying else terrain.waypoint
            spots = (terrain.clip(step(unit.pos, enemy_home, back)) for back in STEPS_BACK)
            if spot := next((spot for spot in spots if not in_sight[tile_of(spot)]), None):
                unit.pos, unit.burrowed = spot, False
                continue
        unit.missing = True


def _detects(units: Units, unit: Unit) -> bool:
    detectors = units.mine(UnitType.OVERLORD, UnitType.SPORE_COLONY)
    return any(detector.detects(unit, -SIGHT_MARGIN) for detector in detectors)

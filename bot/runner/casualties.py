"""Which of the units that the game destroyed really died."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE
from bot.world.unit import Unit
from bot.world.world import World

_EXTRACTOR_REACH = 2 * TILE


def casualties(world: World) -> list[Unit]:
    """This frame's, of every side."""
    return [unit for unit in world.units.died if not _became_extractor(unit, world)]


def _became_extractor(unit: Unit, world: World) -> bool:
    """The game destroys the drone that starts an extractor."""
    return unit.type == UnitType.DRONE and any(
        site.owner == unit.owner
        and not site.completed
        and dist(site.pos, unit.pos) <= _EXTRACTOR_REACH
        for site in (*world.units.mine(UnitType.EXTRACTOR), *world.units.theirs(UnitType.EXTRACTOR))
    )

"""Which of the units that the game destroyed really died."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE
from bot.world.unit import Unit
from bot.world.units import Units

_EXTRACTOR_REACH = 2 * TILE


def casualties(units: Units) -> list[Unit]:
    """This frame's, of every side."""
    return [unit for unit in units.died if not _became_extractor(unit, units)]


def _became_extractor(unit: Unit, units: Units) -> bool:
    """The game destroys the drone that starts an extractor."""
    return unit.type == UnitType.DRONE and any(
        site.owner == unit.owner
        and not site.completed
        and dist(site.pos, unit.pos) <= _EXTRACTOR_REACH
        for site in (*units.mine(UnitType.EXTRACTOR), *units.theirs(UnitType.EXTRACTOR))
    )

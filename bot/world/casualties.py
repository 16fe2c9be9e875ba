"""Which of the units that the game destroyed really died."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE
from bot.rules.profile import MERGED_FROM
from bot.world.unit import Unit
from bot.world.units import Units

_EXTRACTOR_REACH = 2 * TILE
_MERGE_FRAMES = 2  # the archon may show before the templar's end is told


def casualties(units: Units) -> list[Unit]:
    """This frame's, of every side."""
    return [u for u in units.died if not (_became_extractor(u, units) or _merged(u, units))]


def _merged(unit: Unit, units: Units) -> bool:
    """The game turns one templar into the archon, and destroys the other."""
    return unit.type in MERGED_FROM.values() and any(
        MERGED_FROM[archon.type] == unit.type
        and unit.last_seen - archon.first_seen <= _MERGE_FRAMES
        and dist(archon.pos, unit.pos) <= TILE
        for archon in units.theirs(*MERGED_FROM)
    )


def _became_extractor(unit: Unit, units: Units) -> bool:
    """The game destroys the drone that starts an extractor."""
    return unit.type == UnitType.DRONE and any(
        site.owner == unit.owner
        and not site.completed
        and dist(site.pos, unit.pos) <= _EXTRACTOR_REACH
        for site in (*units.mine(UnitType.EXTRACTOR), *units.theirs(UnitType.EXTRACTOR))
    )

"""Where overlords hide."""

from bot.bwapi.ids import UnitType
from bot.rules.geometry import Point
from bot.world.unit import nearest
from bot.world.world import World


def shelter(world: World, near: Point | None = None) -> Point:
    """The nearest spore; with none, the front if hydralisks wait there, or else the main."""
    territory = world.territory
    if spore := nearest(world.units.mine(UnitType.SPORE_COLONY), near or territory.front.center):
        return spore.pos
    return (territory.front if world.units.mine(UnitType.HYDRALISK) else territory.main).center

"""Where overlords hide."""

from bot.bwapi.ids import UnitType
from bot.rules.geometry import Point
from bot.world.enemy.beliefs import Belief
from bot.world.unit import nearest
from bot.world.world import World


def shelter(world: World, near: Point | None = None) -> Point:
    """The nearest spore; with none, the front if hydralisks can keep flyers off there."""
    territory = world.territory
    if spore := nearest(world.units.mine(UnitType.SPORE_COLONY), near or territory.front.center):
        return spore.pos
    guarded = Belief.AIR in world.enemy.beliefs and world.units.mine(UnitType.HYDRALISK)
    return (territory.front if guarded else territory.main).center

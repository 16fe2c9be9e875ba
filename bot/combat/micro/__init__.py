"""Each kind of unit has an ordered list of small behaviours. The first that acts wins."""

from collections.abc import Mapping

from bot.bwapi.ids import UnitType
from bot.combat.micro import common, hydralisk, lurker, mutalisk
from bot.combat.micro.scene import Battlefield, Behaviour, Scene

__all__ = ["Battlefield", "Scene", "act"]

FIGHT_PERIOD = 4  # frames between one unit's decisions
FLYER_PERIOD = 2
MARCH_PERIOD = 16

BEHAVIOURS: Mapping[int, tuple[Behaviour, ...]] = {
    UnitType.HYDRALISK: hydralisk.BEHAVIOURS,
    UnitType.MUTALISK: mutalisk.BEHAVIOURS,
    UnitType.LURKER: lurker.BEHAVIOURS,
}


def act(scene: Scene) -> None:
    world, aims = scene.world, scene.chase.aims
    period = FIGHT_PERIOD if scene.skirmish.enemies else MARCH_PERIOD
    for unit in scene.skirmish.units:
        if (world.frame + unit.id) % (FLYER_PERIOD if unit.flying and scene.targets else period):
            continue
        if unit.visible and unit.profile.soldier and unit.completed:
            aims.pop(unit.id, None)
            for behaviour in BEHAVIOURS.get(unit.type, common.BEHAVIOURS):
                if behaviour(unit, scene):
                    break

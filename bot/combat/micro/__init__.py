"""Each kind of unit has an ordered list of small behaviours. The first that acts wins."""

from collections.abc import Mapping

from bot.bwapi.ids import UnitType
from bot.combat.chase import Chase
from bot.combat.micro import (
    burrowing,
    common,
    defiler,
    guardian,
    hydralisk,
    lurker,
    mutalisk,
    queen,
    scourge,
    ultralisk,
    zergling,
)
from bot.combat.micro.building_sites import make_room
from bot.combat.micro.scene import Battlefield, Behaviour, Scene
from bot.combat.targeting import Targets
from bot.world.unit import Unit

__all__ = ["BEHAVIOURS", "PLAIN", "QUICK_PERIOD", "Battlefield", "Scene", "act"]

FIGHT_PERIOD = 4  # frames between one unit's decisions
QUICK_PERIOD = 2  # for mutalisks, scourge and chasers, whose blows must be timed
MARCH_PERIOD = 16
_FLOCKING = frozenset({UnitType.MUTALISK, UnitType.SCOURGE})

BEHAVIOURS: Mapping[int, tuple[Behaviour, ...]] = {
    UnitType.ZERGLING: (make_room, defiler.be_eaten, burrowing.lie_low, *zergling.BEHAVIOURS),
    UnitType.HYDRALISK: (make_room, *hydralisk.BEHAVIOURS),
    UnitType.MUTALISK: mutalisk.BEHAVIOURS,
    UnitType.LURKER: (make_room, *lurker.BEHAVIOURS),
    UnitType.SCOURGE: scourge.BEHAVIOURS,
    UnitType.ULTRALISK: (make_room, *ultralisk.BEHAVIOURS),
    UnitType.GUARDIAN: guardian.BEHAVIOURS,
    UnitType.DEVOURER: guardian.BEHAVIOURS,
    UnitType.DEFILER: defiler.BEHAVIOURS,
    UnitType.QUEEN: queen.BEHAVIOURS,
}

PLAIN: Mapping[int, tuple[Behaviour, ...]] = {
    **dict.fromkeys(BEHAVIOURS, (common.retreat, common.attack_move)),
    UnitType.LURKER: (lurker.strike, common.retreat, lurker.dig_in, common.advance),
}
"""With the micro off. On a bare attack-move a lurker would never fire."""


def _turn(unit: Unit, frame: int, chase: Chase, targets: Targets | None) -> int:
    """The frames since it was last a unit's turn to decide."""
    if not targets:
        # Nearly all at once, or those who set off first would walk into the rest.
        return (frame + unit.id % FIGHT_PERIOD) % MARCH_PERIOD
    if unit.type in _FLOCKING:
        return frame % QUICK_PERIOD  # all at once, or the flock would come apart
    if unit in targets.rear:
        return (frame + unit.id) % MARCH_PERIOD
    return (frame + unit.id) % (QUICK_PERIOD if unit.id in chase.aims else FIGHT_PERIOD)


def act(scene: Scene, behaviours: Mapping[int, tuple[Behaviour, ...]] = BEHAVIOURS) -> None:
    frame, elapsed = scene.world.frame, scene.world.elapsed
    chase, targets = scene.chase, scene.targets
    due = [unit for unit in scene.skirmish.units if _turn(unit, frame, chase, targets) < elapsed]
    for unit in due:
        if unit.visible and unit.profile.soldier and unit.completed and not unit.disabled:
            chase.aims.pop(unit.id, None)
            for behaviour in behaviours.get(unit.type, common.BEHAVIOURS):
                if behaviour(unit, scene):
                    scene.field.doing[unit.id] = behaviour.__name__
                    break

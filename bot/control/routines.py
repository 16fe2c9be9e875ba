"""Short runs of orders that must land on set frames."""

from math import copysign
from typing import NamedTuple

from bot.bwapi.commands import NO_TARGET
from bot.bwapi.ids import Action
from bot.rules.geometry import Point, ahead_and_aside, step_on
from bot.world.unit import Unit

HALT_FRAMES = 2  # a stop or a veer must be carried out before the next order lands
VEER = 1.0  # radians; a turn past 45 degrees restarts the walk that a blow has frozen
VEER_STEP = 50
SLIP_FRAMES = 24  # in which a drone turns, and passes one other
NOWHERE = (0, 0)


class Step(NamedTuple):
    delay: int  # at least so many frames from the landing of the first to its own
    action: Action
    target: int = NO_TARGET
    point: Point = NOWHERE


def hit_and_run(target: Unit, then: Point, frames: int) -> list[Step]:
    return [Step(0, Action.ATTACK_UNIT, target.id), Step(frames, Action.MOVE, point=then)]


def stop_and_go(action: Action, point: Point) -> list[Step]:
    """Frees a frozen unit."""
    return [Step(0, Action.STOP), Step(HALT_FRAMES, action, point=point)]


def slip_and_go(patch: Unit, action: Action, point: Point) -> list[Step]:
    """Frees a drone that is shut in: on its way to minerals, it walks through other units."""
    return [Step(0, Action.RIGHT_CLICK_UNIT, patch.id), Step(SLIP_FRAMES, action, point=point)]


def veer_and_move(unit: Unit, point: Point) -> list[Step]:
    """The quickest way to walk on after a blow."""
    side = ahead_and_aside(unit.pos, unit.facing, point)[1]
    aside = step_on(unit.pos, unit.facing + copysign(VEER, side), VEER_STEP)
    return [Step(0, Action.MOVE, point=aside), Step(HALT_FRAMES, Action.MOVE, point=point)]

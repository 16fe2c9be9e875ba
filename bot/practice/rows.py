"""Writes one unit into its row of the `GameData` block."""

import struct
from math import ceil

import numpy as np

from bot.bwapi.ids import Order, Tech, UnitType, Upgrade
from bot.bwapi.layout import GAME_DATA, UNIT, Block, offset_of
from bot.practice.fighting import ATTACK_FRAMES
from bot.practice.state import State
from bot.practice.units import Unit
from bot.rules.recipes import MAX_LARVAE

UNKNOWN_POSITION = (32000, 32064)

_FIELDS = """
    player type positionX positionY angle velocityX velocityY hitPoints shields resources killCount
    groundWeaponCooldown airWeaponCooldown
    buildType tech upgrade remainingBuildTime remainingTrainTime remainingResearchTime
    remainingUpgradeTime
    buildUnit target targetPositionX targetPositionY order orderTarget orderTargetPositionX
    orderTargetPositionY secondaryOrder rallyUnit addon nydusExit powerUp transport carrier hatchery
    exists isAttacking isAttackFrame isBeingGathered isBurrowed carryResourceType isCloaked
    isCompleted isConstructing isDetected isGathering isIdle isInterruptible isInvincible
    isMorphing isMoving isStartingAttack isPowered isVisible
""".split()  # noqa: SIM905

_NO_UNIT = -1
_NO_WORK = (int(UnitType.NONE), int(Tech.NONE), int(Upgrade.NONE), 0, 0, 0, 0)
_UNUSED_LINKS = (int(Order.NOTHING), _NO_UNIT, _NO_UNIT)
_IDLE = frozenset({Order.PLAYER_GUARD, Order.NOTHING, Order.LARVA, Order.BURROWED})
_MORPHING = frozenset({Order.ZERG_UNIT_MORPH, Order.ZERG_BIRTH, Order.INCOMPLETE_BUILDING})
_CONSTRUCTING = _MORPHING | {Order.PLACE_BUILDING}
_GATHERING = frozenset(range(Order.MOVE_TO_GAS, Order.RETURN_MINERALS + 1))

_UNDETECTED = {
    **dict.fromkeys(("hitPoints", "shields", "killCount", "carryResourceType", "isIdle"), 0),
    **dict.fromkeys(("orderTargetPositionX", "targetPositionX"), UNKNOWN_POSITION[0]),
    **dict.fromkeys(("orderTargetPositionY", "targetPositionY"), UNKNOWN_POSITION[1]),
    **dict.fromkeys(("orderTarget", "target"), _NO_UNIT),
    "order": Order.UNKNOWN,
}
_HIDDEN = {
    **_UNDETECTED,
    **dict.fromkeys(("exists", "isVisible", "isDetected", "isCompleted", "isMoving"), 0),
    **dict.fromkeys(("velocityX", "velocityY", "groundWeaponCooldown", "airWeaponCooldown"), 0),
    "type": UnitType.UNKNOWN,
    "positionX": UNKNOWN_POSITION[0],
    "positionY": UNKNOWN_POSITION[1],
}


def _row_format() -> struct.Struct:
    """`_FIELDS` at their offsets, with zeros between. Of `isVisible` it has the bot's entry."""
    layout, end = "<", 0
    for name in _FIELDS:
        kind = UNIT[name].base
        layout += f"{offset_of(UNIT, name) - end}x" + {"i": "i", "f": "d", "b": "?"}[kind.kind]
        end = offset_of(UNIT, name) + kind.itemsize
    return struct.Struct(layout)


def _work(unit: Unit, frame: int) -> tuple[int, ...]:
    """The fields from `buildType` to `remainingUpgradeTime`, which only the owner can read."""
    build, tech, upgrade = _NO_WORK[:3]
    building = researching = upgrading = 0
    recipe, left = unit.making, max(unit.due - frame, 0)
    if recipe is not None:
        if recipe.tech is not None:
            tech, researching = recipe.tech, left
        elif recipe.upgrade is not None:
            upgrade, upgrading = recipe.upgrade, left
        elif recipe.unit is not None and unit.order in _CONSTRUCTING:
            build, building = recipe.unit, 0 if unit.completed else left
    next_larva = unit.larva_timer if len(unit.larvae) < MAX_LARVAE else 0
    return build, tech, upgrade, building, next_larva, researching, upgrading


class UnitRows:
    """One `struct` call a row is several times quicker than setting its fields through numpy."""

    def __init__(self, block: Block, state: State) -> None:
        self._state = state
        self._rows = block["units"]
        self._bytes = block.reshape(1).view(np.uint8).data
        self._first = offset_of(GAME_DATA, "units")
        self._pack = _row_format().pack_into

    def show(self, unit: Unit) -> None:
        frame, spec, order, target = self._state.frame, unit.spec, unit.order, unit.target
        ours = unit.side is self._state.bot
        x, y = unit.position
        heading = unit.destination or unit.position
        known = target is not None and target.alive
        target_id = target.id if target and known else _NO_UNIT
        cooldown = unit.reloaded - frame if unit.reloaded > frame else 0
        swinging = frame - unit.fired < ATTACK_FRAMES
        self._pack(
            self._bytes,
            self._first + unit.id * UNIT.itemsize,
            unit.side.id,
            spec.id,
            int(x),
            int(y),
            unit.angle,
            *unit.velocity,
            ceil(unit.hp),
            ceil(unit.shields),
            unit.resources,
            unit.kills,
            cooldown,
            cooldown,
            *(_work(unit, frame) if ours and (unit.making or spec.depot) else _NO_WORK),
            _NO_UNIT,
            target_id,
            int(heading[0]),
            int(heading[1]),
            order,
            target_id,
            int(unit.goal[0]),
            int(unit.goal[1]),
            *_UNUSED_LINKS,
            unit.exit.id if unit.exit else _NO_UNIT,
            _NO_UNIT,
            unit.carrier.id if unit.carrier else _NO_UNIT,
            _NO_UNIT,
            unit.hatchery.id if unit.hatchery else _NO_UNIT,
            True,
            known and cooldown,
            swinging,
            unit.harvester,
            unit.burrowed,
            unit.carrying,
            spec.cloaked,
            unit.completed,
            order in _CONSTRUCTING,
            ours or (unit.seen and unit.detected),
            order in _GATHERING,
            order in _IDLE,
            unit.interruptible,
            spec.invincible,
            order in _MORPHING,
            unit.speed,
            unit.fired == frame,
            True,
            ours or unit.seen,
        )
        if not (ours or unit.detected):
            self._overwrite(unit, _UNDETECTED)

    def hide(self, unit: Unit) -> None:
        self._overwrite(unit, {**_HIDDEN, "player": self._state.neutral.id})

    def bury(self, unit: Unit) -> None:
        """A dead unit's last figures stay readable."""
        self._overwrite(unit, {"exists": False})

    def _overwrite(self, unit: Unit, values: dict[str, int]) -> None:
        row = self._rows[unit.id]
        for name, value in values.items():
            row[name] = value

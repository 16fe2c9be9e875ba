"""Writing commands into the `GameData` block."""

from typing import NamedTuple

from bot.bwapi.ids import Action, GameCommand
from bot.bwapi.layout import Block

NO_TARGET = -1
TURN_BYTES = 512  # the buffer in which StarCraft gathers one turn's commands

_AIMED_BYTES = 11  # an order with a target or a place
_COMMAND_BYTES = {
    Action.RIGHT_CLICK_POSITION: 10,
    Action.RIGHT_CLICK_UNIT: 10,
    Action.BUILD: 8,
    Action.TRAIN: 3,
    Action.MORPH: 3,
    Action.UNLOAD: 3,
    Action.RESEARCH: 2,
    Action.UPGRADE: 2,
    Action.HOLD_POSITION: 2,
    Action.STOP: 2,
    Action.RETURN_CARGO: 2,
    Action.BURROW: 2,
    Action.UNBURROW: 2,
    Action.CANCEL_CONSTRUCTION: 1,
    Action.CANCEL_MORPH: 1,
    Action.CANCEL_RESEARCH: 1,
    Action.CANCEL_UPGRADE: 1,
}


class UnitCommand(NamedTuple):
    action: Action
    unit: int
    target: int = NO_TARGET
    x: int = 0  # pixels, except for BUILD, which takes a top-left tile
    y: int = 0
    extra: int = 0  # the unit type, upgrade or tech


def bytes_in_turn(action: Action, units: int = 1) -> int:
    """What a command takes of a turn, with the selection that BWAPI puts before it."""
    return 2 + 2 * units + _COMMAND_BYTES.get(action, _AIMED_BYTES)


def append(block: Block, array: str, counter: str, row: object) -> int | None:
    """Add a row to one of the outgoing arrays and return its index, or None if the array is full.

    The server trusts the count, so it must never pass the capacity.
    """
    index = int(block[counter])
    rows = block[array]
    if index >= len(rows):
        return None
    rows[index] = row
    block[counter] = index + 1
    return index


def send_unit_commands(block: Block, commands: list[UnitCommand]) -> None:
    start = int(block["unitCommandCount"])
    rows = block["unitCommands"][start : start + len(commands)]
    rows[:] = commands[: len(rows)]
    block["unitCommandCount"] = start + len(rows)


def send_game_command(block: Block, command: GameCommand, value: int = 0) -> None:
    append(block, "commands", "commandCount", (command, value, 0))

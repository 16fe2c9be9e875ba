"""Writing commands into the `GameData` block."""

from typing import NamedTuple

from bot.bwapi.ids import Action, GameCommand
from bot.bwapi.layout import Block

NO_TARGET = -1


class UnitCommand(NamedTuple):
    action: Action
    unit: int
    target: int = NO_TARGET
    x: int = 0  # pixels, except for BUILD, which takes a top-left tile
    y: int = 0
    extra: int = 0  # the unit type, upgrade or tech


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

"""BWAPI's command optimiser at level 1, which tournament modules turn on.

It holds some of a frame's commands back until the frame ends, and then gives each to all the units
that share it at once.
"""

from bot.bwapi.commands import UnitCommand
from bot.bwapi.ids import Action
from bot.practice.network import Group
from bot.practice.state import State

MAX_SELECTED = 12

_NEVER_HELD = frozenset(
    {
        Action.BUILD,
        Action.RESEARCH,
        Action.UPGRADE,
        Action.ATTACK_MOVE,
        Action.MOVE,
        Action.PATROL,
        Action.RIGHT_CLICK_POSITION,
    }
)


def optimized(state: State, commands: list[UnitCommand]) -> list[Group]:
    """Those that are not held go first. The rest go by their type's number, the newest first."""
    groups: list[Group] = []
    held: list[UnitCommand] = []
    for command in commands:
        if command.action in _NEVER_HELD or state.units[command.unit].spec.building:
            groups.append([command])
        else:
            held.insert(0, _simplified(state, command))
    alike: dict[tuple[int, int, int], Group] = {}
    for command in sorted(held, key=lambda command: command.action):
        alike.setdefault((command.action, command.target, command.extra), []).append(command)
    for group in alike.values():
        groups += [group[at : at + MAX_SELECTED] for at in range(0, len(group), MAX_SELECTED)]
    return groups


def _simplified(state: State, command: UnitCommand) -> UnitCommand:
    """A right click is a byte shorter."""
    on_enemy = (
        command.action == Action.ATTACK_UNIT and state.units[command.target].side is state.enemy
    )
    if on_enemy or command.action == Action.GATHER:
        return command._replace(action=Action.RIGHT_CLICK_UNIT)
    return command

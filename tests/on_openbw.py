"""Units staged on OpenBW, with both players at the test's command."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot.bwapi.commands import NO_TARGET, UnitCommand, append, send_unit_commands
from bot.lab.gauntlet.plan import load_plan
from bot.world.unit import nearest
from scripts.drills.host import stage
from scripts.drills.scenario import ARENAS, THEM, US, Ground, Placed, Scenario

__all__ = ["ARENAS", "THEM", "US", "Ground", "Placed", "needs_openbw", "staged"]

_SET_ALLIES, _SET_VISION = 15, 16

needs_openbw = pytest.mark.skipif(
    "LURCHER_OPENBW" not in os.environ, reason="LURCHER_OPENBW names no gauntlet"
)


class Stage:
    """`world` is what the bot knows. Each player numbers the units in its own way."""

    def __init__(self, table):
        self._table, self.world = table, table.world
        self._games = {US: table.world.game, THEM: table.their_game}
        self.units = {US: table.world.units, THEM: table.theirs}

    def own(self, player, *kinds):
        """As their owner knows them."""
        return list(self.units[player].mine(*kinds))

    def seen_by(self, player, unit):
        """The other player's unit, as this one knows it."""
        alike = [u for u in self.units[player].visible_enemies if u.type == unit.type]
        return nearest(alike, unit.pos)

    def order(self, unit, action, target=None, at=(0, 0), extra=0):
        """`unit` and `target` are as the owner of `unit` knows them."""
        aim = target.id if target else NO_TARGET
        command = UnitCommand(action, unit.id, aim, *map(int, at), extra)
        send_unit_commands(self._games[unit.owner].block, [command])

    def make_peace(self):
        """Nobody then fires unless told to, and each sees what the other does."""
        for player, other in ((US, THEM), (THEM, US)):
            for command in (_SET_ALLIES, _SET_VISION):
                append(self._games[player].block, "commands", "commandCount", (command, other, 1))

    def play(self, frames, until=lambda: False):
        """The frames until `until` came true, or None if it did not."""
        for played in range(frames):
            if until():
                return played
            self._table.step()
        return None


@contextmanager
def staged(units, upgrades=({}, {}), minerals=0, grounds=()):
    """Both players have every tech."""
    plan = load_plan(Path(os.environ["LURCHER_OPENBW"]))
    with stage(plan, Scenario(units, grounds, upgrades, minerals)) as table:
        yield Stage(table)

"""`python -m bot.lab.moments.script_client SCRIPT PID` plays one game by a script."""

import sys
from contextlib import suppress

from bot.bwapi.commands import send_game_command, send_unit_commands
from bot.bwapi.discovery import connect
from bot.bwapi.game import Game, read_events
from bot.bwapi.ids import EventType, GameCommand
from bot.bwapi.link import Link, LinkClosedError
from bot.bwapi.server import ServerLink
from bot.lab.moments.scripts import PERIOD, SCRIPTS
from bot.world.units import Units

# Unlike shared vision, this leaves high ground and burrowing their worth.
_COMPLETE_MAP_INFORMATION = 0


def play(link: Link, name: str) -> None:
    def happened(kind: EventType) -> bool:
        return any(event.type == kind for event in read_events(link.block))

    while not happened(EventType.MATCH_START):
        link.step()
    send_game_command(link.block, GameCommand.ENABLE_FLAG, _COMPLETE_MAP_INFORMATION)
    game = Game(link.block)
    units, script = Units(game), None
    while not happened(EventType.MATCH_END):
        units.observe(game.frame)
        if units.own and game.frame % PERIOD == 0:
            script = script or SCRIPTS[name](game, units)
            send_unit_commands(link.block, script.commands())
        link.step()
    link.step()  # after which the launcher saves its replay


if __name__ == "__main__":
    with suppress(LinkClosedError):
        play(ServerLink(connect(int(sys.argv[2]))), sys.argv[1])

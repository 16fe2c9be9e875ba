"""A bundle's entry point.

A ladder starts the game a second after the bot, and BWAPI admits no client to a running game. So
this connects with the standard library alone. The server then waits for us in its menu, for as long
as the other imports take.
"""

import sys

from bot.bwapi.connection import Connection, WrongVersionError
from bot.bwapi.discovery import connect


def main() -> None:
    try:
        connection = connect()
    except WrongVersionError as error:
        sys.exit(str(error))
    _play(connection)


def _play(connection: Connection) -> None:
    from contextlib import closing, suppress
    from functools import partial
    from pathlib import Path

    from bot.bwapi.link import LinkClosedError
    from bot.bwapi.server import ServerLink
    from bot.runner.games import play_games
    from bot.settings import load_settings
    from bot.userfiles import UserError

    try:
        with suppress(LinkClosedError, KeyboardInterrupt), closing(ServerLink(connection)) as link:
            data, warn = Path("bwapi-data"), partial(print, file=sys.stderr, flush=True)
            for result in play_games(link, load_settings(), data_dir=data, on_sit_out=warn):
                print(result.json_line(), flush=True)
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

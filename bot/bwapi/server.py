"""The link to a BWAPI server in another process."""

import numpy as np

from bot.bwapi.connection import Connection
from bot.bwapi.layout import GAME_DATA, Block
from bot.bwapi.link import LinkClosedError


class ServerLink:
    """Waits for the server's first frame, so that the block is never read while it is written."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.block: Block = np.ndarray((), GAME_DATA, connection.memory)
        try:
            connection.wait()
        except OSError as error:
            connection.close()
            raise LinkClosedError from error

    def step(self) -> None:
        try:
            self._connection.release()
            self._connection.wait()
        except OSError as error:
            raise LinkClosedError from error

    def close(self) -> None:
        self._connection.close()

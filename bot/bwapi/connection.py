"""A connection to a BWAPI server, whatever the system.

This module, `discovery`, `posix` and `windows` use only the standard library, so that on a ladder
the bot can connect before it has imported anything slow.
"""

from mmap import mmap
from typing import Protocol

PROTOCOL_VERSION = 10003
GAME_DATA_BYTES = 33_017_048
_KNOWN_VERSIONS = {10002: "BWAPI 4.2.0 or 4.3.0", PROTOCOL_VERSION: "BWAPI 4.4.0"}

CLIENT_DONE = 1
FRAME_READY = 2

TABLE_NAME = "bwapi_shared_memory_game_list"
TABLE_ROW = "<I?3xI"  # process id, whether it has a client, when it was last alive
TABLE_BYTES = 8 * 12


class WrongVersionError(Exception):
    def __init__(self, version: int) -> None:
        name = _KNOWN_VERSIONS.get(version, "an unknown BWAPI")
        super().__init__(
            f"The server speaks protocol {version} ({name}); "
            f"Lurcher needs {PROTOCOL_VERSION} ({_KNOWN_VERSIONS[PROTOCOL_VERSION]})."
        )


class NoSuchServerError(Exception):
    """The process that was asked for is not running."""


class Connection(Protocol):
    """Both `wait` and `release` raise `OSError` once the server has gone."""

    memory: mmap

    def wait(self) -> None:
        """Block until the server has written a frame."""

    def release(self) -> None:
        """Let the server read our commands and go on."""

    def close(self) -> None: ...


class Servers(Protocol):
    """Where one system's BWAPI servers are found."""

    def table(self) -> bytes:
        """The game table. Raises `OSError` if there is none."""

    def join(self, pid: int) -> Connection:
        """Raises `OSError` if that process is not, or not yet, serving."""

    def is_running(self, pid: int) -> bool: ...


def check_version(memory: mmap) -> None:
    version = int.from_bytes(memory[:4], "little")
    if version == 0:
        raise ConnectionRefusedError("the server has not filled in its shared memory yet")
    if version != PROTOCOL_VERSION:
        raise WrongVersionError(version)

"""Finding a BWAPI server that has no client yet."""

import struct
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from bot.bwapi.connection import TABLE_ROW, Connection, NoSuchServerError, Servers

if sys.platform == "win32":
    from bot.bwapi.windows import WindowsServers as LocalServers
else:
    from bot.bwapi.posix import PosixServers as LocalServers

# StarCraft admits clients only in its menus, which a ladder passes through in about a second.
_RETRY_SECONDS = 0.02
# A container cannot see its host's processes, so one that seems dead may just be starting.
_GRACE_SECONDS = 1.0


def free_servers(servers: Servers) -> list[int]:
    """Process ids from the game table, the last seen alive first. Some may be long dead."""
    try:
        rows = list(struct.iter_unpack(TABLE_ROW, servers.table()))
    except OSError:
        return []
    rows.sort(key=lambda row: row[2], reverse=True)
    return [pid for pid, has_client, _ in rows if pid and not has_client]


def connect(pid: int | None = None, on_wait: Callable[[], object] = lambda: None) -> Connection:
    """Join that server, or any free one, however long it takes. `on_wait` is called once.

    Raises `NoSuchServerError` if that process is not running, or ends first.
    """
    servers = LocalServers()
    patient_until = time.monotonic() + _GRACE_SECONDS
    waiting = False
    while True:
        for candidate in free_servers(servers) if pid is None else [pid]:
            with suppress(OSError):
                return servers.join(candidate)
        if pid is not None and not servers.is_running(pid):
            if time.monotonic() > patient_until:
                raise NoSuchServerError
        elif not waiting:
            waiting = True
            on_wait()
        time.sleep(_RETRY_SECONDS)

"""Starting one of OpenBW's launchers so that it meets no stranger and leaves nothing behind."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from bot.bwapi.posix import PosixServers
from bot.lab.processes import Child


def openbw_settings(data: Path, players_socket: Path) -> dict[str, str]:
    """For a launcher's environment. Launchers with the same socket play each other."""
    return {
        "OPENBW_MPQ_PATH": str(data),
        "OPENBW_ENABLE_UI": "0",
        "OPENBW_GAME_SPEED": "0",  # whatever speed a bot asks for
        # The default would join any launcher on the machine, and TCP listens to the world.
        "OPENBW_LAN_MODE": "LOCAL",
        "OPENBW_LOCAL_PATH": str(players_socket),
    }


def launch(
    program: Path, folder: Path, env: Mapping[str, str], cleanup: ExitStack, name: str = "launcher"
) -> Child:
    """`cleanup` ends it, and removes its socket and shared memory."""
    child = Child(name, [program], folder, env)
    cleanup.callback(child.reap)
    cleanup.callback(PosixServers().clear_after, child.pid)
    cleanup.callback(child.kill)
    return child

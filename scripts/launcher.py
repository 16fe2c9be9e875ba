"""Starting a client launcher that leaves nothing behind."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from bot.bwapi.posix import PosixServers
from bot.lab.gauntlet.plan import Plan
from bot.lab.processes import Child


def start_launcher(
    plan: Plan, folder: Path, name: str, menu: Mapping[str, str], cleanup: ExitStack
) -> Child:
    env = {
        **os.environ,
        **{f"BWAPI_CONFIG_AUTO_MENU__{key}": value for key, value in menu.items()},
        "OPENBW_MPQ_PATH": str(plan.data),
        "OPENBW_ENABLE_UI": "0",
        "OPENBW_GAME_SPEED": "0",
        "OPENBW_LAN_MODE": "LOCAL",
        "OPENBW_LOCAL_PATH": str(folder / "lan"),
    }
    child = Child(name, [plan.client_launcher], folder, env)
    cleanup.callback(child.reap)
    cleanup.callback(PosixServers().clear_after, child.pid)
    cleanup.callback(child.kill)
    return child

"""Starting a client launcher from its auto-menu's settings."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from bot.lab.gauntlet.plan import Plan
from bot.lab.launcher import launch, openbw_settings
from bot.lab.processes import Child


def start_launcher(
    plan: Plan, folder: Path, name: str, menu: Mapping[str, str], cleanup: ExitStack
) -> Child:
    env = {
        **os.environ,
        **{f"BWAPI_CONFIG_AUTO_MENU__{key}": value for key, value in menu.items()},
        **openbw_settings(plan.data, folder / "lan"),
    }
    return launch(plan.client_launcher, folder, env, cleanup, name)

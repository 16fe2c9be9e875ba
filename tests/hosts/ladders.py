"""The steps by which each ladder takes a ZIP to a running bot, as its own source has them.

Each function is given the ZIP, a folder for the ladder's store of the bot, and a StarCraft folder.
It makes the ladder's checks, fills `bwapi-data`, and returns where the script is started.
"""

import hashlib
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

from bot.lab.bundle import binaries


def _unzip(bundle, folder):
    with zipfile.ZipFile(bundle) as archive:
        archive.extractall(folder)


def _is_bwapi_440(dll):
    return hashlib.md5(dll.read_bytes()).hexdigest() == binaries.BWAPI_MD5


def basil(bundle, home, starcraft):
    """basil-ladder/basil"""
    # Scbw.setupOrUpdateBot
    for name in ("AI", "read", "write"):
        (home / name).mkdir(parents=True)
    with zipfile.ZipFile(bundle) as archive:  # BasilSource.downloadBwapiDLL
        dll = next(name for name in archive.namelist() if Path(name).name.lower() == "bwapi.dll")
        (home / "BWAPI.dll").write_bytes(archive.read(dll))
    _unzip(bundle, home / "AI")
    (home / "bot.json").write_text(json.dumps({"name": "X", "race": "Zerg", "botType": "EXE"}))
    # Scbw.checkBotDirectory, which otherwise disables the bot
    assert sum(path.name.lower().endswith(".exe") for path in (home / "AI").iterdir()) == 1
    return _play_in_sc_docker(home, starcraft)


def sc_docker(bundle, home, starcraft):
    """basil-ladder/sc-docker. The user unpacks the ZIP into a folder of its `bots`."""
    _unzip(bundle, home)
    return _play_in_sc_docker(home, starcraft)


def _play_in_sc_docker(home, starcraft):
    # BotPlayer, in scbw/player.py
    assert all((home / name).exists() for name in ("bot.json", "BWAPI.dll", "AI", "read"))
    entry = json.loads((home / "bot.json").read_text())
    assert entry.keys() == {"name", "race", "botType"}
    assert (entry["race"].upper(), entry["botType"]) == ("ZERG", "EXE")
    assert len([path for path in home.glob("AI/*.exe") if "BWAPI" not in path.name]) == 1
    assert _is_bwapi_440(home / "BWAPI.dll")
    # docker/scripts/play_bot.sh
    for name in ("AI", "read"):
        shutil.copytree(home / name, starcraft / "bwapi-data" / name)
    (starcraft / "bwapi-data/write").mkdir()
    return starcraft  # start_bot, in play_common.sh


def sscait(bundle, home, starcraft):
    """certicky/sscait-tournamentmanager. Its README has the layout that the site makes."""
    _unzip(bundle, home / "AI")
    for name in ("read", "write"):
        (home / name).mkdir()
    (program,) = home.glob("AI/*.exe")
    assert " " not in program.name
    assert _is_bwapi_440(home / "AI/BWAPI.dll")  # ServerClientThread.sendRequiredFiles
    shutil.copytree(home, starcraft / "bwapi-data")  # ServerClientThread.sendBotFiles
    return home.parent  # Client_RunProxyScript stays wherever the manager is


def aiide(bundle, bots, starcraft):
    """davechurchill/StarcraftAITournamentManager. The organiser unpacks into `server/bots`."""
    _unzip(bundle, bots)
    (home,) = bots.iterdir()
    # ServerSettings
    assert all((home / name).is_dir() for name in ("AI", "read", "write"))
    assert (home / "AI" / f"{home.name}.dll").is_file()
    shutil.copytree(home, starcraft / "bwapi-data")  # ServerClientThread, sending BOT_DIR
    return starcraft  # Client_RunProxyScript


LADDERS = {"basil": basil, "sscait": sscait, "aiide": aiide, "sc-docker": sc_docker}


def native_start(starcraft, folder, libraries):
    """What `run_proxy.bat` runs when started in `folder`, as arguments for `subprocess`.

    This Python stands in for the bundle's, and the folders in `libraries` for its wheels. As there,
    nothing else is on the search path.
    """
    ai = starcraft / "bwapi-data/AI"
    *lines, last = (ai / "run_proxy.bat").read_bytes().decode("ascii").strip().split("\r\n")
    for line in lines:
        if change := re.fullmatch(r'cd /d "%~dp0(.*)"', line):
            folder = ai / change[1].replace("\\", "/")
        else:
            assert line.startswith(("@echo off", "rem "))
    program, arguments = re.fullmatch(r'"%~dp0(.+?)" (.*)', last).groups()
    assert (ai / program).is_file()
    (search_path,) = ai.glob("python3*._pth")
    assert search_path.read_text().split()[1:] == [".", "packages"]
    return {
        "args": [sys.executable, "-S", "-P", *arguments.split()],
        "cwd": folder,
        "env": {"PYTHONPATH": ":".join(map(str, [ai, *libraries]))},
    }

"""Stands in for both of OpenBW's launchers. The opponent's name says how the game goes."""

import os
import signal
import sys
import time
from pathlib import Path

LAN = Path(os.environ["OPENBW_LOCAL_PATH"])
MATCH_START, MATCH_END, MATCH_FRAME, UNIT_DISCOVER = 0, 1, 2, 8
MARINE, SCV = 0, 7
HARM_TO_THE_BOT = {"bot-dies": signal.SIGKILL, "bot-hangs": signal.SIGSTOP}


def opponent():
    name = os.environ["BWAPI_CONFIG_AUTO_MENU__CHARACTER_NAME"]
    if name == "stillborn":
        sys.exit("cannot load the module")
    assert Path("bwapi-data/AI/brain.json").exists()
    memory = Path("bwapi-data/read/games")
    Path("bwapi-data/write/games").write_text((memory.read_text() if memory.exists() else "") + "x")
    LAN.with_suffix(".draft").write_text(name)
    LAN.with_suffix(".draft").rename(LAN)
    while not LAN.with_suffix(".over").exists():
        time.sleep(0.02)
    if name != "crashes":
        result = "win" if name in ("desyncs", "wins") else "loss"
        Path(
            os.environ["BWAPI_CONFIG_AUTO_MENU__SAVE_REPLAY"].replace("%GAMERESULT%", result)
        ).touch()
    os.kill(os.getpid(), signal.SIGKILL)  # real ones often crash on their way out, too


def client_launcher():
    from tests.hosts.posix import PosixServer

    script = LAN.read_text()
    server = PosixServer(os.getpid())
    server.accept()
    block = server.block
    block["enemy"] = 1
    block["players"][0]["isEnemy"][1] = True
    block["players"][1]["name"] = script.encode()
    block["units"][0]["player"], block["units"][0]["type"] = 1, SCV if script == "sits" else MARINE
    server.send((MATCH_START, 0), (UNIT_DISCOVER, 0), (MATCH_FRAME, 0))
    block["frameCount"] = 1
    if script in HARM_TO_THE_BOT:
        os.kill(server.client_pid(), HARM_TO_THE_BOT[script])
    server.send((MATCH_FRAME, 0))
    if script == "stalls":
        Path(os.environ["STALL_MARKER"]).touch()
        time.sleep(120)
    LAN.with_suffix(".over").touch()
    if script == "kills-engine":
        os.kill(os.getpid(), signal.SIGKILL)
    block["frameCount"] = 2
    block["players"][1]["leftGame"] = script != "wins"
    server.send((MATCH_FRAME, 0), (MATCH_END, script != "wins"))


if __name__ == "__main__":
    with Path(os.environ["LAUNCHER_PIDS"]).open("a") as pids:
        print(os.getpid(), file=pids)
    opponent() if "BWAPI_CONFIG_AI__AI" in os.environ else client_launcher()

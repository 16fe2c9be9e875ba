"""Stands in for both of OpenBW's launchers. A player's name says how its game goes.

As in OpenBW, the first to start offers the game and the second joins it. They talk through files
beside the players' socket, and a replay is JSON.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

LAN = Path(os.environ["OPENBW_LOCAL_PATH"])
MAP = Path(os.environ["BWAPI_CONFIG_AUTO_MENU__MAP"])
NAME = os.environ.get("BWAPI_CONFIG_AUTO_MENU__CHARACTER_NAME")
MATCH_START, MATCH_END, MATCH_FRAME, UNIT_DISCOVER = 0, 1, 2, 8
MARINE, SCV, COMMAND_CENTER, ALL_UNITS = 0, 7, 106, 229
HARM_TO_THE_BOT = {"bot-dies": signal.SIGKILL, "bot-hangs": signal.SIGSTOP}
HARM_TO_THE_OPPONENT = {"twin-dies": signal.SIGKILL, "twin-hangs": signal.SIGSTOP}
CLAIM_THE_WIN = ("desyncs", "wins", "razed-late", "razes-us", *HARM_TO_THE_BOT)
CRASH = ("crashes", "crashes-unseen", "crashes-unbuilt")
BUILD_NOTHING = ("sits", "crashes-unbuilt")
REPLAY_FRAMES = 30


def publish(path, text):
    draft = path.with_name(f"{path.name}.draft")
    draft.write_text(text)
    draft.rename(path)


def save_replay(won, opponent):
    name = os.environ["BWAPI_CONFIG_AUTO_MENU__SAVE_REPLAY"]
    players = [LAN.with_suffix(".guest").read_text().split("\n")[1], opponent]
    # The identifier is where a real replay has it.
    replay = " " * 10 + json.dumps(["reRS", *players])
    Path(name.replace("%GAMERESULT%", "win" if won else "loss")).write_text(replay)


def await_the_end():
    guest = LAN.with_suffix(".guest")
    while not LAN.with_suffix(".over").exists():
        if guest.exists() and not Path("/proc", guest.read_text().split()[0], "cwd").exists():
            return
        time.sleep(0.02)


def use_the_module():
    assert Path("bwapi-data/AI/brain.json").exists()
    memory = Path("bwapi-data/read/games")
    Path("bwapi-data/write/games").write_text((memory.read_text() if memory.exists() else "") + "x")


def module_that_hosts():
    if NAME == "stillborn":
        sys.exit("cannot load the module")
    load_the_map()
    use_the_module()
    publish(LAN, NAME)
    await_the_end()
    if NAME not in CRASH:
        save_replay(NAME in CLAIM_THE_WIN, NAME)
    os.kill(os.getpid(), signal.SIGKILL)  # real ones often crash on their way out, too


def module_that_joins():
    use_the_module()
    script = LAN.read_text()
    LAN.with_suffix(".over").touch()
    if script != "bot-dies":
        save_replay(script != "wins", script)


def load_the_map():
    if MAP.read_bytes() == b"cut short":
        print("Error: attempt to seek past end")
        sys.exit(0)


def serve(enemy, shown=MARINE):
    from tests.hosts.posix import PosixServer

    server = PosixServer(os.getpid())
    server.accept()
    load_the_map()
    block = server.block
    block["enemy"] = 1
    block["players"][0]["isEnemy"][1] = True
    block["players"][1]["name"] = enemy.encode()
    block["units"][0]["player"], block["units"][0]["type"] = 1, shown
    return server, block


def play_two_frames(server, harm):
    server.send((MATCH_START, 0), (UNIT_DISCOVER, 0), (MATCH_FRAME, 0))
    server.block["frameCount"] = 1
    if harm:
        os.kill(server.client_pid(), harm)
    try:
        answered = server.send((MATCH_FRAME, 0))
    except ConnectionError:
        answered = False
    if not answered:
        time.sleep(120)  # a real launcher plays on without its client
    server.block["frameCount"] = 2


def client_that_hosts():
    server, block = serve("Lurcher")
    publish(LAN, NAME)
    while NAME in HARM_TO_THE_OPPONENT and not LAN.with_suffix(".joined").exists():
        time.sleep(0.02)  # a real game begins only once both players are there
    play_two_frames(server, HARM_TO_THE_OPPONENT.get(NAME))
    LAN.with_suffix(".turn").touch()
    await_the_end()
    block["players"][0]["isDefeated"] = True
    server.send((MATCH_FRAME, 0), (MATCH_END, False))
    save_replay(False, NAME)


def client_that_joins():
    script = LAN.read_text()
    server, block = serve(script, SCV if script in (*BUILD_NOTHING, "crashes-unseen") else MARINE)
    play_two_frames(server, HARM_TO_THE_BOT.get(script))
    LAN.with_suffix(".joined").touch()
    marker = Path(os.environ["STALL_MARKER"])
    stalls = script == "stalls" or (script == "stalls-once" and not marker.exists())
    if stalls:
        marker.touch()
    waits = stalls or script.startswith("twin")
    while waits and host_lives() and not LAN.with_suffix(".turn").exists():
        time.sleep(0.02)
    while script == "endless" and host_lives():
        block["frameCount"] += 100
        server.send((MATCH_FRAME, 0))
    LAN.with_suffix(".over").touch()
    if script == "kills-engine":
        os.kill(os.getpid(), signal.SIGKILL)
    us, them = block["players"][0], block["players"][1]
    us["gatheredMinerals"], us["allUnitCount"][COMMAND_CENTER] = 50, script != "razes-us"
    them["isDefeated"] = script == "razed-late"
    them["leftGame"] = script not in ("wins", "razed-late")
    save_replay(script != "wins", script)
    server.send((MATCH_FRAME, 0), (MATCH_END, script != "wins"))


def host_lives():
    return Path("/proc", LAN.with_suffix(".host").read_text(), "cwd").exists()


def play_the_replay():
    _, *names = json.loads(MAP.read_text())
    server, block = serve(names[1])
    players = block["players"]
    block["replayFrameCount"] = REPLAY_FRAMES
    players["name"][:2] = [name.encode() for name in names]
    players["gatheredMinerals"][:2] = 50
    players["allUnitCount"][:2, [SCV, COMMAND_CENTER, ALL_UNITS]] = 1
    players["allUnitCount"][:2, MARINE] = names[1] not in BUILD_NOTHING
    server.send((MATCH_START, 0), (MATCH_FRAME, 0))
    block["frameCount"] = REPLAY_FRAMES
    loser = int(names[1] not in ("wins", "razes-us", "bot-dies"))
    players["allUnitCount"][loser] = 0
    players["leftGame"][loser] = names[1] not in ("razed-late", "razes-us")
    server.send((MATCH_FRAME, 0))


def main():
    with Path(os.environ["LAUNCHER_PIDS"]).open("a") as pids:
        print(os.getpid(), file=pids)
    module = "BWAPI_CONFIG_AI__AI" in os.environ
    if MAP.suffix == ".rep":
        play_the_replay()
    elif LAN.exists():
        publish(LAN.with_suffix(".guest"), f"{os.getpid()}\n{NAME}")
        module_that_joins() if module else client_that_joins()
    else:
        LAN.with_suffix(".host").write_text(str(os.getpid()))
        module_that_hosts() if module else client_that_hosts()


if __name__ == "__main__":
    main()

"""Plays a ladder's part on Windows: `windows.py COMMAND...` runs the command, which starts the bot,
and serves it one practice game over BWAPI's mapping and pipe. A late client is refused.

It prints one line of JSON. The protocol's names and codes are spelt out, not taken from the client.
"""

import _winapi
import ctypes
import json
import os
import struct
import subprocess
import sys
import time
from mmap import mmap
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import numpy as np

from bot.bwapi.layout import GAME_DATA
from tests.hosts.practice import engine_on, serve

MENU_SECONDS = float(os.environ.get("LURCHER_MENU_SECONDS", 1))
DUPLEX, MESSAGES, NO_WAIT, ALREADY_CONNECTED = 3, 6, 1, 535
MENU_FRAME = 3


def accept(pipe, deadline):
    """By polling, as BWAPI does in its menus."""
    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    while time.perf_counter() < deadline:
        kernel.ConnectNamedPipe(ctypes.c_void_p(pipe), None)
        if ctypes.get_last_error() == ALREADY_CONNECTED:
            _winapi.SetNamedPipeHandleState(pipe, _winapi.PIPE_READMODE_MESSAGE, None, None)
            return True
        time.sleep(0.01)
    return False


def bare_start_seconds():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.perf_counter() - began


def main():
    report = {"bare_start_seconds": bare_start_seconds()}
    pid = os.getpid()
    memory = mmap(-1, GAME_DATA.itemsize, rf"Local\bwapi_shared_memory_{pid}")
    block = np.ndarray((), GAME_DATA, memory)
    block["client_version"] = 10003
    table = mmap(-1, 96, r"Local\bwapi_shared_memory_game_list")
    table[:12] = struct.pack("<I?3xI", pid, False, 1)
    name = rf"\\.\pipe\bwapi_pipe_{pid}"
    pipe = _winapi.CreateNamedPipe(name, DUPLEX, MESSAGES | NO_WAIT, 1, 4096, 4096, 3000, 0)

    def exchange():
        _winapi.WriteFile(pipe, struct.pack("<i", 2))
        return _winapi.ReadFile(pipe, 4)[0] == struct.pack("<i", 1)

    began = time.perf_counter()
    client = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True)
    if not accept(pipe, began + MENU_SECONDS):
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(client.pid)])
        sys.exit("the client was late")
    report["connect_seconds"] = time.perf_counter() - began
    block["events"][0], block["eventCount"] = (MENU_FRAME, 0, 0), 1
    exchange()
    report["ready_seconds"] = time.perf_counter() - began
    serve(engine_on(block), exchange)
    _winapi.CloseHandle(pipe)
    report["output"] = client.communicate()[0]
    report["status"] = client.returncode
    print(json.dumps(report))


if __name__ == "__main__":
    main()

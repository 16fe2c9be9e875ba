"""A stand-in for OpenBW's launcher. The "replay" says what it does after how many frames."""

import os
import signal
import socket
import sys
from mmap import mmap
from pathlib import Path

import numpy as np

from bot.bwapi.connection import FRAME_READY, GAME_DATA_BYTES, PROTOCOL_VERSION
from bot.bwapi.layout import GAME_DATA
from bot.bwapi.posix import PosixServers
from bot.runner.recording import read_recording
from tests.lab.truth.staged import replay_of
from tests.recorded import VERSION_1

PER_FRAME = ("frameCount", "eventCount", "events", "units")


def main():
    ending, frames = Path(os.environ["BWAPI_CONFIG_AUTO_MENU__MAP"]).read_text()[16:].split()
    replay, servers = replay_of(read_recording(VERSION_1)), PosixServers()
    with servers.memory_path(os.getpid()).open("w+b") as file:
        file.truncate(GAME_DATA_BYTES)
        shared = np.ndarray((), GAME_DATA, mmap(file.fileno(), 0))
    shared[...] = replay.block
    shared["client_version"] = PROTOCOL_VERSION
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(servers.socket_path(os.getpid())))
        listener.listen()
        client, _ = listener.accept()
    for block in replay.frames():
        if block["frameCount"] == int(frames):
            if ending == "hang":
                signal.pause()
            print("Error: replay_file_reader: crc32 mismatch")
            sys.exit(1)
        for field in PER_FRAME[:2]:
            shared[field] = block[field]
        for field in PER_FRAME[2:]:
            shared[field][:1000].view(np.uint8)[:] = block[field][:1000].view(np.uint8)
        client.sendall(bytes([FRAME_READY]))
        client.recv(1)


if __name__ == "__main__":
    main()

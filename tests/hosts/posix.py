"""A server that speaks OpenBW's client protocol, in the folders that the environment names."""

import os
import signal
import socket
import struct
import subprocess
import sys
from functools import partial
from mmap import mmap
from pathlib import Path

import numpy as np
import pytest

from bot.bwapi.layout import GAME_DATA

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds; only a failing test waits this long
TABLE = "bwapi_shared_memory_game_list"

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="OpenBW's protocol needs Linux")


class PosixServer:
    def __init__(self, pid=4242, version=10003):
        self.pid = pid
        memory_folder = Path(os.environ["LURCHER_SHM_DIR"])
        self._memory_path = memory_folder / f"bwapi_shared_memory_{pid}"
        self._socket_path = Path(os.environ["LURCHER_SOCKET_DIR"], f"bwapi_socket_{pid}")
        with self._memory_path.open("w+b") as file:
            file.truncate(GAME_DATA.itemsize)
            self.memory = mmap(file.fileno(), 0)
        self.block = np.ndarray((), GAME_DATA, self.memory)
        self.block["client_version"] = version
        with (memory_folder / TABLE).open("ab") as table:
            table.write(struct.pack("<I?3xI", pid, False, 1))
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.settimeout(PATIENCE)
        self._listener.bind(str(self._socket_path))
        self._listener.listen()
        self._client = None

    def accept(self):
        self._client, _ = self._listener.accept()
        self._client.settimeout(PATIENCE)
        self._memory_path.unlink()
        self._socket_path.unlink()

    def client_pid(self):
        return self._client.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED)

    def exchange(self):
        """Hand the frame to the client and wait for it back. False if the client has gone."""
        self._client.sendall(b"\2")
        return self._client.recv(1) == b"\1"

    def send(self, *events):
        for counter in ("commandCount", "unitCommandCount", "shapeCount", "stringCount"):
            self.block[counter] = 0
        for index, (kind, subject) in enumerate(events):
            self.block["events"][index] = (kind, subject, 0)
        self.block["eventCount"] = len(events)
        answered = self.exchange()
        self.block["eventCount"] = 0
        return answered

    def close(self):
        self._listener.close()
        if self._client:
            self._client.close()


def limit_files(size, pid=0):
    """The process's writes then fail as on a full disk, even if it is root's."""
    import resource  # which Windows lacks

    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, size))


def start_lurcher(folder, *arguments):
    paths = os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])
    return subprocess.Popen(
        [sys.executable, "-m", "bot", *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": paths},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job ignores Ctrl-C, and so would its children.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    )

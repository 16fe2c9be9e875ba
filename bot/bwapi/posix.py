"""OpenBW's side of the protocol: POSIX shared memory, and one-byte codes on a Unix socket."""

import os
import socket
import struct
from contextlib import suppress
from mmap import mmap
from pathlib import Path

from bot.bwapi.connection import CLIENT_DONE, FRAME_READY, TABLE_NAME, TABLE_ROW, check_version

_CLIENT_DONE, _FRAME_READY = bytes([CLIENT_DONE]), bytes([FRAME_READY])


class PosixConnection:
    def __init__(self, memory: mmap, channel: socket.socket) -> None:
        self.memory = memory
        self._channel = channel

    def wait(self) -> None:
        while (code := self._channel.recv(1)) != _FRAME_READY:
            if not code:
                raise ConnectionResetError("the server closed its socket")

    def release(self) -> None:
        self._channel.sendall(_CLIENT_DONE)

    def close(self) -> None:
        self._channel.close()


class PosixServers:
    """The environment can move both folders, for a container that mounts the host's elsewhere."""

    def __init__(self) -> None:
        self._memory_folder = Path(os.environ.get("LURCHER_SHM_DIR", "/dev/shm"))
        self._socket_folder = Path(os.environ.get("LURCHER_SOCKET_DIR", "/tmp"))
        self.table_path = self._memory_folder / TABLE_NAME

    def memory_path(self, pid: int) -> Path:
        return self._memory_folder / f"bwapi_shared_memory_{pid}"

    def socket_path(self, pid: int) -> Path:
        return self._socket_folder / f"bwapi_socket_{pid}"

    def table(self) -> bytes:
        return self.table_path.read_bytes()

    def join(self, pid: int) -> PosixConnection:
        # The socket is made last, so once it is there the memory has its size and version.
        self.socket_path(pid).stat()
        # Map first: the server unlinks the memory as it accepts.
        with self.memory_path(pid).open("r+b") as file:
            memory = mmap(file.fileno(), 0)
        check_version(memory)
        channel = socket.socket(socket.AF_UNIX)
        try:
            channel.connect(str(self.socket_path(pid)))
        except OSError:
            channel.close()
            raise
        return PosixConnection(memory, channel)

    def is_running(self, pid: int) -> bool:
        try:
            status = Path(f"/proc/{pid}/stat").read_bytes()
        except OSError:
            return False
        return status.rpartition(b")")[2].split()[0] != b"Z"  # ended, and not yet waited for

    def clear_after(self, pid: int) -> None:
        """Remove what a killed server leaves: its memory, its socket and its row in the table."""
        self.memory_path(pid).unlink(missing_ok=True)
        self.socket_path(pid).unlink(missing_ok=True)
        row_size = struct.calcsize(TABLE_ROW)
        with suppress(FileNotFoundError), self.table_path.open("r+b") as table:
            owners = [row[0] for row in struct.iter_unpack(TABLE_ROW, table.read())]
            if pid in owners:
                table.seek(owners.index(pid) * row_size)
                table.write(bytes(row_size))
                if set(owners) <= {0, pid}:
                    self.table_path.unlink()

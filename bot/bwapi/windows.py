"""StarCraft's side of the protocol: named mappings, and four-byte codes on a message pipe."""

import _winapi
import sys
from io import FileIO
from mmap import mmap

from bot.bwapi.connection import (
    CLIENT_DONE,
    FRAME_READY,
    GAME_DATA_BYTES,
    TABLE_BYTES,
    TABLE_NAME,
    check_version,
)

assert sys.platform == "win32"  # which tells type checkers elsewhere to skip the rest

_CLIENT_DONE, _FRAME_READY = CLIENT_DONE.to_bytes(4, "little"), FRAME_READY.to_bytes(4, "little")


def _open_mapping(name: str, size: int) -> mmap:
    # `mmap` alone would create a missing mapping, and BWAPI does not initialise one that it finds.
    handle = _winapi.OpenFileMapping(_winapi.FILE_MAP_READ, False, f"Local\\{name}")
    try:
        return mmap(-1, size, f"Local\\{name}")
    finally:
        _winapi.CloseHandle(handle)


class WindowsConnection:
    def __init__(self, memory: mmap, pipe: FileIO) -> None:
        self.memory = memory
        self._pipe = pipe

    def wait(self) -> None:
        while (code := self._pipe.read(4)) != _FRAME_READY:
            if not code:
                raise ConnectionResetError("the server closed its pipe")

    def release(self) -> None:
        self._pipe.write(_CLIENT_DONE)

    def close(self) -> None:
        self._pipe.close()


class WindowsServers:
    def table(self) -> bytes:
        with _open_mapping(TABLE_NAME, TABLE_BYTES) as table:
            return table[:]

    def join(self, pid: int) -> WindowsConnection:
        name = f"bwapi_shared_memory_{pid}"
        # The version is read first, as another BWAPI's mapping may be too small for the whole view.
        with _open_mapping(name, 4) as head:
            check_version(head)
        memory = _open_mapping(name, GAME_DATA_BYTES)
        return WindowsConnection(memory, FileIO(f"\\\\.\\pipe\\bwapi_pipe_{pid}", "r+"))

    def is_running(self, pid: int) -> bool:
        try:
            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
        except OSError as error:
            return isinstance(error, PermissionError)  # StarCraft is often run as administrator
        try:
            return _winapi.WaitForSingleObject(process, 0) == _winapi.WAIT_TIMEOUT
        finally:
            _winapi.CloseHandle(process)

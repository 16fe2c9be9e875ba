"""The file under a recording: compressed, bounded, and whole up to its last flush."""

import itertools
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from bot.runner.recording import format as fmt

_FASTEST = 1
_KEPT_FOR_THE_END = 200_000  # the result, and whatever the compressor has yet to give up
_RECORDS_KEPT_FOR_THE_END = 10
_NAME_LENGTH = 60


def create_file(folder: Path, title: str) -> tuple[Path, BinaryIO]:
    """A new file, named for the time and the title. It never replaces another."""
    folder.mkdir(parents=True, exist_ok=True)
    words = "-".join(re.findall("[a-z0-9]+", title.lower()))[:_NAME_LENGTH]
    stem = f"{time.strftime('%Y%m%d-%H%M%S')}-{words}".rstrip("-")
    copies = itertools.count(2)
    path = folder / f"{stem}{fmt.SUFFIX}"
    while True:
        with suppress(FileExistsError):
            return path, path.open("xb")
        path = folder / f"{stem}-{next(copies)}{fmt.SUFFIX}"


class Tape:
    def __init__(self, file: BinaryIO, max_bytes: int) -> None:
        self._file = file
        self._max_bytes = max(max_bytes - _KEPT_FOR_THE_END, max_bytes // 2)
        self._packer = zlib.compressobj(_FASTEST, wbits=fmt.GZIP)
        self._waiting = [fmt.PREAMBLE.pack(fmt.SIGNATURE, fmt.VERSION)]
        self._packed = self._unpacked = self._parsed = self._records = 0

    @property
    def used(self) -> float:
        """The share of its room. It takes no more records at 1."""
        return max(
            self._packed / self._max_bytes,
            self._unpacked / (fmt.MAX_UNPACKED_BYTES - _KEPT_FOR_THE_END),
            self._parsed / (fmt.MAX_PARSED_BYTES - _KEPT_FOR_THE_END),
            self._records / (fmt.MAX_RECORDS - _RECORDS_KEPT_FOR_THE_END),
        )

    def add(self, kind: fmt.Kind, frame: int, payload: bytes) -> None:
        if self.used < 1 or kind is fmt.Kind.RESULT:
            self._waiting += fmt.RECORD.pack(kind, frame, len(payload)), payload
            self._unpacked += fmt.RECORD.size + len(payload)
            self._parsed += len(payload) * (kind in fmt.PARSED)
            self._records += 1

    def flush(self) -> None:
        if self._waiting:
            self._write(zlib.Z_SYNC_FLUSH)

    def close(self) -> None:
        with self._file:
            self._write(zlib.Z_FINISH)

    def _write(self, mode: int) -> None:
        waiting, self._waiting = self._waiting, []
        self._unpacked += len(fmt.sealed(b""))
        self._records += 1
        packed = self._packer.compress(fmt.sealed(b"".join(waiting))) + self._packer.flush(mode)
        self._packed += len(packed)
        self._file.write(packed)
        self._file.flush()

"""From a file to its records, as far as they are sound."""

import zlib
from contextlib import suppress
from pathlib import Path

from bot.runner.recording import format as fmt
from bot.runner.recording.format import Kind, Record
from bot.userfiles import UserError

_PIECE_BYTES = 4096  # packed; it unpacks to 4 MB at most
_FIRST_WITH_CHECKSUMS = 2


class _TooLargeError(Exception):
    pass


def read_records(path: Path) -> tuple[list[Record], bool]:
    """The sound records, without their checksums, and whether damage follows them."""
    with path.open("rb") as file:
        packed = file.read(fmt.MAX_FILE_BYTES + 1)
    version = _version(path, packed)
    try:
        data, broken = _inflate(packed)
        records, unsound = _split(memoryview(data), version >= _FIRST_WITH_CHECKSUMS)
    except _TooLargeError:
        raise UserError(f"{path}: larger than any recording can be.") from None
    return records, broken or unsound


def _version(path: Path, packed: bytes) -> int:
    preamble = b""
    with suppress(zlib.error):
        preamble = zlib.decompressobj(fmt.GZIP).decompress(packed, fmt.PREAMBLE.size)
    if len(preamble) < fmt.PREAMBLE.size or not preamble.startswith(fmt.SIGNATURE):
        raise UserError(f"{path}: not a Lurcher recording (a {fmt.SUFFIX} file).")
    version: int = fmt.PREAMBLE.unpack(preamble)[1]
    if not 1 <= version <= fmt.VERSION:
        raise UserError(f"{path}: a recording of version {version}; this reads 1 to {fmt.VERSION}.")
    return version


def _inflate(packed: bytes) -> tuple[bytearray, bool]:
    """Piece by piece, since zlib gives up the output of a call that fails."""
    if len(packed) > fmt.MAX_FILE_BYTES:
        raise _TooLargeError
    unpacker, data = zlib.decompressobj(fmt.GZIP), bytearray()
    for start in range(0, len(packed), _PIECE_BYTES):
        piece, before = packed[start : start + _PIECE_BYTES], unpacker.copy()
        try:
            data += unpacker.decompress(piece)
        except zlib.error:
            with suppress(zlib.error):
                for index in range(len(piece)):
                    data += before.decompress(piece[index : index + 1])
            return data, True
        if len(data) > fmt.MAX_UNPACKED_BYTES:
            raise _TooLargeError
        if unpacker.eof:
            break
    return data, False


def _split(data: memoryview, checked: bool) -> tuple[list[Record], bool]:
    """A changed byte can unpack to plausible records, so only a checksum vouches for them."""
    records: list[Record] = []
    vouched = checked_bytes = json_bytes = 0
    start, damaged = fmt.PREAMBLE.size, False
    for _ in range(fmt.MAX_RECORDS + 1):
        body = start + fmt.RECORD.size
        if body > len(data):
            break
        kind, frame, length = fmt.RECORD.unpack_from(data, start)
        end = body + length
        damaged = kind not in fmt.KINDS or length > fmt.MAX_RECORD_BYTES
        if damaged or end > len(data):
            break
        if kind == Kind.CHECKSUM:
            damaged = data[body:end] != fmt.checksum(data[checked_bytes:start])
            if damaged:
                break
            vouched, checked_bytes = len(records), end
        else:
            records.append(Record(fmt.KINDS[kind], frame, bytes(data[body:end])))
            json_bytes += length * (kind in fmt.PARSED)
        start = end
    else:
        raise _TooLargeError
    if json_bytes > fmt.MAX_PARSED_BYTES:
        raise _TooLargeError
    return records[:vouched] if checked else records, damaged

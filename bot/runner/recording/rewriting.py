"""Writing a recording again, in today's version and with its truth."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from pydantic_core import to_json

from bot.outputs import write_whole
from bot.runner.recording import format as fmt
from bot.runner.recording.format import Kind, Record
from bot.runner.recording.truth import Truth
from bot.runner.recording.unpacking import read_records
from bot.userfiles import UserError, printable

_LEVEL = 3  # of compression: the higher ones take twice as long to save a twentieth
_CHECKSUM_EVERY_BYTES = 16_000  # which is as much as damage can cost before its own place


def write_truth(path: Path, truth: Truth) -> None:
    """In place of any that it has. Its snapshots are thinned if the file has no room for all."""
    records, damaged = read_records(path)
    if damaged:
        raise UserError(printable(f"{path}: the recording is damaged, so it is left alone."))
    kept = [record for record in records if record.kind not in (Kind.TRUE_UNITS, Kind.TRUTH)]
    summary = {name: getattr(truth, name) for name in fmt.TruthSummary.model_fields}
    closing = Record(Kind.TRUTH, truth.snapshots[-1].frame, to_json(summary))
    units = [Record(Kind.TRUE_UNITS, shot.frame, shot.table.tobytes()) for shot in truth.snapshots]
    while (packed := pack([*kept, *units, closing])) is None:
        if len(units) == 1:
            raise UserError(printable(f"{path}: the recording has no room left for the truth."))
        units = units[::2]
    write_whole(path, packed)


def pack(records: list[Record]) -> bytes | None:
    """A whole file, or None if it would pass a limit."""
    runs = list(_sealed_runs(records))
    if (
        len(records) + len(runs) > fmt.MAX_RECORDS
        or sum(map(len, runs)) > fmt.MAX_UNPACKED_BYTES
        or sum(len(r.payload) for r in records if r.kind in fmt.PARSED) > fmt.MAX_PARSED_BYTES
        or max(len(record.payload) for record in records) > fmt.MAX_RECORD_BYTES
    ):
        return None
    packer = zlib.compressobj(_LEVEL, wbits=fmt.GZIP)
    packed = b"".join([*map(packer.compress, runs), packer.flush()])
    return packed if len(packed) <= fmt.MAX_FILE_BYTES else None


def _sealed_runs(records: list[Record]) -> Iterator[bytes]:
    run = bytearray(fmt.PREAMBLE.pack(fmt.SIGNATURE, fmt.VERSION))
    for kind, frame, payload in records:
        run += fmt.RECORD.pack(kind, frame, len(payload)) + payload
        if len(run) >= _CHECKSUM_EVERY_BYTES or kind is Kind.RESULT:
            yield fmt.sealed(bytes(run))
            run.clear()
    yield fmt.sealed(bytes(run))

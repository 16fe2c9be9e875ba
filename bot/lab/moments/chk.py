"""A map's scenario: the sections of `staredit/scenario.chk`, which the engine loads."""

import hashlib
import struct
import subprocess
import tempfile
from pathlib import Path

from bot.lab.moments.mpq import archive
from bot.userfiles import UserError, printable

Sections = dict[bytes, bytes]

_SCENARIO = "staredit/scenario.chk"
_HEADING = struct.Struct("<4si")
_LISTS = (b"UNIT", b"THG2")


def unpack(map_file: Path) -> bytes:
    with tempfile.TemporaryDirectory(prefix="lurcher-") as folder:
        Path(folder, "map.mpq").symlink_to(map_file.absolute())
        try:
            command = ["smpq", "--extract", "--quiet", "map.mpq", _SCENARIO]
            subprocess.run(command, cwd=folder, capture_output=True, check=False)
        except FileNotFoundError:
            raise UserError("Unpacking a map needs the smpq program: apt install smpq") from None
        try:
            return Path(folder, _SCENARIO).read_bytes()
        except FileNotFoundError:
            raise UserError(printable(f"{map_file}: not a map, or a damaged one.")) from None


def pack(scenario: bytes) -> bytes:
    return archive(_SCENARIO.replace("/", "\\"), scenario)


def map_hash(scenario: bytes) -> str:
    """As OpenBW gives it to bots, which file their analyses of maps under it."""
    return hashlib.sha1(scenario, usedforsecurity=False).hexdigest()


def split(scenario: bytes) -> Sections:
    sections: Sections = {}
    at = 0
    while at + _HEADING.size <= len(scenario):
        name, size = _HEADING.unpack_from(scenario, at)
        at += _HEADING.size
        if not 0 <= size <= len(scenario) - at:
            break
        body, old = scenario[at : at + size], sections.get(name, b"")
        # A repeated list adds to the first. Any other section is written over it.
        sections[name] = old + body if name in _LISTS else body + old[size:]
        at += size
    return sections


def join(sections: Sections) -> bytes:
    return b"".join(_HEADING.pack(name, len(body)) + body for name, body in sections.items())


def title(sections: Sections) -> bytes:
    """What the game calls the map."""
    strings, number = sections.get(b"STR ", b""), _word(sections.get(b"SPRP", b""), 0)
    return strings[_word(strings, 2 * number) :].partition(b"\0")[0] if number else b""


def _word(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 2], "little")

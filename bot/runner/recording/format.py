"""The recording format: a gzip stream of a signature, a version, and then records.

A record is its kind, frame and length, followed by JSON or a packed array.
"""

import struct
import zlib
from collections.abc import Mapping
from enum import IntEnum, IntFlag
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

VERSION = 2
SUFFIX = ".lurch"
SIGNATURE = b"Lurcher recording\n"
PREAMBLE = struct.Struct(f"<{len(SIGNATURE)}sH")
RECORD = struct.Struct("<BII")
GZIP = 31  # zlib's `wbits` for a gzip wrapper

MAX_FILE_BYTES = 16_000_000
MAX_UNPACKED_BYTES = 128_000_000
# Opening takes time for each record and each byte of JSON, however well they pack.
MAX_RECORDS = 150_000
MAX_RECORD_BYTES = 8_000_000
MAX_PARSED_BYTES = 24_000_000
MAX_MAP_TILES = 256


class Kind(IntEnum):
    HEADER = 1
    GROUND = 2  # a byte for each walk cell: twice its height, plus one if it is walkable
    UNITS = 3  # int16, one column after another
    TACTICS = 4  # for the units just before it
    STATUS = 5
    SIGHT = 6  # a bit for each tile that is in sight, then one for each with creep
    DEATH = 7
    EVENT = 8
    RESULT = 9
    # Since version 2:
    CHECKSUM = 10  # of all the bytes since the one before
    STRATEGY = 11
    TRUE_UNITS = 12  # like UNITS
    TRUTH = 13  # after the last TRUE_UNITS


KINDS = {kind.value: kind for kind in Kind}
PARSED = frozenset(
    {Kind.HEADER, Kind.TACTICS, Kind.STATUS, Kind.DEATH, Kind.EVENT, Kind.RESULT, Kind.TRUTH}
)


class Record(NamedTuple):
    kind: Kind
    frame: int
    payload: bytes


def checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")


def sealed(data: bytes) -> bytes:
    """With the record that vouches for it."""
    return data + RECORD.pack(Kind.CHECKSUM, 0, len(checksum(b""))) + checksum(data)


COLUMNS = ("id", "type", "x", "y", "hp", "shields", "order", "target_x", "target_y", "flags")


class Flag(IntFlag):
    COMPLETED = 1
    DETECTED = 2
    BURROWED = 4
    LIFTED = 8
    ENEMY = 16
    REMEMBERED = 32  # out of sight, and shown where the bot took it to be
    MISSING = 64  # remembered, but known to have moved on


class Neutral(NamedTuple):
    id: int
    type: int
    x: int
    y: int


class Header(BaseModel):
    map: str
    opponent: str
    width: int = Field(ge=1, le=MAX_MAP_TILES)
    height: int = Field(ge=1, le=MAX_MAP_TILES)
    start: tuple[int, int]
    bases: list[tuple[int, int]] = Field(min_length=1)
    naturals: list[tuple[tuple[int, int], tuple[int, int]]]  # each start with its natural
    neutrals: list[Neutral]
    player: str | None = None  # whose seat it is, if it was made from a replay and not by the bot


class Verdict(NamedTuple):
    x: int
    y: int
    fight: bool
    edge: float


class Squad(NamedTuple):
    name: str
    stance: str
    goal: tuple[int, int]
    units: list[int]
    verdicts: list[Verdict]


class Aim(NamedTuple):
    unit: int
    x: int
    y: int


class Tactics(NamedTuple):
    squads: list[Squad]
    aims: list[Aim]
    behaviours: Mapping[str, list[int]] = {}  # the units whose last order each gave


class Status(NamedTuple):
    frame: int
    minerals: int
    gas: int
    gathered_minerals: int
    gathered_gas: int
    supply_used: int  # doubled
    supply_total: int
    phase: str
    queue: list[str]


class Death(NamedTuple):
    frame: int
    side: str  # own, enemy or neutral
    id: int
    type: int
    x: int
    y: int
    completed: bool


class PlayerStatus(NamedTuple):
    frame: int
    minerals: int
    gas: int
    gathered_minerals: int
    gathered_gas: int
    supply_used: int  # doubled, and of the player's own race
    supply_total: int


class Birth(NamedTuple):
    """A unit or building first has this type: it is made, or it morphs."""

    frame: int
    side: str
    id: int
    type: int
    x: int
    y: int
    finished: int | None  # the frame; None if it never was


class Research(NamedTuple):
    frame: int  # when it was started
    side: str
    kind: Literal["tech", "upgrade"]
    id: int
    level: int  # 1 for a tech
    finished: int | None


class Energy(NamedTuple):
    frame: int
    id: int
    energy: int


class Deposit(NamedTuple):
    """What is left in a mineral patch or a geyser."""

    frame: int
    x: int
    y: int
    left: int


class TruthSummary(BaseModel):
    """All of the truth but its snapshots."""

    statuses: dict[Literal["own", "enemy"], Annotated[list[PlayerStatus], Field(min_length=1)]] = (
        Field(min_length=2)
    )
    births: list[Birth]
    deaths: list[Death]
    research: list[Research]
    seen_as: dict[int, int]
    # Older recordings lack these.
    energy: list[Energy] = []
    deposits: list[Deposit] = []
    ended: int | None = None

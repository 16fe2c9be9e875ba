"""A drill's map: walled arenas with both armies in place, to be played with its own settings."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from bot.rules.geometry import TILE, Point

from .mpq import archive

US, THEM = 0, 1
COLUMNS, ROWS = 3, 4
ARENA_TILES = (64, 48)
WALL_TILES = 3
GAP_TILES = 4
_WALL, _DIRT, _HIGH_DIRT = 0x00, 0x20, 0x40  # tiles of the badlands
_START_LOCATION = 214
_CORNER = (-24 * TILE, -16.5 * TILE)  # a start location here is out of the way
_UNIT_TYPES, _UPGRADES, _TECHS, _PLAYERS = 228, 61, 44, 12
_HUMAN, _BROOD_WAR = 6, 205
_SETS_ENERGY = 0x8
_ALWAYS, _SET_RESOURCES, _SET_TO, _CURRENT_PLAYER = 22, 26, 7, 13


class Ground(StrEnum):
    OPEN = "open"
    CHOKE = "choke"  # a wall down the middle, with one gap
    UPHILL = "uphill"  # the enemy's half is high ground
    RAMP = "ramp"  # a choke, and our half is high ground


class Arena(NamedTuple):
    """We start in the left half, and the enemy in the right."""

    column: int
    row: int

    @property
    def center(self) -> Point:
        width, height = ARENA_TILES
        return (self.column + 0.5) * width * TILE, (self.row + 0.5) * height * TILE

    def at(self, dx: float, dy: float) -> Point:
        return self.center[0] + dx, self.center[1] + dy

    def holds(self, point: Point) -> bool:
        width, height = ARENA_TILES
        return self == (point[0] // (width * TILE), point[1] // (height * TILE))


ARENAS = tuple(Arena(column, row) for row in range(ROWS) for column in range(COLUMNS))


class Placed(NamedTuple):
    owner: int
    kind: int
    pos: Point
    energy_percent: int = 0


@dataclass(frozen=True)
class Scenario:
    """Both players have every tech, and the upgrades given here."""

    units: Sequence[Placed]
    grounds: Sequence[Ground] = ()  # of the first arenas; the rest are open
    upgrades: Sequence[Mapping[int, int]] = field(default=({}, {}))
    minerals: int = 0  # of each player

    def map_file(self) -> bytes:
        starts = [
            Placed(player, _START_LOCATION, ARENAS[player].at(*_CORNER)) for player in (US, THEM)
        ]
        tiles = self._tiles()
        sections = {
            "VER ": struct.pack("<H", _BROOD_WAR),
            "DIM ": struct.pack("<HH", *tiles.shape),
            "ERA ": bytes(2),
            "OWNR": bytes([_HUMAN, _HUMAN]).ljust(_PLAYERS, b"\0"),
            "SIDE": bytes(_PLAYERS),
            "STR ": struct.pack("<HH", 1, 4) + b"Drill\0",
            "SPRP": struct.pack("<HH", 1, 1),
            "FORC": bytes([1, 2]).ljust(20, b"\0"),
            "MTXM": tiles.T.tobytes(),
            "MASK": b"\xff" * tiles.size,
            # Each of these begins with flags that say "use the defaults", and the rest is unread.
            "UNIx": b"\1" * 4168,
            "UPGx": b"\1" * 794,
            "TECx": b"\1" * 396,
            "PUNI": b"\1" * (_UNIT_TYPES * (2 * _PLAYERS + 1)),
            "PTEx": b"\1" * (_TECHS * (3 * _PLAYERS + 2)),
            "PUPx": self._upgrade_section(),
            "UNIT": b"".join(map(_unit_record, [*starts, *self.units])),
            "UPRP": bytes(1280),
            "COLR": bytes(range(8)),
            "TRIG": _bank_trigger(self.minerals) if self.minerals else b"",
            **dict.fromkeys(("VCOD", "THG2", "MRGN"), b""),
        }
        chk = b"".join(
            struct.pack("<4sI", name.encode(), len(body)) + body for name, body in sections.items()
        )
        return archive(r"staredit\scenario.chk", chk)

    def _tiles(self) -> np.typing.NDArray[np.uint16]:
        width, height = ARENA_TILES
        tiles = np.full((COLUMNS * width, ROWS * height), _WALL, np.uint16)
        for index, (column, row) in enumerate(ARENAS):
            floor = tiles[
                column * width + WALL_TILES : (column + 1) * width - WALL_TILES,
                row * height + WALL_TILES : (row + 1) * height - WALL_TILES,
            ]
            floor[:] = _DIRT
            x, y = floor.shape[0] // 2, floor.shape[1] // 2
            ground = self.grounds[index] if index < len(self.grounds) else Ground.OPEN
            if ground is Ground.UPHILL:
                floor[x:] = _HIGH_DIRT
            elif ground is not Ground.OPEN:
                floor[:x] = _HIGH_DIRT if ground is Ground.RAMP else _DIRT
                floor[x - 1 : x + 1] = _WALL
                floor[x - 1 : x + 1, y - GAP_TILES // 2 : y + GAP_TILES // 2] = _DIRT
        return tiles

    def _upgrade_section(self) -> bytes:
        levels = np.zeros((_PLAYERS, _UPGRADES), np.uint8)
        for player, upgrades in enumerate(self.upgrades):
            levels[player, list(upgrades)] = list(upgrades.values())
        highest = b"\3" * levels.size
        return highest + levels.tobytes() + bytes(2 * _UPGRADES + levels.size)


def _bank_trigger(minerals: int) -> bytes:
    conditions = struct.pack("<15xB304x", _ALWAYS)
    actions = struct.pack("<16xII2xBB2020x", _CURRENT_PLAYER, minerals, _SET_RESOURCES, _SET_TO)
    return conditions + actions + struct.pack("<4x2B26x", 1, 1)


def _unit_record(unit: Placed) -> bytes:
    x, y = map(int, unit.pos)
    return struct.pack(
        "<4xHHH4xHB2xB16x", x, y, unit.kind, _SETS_ENERGY, unit.owner, unit.energy_percent
    )

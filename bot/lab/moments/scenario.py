"""A position as a map with its own settings. The layouts are those of OpenBW's `bwgame.h`."""

import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.moments.chk import Sections
from bot.lab.moments.model import Moment, Piece, Pixels, Side, highest_level

US, THEM = 0, 1
START_LOCATION = 214

_NEUTRAL, _EVERYONE = 11, 17
_UNIT_TYPES, _UPGRADES, _TECHS, _PLAYERS = 228, 61, 44, 12
_HUMAN, _BROOD_WAR = 6, 205
_UNIT = struct.Struct("<4xHHH4xHBBBBI12x")
_SPRITE = struct.Struct("<HHHB2xB")
_SETS_HP, _SETS_SHIELDS, _SETS_ENERGY, _SETS_RESOURCES = 0x2, 0x4, 0x8, 0x10
_ONLY_A_PICTURE = 0x10
_FULL_GEYSER, _USUAL_ENERGY, _UPGRADED_ENERGY = 5000, 200, 250
# Bots find the bases by their patches. Some take one with less than this for an obstacle, and crash
# if they have no main.
_LEAST_PATCH = 500
_ELAPSED_FRAMES, _ALWAYS = 12, 22
_VICTORY, _SET_RESOURCES, _SET_TO, _MINERALS, _GAS = 1, 26, 7, 0, 1
_ENERGY_UPGRADES: dict[str, int] = {
    "Terran_Science_Vessel": 19,
    "Terran_Ghost": 21,
    "Terran_Wraith": 22,
    "Terran_Battlecruiser": 23,
    "Zerg_Queen": 31,
    "Zerg_Defiler": 32,
    "Protoss_High_Templar": 40,
    "Protoss_Arbiter": 44,
    "Protoss_Corsair": 47,
    "Protoss_Dark_Archon": 49,
    "Terran_Medic": 51,
}


class MapUnit(NamedTuple):
    x: int
    y: int
    kind: int
    sets: int = 0  # which of the following count
    owner: int = _NEUTRAL
    hp_percent: int = 0
    shield_percent: int = 0
    energy_percent: int = 0
    resources: int = 0

    @property
    def place(self) -> Pixels:
        return self.x, self.y


def start_locations(real: Sections) -> list[Pixels]:
    return [unit.place for unit in _records(real) if unit.kind == START_LOCATION]


def neutral_units(real: Sections) -> list[MapUnit]:
    """Those that a melee game has, whether the map lists them as units or as sprites."""
    sprites = [
        MapUnit(x, y, kind)
        for kind, x, y, owner, flags in _sprites(real)
        if owner == _NEUTRAL and not flags & _ONLY_A_PICTURE
    ]
    return sprites + [
        unit._replace(owner=_NEUTRAL)
        for unit in _records(real)
        if unit.kind < _UNIT_TYPES and unit.kind != START_LOCATION
        if unit.owner == _NEUTRAL or UNITS[unit.kind].mineral or _is_geyser(unit)
    ]


def standing_neutrals(real: Sections, moment: Moment) -> list[MapUnit]:
    units = []
    for unit in neutral_units(real):
        left = moment.neutrals.get(unit.place, unit.resources)
        if UNITS[unit.kind].mineral and unit.resources >= _LEAST_PATCH:
            left = max(left or 0, _LEAST_PATCH)
        if unit.place not in moment.neutrals:
            units.append(unit)
        elif left is not None:
            units.append(unit._replace(sets=unit.sets | _SETS_RESOURCES, resources=left))
    return units


def scenario(real: Sections, moment: Moment, starts: Sequence[Pixels]) -> Sections:
    """Each piece has to be at pixels where it fits. `starts` begins with ours and then theirs."""
    sides = moment.ours, moment.theirs
    width, height = struct.unpack_from("<HH", real[b"DIM "])
    pictures = (sprite for sprite in _sprites(real) if sprite[-1] & _ONLY_A_PICTURE)
    return {
        b"VER ": struct.pack("<H", _BROOD_WAR),
        **{name: real[name] for name in (b"DIM ", b"ERA ", b"MTXM", b"STR ", b"SPRP")},
        b"OWNR": bytes([_HUMAN, _HUMAN]).ljust(_PLAYERS, b"\0"),
        b"SIDE": bytes(side.race for side in sides).ljust(_PLAYERS, b"\0"),
        b"FORC": bytes([1, 2]).ljust(20, b"\0"),
        b"MASK": b"\xff" * (width * height),
        # Each of these begins with flags that say "use the defaults", and the rest is unread.
        b"UNIx": b"\1" * 4168,
        b"UPGx": b"\1" * 794,
        b"TECx": b"\1" * 396,
        b"PUNI": b"\1" * (_UNIT_TYPES * (2 * _PLAYERS + 1)),
        b"PTEx": _techs(sides),
        b"PUPx": _upgrades(sides),
        b"THG2": b"".join(_SPRITE.pack(*sprite) for sprite in pictures),
        b"UNIT": b"".join(_UNIT.pack(*unit) for unit in _units(real, moment, starts)),
        b"UPRP": bytes(1280),
        b"COLR": bytes(range(8)),
        b"TRIG": _banks(sides) + _trigger(_ELAPSED_FRAMES, moment.length, _action(_VICTORY)),
        b"VCOD": b"",
        b"MRGN": b"",
    }


def _records(real: Sections) -> Iterator[MapUnit]:
    return map(MapUnit._make, _whole(_UNIT, real.get(b"UNIT", b"")))


def _sprites(real: Sections) -> Iterator[tuple[int, ...]]:
    return _whole(_SPRITE, real.get(b"THG2", b""))


def _whole(record: struct.Struct, data: bytes) -> Iterator[tuple[int, ...]]:
    return record.iter_unpack(data[: len(data) - len(data) % record.size])


def _is_geyser(unit: MapUnit) -> bool:
    return unit.kind == UnitType.VESPENE_GEYSER


def _units(real: Sections, moment: Moment, starts: Sequence[Pixels]) -> list[MapUnit]:
    neutrals = standing_neutrals(real, moment)
    gas = {unit.place: unit.resources for unit in neutrals if _is_geyser(unit)}
    owned = [
        _map_unit(piece, owner, side)
        for owner, side in enumerate((moment.ours, moment.theirs))
        for piece in side.pieces
    ]
    tapped = {unit.place for unit in owned if UNITS[unit.kind].refinery}
    # Buildings go first, so that creep is there for larvae, and an add-on finds its building.
    owned.sort(key=lambda unit: (not UNITS[unit.kind].building, UNITS[unit.kind].addon))
    return [
        *(MapUnit(*start, START_LOCATION, owner=owner) for owner, start in enumerate(starts)),
        *(unit for unit in neutrals if not (_is_geyser(unit) and unit.place in tapped)),
        *(
            unit._replace(
                sets=unit.sets | _SETS_RESOURCES, resources=gas.get(unit.place, _FULL_GEYSER)
            )
            if UNITS[unit.kind].refinery
            else unit
            for unit in owned
        ),
    ]


def _map_unit(piece: Piece, owner: int, side: Side) -> MapUnit:
    assert not isinstance(piece.place, str)
    spec = UNITS[piece.kind]
    upgraded = side.upgrades.get(_ENERGY_UPGRADES.get(spec.name, -1))
    parts = (
        (_SETS_HP, piece.hp, spec.hp),
        (_SETS_SHIELDS, piece.shields, spec.shields),
        (_SETS_ENERGY, piece.energy, _UPGRADED_ENERGY if upgraded else _USUAL_ENERGY),
    )
    sets = sum(flag for flag, amount, _ in parts if amount is not None)
    percents = (min(100, round(100 * (amount or 0) / (full or 1))) for _, amount, full in parts)
    return MapUnit(*piece.place, piece.kind, sets, owner, *percents)


def _techs(sides: Sequence[Side]) -> bytes:
    """All may be researched."""
    known = np.zeros((_PLAYERS, _TECHS), np.uint8)
    for player, side in enumerate(sides):
        known[player, [tech for tech in side.techs if tech < _TECHS]] = 1
    return b"\1" * known.size + known.tobytes() + bytes(2 * _TECHS + known.size)


def _upgrades(sides: Sequence[Side]) -> bytes:
    levels = np.zeros((_PLAYERS, _UPGRADES), np.uint8)
    for player, side in enumerate(sides):
        levels[player, list(side.upgrades)] = list(side.upgrades.values())
    highest = bytes(map(highest_level, range(_UPGRADES))) * _PLAYERS
    return highest + levels.tobytes() + bytes(2 * _UPGRADES + levels.size)


def _banks(sides: Sequence[Side]) -> bytes:
    actions = (
        _action(_SET_RESOURCES, player, amount, resource, _SET_TO)
        for player, side in enumerate(sides)
        for resource, amount in ((_MINERALS, side.minerals), (_GAS, side.gas))
    )
    return _trigger(_ALWAYS, 0, b"".join(actions))


def _action(kind: int, player: int = 0, amount: int = 0, subject: int = 0, how: int = 0) -> bytes:
    return struct.pack("<16xIIHBB4x", player, amount, subject, kind, how)


def _trigger(condition: int, at_least: int, actions: bytes) -> bytes:
    conditions = struct.pack("<8xI3xB4x", at_least, condition)
    players = bytes(_EVERYONE) + b"\1"
    return conditions.ljust(320, b"\0") + actions.ljust(2052, b"\0") + players.ljust(28, b"\0")

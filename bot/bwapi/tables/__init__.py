"""Prices, sizes and weapons, as BWAPI 4.4.0 reports them. The figures are in the CSV files."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files

from bot.bwapi.ids import Race, Tech, UnitType, Upgrade


@dataclass(frozen=True, slots=True, eq=False)
class Weapon:
    name: str
    damage: int
    bonus: int  # added to the damage by each level of `upgrade`
    hits: int
    cooldown: int
    damage_type: str  # Normal, Explosive, Concussive or Ignore_Armor
    min_range: int
    range: int
    splash: int
    upgrade: int


@dataclass(frozen=True, slots=True, eq=False)
class UnitSpec:
    id: int
    name: str
    race: Race
    minerals: int
    gas: int
    frames: int
    destroy_score: int  # what its killer scores
    supply: int  # doubled, as everywhere in the code: a zergling is 1, a drone 2
    supply_provided: int
    space: int  # that it takes in a transport; 255 if none can carry it
    space_provided: int
    hp: int
    shields: int
    energy: int
    armor: int
    armor_upgrade: int
    size: str  # Small, Medium or Large
    speed: float
    sight: int
    tile_width: int
    tile_height: int
    left: int  # the bounding box, in pixels from the unit's position
    up: int
    right: int
    down: int
    ground_weapon: Weapon | None
    air_weapon: Weapon | None
    producer: int
    requires: tuple[int, ...]
    building: bool = False
    flyer: bool = False
    worker: bool = False
    depot: bool = False
    detector: bool = False
    organic: bool = False
    mechanical: bool = False
    robotic: bool = False
    needs_creep: bool = False
    spreads_creep: bool = False
    twin: bool = False  # two hatch from one egg
    mineral: bool = False
    refinery: bool = False
    addon: bool = False
    can_lift: bool = False
    can_burrow: bool = False
    invincible: bool = False
    spell: bool = False
    mobile: bool = False
    cloaked: bool = False


@dataclass(frozen=True, slots=True)
class ResearchSpec:
    """One tech, or one level of an upgrade."""

    name: str
    minerals: int
    gas: int
    frames: int
    producer: UnitType  # NONE for an ability that needs no research
    requires: UnitType
    energy: int = 0


_Row = Mapping[str, str]
_UNIT_NUMBERS = (
    "id minerals gas frames supply supply_provided hp shields energy armor armor_upgrade "
    "space space_provided sight tile_width tile_height left up right down producer "
    "destroy_score"
)


def _rows(table: str) -> list[dict[str, str]]:
    text = files(__name__).joinpath(f"{table}.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def _weapon(row: _Row | None, volleys: str) -> Weapon | None:
    if row is None:
        return None
    return Weapon(
        name=row["name"],
        damage=int(row["damage"]),
        bonus=int(row["bonus"]),
        hits=int(row["factor"]) * max(1, int(volleys)),
        cooldown=int(row["cooldown"]),
        damage_type=row["damage_type"],
        min_range=int(row["min_range"]),
        range=int(row["range"]),
        splash=int(row["splash"]),
        upgrade=int(row["upgrade"]),
    )


def _unit(row: _Row, weapons: Mapping[str, _Row]) -> UnitSpec:
    fields = {
        **{name: int(row[name]) for name in _UNIT_NUMBERS.split()},
        **dict.fromkeys(row["flags"].split(), True),
        "name": row["name"],
        "race": Race[row["race"].upper()],
        "size": row["size"],
        "speed": float(row["speed"]),
        "ground_weapon": _weapon(weapons.get(row["ground_weapon"]), row["ground_hits"]),
        "air_weapon": _weapon(weapons.get(row["air_weapon"]), row["air_hits"]),
        "requires": tuple(map(int, row["requires"].split())),
    }
    return UnitSpec(**fields)  # type: ignore[arg-type]


def _units() -> tuple[UnitSpec, ...]:
    weapons = {row["id"]: row for row in _rows("weapons")}
    return tuple(_unit(row, weapons) for row in _rows("units"))


def _research(row: _Row) -> ResearchSpec:
    return ResearchSpec(
        name=row["name"],
        minerals=int(row["minerals"]),
        gas=int(row["gas"]),
        frames=int(row["frames"]),
        producer=UnitType(int(row["producer"])),
        requires=UnitType(int(row["requires"])),
        energy=int(row.get("energy", 0)),
    )


UNITS: tuple[UnitSpec, ...] = _units()
"""Every unit type of every race, indexed by its number."""

UPGRADES: Mapping[tuple[Upgrade, int], ResearchSpec] = {
    (Upgrade(int(row["id"])), int(row["level"])): _research(row) for row in _rows("upgrades")
}
"""Zerg upgrades, by upgrade and level."""

TECHS: Mapping[Tech, ResearchSpec] = {
    Tech(int(row["id"])): _research(row) for row in _rows("techs")
}
"""Zerg techs and spells."""

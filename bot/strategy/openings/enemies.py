"""What players call the enemy's units and buildings."""

import re
from collections.abc import Mapping

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.strategy.openings.vocabulary import ITEMS, plain, plural

_SHORT_NAMES = {
    UnitType.MARINE: "rine",
    UnitType.SIEGE_TANK: "tank",
    UnitType.SCIENCE_VESSEL: "vessel",
    UnitType.BATTLECRUISER: "bc, cruiser, battle cruiser",
    UnitType.VALKYRIE: "valk",
    UnitType.COMMAND_CENTER: "cc, command centre",
    UnitType.COMSAT_STATION: "comsat",
    UnitType.SUPPLY_DEPOT: "depot",
    UnitType.BARRACKS: "rax, barrack",
    UnitType.FACTORY: "fact, fac",
    UnitType.STARPORT: "port",
    UnitType.ENGINEERING_BAY: "ebay, e bay",
    UnitType.ARMORY: "armoury",
    UnitType.MISSILE_TURRET: "turret",
    UnitType.ZEALOT: "lot",
    UnitType.DRAGOON: "goon",
    UnitType.DARK_TEMPLAR: "dt",
    UnitType.HIGH_TEMPLAR: "ht",
    UnitType.CORSAIR: "sair",
    UnitType.OBSERVER: "obs",
    UnitType.GATEWAY: "gate",
    UnitType.PHOTON_CANNON: "cannon",
    UnitType.CYBERNETICS_CORE: "core, cyber core",
    UnitType.CITADEL_OF_ADUN: "citadel",
    UnitType.TEMPLAR_ARCHIVES: "archives",
    UnitType.ROBOTICS_FACILITY: "robo, robotics",
    UnitType.ROBOTICS_SUPPORT_BAY: "support bay",
}
_AMMUNITION = (UnitType.NUCLEAR_MISSILE, UnitType.INTERCEPTOR, UnitType.SCARAB)
_MERGED = (UnitType.ARCHON, UnitType.DARK_ARCHON)  # which cost nothing


def _names() -> dict[str, UnitType]:
    names = {
        plain(kind.name): kind
        for kind in UnitType
        if kind in _MERGED
        or (
            UNITS[kind].race in (Race.TERRAN, Race.PROTOSS)
            and UNITS[kind].minerals > 1
            and kind not in (*_AMMUNITION, UnitType.SIEGED_TANK)
        )
    }
    for kind, shorts in _SHORT_NAMES.items():
        names |= dict.fromkeys(shorts.split(", "), kind)
    ours = {name: r.unit for name, r in ITEMS.items() if r.unit is not None}
    return names | {name: kind for name, kind in ours.items() if name not in ("worker", "gas")}


ENEMIES: Mapping[str, UnitType] = _names()
_PLURALS = {plural(name): kind for name, kind in ENEMIES.items()}


def find_enemy(name: str) -> UnitType | None:
    name = re.sub("^(terran|protoss|zerg) ", "", name)
    return ENEMIES.get(name, _PLURALS.get(name))

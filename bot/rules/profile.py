"""How a type of unit fights, given its owner's upgrades."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS, UnitSpec, Weapon
from bot.rules import damage


@dataclass(frozen=True, slots=True, eq=False)
class Attack:
    weapon: Weapon
    damage: int
    hits: int
    cooldown: int
    range: int


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    spec: UnitSpec
    speed: float
    armor: int
    ground: Attack | None
    air: Attack | None
    reach: int  # the longer of the two ranges
    radius: float
    value: float  # minerals and gas, with whatever it was made from
    armed: bool
    soldier: bool  # part of an army: neither a worker, a building nor ammunition


MELEE_RANGE = 32
SUICIDAL = frozenset({UnitType.SCOURGE, UnitType.SPIDER_MINE, UnitType.INFESTED_TERRAN})
AMMUNITION = frozenset({UnitType.INTERCEPTOR, UnitType.SCARAB, UnitType.NUCLEAR_MISSILE})

_SUPPORT = frozenset(
    {
        UnitType.MEDIC,
        UnitType.SCIENCE_VESSEL,
        UnitType.HIGH_TEMPLAR,
        UnitType.DARK_ARCHON,
        UnitType.DEFILER,
        UnitType.QUEEN,
    }
)
_MADE_FROM: Mapping[int, tuple[UnitType, int]] = {
    UnitType.LURKER: (UnitType.HYDRALISK, 1),
    UnitType.GUARDIAN: (UnitType.MUTALISK, 1),
    UnitType.DEVOURER: (UnitType.MUTALISK, 1),
    UnitType.ARCHON: (UnitType.HIGH_TEMPLAR, 2),
    UnitType.DARK_ARCHON: (UnitType.DARK_TEMPLAR, 2),
    UnitType.SUNKEN_COLONY: (UnitType.CREEP_COLONY, 1),
    UnitType.SPORE_COLONY: (UnitType.CREEP_COLONY, 1),
    UnitType.LAIR: (UnitType.HATCHERY, 1),
    UnitType.HIVE: (UnitType.LAIR, 1),
    UnitType.BUNKER: (UnitType.MARINE, 3),
}
# The tables give these no weapon, or mislead: whose weapon it is, and what differs.
_BORROWED: Mapping[int, tuple[UnitType, Mapping[str, int]]] = {
    UnitType.BUNKER: (UnitType.MARINE, {"hits": 4, "range": 192}),
    UnitType.REAVER: (UnitType.SCARAB, {"cooldown": 60, "range": 256}),
    UnitType.CARRIER: (UnitType.INTERCEPTOR, {"hits": 8, "cooldown": 37, "range": 256}),
    UnitType.FIREBAT: (UnitType.FIREBAT, {"hits": 2}),
    UnitType.SPIDER_MINE: (UnitType.SPIDER_MINE, {"range": 96}),
}


def value_of(kind: int) -> float:
    spec = UNITS[kind]
    source, count = _MADE_FROM.get(kind, (kind, 0))
    inherited = count * value_of(source) if count else 0
    return (spec.minerals + spec.gas) / (2 if spec.twin else 1) + inherited


def _attack(kind: int, levels: Sequence[int], *, air: bool) -> Attack | None:
    source, differences = _BORROWED.get(kind, (kind, {}))
    spec = UNITS[source]
    weapon = spec.air_weapon if air else spec.ground_weapon
    if weapon is None or kind in AMMUNITION:
        return None
    attack = Attack(
        weapon,
        damage.weapon_damage(weapon, levels),
        weapon.hits,
        damage.weapon_cooldown(spec, weapon, levels),
        damage.weapon_range(spec, weapon, levels),
    )
    return replace(attack, **differences)  # type: ignore[arg-type]


def profile_of(kind: int, levels: Sequence[int]) -> Profile:
    spec = UNITS[kind]
    ground, air = _attack(kind, levels, air=False), _attack(kind, levels, air=True)
    armed = bool(ground or air)
    civilian = spec.worker or spec.building or kind == UnitType.SPIDER_MINE
    return Profile(
        spec,
        speed=0.0 if spec.building else damage.top_speed(spec, levels),
        armor=damage.armor(spec, levels),
        ground=ground,
        air=air,
        reach=max((attack.range for attack in (ground, air) if attack), default=0),
        radius=(spec.left + spec.right + spec.up + spec.down) / 4,
        value=value_of(kind),
        armed=armed,
        soldier=(armed or kind in _SUPPORT) and not civilian,
    )


def volley_damage(attack: Attack, target: Profile) -> float:
    """Hit points that one attack takes from a target without shields."""
    return attack.hits * damage.hit_damage(attack.damage, attack.weapon, target.spec, target.armor)


def volleys_to_kill(attack: Attack, target: Profile) -> int:
    through_shields = target.spec.shields / (attack.damage * attack.hits)
    return max(1, ceil(through_shields + target.spec.hp / volley_damage(attack, target)))

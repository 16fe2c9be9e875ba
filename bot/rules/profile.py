"""How a type of unit fights, given its owner's upgrades."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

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
    can_miss: bool = False  # it is a shot, which high ground and a swarm turn aside

    @property
    def stopped_by_swarm(self) -> bool:
        """A shell that misses still splashes."""
        return self.can_miss and not self.weapon.splash


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    spec: UnitSpec
    speed: float
    armor: int
    shield_armor: int
    ground: Attack | None
    air: Attack | None
    reach: int  # the longer of the two ranges
    storms: bool
    detection: int  # how far it detects; 0 if it does not
    radius: float
    value: float  # minerals and gas, with whatever it was made from
    armed: bool
    soldier: bool  # part of an army: neither a worker, a building nor ammunition


MELEE_RANGE = 32
STORM_RANGE = 288
STORM_RATE = 14 / 8  # damage a frame to each unit under it. Buildings take none.
LURKER_BURROW_FRAMES = 45  # from the order until it can fire
LURKER_UNBURROW_FRAMES = 19
SUICIDAL = frozenset({UnitType.SCOURGE, UnitType.SPIDER_MINE, UnitType.INFESTED_TERRAN})
AMMUNITION = frozenset({UnitType.INTERCEPTOR, UnitType.SCARAB, UnitType.NUCLEAR_MISSILE})
MERGED_FROM: Mapping[int, UnitType] = {
    UnitType.ARCHON: UnitType.HIGH_TEMPLAR,
    UnitType.DARK_ARCHON: UnitType.DARK_TEMPLAR,
}

_BUILDING_DETECTION = 224  # whatever its sight
_MOST_ACID_SPORES = 9
_MOST_VOLLEYS = 1000  # for a target that heals as fast as it is hurt
_NEVER_MISS = frozenset({UnitType.LURKER, UnitType.REAVER, UnitType.SPIDER_MINE})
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
    **{archon: (templar, 2) for archon, templar in MERGED_FROM.items()},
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
    attack = replace(attack, **differences)  # type: ignore[arg-type]
    # A worker's blow is a shot to the engine, however short its range.
    shot = spec.worker or (attack.range > MELEE_RANGE and kind not in _NEVER_MISS)
    return replace(attack, can_miss=shot and not air)


def profile_of(kind: int, levels: Sequence[int]) -> Profile:
    spec = UNITS[kind]
    ground, air = _attack(kind, levels, air=False), _attack(kind, levels, air=True)
    armed = bool(ground or air)
    civilian = spec.worker or spec.building or kind == UnitType.SPIDER_MINE
    return Profile(
        spec,
        speed=0.0 if spec.building else damage.top_speed(spec, levels),
        armor=damage.armor(spec, levels),
        shield_armor=damage.shield_armor(levels),
        ground=ground,
        air=air,
        reach=max((attack.range for attack in (ground, air) if attack), default=0),
        storms=kind == UnitType.HIGH_TEMPLAR,
        detection=spec.detector * (_BUILDING_DETECTION if spec.building else spec.sight),
        radius=(spec.left + spec.right + spec.up + spec.down) / 4,
        value=value_of(kind),
        armed=armed,
        soldier=(armed or kind in _SUPPORT) and not civilian,
    )


def _volley(
    attack: Attack, target: Profile, shields: float, acid_spores: int = 0
) -> tuple[float, float]:
    """The hit points that one attack takes, and the shields that it leaves."""
    wounds, blow = 0.0, attack.damage + acid_spores
    for _ in range(attack.hits):
        wound, absorbed = damage.hit_damage(
            blow, attack.weapon, target.spec, target.armor, shields, target.shield_armor
        )
        wounds, shields = wounds + wound, shields - absorbed
    return wounds, shields


@lru_cache(maxsize=8192)
def volley_damage(attack: Attack, target: Profile, shields: float = 0) -> float:
    """What one attack takes, in hit points and shields, from a target with these shields."""
    wounds, left = _volley(attack, target, shields)
    return wounds + shields - left


def volleys_to_kill(attack: Attack, target: Profile) -> int:
    """From full health, by one attacker that never pauses. The target heals between them."""
    spec = target.spec
    hp, shields = float(spec.hp), float(spec.shields)
    pause = attack.cooldown + sum(damage.COOLDOWN_JITTER) / 2
    mends, recharges = damage.healing(spec) * pause, damage.SHIELD_HEALING * pause
    acid = attack.weapon is UNITS[UnitType.DEVOURER].air_weapon and not spec.building
    for fired in range(_MOST_VOLLEYS):
        wounds, shields = _volley(attack, target, shields, min(fired, _MOST_ACID_SPORES) * acid)
        if wounds >= hp:
            return fired + 1
        hp, shields = min(hp - wounds + mends, spec.hp), min(shields + recharges, spec.shields)
    return _MOST_VOLLEYS

"""Damage, range and speed, with upgrades. `levels` is a player's level of each upgrade."""

from collections.abc import Sequence

from bot.bwapi.ids import Race, UnitType, Upgrade
from bot.bwapi.tables import UnitSpec, Weapon

MIN_DAMAGE = 0.5
SHIELD_HEALING = 7 / 256  # a frame
COOLDOWN_JITTER = (-1, 2)  # frames that the engine's dice add to each cooldown
UPHILL_HIT_CHANCE = 136 / 256

_ZERG_HEALING = 4 / 256

_SHARE_BY_SIZE = {
    ("Explosive", "Small"): 0.5,
    ("Explosive", "Medium"): 0.75,
    ("Concussive", "Medium"): 0.5,
    ("Concussive", "Large"): 0.25,
}
_RANGE_UPGRADES: dict[int, tuple[int, int]] = {
    UnitType.MARINE: (Upgrade.U_238_SHELLS, 32),
    UnitType.HYDRALISK: (Upgrade.GROOVED_SPINES, 32),
    UnitType.DRAGOON: (Upgrade.SINGULARITY_CHARGE, 64),
}
_GOLIATH_AIR_RANGE_BONUS = 96
_SPEED_UPGRADES: dict[int, int] = {
    UnitType.ZERGLING: Upgrade.METABOLIC_BOOST,
    UnitType.HYDRALISK: Upgrade.MUSCULAR_AUGMENTS,
    UnitType.OVERLORD: Upgrade.PNEUMATIZED_CARAPACE,
    UnitType.ULTRALISK: Upgrade.ANABOLIC_SYNTHESIS,
    UnitType.VULTURE: Upgrade.ION_THRUSTERS,
    UnitType.ZEALOT: Upgrade.LEG_ENHANCEMENTS,
}
_SPEED_FACTOR = 1.5
_MIN_UPGRADED_SPEED = 853 / 256
_CHITIN_ARMOR = 2
_ADRENAL_COOLDOWN = 6


def size_share(weapon: Weapon, target: UnitSpec) -> float:
    """The share of a weapon's damage that a target of this size takes. Shields take all of it."""
    return _SHARE_BY_SIZE.get((weapon.damage_type, target.size), 1.0)


def weapon_damage(weapon: Weapon, levels: Sequence[int]) -> int:
    """One hit, before armour."""
    return weapon.damage + (weapon.bonus * levels[weapon.upgrade] if weapon.bonus else 0)


def armor(spec: UnitSpec, levels: Sequence[int]) -> int:
    plated = spec.id == UnitType.ULTRALISK and levels[Upgrade.CHITINOUS_PLATING]
    return spec.armor + levels[spec.armor_upgrade] + (_CHITIN_ARMOR if plated else 0)


def shield_armor(levels: Sequence[int]) -> int:
    return levels[Upgrade.PLASMA_SHIELDS]


def hit_damage(
    damage: float,
    weapon: Weapon,
    target: UnitSpec,
    target_armor: int,
    shields: float = 0,
    target_shield_armor: int = 0,
) -> tuple[float, float]:
    """What one hit of `damage` takes from a target's hit points, and from its shields."""
    if shields < 1:
        return max(MIN_DAMAGE, (damage - target_armor) * size_share(weapon, target)), 0
    damage = max(MIN_DAMAGE, damage - target_shield_armor)
    absorbed = min(damage, shields)
    return max(damage - absorbed - target_armor, 0) * size_share(weapon, target), absorbed


def healing(spec: UnitSpec) -> float:
    """The hit points that a finished unit gets back by itself in a frame."""
    return _ZERG_HEALING if spec.race == Race.ZERG else 0.0


def weapon_range(spec: UnitSpec, weapon: Weapon, levels: Sequence[int]) -> int:
    if spec.id == UnitType.GOLIATH and weapon is spec.air_weapon:
        return weapon.range + _GOLIATH_AIR_RANGE_BONUS * levels[Upgrade.CHARON_BOOSTERS]
    upgrade, bonus = _RANGE_UPGRADES.get(spec.id, (0, 0))
    return weapon.range + bonus * levels[upgrade]


def weapon_cooldown(spec: UnitSpec, weapon: Weapon, levels: Sequence[int]) -> int:
    adrenal = spec.id == UnitType.ZERGLING and levels[Upgrade.ADRENAL_GLANDS]
    return _ADRENAL_COOLDOWN if adrenal else weapon.cooldown


def top_speed(spec: UnitSpec, levels: Sequence[int]) -> float:
    upgrade = _SPEED_UPGRADES.get(spec.id)
    if upgrade is None or not levels[upgrade]:
        return spec.speed
    return max(spec.speed * _SPEED_FACTOR, _MIN_UPGRADED_SPEED)

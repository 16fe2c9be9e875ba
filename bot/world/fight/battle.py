"""Two sides as tables of what each group could do to each other, by the game's rules alone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType
from bot.rules.damage import UPHILL_HIT_CHANCE
from bot.rules.geometry import TILE
from bot.rules.profile import (
    LURKER_BURROW_FRAMES,
    LURKER_UNBURROW_FRAMES,
    MELEE_RANGE,
    STORM_RANGE,
    STORM_RATE,
    SUICIDAL,
    Attack,
    Profile,
    volleys_to_kill,
)
from bot.world.fight.model import SKILLS, UPTIMES

Floats = NDArray[np.float64]
Figure = TypeVar("Figure")

STORMED = 1.4  # units that a high templar keeps under a storm, on average over a fight
SUICIDE_FRAMES = 24  # in which a flock of scourge spends itself
DARTED_RANGE = 5 * TILE  # our mutalisks dart in and out of a range as short as this
GARRISON = 4 * 40  # the hit points of a bunker's marines
KITING_ROOM = 2 * TILE  # with so much more range, a kiter is gone before it is answered
_KITERS = frozenset({UnitType.HYDRALISK, UnitType.VULTURE, UnitType.GOLIATH, UnitType.DRAGOON})
_STIMMED = frozenset({UnitType.MARINE, UnitType.FIREBAT})


class Kind(NamedTuple):
    """Units that fight alike."""

    profile: Profile
    ours: bool
    flying: bool
    hidden: bool = False  # cloaked, and the other side has no detector
    dug_in: bool = False  # a lurker that is burrowed
    swarmed: bool = False
    disarmed: bool = False


class Group(NamedTuple):
    """Units of one kind that stand together."""

    kind: Kind
    size: float
    hp: float  # of them all, shields included
    x: float
    y: float
    height: float = 0


class Traits(NamedTuple, Generic[Figure]):
    """Of a group. Yes and no are 1 and 0."""

    ours: Figure
    value: Figure  # of one
    speed: Figure
    flying: Figure
    building: Figure
    melee: Figure
    afoot: Figure  # it is not a burrowed lurker
    setup: Figure  # frames that it needs, beside the walk, to fire from another place
    suicidal: Figure
    uptime: Figure  # its place in `UPTIMES`


class Pairs(NamedTuple, Generic[Figure]):
    """What a group is to another. Yes and no are 1 and 0."""

    rate: Figure  # one attacker's damage a frame, net of overkill
    reach: Figure  # between their middles
    ignores: Figure  # it has no weapon for the other
    seen: Figure
    can_miss: Figure
    splash: Figure  # its radius in half tiles, times the targets that stand in a tile
    spines: Figure  # the same, for a lurker
    bounces: Figure
    stimmed: Figure
    kited: Figure  # the square of the kiter's speed over its own, if it is outranged
    darted: Figure  # by our mutalisks
    too_near: Figure  # the other fights from within its minimum range
    dogfight: Figure  # both fly
    upwards: Figure  # it is on the ground, and the other flies
    lures: Figure  # the other sets out for it
    draws: Figure  # and has to come within its range
    bitten: Figure  # it is on the ground, and the other can hit it
    friends: Figure
    beside: Figure  # friends, and both in the air or both on the ground
    blocks: Figure  # the width that one takes from the other's front, over its range if it shoots
    heals: Figure


class Battle(NamedTuple):
    """Every array may have leading axes, for many battles at once."""

    traits: Traits[Floats]  # each a row
    pairs: Pairs[Floats]  # each a table, of what the row is to the column
    size: Floats
    hp: Floats
    apart: Floats
    choke: Floats  # the width of the narrowest that each group has to fight through
    frontage: Floats | float  # the most that there is room for


def _is_melee(kind: Kind) -> bool:
    return kind.profile.reach <= MELEE_RANGE


def _traits(kind: Kind) -> Traits[float]:
    profile, spec = kind.profile, kind.profile.spec
    usual = "worker_uptime" if spec.worker else "uptime" if profile.speed else "static_uptime"
    setup = LURKER_BURROW_FRAMES + kind.dug_in * LURKER_UNBURROW_FRAMES
    return Traits(
        ours=kind.ours,
        value=profile.value,
        speed=profile.speed * (spec.id != UnitType.SPIDER_MINE),
        flying=kind.flying,
        building=spec.building,
        melee=_is_melee(kind),
        afoot=not kind.dug_in,
        setup=setup * (spec.id == UnitType.LURKER),
        suicidal=spec.id in SUICIDAL,
        uptime=UPTIMES.index(SKILLS.get((kind.ours, spec.id), usual)),
    )


def _heals(healer: Kind, patient: Kind) -> bool:
    kind, spec = healer.profile.spec.id, patient.profile.spec
    if healer.disarmed or spec.id in (kind, UnitType.SPIDER_MINE):
        return False
    if kind == UnitType.MEDIC:
        return spec.organic and not spec.building
    return kind == UnitType.SCV and not spec.organic


def _blocks(kind: Kind, other: Kind) -> float:
    walkers = (k.profile.armed and k.profile.speed and not k.flying for k in (kind, other))
    if not all(walkers) or _is_melee(kind) != _is_melee(other):
        return 0.0
    return 2 * kind.profile.radius / (1 if _is_melee(kind) else kind.profile.reach)


def _attack(kind: Kind, other: Kind) -> Attack | None:
    attack = kind.profile.air if other.flying else kind.profile.ground
    useless = kind.ours == other.ours or kind.disarmed
    return None if useless or (attack and other.swarmed and attack.stopped_by_swarm) else attack


def _reach(kind: Kind, other: Kind) -> float:
    """0 if it has no weapon for the other."""
    if attack := _attack(kind, other):
        return attack.range + kind.profile.radius + other.profile.radius
    storms = kind.profile.storms and not (kind.disarmed or other.profile.spec.building)
    return STORM_RANGE * (storms and kind.ours != other.ours)


@lru_cache(maxsize=8192)
def _pair(kind: Kind, other: Kind) -> Pairs[float]:
    reach, back, friends = _reach(kind, other), _reach(other, kind), kind.ours == other.ours
    lures = bool(back) and not other.dug_in
    pair = Pairs(*[0.0] * len(Pairs._fields))._replace(
        reach=reach,
        ignores=not reach,
        dogfight=other.flying and kind.flying,
        upwards=other.flying > kind.flying,
        lures=lures,
        draws=lures and (kind.hidden or back <= reach),
        bitten=bool(back) and not kind.flying,
        friends=friends,
        beside=friends and kind.flying == other.flying,
        blocks=friends * _blocks(kind, other),
        heals=friends and _heals(kind, other),
    )
    if not (attack := _attack(kind, other)):
        return pair._replace(rate=STORM_RATE * STORMED, seen=1) if reach else pair
    attacker, target, name = kind.profile, other.profile, kind.profile.spec.id
    per_volley = (target.spec.hp + target.spec.shields) / volleys_to_kill(attack, target)
    packing = 0.0 if target.spec.building else (TILE / 2 / target.radius) ** 2
    splash = attack.weapon.splash / (TILE / 2) * packing
    gun = _attack(other, kind) if target.spec.id in _KITERS and not kind.flying else None
    kited = min(max(gun.range - attack.range, 0) / KITING_ROOM, 1) if gun and attacker.speed else 0
    # Darting takes a stack, which splash would hit all at once.
    darted = target.spec.id == UnitType.MUTALISK and attacker.speed and not (kind.flying or splash)
    return pair._replace(
        rate=per_volley / (SUICIDE_FRAMES if name in SUICIDAL else attack.cooldown),
        seen=not other.hidden,
        can_miss=attack.can_miss and not kind.flying,
        splash=splash * (name != UnitType.LURKER),
        spines=splash * (name == UnitType.LURKER),
        bounces=name == UnitType.MUTALISK,
        stimmed=name in _STIMMED,
        kited=kited and kited * (target.speed / attacker.speed) ** 2,
        darted=bool(darted) and other.ours and attack.range <= DARTED_RANGE,
        too_near=bool(back) and target.reach < attack.weapon.min_range,
    )


def _taking_part(kinds: Sequence[Kind]) -> list[Kind]:
    """Enemies that can hurt us, their healers, and those of ours that can hit or be hit by them."""
    ours = [kind for kind in kinds if kind.ours]
    # An overlord must not bring their corsairs into a fight on the ground.
    ours = [kind for kind in ours if kind.profile.armed or kind.profile.soldier] or ours
    theirs = [kind for kind in kinds if not kind.ours]
    foes = [foe for foe in theirs if any(_pair(foe, kind).rate for kind in ours)]
    foes += [k for k in theirs if k not in foes and any(_pair(k, foe).heals for foe in foes)]
    return foes + [k for k in ours if any(_pair(k, f).rate or _pair(f, k).rate for f in foes)]


@lru_cache(maxsize=512)
def _tables(kinds: frozenset[Kind]) -> tuple[dict[Kind, int], Floats, Floats]:
    """Each kind's index, and by it the traits and the pairs."""
    kept = _taking_part(list(kinds))
    if not kept:
        return {}, np.empty(0), np.empty(0)
    traits = np.array([_traits(kind) for kind in kept], float).T
    pairs = np.array([[_pair(kind, other) for kind in kept] for other in kept], float).T.copy()
    medics = any(kind.profile.spec.id == UnitType.MEDIC for kind in kept)
    table = Pairs(*pairs)
    table.stimmed[:] *= medics
    table.darted[:] *= 1 - table.stimmed  # they are nearly as fast, and follow
    return {kind: index for index, kind in enumerate(kept)}, traits, pairs


def draw_up(groups: Sequence[Group], chokes: tuple[float, float], frontage: float) -> Battle | None:
    """None, if no enemy can hurt us. `chokes` are ours and theirs."""
    index, by_kind, by_kinds = _tables(frozenset([group.kind for group in groups]))
    if not index:
        return None
    groups = [group for group in groups if group.kind in index]
    kinds = np.array([index[group.kind] for group in groups], np.intp)
    size, hp, x, y, height = np.array([group[1:] for group in groups], float).T[:, None].copy()
    traits: Traits[Floats] = Traits._make(by_kind.take(kinds, 1)[:, None])
    pairs: Pairs[Floats] = Pairs._make(by_kinds.take(kinds, 1).take(kinds, 2))
    apart, rate, seen = np.hypot(x - x.T, y - y.T), pairs.rate, pairs.seen
    rate *= 1 - (1 - UPHILL_HIT_CHANCE) * pairs.can_miss * (height > height.T)
    if any(kind.dug_in and kind.hidden for kind in index):
        # A lurker that has to come up to reach a foe is taken to be found again.
        seen = np.maximum(
            seen, (1 - traits.afoot) * (traits.speed.T == 0) * (apart > pairs.reach.T)
        )
    rate *= seen
    return Battle(traits, pairs, size, hp, apart, np.where(traits.ours, *chokes), frontage)

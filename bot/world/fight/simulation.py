"""Two armies on a line, as groups of like units that close in and trade damage.

Our groups stand at negative positions and the enemy's at positive ones.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from math import inf, sqrt
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.rules.damage import UPHILL_HIT_CHANCE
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
from bot.world.fight.model import Model

STEP_FRAMES = 16
STORMED = 1.4  # units that a high templar keeps under a storm, on average over a fight
OUTRUN = 0.45  # of a melee unit's blows, against a faster kiter that a real bot handles
SKIRMISHING = 0.02  # a few scratches say nothing about who is stronger
_FAR = 1e5
_KITERS = frozenset({UnitType.HYDRALISK, UnitType.VULTURE, UnitType.DRAGOON})
_STIMMED = frozenset({UnitType.MARINE, UnitType.FIREBAT})


class Option(NamedTuple):
    """What a group could do to one of the other side. Distances are between their middles."""

    foe: "Group"
    rate: float  # one attacker's damage a frame
    victims: float  # further ones, in a crowd
    reach: float
    too_near: float = 0.0


@dataclass(slots=True, eq=False)
class Group:
    profile: Profile
    count: float
    hp: float  # of them all, shields included
    position: float
    flying: bool = False
    hidden: bool = False  # cloaked, and the other side has no detector
    dug_in: bool = False  # a lurker that is burrowed
    disarmed: bool = False
    swarmed: bool = False
    height: int = 0
    setup: float = 0.0  # frames from arriving to firing
    rising: float = 0.0  # frames before it can walk
    leash: float = inf  # it waits until it is this near to being in range
    start_hp: float = field(init=False, default=0.0)
    closing: bool = field(init=False, default=False)  # it walked in the last step
    options: list[Option] = field(init=False, default_factory=list)

    def alive(self, model: Model) -> float:
        left = self.hp / self.start_hp
        left += model.spread_fire * left * (1 - left)
        return min(self.count, self.count * left + model.wounded_fight_on)


class Outcome(NamedTuple):
    lost: float  # minerals and gas
    killed: float
    lost_share: float
    killed_share: float  # of the enemies that can hurt us

    @property
    def edge(self) -> float:
        """From -1, wiped out for nothing, to 1, the reverse."""
        return self.killed_share - self.lost_share

    @property
    def odds(self) -> float:
        """Our strength over theirs.

        The edge leaps near even odds, and grows as a fight goes on. By Lanchester's square law,
        this does neither.
        """
        ours, theirs = (share * (2 - share) for share in (self.killed_share, self.lost_share))
        return sqrt((ours + SKIRMISHING) / (theirs + SKIRMISHING))


@lru_cache(maxsize=4096)
def _duel(
    attacker: Profile, attack: Attack, target: Profile, ours: bool, model: Model
) -> tuple[float, float]:
    """One attacker's damage a frame, net of overkill, and its further victims in a crowd."""
    melee = attack.range <= MELEE_RANGE
    cooldown = STEP_FRAMES if attacker.spec.id in SUICIDAL else attack.cooldown
    per_volley = (target.spec.hp + target.spec.shields) / volleys_to_kill(attack, target)
    uptime = model.melee_uptime if melee else model.ranged_uptime
    rate = per_volley / cooldown * (model.static_uptime if attacker.spec.building else uptime)
    rate *= _skill(attacker.spec.id, ours, model)
    if melee and target.spec.id in _KITERS:
        rate *= min(1.0, attacker.speed / (model.kite_speed * target.speed)) ** model.kite_power
        rate *= OUTRUN if target.speed > attacker.speed else 1
    width = attack.weapon.splash * (model.line_splash if attacker.spec.id == UnitType.LURKER else 1)
    victims = 0.0 if target.spec.building else model.splash * width / target.radius
    return rate, model.bounce if attacker.spec.id == UnitType.MUTALISK else victims


def _skill(kind: int, ours: bool, model: Model) -> float:
    skills: dict[tuple[bool, int], float] = {
        (True, UnitType.ZERGLING): model.our_zergling,
        (True, UnitType.HYDRALISK): model.our_hydralisk,
        (True, UnitType.MUTALISK): model.our_mutalisk,
        (True, UnitType.LURKER): model.our_lurker,
        (False, UnitType.MARINE): model.their_marine,
        (False, UnitType.VULTURE): model.their_vulture,
        (False, UnitType.SIEGED_TANK): model.their_tank,
        (False, UnitType.ZEALOT): model.their_zealot,
        (False, UnitType.DRAGOON): model.their_dragoon,
        (False, UnitType.ZERGLING): model.their_zergling,
        (False, UnitType.MUTALISK): model.their_mutalisk,
    }
    return skills.get((ours, kind), 1.0)


def _arm(group: Group, foes: list[Group], model: Model, *, ours: bool, stimmed: bool) -> None:
    profile = group.profile
    for foe in () if group.disarmed else foes:
        attack = profile.air if foe.flying else profile.ground
        if profile.storms and not foe.profile.spec.building:
            group.options.append(Option(foe, STORM_RATE * STORMED, 0.0, STORM_RANGE))
        if attack is None or (foe.swarmed and attack.stopped_by_swarm):
            continue
        rate, victims = _duel(profile, attack, foe.profile, ours, model)
        if stimmed and profile.spec.id in _STIMMED:
            rate *= model.stim
        if attack.can_miss and foe.height > group.height and not group.flying:
            rate *= UPHILL_HIT_CHANCE
        radii, nearest = profile.radius + foe.profile.radius, attack.weapon.min_range
        too_near = nearest + radii if nearest else 0.0
        group.options.append(Option(foe, rate, victims, attack.range + radii, too_near))


def _choose(group: Group) -> tuple[Option | None, float]:
    """The nearest foe, and how far it is. One that cannot be hit comes after all that can."""
    best, apart, least = None, inf, inf
    for option in group.options:
        foe = option.foe
        if foe.hp > 0:
            rank = gap = abs(foe.position - group.position)
            if foe.hidden and not group.profile.storms:
                rank += 2 * _FAR
            elif gap < option.too_near:
                rank += _FAR
            if rank < least:
                best, apart, least = option, gap, rank
    return best, apart


def _room(
    group: Group, foe: Group, reach: float, crowd: float, width: float, model: Model
) -> float:
    """How many of a group can attack at once."""
    if group.flying or group.profile.speed == 0:
        return inf
    radius = group.profile.radius
    abreast = width / (2 * radius)
    if group.profile.reach > MELEE_RANGE:
        return abreast * reach / model.row_depth
    around = (foe.profile.radius + radius) / (2 * radius)
    return min(abreast, model.contact * around * float(crowd**model.contact_growth))


def _act(
    side: list[Group], foes: list[Group], width: float, model: Model
) -> list[tuple[Group, float]]:
    """Move each group or let it fire, and return the damage dealt."""
    crowd = sum(foe.alive(model) for foe in foes if foe.hp > 0)
    dealt = []
    in_contact = 0.0
    for group in side:
        if group.hp <= 0:
            continue
        best, apart = _choose(group)
        if best is None:
            group.closing = False
            continue
        foe, rate, victims, reach, too_near = best
        if foe.hidden and not group.profile.storms:
            _close_in(group, foe, apart - foe.profile.radius)  # it walks into the ambush
            continue
        frames = _close_in(group, foe, apart - reach)
        if frames <= 0:
            continue
        attackers = group.alive(model)
        if apart < too_near:  # the tank that they have reached is left to its neighbours
            attackers = max(attackers - 1, 0)
        room = _room(group, foe, reach, crowd, width, model)
        if group.profile.reach <= MELEE_RANGE and not group.flying:
            room, in_contact = max(room - in_contact, 0), in_contact + attackers
        damage = min(attackers, room) * rate * frames * (1 + min(victims, (crowd - 1) / 2))
        dealt.append((foe, damage))
        if group.profile.spec.id in SUICIDAL:
            dealt.append((group, group.hp * min(1.0, foe.hp / max(damage, 1))))
    return dealt


def _close_in(group: Group, foe: Group, distance: float) -> float:
    """Advance for one step, and return the frames left in it for firing."""
    frames, speed = float(STEP_FRAMES), group.profile.speed
    group.closing = False
    if distance > group.leash:
        return 0.0
    if distance > 0:
        if not speed or (group.dug_in and foe.closing):
            return 0.0
        if group.dug_in:  # a foe that has watched it walk up is taken to find it again
            group.dug_in = group.hidden = False
            group.rising, group.setup = LURKER_UNBURROW_FRAMES, LURKER_BURROW_FRAMES
        if group.rising:
            frames, group.rising = max(frames - group.rising, 0), max(group.rising - frames, 0)
        walked = min(distance, speed * frames)
        group.position += walked if foe.position > group.position else -walked
        group.closing = True
        if walked < distance:
            return 0.0
        frames -= walked / speed
    if group.setup:
        frames, group.setup = frames - group.setup, max(group.setup - frames, 0.0)
        group.dug_in = not group.setup
    return frames


def _land(dealt: list[tuple[Group, float]], healing: float, model: Model) -> None:
    for group, damage in dealt:
        if healing and group.profile.spec.organic and not group.profile.spec.building:
            healed = min(healing, damage * model.most_healed)
            healing, damage = healing - healed, damage - healed
        group.hp = max(group.hp - damage, 0.0)


def _losses(groups: list[Group]) -> tuple[float, float]:
    total = sum(group.count * group.profile.value for group in groups)
    lost = sum(g.count * g.profile.value * (1 - g.hp / g.start_hp) for g in groups)
    return lost, lost / total if total else 1.0


def _post_guards(ours: list[Group], theirs: list[Group], model: Model) -> None:
    """If only one side has static defence, its army waits there for the other to come."""
    rooted = [side for side in (ours, theirs) if any(not g.profile.speed for g in side)]
    if len(rooted) == 1:
        for group in rooted[0]:
            group.leash = model.guard_distance


def simulate(
    ours: list[Group], theirs: list[Group], frames: int, width: float, model: Model
) -> Outcome:
    """Play out a fight on a front `width` pixels wide. Uses up the groups."""
    medics = sum(g.count for g in theirs if g.profile.spec.id == UnitType.MEDIC and not g.disarmed)
    for group in theirs:
        _arm(group, ours, model, ours=False, stimmed=medics > 0)
    theirs = [group for group in theirs if group.options]
    for group in ours:
        _arm(group, theirs, model, ours=True, stimmed=False)
    for group in ours + theirs:
        group.start_hp, group.closing = group.hp, group.profile.speed > 0 and not group.dug_in
    _post_guards(ours, theirs, model)
    for _ in range(frames // STEP_FRAMES):
        if not (any(group.hp for group in ours) and any(group.hp for group in theirs)):
            break
        on_them, on_us = _act(ours, theirs, width, model), _act(theirs, ours, width, model)
        _land(on_them, medics * model.healing * STEP_FRAMES, model)
        _land(on_us, 0.0, model)
    (lost, lost_share), (killed, killed_share) = _losses(ours), _losses(theirs)
    return Outcome(lost, killed, lost_share, killed_share)

"""From units on the map to the groups of a battle, and its outcome."""

from collections.abc import Iterator, Mapping, Sequence
from math import dist, inf, sqrt
from typing import NamedTuple, Protocol

from bot.bwapi.ids import UnitType
from bot.rules.geometry import TILE, Point
from bot.rules.profile import Profile
from bot.world.fight.battle import GARRISON, Battle, Group, Kind, draw_up
from bot.world.fight.model import FITTED
from bot.world.fight.simulation import play
from bot.world.terrain.model import Choke
from bot.world.unit import Unit

PITCHED_DISTANCE = 12 * TILE
CELL = 8 * TILE  # like units in one square of this side fight as one group
CHOKE_DETOUR = 2 * TILE  # a choke is on the way if going through it adds no more than this
THROUGH = 4 * TILE  # an enemy that is nearer to a choke by this is taken to be coming through it
_IN_THE_OPEN = inf, inf
SKIRMISHING = 0.02  # a few scratches say nothing about who is stronger


class Ground(Protocol):
    """What the estimate needs of the terrain."""

    @property
    def chokes(self) -> Sequence[Choke]: ...

    def ground_height(self, point: Point) -> int: ...


class Outcome(NamedTuple):
    """The values are of a real fight, which breaks off. The shares are of one that does not."""

    lost: float  # minerals and gas
    killed: float
    lost_share: float  # of those of ours that can hit or be hit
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


def _garrison(profile: Profile) -> int:
    return GARRISON * (profile.spec.id == UnitType.BUNKER)


def _groups(
    units: Sequence[Unit], terrain: Ground, *, ours: bool, lurkers_hidden: bool = False
) -> Iterator[Group]:
    crowds: dict[tuple[Profile, bool, bool, bool, float, float], list[Unit]] = {}
    for unit in units:
        if not unit.invincible:
            x, y = unit.pos
            key = unit.profile, unit.detected, unit.burrowed, unit.disabled, x // CELL, y // CELL
            crowds.setdefault(key, []).append(unit)
    for crowd in crowds.values():
        x = y = hp = 0.0
        for unit in crowd:
            x, y, hp = x + unit.pos[0], y + unit.pos[1], hp + unit.hp + unit.shields
        size = len(crowd)
        one = crowd[size // 2]  # it speaks for the rest, since reading the game's rows is slow
        dug_in = one.burrowed and one.type == UnitType.LURKER
        hidden = not one.detected or (dug_in and lurkers_hidden and not one.revealed)
        kind = Kind(one.profile, ours, one.flying, hidden, dug_in, one.under_swarm, one.disarmed)
        hp = max(hp, 1) + size * _garrison(one.profile)
        yield Group(kind, size, hp, x / size, y / size, terrain.ground_height(one.pos))


def _narrowest(
    terrain: Ground, ours: Sequence[Group], theirs: Sequence[Group]
) -> tuple[float, float]:
    """The tightest choke between the ground forces, for us and for them.

    It narrows the front of the side that comes through it, while the other stands round its mouth.
    """
    ends = []
    for side in (ours, theirs):
        x = y = total = 0.0
        for group in side:
            if group.kind.profile.ground and not group.kind.flying:
                x, y, total = x + group.x * group.hp, y + group.y * group.hp, total + group.hp
        if not total:
            return _IN_THE_OPEN
        ends.append((x / total, y / total))
    here, there = ends
    limit = dist(here, there) + CHOKE_DETOUR
    between = (c for c in terrain.chokes if dist(here, c.center) + dist(c.center, there) <= limit)
    if not (choke := min(between, key=lambda choke: choke.width, default=None)):
        return _IN_THE_OPEN
    they_cross = dist(there, choke.center) + THROUGH < dist(here, choke.center)
    return (inf, choke.width) if they_cross else (choke.width, inf)


def battle_of(
    ours: Sequence[Unit], theirs: Sequence[Unit], terrain: Ground, *, lurkers_hidden: bool = False
) -> Battle | None:
    we = list(_groups(ours, terrain, ours=True, lurkers_hidden=lurkers_hidden))
    they = list(_groups(theirs, terrain, ours=False))
    return draw_up(we + they, _narrowest(terrain, we, they), inf)


def _outcome(battle: Battle | None) -> Outcome:
    return Outcome(*play(battle, FITTED).tolist()) if battle else Outcome(0.0, 0.0, 0.0, 1.0)


def estimate(
    ours: Sequence[Unit], theirs: Sequence[Unit], terrain: Ground, *, lurkers_hidden: bool = False
) -> Outcome:
    """The fight that starts now, with everyone where they stand. Neither side may be empty."""
    return _outcome(battle_of(ours, theirs, terrain, lurkers_hidden=lurkers_hidden))


def _gathered(profile: Profile, size: float, hp: float, *, ours: bool) -> Group:
    kind = Kind(profile, ours, profile.spec.flyer)
    return Group(kind, size, max(hp, 1) + size * _garrison(profile), PITCHED_DISTANCE * ours, 0)


def estimate_pitched(ours: Sequence[Unit], theirs: Sequence[Unit]) -> Outcome:
    """The fight if both sides gathered and met in the open, with detection."""
    groups = []
    for is_ours, side in ((True, ours), (False, theirs)):
        healths: dict[Profile, list[int]] = {}
        for unit in side:
            if not (unit.invincible or unit.disarmed):
                healths.setdefault(unit.profile, []).append(unit.hp + unit.shields)
        groups += [_gathered(p, len(hps), sum(hps), ours=is_ours) for p, hps in healths.items()]
    return _outcome(draw_up(groups, _IN_THE_OPEN, inf))


def estimate_armies(
    ours: Mapping[Profile, float], theirs: Mapping[Profile, float], frontage: float = inf
) -> Outcome:
    """A pitched fight between so many of each kind, unhurt, on a front of at most this width."""
    groups = [
        _gathered(profile, size, size * (profile.spec.hp + profile.spec.shields), ours=is_ours)
        for is_ours, side in ((True, ours), (False, theirs))
        for profile, size in side.items()
        if size > 0
    ]
    return _outcome(draw_up(groups, _IN_THE_OPEN, frontage))

"""From units on the map to groups on a line."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import Protocol

from bot.bwapi.ids import UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import Point, centroid
from bot.rules.profile import LURKER_BURROW_FRAMES
from bot.world.distances import distances
from bot.world.fight.model import FITTED, Model
from bot.world.fight.simulation import Group, Outcome, simulate
from bot.world.terrain.model import Choke
from bot.world.unit import Unit

HORIZON = 20 * SECOND
PITCHED_HORIZON = 30 * SECOND
PITCHED_DISTANCE = 384
BAND = 160  # like units within this depth fight as one group
CHOKE_DETOUR = 64  # a choke is on the way if going through it adds no more than this


class Ground(Protocol):
    """What the estimate needs of the terrain."""

    @property
    def chokes(self) -> Sequence[Choke]: ...

    def ground_height(self, point: Point) -> int: ...


def _groups(
    units: Iterable[Unit],
    positions: Iterable[float],
    terrain: Ground | None,
    model: Model,
    *,
    lurkers_hidden: bool = False,
) -> list[Group]:
    groups: dict[tuple[int, int, bool, bool, bool], Group] = {}
    for unit, position in zip(units, positions, strict=True):
        if unit.invincible:
            continue
        lurker = unit.type == UnitType.LURKER
        dug_in = lurker and unit.burrowed and terrain is not None
        hidden = terrain is not None and (
            not unit.detected or (dug_in and lurkers_hidden and not unit.revealed)
        )
        disarmed = unit.disarmed
        key = (unit.type, int(position / BAND), hidden, dug_in, disarmed)
        hp = max(unit.hp + unit.shields, 1) * (
            model.garrison if unit.type == UnitType.BUNKER else 1
        )
        if group := groups.get(key):
            group.count += 1
            group.hp += hp
            group.position += (position - group.position) / group.count
            continue
        group = groups[key] = Group(unit.profile, 1, hp, position, unit.flying)
        group.hidden, group.dug_in, group.disarmed = hidden, dug_in, disarmed
        group.setup = LURKER_BURROW_FRAMES if lurker and not dug_in else 0.0
        if terrain:
            group.height = terrain.ground_height(unit.pos)
            group.swarmed = unit.under_swarm
    return list(groups.values())


def _frontage(terrain: Ground, ours: Point, theirs: Point, model: Model) -> float:
    limit = dist(ours, theirs) + CHOKE_DETOUR
    widths = [
        choke.width * model.choke_spill
        for choke in terrain.chokes
        if dist(ours, choke.center) + dist(choke.center, theirs) <= limit
    ]
    return min([model.open_frontage, *widths])


def estimate(
    ours: Sequence[Unit],
    theirs: Sequence[Unit],
    terrain: Ground,
    *,
    lurkers_hidden: bool = False,
    model: Model = FITTED,
) -> Outcome:
    """The fight that starts now, with everyone where they stand. Neither side may be empty."""
    our_points, their_points = [u.pos for u in ours], [u.pos for u in theirs]
    apart = distances(our_points, their_points)
    behind_their_front = apart.min(axis=0) - apart.min()
    return simulate(
        _groups(ours, (-apart.min(axis=1)).tolist(), terrain, model, lurkers_hidden=lurkers_hidden),
        _groups(theirs, behind_their_front.tolist(), terrain, model),
        HORIZON,
        _frontage(terrain, centroid(our_points), centroid(their_points), model),
        model,
    )


def estimate_pitched(
    ours: Sequence[Unit], theirs: Sequence[Unit], model: Model = FITTED
) -> Outcome:
    """The fight if both sides gathered and met in the open, with detection."""
    return simulate(
        _groups(ours, [-PITCHED_DISTANCE] * len(ours), None, model),
        _groups(theirs, [0] * len(theirs), None, model),
        PITCHED_HORIZON,
        model.open_frontage,
        model,
    )

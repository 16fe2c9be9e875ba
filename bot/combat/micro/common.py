"""Behaviours that most units share."""

from math import dist, sqrt

from bot.bwapi.ids import Order, UnitType
from bot.combat.micro.hazards import dodge
from bot.combat.micro.scene import Scene
from bot.combat.squad import Stance
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit

SAFE_MARGIN = 5 * TILE  # beyond an enemy's range
LEASH = {Stance.HOLD: 12 * TILE, Stance.DEFEND: 16 * TILE, Stance.WATCH: 8 * TILE}
WORTH_A_DETOUR = 5 * TILE  # for something that neither fights nor mines
CORNERED_FRAMES = 36
QUEUE_RADIUS = 8 * TILE
QUEUE_FRAMES = 8 * SECOND
AT_POST = 2 * TILE
CROWD_SPACING = 1.6  # a crowd's radius, in radii of a unit, over the root of its size


def retreat(unit: Unit, scene: Scene) -> bool:
    skirmish = scene.skirmish
    if not skirmish.fleeing:
        return False
    if scene.gate.stuck.was_stuck(unit, CORNERED_FRAMES) and (cornered_by := scene.touching(unit)):
        scene.gate.attack(unit, cornered_by[0])
    elif scene.threat(unit, SAFE_MARGIN):
        if scene.threat(unit, TILE) or not _has_arrived(unit, scene, skirmish.waypoint):
            scene.gate.move(unit, skirmish.waypoint, urgent=True)
    elif scene.squad.stance in (Stance.HOLD, Stance.HARASS):
        _join(unit, scene, skirmish.waypoint)
    elif skirmish.verdict:
        _join(unit, scene, skirmish.verdict.center)  # out of reach: gather, and wait for more
    return True


def _has_arrived(unit: Unit, scene: Scene, point: Point) -> bool:
    """A crowd cannot all stand on one spot, and jams if it tries."""
    crowd = (
        0 if unit.flying else CROWD_SPACING * unit.profile.radius * sqrt(len(scene.skirmish.units))
    )
    return dist(unit.pos, point) <= crowd or _queues(unit, scene, point)


def _queues(unit: Unit, scene: Scene, point: Point) -> bool:
    """Held up near the end of its way, by a crowd or a building, it stops pushing."""
    near = dist(unit.pos, point) < QUEUE_RADIUS
    return near and scene.gate.stuck.was_stuck(unit, QUEUE_FRAMES)


def _join(unit: Unit, scene: Scene, point: Point) -> None:
    if not _has_arrived(unit, scene, point):
        scene.gate.move(unit, point)
    elif unit.order == Order.MOVE:
        scene.gate.stop(unit)


def worthwhile_target(unit: Unit, scene: Scene) -> Unit | None:
    """The unit's target, unless going for it would lure the unit from its job."""
    target, squad = scene.target(unit), scene.squad
    if target is None or unit.in_range_of(target):
        return target
    from_goal = dist(target.pos, squad.goal)
    if squad.stance in LEASH:
        near = target.profile.soldier and dist(target.pos, unit.pos) < WORTH_A_DETOUR
        return target if near or from_goal <= LEASH[squad.stance] else None
    matters = target.profile.armed or target.profile.soldier or from_goal < LEASH[Stance.DEFEND]
    return target if matters or dist(target.pos, unit.pos) < WORTH_A_DETOUR else None


def close_in(unit: Unit, scene: Scene) -> bool:
    """Attack-move on a soldier that stands its ground: the game then takes the first in reach."""
    target = worthwhile_target(unit, scene)
    if not target or not target.profile.soldier or target.order == Order.MOVE:
        return False
    if unit.in_range_of(target):
        return False
    scene.chase.note_progress(unit, target, unit.gap_to(target))
    if unit.order != Order.ATTACK_UNIT:
        scene.gate.attack_move(unit, target.pos)
    elif not (busy := scene.world.units.get(unit.order_target)) or not busy.profile.soldier:
        return False
    return True


def engage(unit: Unit, scene: Scene) -> bool:
    target = worthwhile_target(unit, scene)
    if target:
        scene.chase.catch_and_attack(unit, target)
    return target is not None


def clear_the_way(unit: Unit, scene: Scene) -> bool:
    """Attack a neutral building that the squad was sent to."""
    if scene.squad.stance is not Stance.ATTACK or dist(unit.pos, scene.squad.goal) > WORTH_A_DETOUR:
        return False
    for blocker in scene.world.terrain.blockers.values():
        neutral = scene.world.units.get(blocker.id)
        if blocker.center == scene.squad.goal and not blocker.is_mineral and neutral:
            scene.gate.attack(unit, neutral)
            return True
    return False


def advance(unit: Unit, scene: Scene) -> bool:
    skirmish = scene.skirmish
    if scene.squad.stance is Stance.HOLD and _has_arrived(unit, scene, skirmish.waypoint):
        if unit.order in (Order.MOVE, Order.ATTACK_MOVE):
            scene.gate.stop(unit)
    elif dist(unit.pos, skirmish.waypoint) > AT_POST and not _queues(
        unit, scene, skirmish.waypoint
    ):
        # An enemy can come out of the fog and strike before the next skirmish is made.
        wary = unit.profile.armed and not unit.flying and scene.squad.stance is not Stance.WATCH
        if wary and unit.type != UnitType.LURKER and not scene.target(unit):
            scene.gate.attack_move(unit, skirmish.waypoint)
        else:
            scene.gate.move(unit, skirmish.waypoint)
    return True


BEHAVIOURS = (dodge, retreat, engage, clear_the_way, advance)

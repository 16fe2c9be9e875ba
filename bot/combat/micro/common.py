"""Behaviours that most units share."""

from math import dist

from bot.bwapi.ids import Order, UnitType
from bot.combat.micro.crowd import place_in_crowd
from bot.combat.micro.hazards import spread_irradiate
from bot.combat.micro.scene import Scene
from bot.combat.squad import AT_POST, COLUMN_RADIUS, LEASH, LEASHED, Stance, crowd_radius
from bot.rules.geometry import TILE, Point
from bot.world.unit import Unit, within

WORTH_A_DETOUR = 5 * TILE  # for something that neither fights nor mines
TRESPASS = 4 * TILE
CORNERED_FRAMES = 36
OUTRUN = 1.2  # of a unit's speed
LOYALTY = 8  # hit points by which another target must be weaker


def retreat(unit: Unit, scene: Scene) -> bool:
    skirmish = scene.skirmish
    if not skirmish.fleeing or _has_a_trespasser(unit, scene):
        return False
    if (in_reach := scene.touching(unit)) and _should_stand(unit, scene):
        if unit.type != UnitType.LURKER:
            scene.gate.attack(unit, in_reach[0])
        return unit.type != UnitType.LURKER
    place: Point | None = skirmish.waypoint
    if not (scene.threat(unit, TILE) and dist(unit.pos, skirmish.waypoint) > AT_POST):
        # Those at the back run too, or they would stand in the way of those at the front.
        exact = skirmish.pressed or skirmish.in_the_way
        place = place_in_crowd(unit, scene, skirmish.waypoint, exact=exact)
    if place:
        scene.gate.move(unit, place, urgent=True)
    else:
        scene.gate.rest(unit)
    return True


def _has_a_trespasser(unit: Unit, scene: Scene) -> bool:
    """Those who wait at a post fight whatever comes in among the colonies, or among them."""
    post = scene.squad.post
    target = scene.target(unit) if post and not scene.skirmish.gives_way else None
    if not (post and target and dist(target.pos, post) < COLUMN_RADIUS):
        return False
    sunkens = scene.world.units.mine(UnitType.SUNKEN_COLONY)
    return dist(target.pos, post) < TRESPASS or bool(within(sunkens, target.pos, TRESPASS))


def _should_stand(unit: Unit, scene: Scene) -> bool:
    """It is blocked or has arrived, cannot outrun its hunter, or is shot at while it waits."""
    arrived = dist(unit.pos, scene.skirmish.waypoint) < crowd_radius(len(scene.skirmish.units))
    hunter = scene.threat(unit, 0)
    caught = hunter is not None and hunter.profile.speed > OUTRUN * unit.profile.speed
    holds = hunter is not None and scene.squad.post is not None and not scene.skirmish.gives_way
    return arrived or caught or holds or scene.gate.stuck.was_stuck(unit, CORNERED_FRAMES)


def worthwhile_target(unit: Unit, scene: Scene) -> Unit | None:
    """The unit's target, unless going for it would lure the unit from its job."""
    target, squad = scene.target(unit), scene.squad
    if target is None or unit.in_range_of(target):
        return target
    if scene.skirmish.contested and (target.profile.soldier or target.dangerous):
        return target  # the judgement counted on every unit
    from_goal = dist(target.pos, squad.goal)
    if squad.stance in LEASHED:
        near = target.profile.soldier and dist(target.pos, unit.pos) < WORTH_A_DETOUR
        leads_away = target.order == Order.MOVE and from_goal > dist(unit.pos, squad.goal)
        return target if (near and not leads_away) or from_goal <= LEASH else None
    matters = target.profile.armed or target.profile.soldier or from_goal < LEASH
    return target if matters or dist(target.pos, unit.pos) < WORTH_A_DETOUR else None


def bite(unit: Unit, scene: Scene) -> bool:
    """Whatever is in reach, the weakest first. Walking on to a better target wastes bites."""
    near = [e for e in scene.touching(unit) if e.profile.soldier]
    if not near:
        return False
    best = min(near, key=lambda e: e.hp + e.shields - LOYALTY * (e.id == unit.order_target))
    scene.chase.catch_and_attack(unit, best)
    return True


def close_in(unit: Unit, scene: Scene) -> bool:
    """Attack-move on a soldier that stands its ground: the game then takes the first in reach."""
    target = worthwhile_target(unit, scene)
    if not target or not target.profile.soldier or target.order == Order.MOVE:
        return False
    if unit.in_range_of(target) or (scene.targets and scene.targets.is_lured(unit)):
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


def attack_move(unit: Unit, scene: Scene) -> bool:
    """The game then picks the targets."""
    target = worthwhile_target(unit, scene)
    if target is None:
        return advance(unit, scene)
    if unit.order != Order.ATTACK_UNIT:
        scene.gate.attack_move(unit, target.pos)
    return True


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
    place = place_in_crowd(unit, scene, scene.skirmish.waypoint)
    # An enemy can come out of the fog and strike before the next skirmish is made.
    wary = unit.profile.armed and not unit.flying and scene.squad.stance is not Stance.WATCH
    wary = wary and not (scene.targets and scene.targets.is_lured(unit))
    if not place:
        scene.gate.rest(unit)
    elif scene.skirmish.in_the_way:
        scene.gate.move(unit, place, urgent=True)
    elif wary and unit.type != UnitType.LURKER and not scene.target(unit):
        scene.gate.attack_move(unit, place)
    else:
        scene.gate.move(unit, place)
    return True


BEHAVIOURS = (spread_irradiate, retreat, engage, clear_the_way, advance)

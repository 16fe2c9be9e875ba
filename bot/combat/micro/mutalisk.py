"""Mutalisks fly as one stack, strike without stopping, and swing out while the weapon cools."""

from math import cos, dist, hypot, radians

from bot.combat.micro import footwork
from bot.combat.micro.common import advance, engage, retreat, worthwhile_target
from bot.combat.micro.hazards import dodge
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, Point, towards
from bot.world.unit import Unit

HURT = 0.3
HURT_MARGIN = 2 * TILE
FATAL_VOLLEYS = 2
DANCE_MARGIN = 4 * TILE
LONGEST_DANCED = 5 * TILE  # from a longer range there is no getting away between shots
SWING = 8 * TILE
TURN_FRAMES = 6
STRIKE_FRAMES = 3  # from the order to attack until the order to turn away
FACING = cos(radians(25))
STRIKE_SLACK = 0
STACK_RADIUS = 2 * TILE
SCATTERED = 3 * TILE
SKIRT_MARGIN = TILE


def spare_the_hurt(unit: Unit, scene: Scene) -> bool:
    """A hurt mutalisk heals in time, so it stays out while most of the flock is fit."""
    threat = scene.threat(unit, HURT_MARGIN) if unit.health < HURT else None
    if threat and threat.profile.speed < unit.profile.speed:
        flock = scene.pack(unit.type).units
        if 2 * sum(other.health >= HURT for other in flock) > len(flock):
            footwork.step_back(unit, scene, threat.pos)
            return True
    return footwork.pull_back(unit, scene, FATAL_VOLLEYS, TILE)


def stack(unit: Unit, scene: Scene) -> bool:
    """Before going in, those ahead of the flock turn back to it."""
    threat = scene.threat(unit, DANCE_MARGIN)
    if not threat or scene.threat(unit, 0):
        return False
    center = scene.pack(unit.type).center
    lead = dist(center, threat.pos) - dist(unit.pos, threat.pos)
    if not STACK_RADIUS < lead < 2 * SCATTERED:
        return False
    scene.gate.move(unit, center)
    return True


def dance(unit: Unit, scene: Scene) -> bool:
    threat, target = scene.threat(unit, DANCE_MARGIN), worthwhile_target(unit, scene)
    attack = threat and threat.attack_on(unit)
    if not (threat and target and attack) or attack.range > LONGEST_DANCED:
        return False
    latency, speed = scene.world.latency, unit.profile.speed
    short = unit.gap_to(target) - unit.profile.reach
    closing = _closing_speed(unit, target)
    facing = _closing_speed(unit, target, alone=True) >= FACING * hypot(*unit.velocity)
    if unit.cooldown > latency and unit.cooldown > short / speed + latency + TURN_FRAMES * (
        not facing
    ):
        scene.gate.move(unit, _swing_point(unit, threat, scene))
    elif unit.cooldown <= latency and facing and short - closing * latency <= STRIKE_SLACK:
        if unit.moving and not scene.gate.has_struck(unit):
            scene.gate.hit_and_run(unit, target, _swing_point(unit, threat, scene), STRIKE_FRAMES)
        elif not unit.moving:
            scene.gate.attack(unit, target)
    elif scene.gate.has_struck(unit):
        pass
    elif short < -TILE:
        scene.gate.attack(unit, target)
    else:
        scene.gate.move(unit, towards(unit.pos, target.pos, SWING))
    return True


def _closing_speed(unit: Unit, target: Unit, alone: bool = False) -> float:
    (x, y), (tx, ty), (vx, vy) = unit.pos, target.pos, unit.velocity
    if not alone:
        vx, vy = vx - target.velocity[0], vy - target.velocity[1]
    return (vx * (tx - x) + vy * (ty - y)) / (hypot(tx - x, ty - y) or 1)


def _swing_point(unit: Unit, threat: Unit, scene: Scene) -> Point:
    """The same for the whole flock, which is what keeps it stacked."""
    center = scene.pack(unit.type).center
    return towards(
        threat.pos, center if dist(center, unit.pos) < SCATTERED else unit.pos, SWING + 96
    )


def skirt(unit: Unit, scene: Scene) -> bool:
    """With nothing to hit from here, keep out of range of what is passed on the way."""
    threat = scene.threat(unit, SKIRT_MARGIN)
    if not threat:
        return False
    (x, y), (gx, gy) = unit.pos, scene.skirmish.waypoint
    dx, dy = x - threat.pos[0], y - threat.pos[1]
    side = 1 if dx * (gy - y) - dy * (gx - x) > 0 else -1
    scene.gate.move(unit, (x + dx / 2 - side * dy, y + dy / 2 + side * dx))
    return True


BEHAVIOURS = (dodge, retreat, spare_the_hurt, stack, dance, engage, skirt, advance)

"""Steps that several kinds of unit take between blows."""

from math import cos, dist, hypot, radians

from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, Point, towards
from bot.rules.profile import volley_damage
from bot.world.unit import Unit

STEP = 3 * TILE
CLOSE_CALL = 2 * TILE  # an enemy that lacks only so much is about to hit
FLIGHT = 11 * TILE  # a flyer is sent so far, or it would brake
DRIFT = TILE / 2  # by which two units close before an order lands
TURN_FRAMES = 4
SMALLEST_ROTATION = 3  # with fewer, there is nobody to take a hurt unit's place
OUTRANGED_BY = TILE
FACING = cos(radians(25))


def speed_towards(unit: Unit, point: Point) -> float:
    (x, y), (vx, vy) = unit.pos, unit.velocity
    return (vx * (point[0] - x) + vy * (point[1] - y)) / (dist(unit.pos, point) or 1)


def faces(unit: Unit, target: Unit) -> bool:
    return speed_towards(unit, target.pos) > FACING * hypot(*unit.velocity)


def step_back(unit: Unit, scene: Scene, danger: Point) -> None:
    point = towards(unit.pos, danger, -STEP)
    if not unit.flying:
        point = _along_the_wall(unit, scene, point)
    scene.gate.move(unit, point, urgent=True)


def _along_the_wall(unit: Unit, scene: Scene, point: Point) -> Point:
    terrain, (x, y) = scene.world.terrain, unit.pos
    dx, dy = point[0] - x, point[1] - y
    ways = (point, (x - dy, y + dx), (x + dy, y - dx))
    return next((way for way in ways if terrain.clear_line(unit.pos, way)), point)


def pull_back(unit: Unit, scene: Scene, volleys: float) -> bool:
    """Leave the line when so many more volleys would be fatal. The enemy then picks another."""
    attackers = scene.attackers(unit)
    if not attackers or len(scene.skirmish.units) < SMALLEST_ROTATION:
        return False
    incoming = 0.0
    for enemy in attackers:
        attack = enemy.attack_on(unit)
        if attack and enemy.in_range_of(unit, DRIFT):
            incoming += volley_damage(attack, unit.profile)
    if incoming * volleys < unit.hp or unit.hp == unit.spec.hp:
        return False
    step_back(unit, scene, attackers[0].pos)
    return True


def keep_range(unit: Unit, scene: Scene) -> bool:
    """While the weapon cools, back away from what has the shorter range."""
    threat = scene.threat(unit, CLOSE_CALL)
    if not threat or unit.cooldown <= scene.world.latency + TURN_FRAMES:
        return False
    attack = threat.attack_on(unit)
    if not attack or attack.range + OUTRANGED_BY > unit.profile.reach:
        return False
    if threat.flying and threat.profile.speed > unit.profile.speed:
        return False
    step_back(unit, scene, threat.pos)
    return True

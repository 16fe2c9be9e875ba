"""Mutalisks against other flyers: leading scourge past the guns, and spreading against splash."""

from math import copysign, dist

from bot.bwapi.ids import UnitType
from bot.combat.micro.footwork import FLIGHT, faces, speed_towards
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, Point, ahead_and_aside, bearing, step_on
from bot.world.unit import Unit, nearest, within

STRIKE_FRAMES = 3  # from the order to attack until the order to turn away
TURN_FRAMES = 9
SCOURGE_RADIUS = 8 * TILE
TOO_NEAR = 3 * TILE
COMING = 0.8  # of a scourge's speed
CURVES = (0.3, 0.7, 1.2)  # radians; in a tighter turn the scourge cut the corner
SPLASHERS = (UnitType.CORSAIR, UnitType.VALKYRIE)
FEWEST_SPLASHERS = 2  # one is only a scout
SPLASH_RADIUS = 56
SPLASH_MARGIN = 6 * TILE
SPREAD_FRAMES = 12  # of the cooldown, kept for turning back
SLIDE = 1.9  # radians from straight away: sideways, and a little nearer
SLIDE_STEP = 4 * TILE


def lure_scourge(unit: Unit, scene: Scene) -> bool:
    """They are no faster, so those that they are after curve back past the others' guns."""
    if not scene.world.units.theirs(UnitType.SCOURGE):
        return False
    near = within(scene.once(_unescorted_scourge), unit.pos, SCOURGE_RADIUS)
    hunters = [scourge for scourge in near if _is_after(scourge, unit)]
    closest = nearest(hunters or near, unit.pos)
    gate, latency = scene.gate, scene.world.latency
    if not closest or gate.is_striking(unit):
        return closest is not None
    away = _way_round(unit, scene, bearing(closest.pos, unit.pos))
    ahead = (scourge for scourge in near if unit.in_range_of(scourge) and faces(unit, scourge))
    if unit.cooldown <= latency and (victim := next(ahead, None)):
        gate.hit_and_run(unit, victim, away, STRIKE_FRAMES)
    elif hunters or (unit.cooldown > latency + TURN_FRAMES and unit.in_range_of(closest)):
        gate.move(unit, away)
    else:
        target = scene.target(unit)
        gate.attack(unit, target if target and unit.in_range_of(target) else closest)
    return True


def _way_round(unit: Unit, scene: Scene, heading: float) -> Point:
    """Curving towards the flock, and more sharply where the map would end."""
    side = ahead_and_aside(unit.pos, heading, scene.pack(unit.type).center)[1]
    for curve in CURVES:
        for turn in (copysign(curve, side), -copysign(curve, side)):
            point = step_on(unit.pos, heading + turn, FLIGHT)
            if scene.world.terrain.clip(point) == point:
                return point
    return point


def _unescorted_scourge(scene: Scene) -> list[Unit]:
    """An escort would fire into our backs, so against one the flock stands and fights."""
    flyers = [e for e in scene.skirmish.enemies if e.can_be_attacked and e.flying and e.profile.air]
    return flyers if all(flyer.type == UnitType.SCOURGE for flyer in flyers) else []


def _is_after(scourge: Unit, unit: Unit) -> bool:
    return (
        scourge.order_target == unit.id
        or speed_towards(scourge, unit.pos) > COMING * scourge.profile.speed
        or dist(scourge.pos, unit.pos) < TOO_NEAR
    )


def spread(unit: Unit, scene: Scene) -> bool:
    """Against splash, one that is not about to fire slides round, away from its neighbours."""
    if not scene.world.units.theirs(*SPLASHERS):
        return False
    threat = scene.threat(unit, SPLASH_MARGIN)
    if not threat or threat.type not in SPLASHERS or scene.once(_splashers) < FEWEST_SPLASHERS:
        return False
    if unit.cooldown < SPREAD_FRAMES and unit.in_range_of(threat, TILE):
        return False
    crowd = within(scene.pack(unit.type).units, unit.pos, SPLASH_RADIUS)
    if len(crowd) == 1:
        return False
    outwards = bearing(threat.pos, unit.pos)
    side = sum(ahead_and_aside(unit.pos, outwards, other.pos)[1] for other in crowd)
    way = outwards - copysign(SLIDE, side or unit.id % 2 - 0.5)
    scene.gate.move(unit, step_on(unit.pos, way, SLIDE_STEP))
    return True


def _splashers(scene: Scene) -> int:
    return sum(enemy.type in SPLASHERS for enemy in scene.skirmish.enemies)

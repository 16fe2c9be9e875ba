"""Mutalisks fly as one stack, strike without stopping, and swing out while the weapon cools."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro import footwork
from bot.combat.micro.common import advance, engage, retreat, worthwhile_target
from bot.combat.micro.dogfight import STRIKE_FRAMES, TURN_FRAMES, lure_scourge, spread
from bot.combat.micro.footwork import CLOSE_CALL, FLIGHT, faces, speed_towards
from bot.combat.micro.forming import form_up
from bot.combat.micro.hazards import spread_irradiate
from bot.combat.micro.scene import Scene
from bot.combat.micro.swarm import wait_for_the_defiler
from bot.rules.geometry import TILE, Point, towards
from bot.world.unit import Unit, nearest, within

HURT = 0.3
FATAL_VOLLEYS = 3
DANCE_MARGIN = 4 * TILE
LONGEST_DANCED = 5 * TILE  # from a longer range that follows, there is no getting away
SCATTERED = 3 * TILE
CLEARANCE = 56  # pixels beyond an archon's range


def parting_shot(unit: Unit, scene: Scene) -> bool:
    """In flight, fire at whatever lies ahead and in range."""
    target = scene.target(unit) if scene.skirmish.fleeing and not unit.cooldown else None
    if not (target and faces(unit, target) and unit.in_range_of(target)):
        return False
    if not scene.gate.is_striking(unit):
        scene.gate.hit_and_run(unit, target, scene.skirmish.waypoint, STRIKE_FRAMES)
    return True


def spare_the_hurt(unit: Unit, scene: Scene) -> bool:
    """A hurt mutalisk heals in time, so it stays out while most of the flock is fit."""
    threat = scene.threat(unit, CLOSE_CALL) if unit.health < HURT else None
    if threat and threat.profile.speed < unit.profile.speed:
        flock = scene.pack(unit.type).units
        if 2 * sum(other.health >= HURT for other in flock) > len(flock):
            footwork.step_back(unit, scene, threat.pos)
            return True
    return footwork.pull_back(unit, scene, FATAL_VOLLEYS)


def outrange_archons(unit: Unit, scene: Scene) -> bool:
    """One blow would hit a whole stack, so each keeps its own distance and fires from there."""
    if not scene.world.units.theirs(UnitType.ARCHON):
        return False
    archons = [a for a in scene.once(_archons) if a.in_range_of(unit, DANCE_MARGIN)]
    if not (closest := nearest(archons, unit.pos)):
        return False
    cooling = unit.cooldown > scene.world.latency + footwork.TURN_FRAMES
    if closest.in_range_of(unit, CLEARANCE) and (cooling or closest.order_target == unit.id):
        scene.gate.move(unit, towards(closest.pos, unit.pos, FLIGHT))
    else:
        front = within(archons, unit.pos, dist(unit.pos, closest.pos) + TILE)
        scene.gate.attack(unit, min(front, key=lambda archon: archon.health))
    return True


def _archons(scene: Scene) -> list[Unit]:
    enemies = scene.skirmish.enemies
    return [e for e in enemies if e.type == UnitType.ARCHON and e.completed and e.can_be_attacked]


def dance(unit: Unit, scene: Scene) -> bool:
    """Fly in, fire on the move, and be back in range as the weapon is ready again."""
    threat, target = scene.threat(unit, DANCE_MARGIN), worthwhile_target(unit, scene)
    attack = threat and threat.attack_on(unit)
    if not (threat and target and attack):
        return False
    if attack.range > LONGEST_DANCED and not threat.spec.building:
        return False
    if threat.flying and threat.profile.speed >= unit.profile.speed:
        return False  # it would follow, and fire all the while
    gate, latency = scene.gate, scene.world.latency
    if gate.is_striking(unit):
        return True
    short, facing = unit.gap_to(target) - unit.profile.reach, faces(unit, target)
    way_back = short / unit.profile.speed + (0 if facing else TURN_FRAMES)
    closing = speed_towards(unit, target.pos) + speed_towards(target, unit.pos)
    if unit.cooldown > latency + max(way_back, 0):
        gate.move(unit, _swing_point(unit, threat, scene))
    elif unit.cooldown <= latency and facing and short <= closing * latency:
        gate.hit_and_run(unit, target, _swing_point(unit, threat, scene), STRIKE_FRAMES)
    elif short < -TILE:
        gate.attack(unit, target)
    else:
        gate.move(unit, towards(unit.pos, target.pos, FLIGHT))
    return True


def _swing_point(unit: Unit, threat: Unit, scene: Scene) -> Point:
    """The same for the whole flock, which is what keeps it stacked."""
    center = scene.pack(unit.type).center
    return towards(threat.pos, center if dist(center, unit.pos) < SCATTERED else unit.pos, FLIGHT)


BEHAVIOURS = (
    spread_irradiate,
    parting_shot,
    retreat,
    lure_scourge,
    spare_the_hurt,
    spread,
    wait_for_the_defiler,
    form_up,
    outrange_archons,
    dance,
    engage,
    advance,
)

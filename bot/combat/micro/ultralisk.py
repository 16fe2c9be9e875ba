"""Ultralisks lead, so that the first volleys fall on their armour."""

from math import copysign, dist

from bot.bwapi.ids import Order, UnitType
from bot.combat.micro.choke import hold_choke
from bot.combat.micro.common import advance, bite, clear_the_way, engage, retreat
from bot.combat.micro.crowd import PASSAGE
from bot.combat.micro.footwork import speed_towards
from bot.combat.micro.hazards import avoid_the_unseen
from bot.combat.micro.mines import keep_off_mines
from bot.combat.micro.scene import Scene
from bot.combat.micro.siege import keep_out_of_range
from bot.combat.micro.swarm import wait_for_the_defiler
from bot.combat.micro.walls import breach
from bot.combat.squad import Stance
from bot.rules.geometry import TILE, Point, ahead_and_aside, bearing, step_on
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit, nearest

WAIT_MARGIN = 6 * TILE
UNDER_FIRE = -2 * TILE  # so far inside their range, an ultralisk has been picked
BEHIND = 2 * TILE
ASIDE = 1.0  # radians from straight back
GOING = (Order.MOVE, Order.ATTACK_MOVE, Order.ATTACK_UNIT)
ESCORT_RADIUS = 8 * TILE


def let_lead(unit: Unit, scene: Scene) -> bool:
    """For lighter units: keep behind, until the guns have picked an ultralisk."""
    if not scene.world.units.mine(UnitType.ULTRALISK) or not (front := _front(unit, scene)):
        return False
    leader = nearest(scene.pack(UnitType.ULTRALISK).units, front)
    if not leader or dist(leader.pos, unit.pos) > ESCORT_RADIUS:
        return False
    lead = dist(leader.pos, front) - dist(unit.pos, front)
    coming = leader.order in GOING and not leader.cooldown and speed_towards(leader, front) >= 0
    if lead < -BEHIND or not coming:
        return False
    # One that stood in a choke would keep the ultralisk out.
    if scene.world.terrain.room_to_stand(unit.pos) <= PASSAGE:
        return False
    heading = bearing(front, leader.pos)
    side = ahead_and_aside(front, heading, unit.pos)[1]
    if lead < 0:
        scene.gate.stop(unit)
    else:
        scene.gate.move(unit, step_on(unit.pos, heading + copysign(ASIDE, side), 3 * TILE))
    return True


def _front(unit: Unit, scene: Scene) -> Point | None:
    """Where the shots will come from. A zergling sees no further than a marine shoots."""
    if threat := scene.threat(unit, WAIT_MARGIN):
        guns = not threat.flying and threat.profile.reach > MELEE_RANGE
        joined = not guns or scene.once(_has_drawn_fire) or scene.touching(unit)
        return None if joined else threat.pos
    goal = scene.skirmish.waypoint
    marching = scene.squad.stance is Stance.ATTACK and not scene.target(unit)
    return goal if marching and scene.world.terrain.clear_line(unit.pos, goal) else None


def _has_drawn_fire(scene: Scene) -> bool:
    return any(scene.threat(each, UNDER_FIRE) for each in scene.pack(UnitType.ULTRALISK).units)


# An attack-move in a fight would leave it queueing behind others for a target that it cannot reach.
BEHAVIOURS = (
    retreat,
    avoid_the_unseen,
    keep_out_of_range,
    keep_off_mines,
    hold_choke,
    wait_for_the_defiler,
    breach,
    bite,
    engage,
    clear_the_way,
    advance,
)

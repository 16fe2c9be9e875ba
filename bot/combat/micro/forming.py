"""Forming up: those who would arrive first wait in a line, so that all arrive together."""

from math import copysign, dist

from bot.combat.micro import footwork
from bot.combat.micro.crowd import PASSAGE
from bot.combat.micro.scene import Scene
from bot.combat.squad import crowd_radius
from bot.rules.geometry import TILE, ahead_and_aside, bearing, step_on
from bot.world.unit import Unit

FORM_AT = 4 * TILE  # beyond an enemy's range


def form_up(unit: Unit, scene: Scene) -> bool:
    targets = scene.targets
    threat = scene.threat(unit, FORM_AT) if targets and unit in targets.early else None
    if not (targets and threat):
        return False
    closing = footwork.speed_towards(threat, unit.pos)
    if scene.touching(unit) and (not unit.flying or (threat.flying and closing >= -1)):
        return False
    # Flyers wait however long it takes: they would be shot down before a crowd had caught up.
    if not unit.flying and (
        closing < -1
        or scene.world.terrain.room_to_stand(unit.pos) <= PASSAGE
        or not scene.field.may_wait_for(unit)
    ):
        return False
    if closing > 1 or scene.threat(unit, FORM_AT / 3):
        if threat.profile.speed > 1.25 * unit.profile.speed:
            return False
        footwork.step_back(unit, scene, threat.pos)
        return True
    # Round the enemy, out of the way of those behind.
    heading = bearing(threat.pos, targets.body)
    aside = ahead_and_aside(threat.pos, heading, unit.pos)[1]
    apart = dist(threat.pos, unit.pos)
    turn = copysign(2 * TILE / apart, aside)
    place = step_on(threat.pos, bearing(threat.pos, unit.pos) + turn, apart)
    has_room = not unit.flying and scene.world.terrain.clear_line(unit.pos, place)
    if has_room and abs(aside) < crowd_radius(len(scene.skirmish.units)):
        scene.gate.move(unit, place)
    else:
        scene.gate.stop(unit)
    return True

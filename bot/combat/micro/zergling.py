"""Zerglings go in together, surround, and take turns against heavy hitters."""

from math import dist

from bot.bwapi.ids import Order
from bot.combat.micro import footwork
from bot.combat.micro.common import (
    advance,
    bite,
    clear_the_way,
    close_in,
    engage,
    retreat,
    worthwhile_target,
)
from bot.combat.micro.forming import form_up
from bot.combat.micro.hazards import avoid_the_unseen, spread_irradiate
from bot.combat.micro.mines import keep_off_mines
from bot.combat.micro.scene import Scene
from bot.combat.micro.swarm import wait_for_the_defiler
from bot.combat.micro.walls import breach
from bot.rules.profile import MELEE_RANGE
from bot.world.unit import Unit

FATAL_VOLLEYS = 1
FAN_FROM = 400  # pixels from the target
CLOSE_IN = 104
CHARGE_FRAMES = 6  # and further from an enemy that is charging
FAN = 1.75  # how much wider the pack becomes
WIDEST = 144  # to either side
BEYOND = 16  # the enemy's middle
SMALLEST_PACK = 6


def rotate(unit: Unit, scene: Scene) -> bool:
    attackers = scene.attackers(unit)
    if not attackers or attackers[0].profile.reach > MELEE_RANGE:
        return False
    if attackers[0].profile.speed >= unit.profile.speed:
        return False
    return footwork.pull_back(unit, scene, FATAL_VOLLEYS)


def surround(unit: Unit, scene: Scene) -> bool:
    """The pack fans out on the way in, so that its wings close round the enemy."""
    target = worthwhile_target(unit, scene)
    if not target or not target.profile.soldier or unit.cooldown or target.order == Order.MOVE:
        return False
    if target.profile.speed >= unit.profile.speed:
        return False  # it would be upon the middle before the wings had closed
    pack = scene.pack(unit.type)
    near = CLOSE_IN + CHARGE_FRAMES * max(footwork.speed_towards(target, unit.pos), 0)
    if len(pack.units) < SMALLEST_PACK or not near < dist(unit.pos, target.pos) < FAN_FROM:
        return False
    middle = scene.targets.enemy_center if scene.targets else None
    (x, y), (cx, cy) = middle or target.pos, pack.center
    length = dist((x, y), pack.center) or 1
    ax, ay = (x - cx) / length, (y - cy) / length
    aside = FAN * ((unit.pos[1] - cy) * ax - (unit.pos[0] - cx) * ay)
    aside = max(-WIDEST, min(aside, WIDEST))
    point = x - ay * aside + ax * BEYOND, y + ax * aside + ay * BEYOND
    if not scene.world.terrain.clear_line(unit.pos, point):
        return False
    scene.chase.note_progress(unit, target, unit.gap_to(target))
    scene.gate.move(unit, point)
    return True


BEHAVIOURS = (
    spread_irradiate,
    retreat,
    avoid_the_unseen,
    rotate,
    keep_off_mines,
    wait_for_the_defiler,
    breach,
    bite,
    form_up,
    surround,
    close_in,
    engage,
    clear_the_way,
    advance,
)

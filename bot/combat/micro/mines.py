"""Detected spider mines are not walked over. Hydralisks need no help: they shoot mines first."""

from math import dist

from bot.bwapi.ids import UnitType
from bot.combat.micro.scene import Scene
from bot.rules.geometry import TILE, towards
from bot.world.unit import Unit, nearest, within

TRIGGER = 3 * TILE  # half the side of a square round the mine
BRAKING = 2 * TILE
SWEEPER_RADIUS = 10 * TILE


def keep_off_mines(unit: Unit, scene: Scene) -> bool:
    """Wait for a hydralisk to shoot the mine ahead, or else let the foremost set it off alone."""
    if not scene.world.units.theirs(UnitType.SPIDER_MINE):
        return False
    mine = nearest(scene.once(_detected), unit.pos)
    if not (mine and _is_heading_for(unit, scene, mine)) or scene.touching(unit):
        return False
    if not scene.field.may_wait_for(mine):
        return False
    near = within(scene.skirmish.units, mine.pos, SWEEPER_RADIUS)
    walkers = [other for other in near if other.visible and not (other.flying or other.burrowed)]
    swept = any(other.type == UnitType.HYDRALISK for other in walkers)
    if swept or nearest(walkers, mine.pos) is not unit:
        scene.gate.stop(unit)
    elif unit.type == UnitType.LURKER:
        return False
    else:
        scene.gate.attack(unit, mine)
    return True


def _detected(scene: Scene) -> list[Unit]:
    mines = (enemy for enemy in scene.skirmish.enemies if enemy.type == UnitType.SPIDER_MINE)
    return [mine for mine in mines if mine.burrowed and mine.can_be_attacked]


def _is_heading_for(unit: Unit, scene: Scene, mine: Unit) -> bool:
    apart = max(abs(unit.pos[0] - mine.pos[0]), abs(unit.pos[1] - mine.pos[1]))
    if apart > TRIGGER + unit.profile.radius + BRAKING:
        return False
    target = scene.target(unit)
    step = towards(unit.pos, target.pos if target else scene.skirmish.waypoint, TILE)
    return dist(step, mine.pos) < dist(unit.pos, mine.pos)

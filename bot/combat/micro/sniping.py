"""An attack that cannot go in yet destroys the buildings that the defence does not cover."""

from itertools import product
from math import dist, radians

from bot.bwapi.ids import UnitType
from bot.combat.micro.scene import Scene
from bot.combat.squad import Stance
from bot.rules.geometry import TILE, Point, bearing, centroid, gap, step_on
from bot.world.unit import Unit

NEAREST_BUILDINGS = 3
FURTHEST = 16 * TILE
SIDES = tuple(map(radians, range(-90, 91, 15)))
WELL_IN_RANGE = 12  # pixels
CLEARANCE = 20  # from the edge of a gun's range
CHARGE_FRAMES = 16  # and as far again as the gun can walk in so long


def snipe(unit: Unit, scene: Scene) -> bool:
    if not scene.skirmish.fleeing or scene.squad.stance is not Stance.ATTACK:
        return False
    exposed = scene.once(_exposed)
    if not exposed or not _is_safe(unit, unit.pos, scene.once(_guns), CLEARANCE / 2):
        return False
    building, spots = exposed[0]
    if unit.in_range_of(building) and building.visible:
        scene.gate.attack(unit, building)
    else:
        scene.gate.move(unit, spots[unit.id % len(spots)])
    return True


def _guns(scene: Scene) -> list[Unit]:
    return [e for e in scene.skirmish.enemies if e.dangerous and not e.spec.worker]


def _is_safe(unit: Unit, spot: Point, guns: list[Unit], clearance: float = CLEARANCE) -> bool:
    return not any(
        gap(gun.spec, gun.pos, unit.spec, spot)
        < attack.range + clearance + CHARGE_FRAMES * gun.profile.speed
        for gun in guns
        if (attack := gun.attack_on(unit))
    )


def _exposed(scene: Scene) -> list[tuple[Unit, list[Point]]]:
    """Buildings, and the places from which a hydralisk can hit each for nothing. The best first."""
    units = scene.skirmish.units
    here = centroid([unit.pos for unit in units])
    buildings = [
        enemy
        for enemy in scene.skirmish.enemies
        if enemy.spec.building and not enemy.flying and dist(enemy.pos, here) < FURTHEST
    ]
    buildings.sort(key=lambda building: dist(building.pos, here))
    hydralisk = [unit for unit in units if unit.type == UnitType.HYDRALISK][-1:]
    options = [
        (building, spots)
        for unit, building in product(hydralisk, buildings[:NEAREST_BUILDINGS])
        if (spots := _firing_spots(unit, building, here, scene))
    ]
    return sorted(options, key=lambda option: -len(option[1]))


def _firing_spots(unit: Unit, building: Unit, start: Point, scene: Scene) -> list[Point]:
    guns, spots = scene.once(_guns), []
    wanted = max(unit.profile.reach - WELL_IN_RANGE, 0)
    roughly = wanted + building.profile.radius + unit.profile.radius
    for side in SIDES:
        heading = bearing(building.pos, start) + side
        spot = step_on(building.pos, heading, roughly)
        spot = step_on(spot, heading, wanted - gap(unit.spec, spot, building.spec, building.pos))
        on_the_way = centroid([start, spot])
        if (
            _is_safe(unit, spot, guns)
            and _is_safe(unit, on_the_way, guns)
            and scene.world.terrain.clear_line(start, spot)
        ):
            spots.append(spot)
    return spots

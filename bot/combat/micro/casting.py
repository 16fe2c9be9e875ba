"""What defilers and queens share: choosing a spot for a spell, and staying alive between spells."""

from collections.abc import Sequence
from math import dist

from bot.bwapi.ids import Tech
from bot.bwapi.tables import TECHS
from bot.combat.micro import footwork
from bot.combat.micro.scene import Cast, Scene
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid, towards
from bot.world.distances import distances
from bot.world.unit import Unit

CAST_RADIUS = 15 * TILE  # a spell's range, and the walk from beyond a tank's
IN_FLIGHT = 3 * SECOND  # until a spell shows on its victims
BEHIND = 2 * TILE
_INNATE = (Tech.DARK_SWARM, Tech.PARASITE)


def can_cast(unit: Unit, scene: Scene, tech: Tech) -> bool:
    known = tech in _INNATE or scene.world.game.me.has_researched(tech)
    return known and unit.energy >= TECHS[tech].energy


def in_reach(unit: Unit, scene: Scene) -> list[Unit]:
    return [
        enemy
        for enemy in scene.skirmish.enemies
        if enemy.visible and not enemy.invincible and dist(enemy.pos, unit.pos) < CAST_RADIUS
    ]


def best_spot(worths: Sequence[tuple[Unit, float]], radius: float) -> tuple[Point, float]:
    """The middle of the group within `radius` that is worth the most, and its worth."""
    if not worths:
        return (0, 0), 0
    points = [unit.pos for unit, _ in worths]
    caught = distances(points, points) <= radius
    totals = caught @ [worth for _, worth in worths]
    best = int(totals.argmax())
    group = [point for point, inside in zip(points, caught[best], strict=True) if inside]
    return centroid(group), float(totals[best])


def cast(
    unit: Unit, scene: Scene, tech: Tech, target: Unit | Point, frames: int = IN_FLIGHT
) -> bool:
    """Other casters keep off the spot for so many frames."""
    scene.gate.cast(unit, tech, target)
    if scene.gate.is_casting(unit):
        point = target.pos if isinstance(target, Unit) else target
        scene.field.casts.append(Cast(tech, point, scene.world.frame + frames))
    return True


def finish_casting(unit: Unit, scene: Scene) -> bool:
    return scene.gate.is_casting(unit)


def hang_back(unit: Unit, scene: Scene) -> bool:
    if threat := scene.threat(unit, footwork.CLOSE_CALL):
        footwork.step_back(unit, scene, threat.pos)
        return True
    fighters = [other.pos for other in scene.skirmish.units if other.profile.armed]
    if not (fighters and scene.skirmish.enemies):
        return False
    scene.gate.move(unit, towards(centroid(fighters), scene.skirmish.waypoint, -BEHIND))
    return True

"""What burrowing hides: drones from raiders, and lurkers from an army."""

from bot.bwapi.ids import Tech, UnitType
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.threat import still_there
from bot.world.unit import Unit, within
from bot.world.world import World

HIDING_RADIUS = 7 * TILE  # a burrowed drone stays down while an enemy is this near
HIDING_FRAMES = 8 * SECOND  # since it was seen: from underground, little is
DETECTOR_FRAMES = 4 * SECOND  # a detector counts if it could be in range so soon


def can_hide(world: World, drone: Unit) -> bool:
    """Whether it can burrow, there is something to hide from, and nothing would see it."""
    if not world.game.me.has_researched(Tech.BURROWING):
        return False
    enemies = world.units.visible_enemies
    if any(enemy.detects(drone) for enemy in enemies):
        return False
    return any(
        enemy.profile.soldier
        and enemy.profile.ground
        and (enemy.visible or world.frame - enemy.last_seen < HIDING_FRAMES)
        for enemy in within(world.units.enemy.values(), drone.pos, HIDING_RADIUS)
    )


def is_hunted_on_the_road(world: World, drone: Unit) -> bool:
    """There it has no patch to slip away to, and most hunters are faster."""
    if drone.carrier or not world.threat.at(drone.pos, air=False):
        return False
    return can_hide(world, drone) and not world.territory.own_base_at(drone.pos)


def are_lurkers_hidden(world: World, ours: list[Unit], foes: list[Unit]) -> bool:
    """Overlords and observers are no foes, but detect for them."""
    lurkers = [unit for unit in ours if unit.type == UnitType.LURKER and unit.burrowed]
    if not lurkers or world.units.theirs(UnitType.COMSAT_STATION):
        return False
    return not any(
        enemy.detects(lurker, enemy.profile.speed * DETECTOR_FRAMES)
        or (enemy.profile.speed and enemy in foes)
        for enemy in world.units.enemy.values()
        if enemy.detection and still_there(enemy, world.frame)
        for lurker in lurkers
    )

"""Where overlords are needed, to reveal what is cloaked or burrowed."""

from math import dist

from bot.combat.intruders import FRESH_SIGHTING
from bot.combat.missions.mission import Briefing
from bot.combat.squad import UNSUPPORTED, Squad, Stance
from bot.rules.geometry import TILE, Point, centroid
from bot.world.threat import still_there
from bot.world.unit import nearest
from bot.world.world import World

MOST_POSTS = 4
SMALLEST_ESCORTED = 6
DETECTION_RADIUS = 7 * TILE


def needs_detection(briefing: Briefing, squads: list[Squad]) -> tuple[Point, ...]:
    """The most pressing first."""
    world, sites = briefing.world, briefing.directives.blocked_sites
    return (*_sightings(world, squads), *sites, *_with_the_army(world, squads))[:MOST_POSTS]


def _sightings(world: World, squads: list[Squad]) -> list[Point]:
    """Hidden enemies that are in our bases, or in the way of an army."""
    posts = list[Point]()
    met = {
        enemy
        for squad in squads
        for fight in squad.skirmishes
        if squad.stance not in UNSUPPORTED
        for enemy in fight.enemies
    }
    for enemy in world.units.enemy.values():
        hidden = enemy.spec.cloaked or enemy.burrowed or not enemy.detected
        if (
            hidden
            and enemy.profile.armed
            and still_there(enemy, world.frame, FRESH_SIGHTING)
            and (enemy in met or world.territory.own_base_at(enemy.pos))
            and all(dist(post, enemy.pos) > DETECTION_RADIUS for post in posts)
        ):
            posts.append(enemy.pos)
    return posts


def _with_the_army(world: World, squads: list[Squad]) -> list[Point]:
    """Over the soldiers behind its head, who cover the overlord."""
    bodies = (squad for squad in squads if squad.stance not in UNSUPPORTED)
    army = max(bodies, key=lambda s: (s.stance is Stance.ATTACK, len(s.units)), default=None)
    on_foot = [unit for unit in army.units if not unit.flying] if army else []
    if not (army and world.enemy.may_cloak and len(on_foot) >= SMALLEST_ESCORTED):
        return []
    foremost = sorted(on_foot, key=lambda unit: dist(unit.pos, army.goal))[: 2 * SMALLEST_ESCORTED]
    return [(nearest(foremost, centroid([unit.pos for unit in foremost])) or foremost[0]).pos]

"""Where the enemy's army is, and where it is going."""

from typing import NamedTuple

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point, centroid
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import Unit, nearest, within, worth
from bot.world.world import World

SIGHTING_FRAMES = 15 * SECOND
ARMY_RADIUS = 14 * TILE
MAIN_BODY = 0.4  # of its known soldiers on foot
SMALLEST_ARMY = 300
OUTPOST_LEAD = 10 * TILE
APPROACH = 50 * TILE


class FieldArmy(NamedTuple):
    units: list[Unit]
    middle: Point
    walks: dict[Base, float]  # to each base of ours


def field_army(world: World) -> FieldArmy | None:
    """The main body of the enemy's army, while it is nearer to a base of ours than to its home."""
    army = [enemy for enemy in world.enemy.soldiers() if not enemy.flying]
    seen = [enemy for enemy in army if still_there(enemy, world.frame, SIGHTING_FRAMES)]
    if not (seen and world.territory.halls):
        return None
    middle = (nearest(seen, centroid([enemy.pos for enemy in seen])) or seen[0]).pos
    body = within(seen, middle, ARMY_RADIUS)
    walks = {base: world.terrain.distance(middle, base.center) for base in world.territory.halls}
    abroad = min(walks.values()) < world.terrain.distance(middle, world.territory.enemy_home)
    most = worth(body) > max(MAIN_BODY * worth(army), SMALLEST_ARMY)
    return FieldArmy(body, middle, walks) if abroad and most else None


def threatened_outpost(world: World, army: FieldArmy | None) -> Base | None:
    """The base other than the front for which the enemy's army seems to be making."""
    territory = world.territory
    if len(territory.halls) < 3 or army is None:
        return None
    closest = min(army.walks, key=army.walks.__getitem__)
    clearly = army.walks[closest] < min(army.walks[territory.front] - OUTPOST_LEAD, APPROACH)
    return closest if clearly else None

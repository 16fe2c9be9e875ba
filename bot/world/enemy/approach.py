"""Where the enemy's army is going."""

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, centroid
from bot.world.terrain import Base
from bot.world.threat import still_there
from bot.world.unit import nearest, worth
from bot.world.world import World

SIGHTING_FRAMES = 10 * SECOND
OUTPOST_LEAD = 10 * TILE
APPROACH = 50 * TILE


def threatened_outpost(world: World) -> Base | None:
    """The base other than the front for which the enemy's army seems to be making."""
    territory = world.territory
    army = [e for e in world.units.enemy.values() if e.profile.soldier and not e.flying]
    seen = [enemy for enemy in army if still_there(enemy, world.frame, SIGHTING_FRAMES)]
    if len(territory.halls) < 3 or 2 * worth(seen) <= worth(army):
        return None
    middle = (nearest(seen, centroid([enemy.pos for enemy in seen])) or seen[0]).pos
    walks = {base: world.terrain.distance(middle, base.center) for base in territory.halls}
    closest = min(walks, key=walks.__getitem__)
    clearly = walks[closest] < min(walks[territory.front] - OUTPOST_LEAD, APPROACH)
    return closest if clearly else None

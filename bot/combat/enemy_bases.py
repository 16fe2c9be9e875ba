"""The enemy's bases, and which is the best to attack."""

from collections.abc import Sequence
from math import dist

from bot.combat.sizing import defenders_of
from bot.control.directives import Target
from bot.rules.geometry import Point
from bot.world.terrain import Base
from bot.world.unit import Unit, worth
from bot.world.world import World

DEFENCE_COST = 2.0  # pixels walked to avoid each mineral's worth of defenders
LOYALTY = 600  # pixels in favour of the present target


def enemy_bases(world: World) -> list[Base]:
    """Those that are known, and the starts that nobody has looked at."""
    territory = world.territory
    unseen = [base for base in territory.possible_enemy_starts if territory.last_seen[base] < 0]
    return list(dict.fromkeys([*territory.enemy_halls, *unseen]))


def targeted(world: World, bases: Sequence[Base], target: Target) -> list[Base]:
    """Those of the enemy's bases that an opening or plan names."""
    main = world.territory.enemy_start
    natural = main and world.terrain.natural(main)
    named = {main: Target.MAIN, natural: Target.NATURAL}
    return [base for base in bases if named.get(base, Target.THIRD) is target] if main else []


def enemy_buildings(world: World) -> list[Unit]:
    return [enemy for enemy in world.units.enemy.values() if enemy.spec.building]


def weakest_base(
    world: World, bases: Sequence[Base], origin: Point, present: Base | None
) -> Base | None:
    """The one with the fewest defenders for the walk."""

    def cost(base: Base) -> float:
        walk = min(world.terrain.distance(origin, base.center), 3 * dist(origin, base.center))
        # A main lies behind its natural's defenders.
        natural = world.terrain.natural(base)
        behind = cost(natural) if natural and natural in world.territory.enemy_halls else 0
        defence = DEFENCE_COST * worth(defenders_of(world, base.center))
        return max(walk + defence - LOYALTY * (base is present), behind + 1)

    return min(bases, key=cost, default=None)

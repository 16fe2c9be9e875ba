"""What the drones will bring in."""

from collections import Counter
from math import dist
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.economy.mining import AT_WORK, DRONES_PER_EXTRACTOR, Mining
from bot.rules.recipes import recipe_for
from bot.world.world import World

# A frame, measured on OpenBW.
MINERALS_PER_DRONE = 0.0465
MINERALS_PER_FULL_PATCH = 0.088
GAS_PER_DRONE = 0.069
DEPLETED_SHARE = 0.25
FIRST_MINERALS_FRAMES = 110  # a first load takes a whole trip; on average it counts from half way
FIRST_GAS_FRAMES = 70


class Income(NamedTuple):
    rate: float  # a frame
    changes: tuple[tuple[float, float], ...] = ()  # in so many frames, the rate grows by so much


def incomes(world: World, mining: Mining) -> tuple[Income, Income]:
    """Minerals and gas, from the drones at work, on their way to it and still in the egg."""
    minerals = gas = 0.0
    mineral_changes, gas_changes = [], []
    load: Counter[int] = Counter()
    on_gas = 0
    for drone, post in mining.posts.items():
        if post.is_gas:
            gas += GAS_PER_DRONE * (1 if post.resource.resources else DEPLETED_SHARE)
            on_gas += 1
            continue
        left = MINERALS_PER_FULL_PATCH - load[post.resource.id] * MINERALS_PER_DRONE
        load[post.resource.id] += 1
        rate = min(MINERALS_PER_DRONE, max(left, 0))
        walk = dist(drone.pos, post.resource.pos)
        if walk > AT_WORK:
            mineral_changes.append((walk / drone.spec.speed + FIRST_MINERALS_FRAMES, rate))
        else:
            minerals += rate

    extractor, new_drone = recipe_for(UnitType.EXTRACTOR), recipe_for(UnitType.DRONE)
    opening = sorted(f for recipe, f in world.holdings.unfinished if recipe is extractor)
    extractors = world.holdings.count[extractor] - len(opening)
    for frames in [0, *opening]:
        extractors += frames > 0
        joining = min(mining.gas_drones_wanted(extractors) - on_gas, DRONES_PER_EXTRACTOR)
        if joining > 0 and len(mining.posts) > on_gas + joining:
            on_gas += joining
            gas_changes.append((frames + FIRST_GAS_FRAMES, joining * GAS_PER_DRONE))
            mineral_changes.append((frames, -joining * MINERALS_PER_DRONE))
    for recipe, frames in world.holdings.unfinished:
        if recipe is new_drone:
            mineral_changes.append((frames + FIRST_MINERALS_FRAMES, MINERALS_PER_DRONE))
    return Income(minerals, tuple(sorted(mineral_changes))), Income(gas, tuple(gas_changes))

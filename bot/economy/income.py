"""What the drones will bring in."""

from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.economy.model import FIRST_GAS_FRAMES, FIRST_MINERALS_FRAMES, ON_GAS, last_miner_adds
from bot.economy.staffing import Staffing
from bot.rules.recipes import recipe_for
from bot.world.world import World


class Income(NamedTuple):
    rate: float  # a frame
    changes: tuple[tuple[float, float], ...] = ()  # in so many frames, the rate grows by so much


class Incomes(NamedTuple):
    minerals: Income
    gas: Income
    next_gas_crew: int  # the drones that one more extractor would get
    miners: int  # once the eggs have hatched and the extractors are staffed
    patches: int


def incomes(world: World, staffing: Staffing) -> Incomes:
    """From the drones at work, on their way to it and still in the egg."""
    patches = [post for posts in staffing.patches.values() for post in posts]
    minerals = sum(post.rate(len(post.crew)) for post in patches)
    gas = sum(post.rate(len(post.crew)) for post in staffing.extractors)
    mineral_changes, gas_changes = [], []
    for drone, (counts_from, gain) in staffing.newcomers.items():
        change = max(counts_from - world.frame, 0), gain
        if staffing.posts[drone].is_gas:
            gas -= gain
            gas_changes.append(change)
        else:
            minerals -= gain
            mineral_changes.append(change)

    miners = sum(len(post.crew) for post in patches)
    for frames in _frames_left(world, UnitType.DRONE):
        miners += 1
        if more := last_miner_adds(miners, len(patches)):
            mineral_changes.append((frames + FIRST_MINERALS_FRAMES, more))

    opening = _frames_left(world, UnitType.EXTRACTOR)
    finished = len(world.units.mine(UnitType.EXTRACTOR)) - len(opening)
    on_gas = sum(len(post.crew) for post in staffing.extractors)
    for extractors, frames in enumerate([0, *opening], finished):
        if (joining := staffing.gas_drones_wanted(extractors) - on_gas) > 0:
            on_gas += joining
            gas_changes.append((frames + FIRST_GAS_FRAMES, joining * ON_GAS))
            mineral_changes.append((frames, -joining * last_miner_adds(miners, len(patches))))
            miners -= joining
    return Incomes(
        Income(minerals, tuple(sorted(mineral_changes))),
        Income(gas, tuple(sorted(gas_changes))),
        max(staffing.gas_drones_wanted(finished + len(opening) + 1) - on_gas, 0),
        miners,
        len(patches),
    )


def _frames_left(world: World, kind: UnitType) -> list[int]:
    wanted = recipe_for(kind)
    return sorted(frames for recipe, frames in world.holdings.unfinished if recipe is wanted)

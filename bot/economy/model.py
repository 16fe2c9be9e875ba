"""The economy model: many futures of one economy, stepped forward together as arrays.

Each array has a column for each future. Amounts may be fractions, which keeps a comparison of
futures smooth. The queue's forecast solves the same rules for one item at a time, and the
optimiser plays whole items in order. Times are frames from now.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.economy.posts import DRONES_PER_EXTRACTOR, gathering
from bot.economy.staffing import MIN_MINERAL_DRONES
from bot.rules.recipes import LARVA_FRAMES, MAX_LARVAE, Recipe
from bot.world.holdings import HATCHING_FRAMES

Array = NDArray[np.float64]

# Fitted to games on OpenBW; `scripts/economy.py` checks them.
PATCH_HAUL, GAS_HAUL = 130, 112  # pixels, at a typical base
WALK_IN_BASE, WALK_TO_NATURAL, WALK_BEYOND = 100, 350, 750  # frames, for a builder
ORDER_FRAMES = 8  # from having the price until the work begins
# From a drone's hatching or an extractor's finishing until the income counts as a stream.
FIRST_MINERALS_FRAMES, FIRST_GAS_FRAMES = 70, 125

FIRST_ON_PATCH = gathering(1, PATCH_HAUL, is_gas=False)
SECOND_ON_PATCH = gathering(2, PATCH_HAUL, is_gas=False) - FIRST_ON_PATCH  # a third adds nothing
ON_GAS = gathering(DRONES_PER_EXTRACTOR, GAS_HAUL, is_gas=True) / DRONES_PER_EXTRACTOR

# The rows of `Economy.stock`. Supply is what is free, doubled; the rest are at work.
MINERALS, GAS, LARVAE, SUPPLY, DRONES, HATCHERIES, PATCHES, EXTRACTORS = ROWS = range(8)


class Good(NamedTuple):
    """Something that a future can make."""

    recipe: Recipe
    walk: float = 0  # of its builder, or any other wait between paying and beginning
    patches: int = 0  # that a hatchery opens

    @property
    def finished_in(self) -> float:
        """From paying."""
        hatching = HATCHING_FRAMES if self.recipe.producer == UnitType.LARVA else 0
        return self.walk + self.recipe.frames + hatching

    @property
    def frames(self) -> float:
        """From paying until it is of use."""
        return self.finished_in + _FIRST_LOAD.get(self.recipe.unit, 0)


_FIRST_LOAD: Mapping[UnitType | None, int] = {
    UnitType.DRONE: FIRST_MINERALS_FRAMES,
    UnitType.EXTRACTOR: FIRST_GAS_FRAMES,
}


@dataclass(frozen=True, slots=True)
class Start:
    """Where all the futures begin. By default, as a game does."""

    minerals: float = 50
    gas: float = 0
    larvae: float = 3
    supply: float = 10
    drones: float = 4
    hatcheries: float = 1
    patches: float = 9
    extractors: float = 0
    coming: Sequence[tuple[Good, float]] = field(default=())  # paid for, with its `frames` to go


def mineral_rate(miners: Array, patches: Array) -> Array:
    first = np.minimum(miners, patches)
    return FIRST_ON_PATCH * first + SECOND_ON_PATCH * np.minimum(miners - first, patches)


def last_miner_adds(miners: int, patches: int) -> float:
    """To `mineral_rate`."""
    return FIRST_ON_PATCH if miners <= patches else SECOND_ON_PATCH * (miners <= 2 * patches)


def price(good: Good) -> Array:
    """What beginning it takes from each row."""
    recipe, taken = good.recipe, np.zeros(len(ROWS))
    taken[MINERALS], taken[GAS], taken[SUPPLY] = recipe.minerals, recipe.gas, recipe.supply
    taken[LARVAE] = recipe.producer == UnitType.LARVA
    taken[DRONES] = recipe.producer == UnitType.DRONE
    return taken


def gain(good: Good) -> Array:
    """What finishing it adds to each row."""
    recipe, added = good.recipe, np.zeros(len(ROWS))
    if recipe.unit is not None:
        added[SUPPLY] = UNITS[recipe.unit].supply_provided - UNITS[recipe.producer].supply_provided
    added[DRONES] = recipe.unit == UnitType.DRONE
    added[HATCHERIES] = added[LARVAE] = recipe.unit == UnitType.HATCHERY
    added[EXTRACTORS] = recipe.unit == UnitType.EXTRACTOR
    added[PATCHES] = good.patches
    return added


class Economy:
    """The caller decides what each future makes, and sees to it that it can pay."""

    def __init__(
        self, start: Start, goods: Sequence[Good], futures: int, step: int, steps: int
    ) -> None:
        self.goods, self.step, self.now = goods, step, 0  # `now` counts steps
        first = (start.minerals, start.gas, start.larvae, start.supply, start.drones)
        column = np.array([*first, start.hatcheries, start.patches, start.extractors], float)
        self.stock: Array = np.repeat(column[:, None], futures, axis=1)
        self.prices: Array = np.array([price(good) for good in goods]).T  # [row, good]
        self.finished: Array = np.zeros((len(goods), futures))
        self._gains = np.array([gain(good) for good in goods]).T
        self._goods = np.arange(len(goods))
        self._delays = np.array([max(round(good.frames / step), 1) for good in goods])
        self._past = int(self._delays.max())
        self._begun = np.zeros((self._past + steps + 1, len(goods), futures))
        self._coming = np.zeros((steps + 1, len(ROWS), 1))
        for good, frames in start.coming:
            if (due := max(round(frames / step), 1)) <= steps:
                self._coming[due, :, 0] += gain(good)

    @property
    def begun(self) -> Array:
        """[step, good, future]"""
        return self._begun[self._past : -1]

    def delay(self, good: int) -> int:
        """The steps from beginning it until it is finished."""
        return int(self._delays[good])

    def make(self, amounts: Array) -> None:
        """Begin so much of each good in each future."""
        self.stock -= self.prices @ amounts
        self._begun[self._past + self.now] += amounts

    def income(self, gas_drones: Array | float) -> tuple[Array, Array]:
        """Minerals and gas a frame, with at most so many drones on gas."""
        drones = np.maximum(self.stock[DRONES], 0)
        spare = np.maximum(drones - MIN_MINERAL_DRONES, 0)
        crew = np.minimum(
            np.minimum(DRONES_PER_EXTRACTOR * self.stock[EXTRACTORS], spare), gas_drones
        )
        return mineral_rate(drones - crew, self.stock[PATCHES]), ON_GAS * crew

    def advance(self, gas_drones: Array | float = np.inf) -> Array:
        """One step. Returns how much of each good it finished."""
        stock, (minerals, gas) = self.stock, self.income(gas_drones)
        stock[MINERALS] += self.step * minerals
        stock[GAS] += self.step * gas
        # The fraction of a larva is a hatchery's clock, which stands still while it is full.
        grown = stock[LARVAE] + stock[HATCHERIES] * (self.step / LARVA_FRAMES)
        np.minimum(grown, MAX_LARVAE * stock[HATCHERIES], out=stock[LARVAE])
        self.now += 1
        done: Array = self._begun[self._past + self.now - self._delays, self._goods]
        self.finished += done
        stock += self._gains @ done + self._coming[self.now]
        return done

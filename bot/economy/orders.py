"""Build orders played through on the economy model, many at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType
from bot.economy.model import DRONES, GAS, MINERALS, Array, Economy, Good, Start
from bot.rules.recipes import STANDS_FOR, UNIT_RECIPES, Recipe, recipe_for

STEP = 8
_ROUNDING = 1e-9
_GAME_START = Start()
_FIRST_HATCHERY = (recipe_for(UnitType.HATCHERY),)


class Played(NamedTuple):
    begun: Array  # [order, item]: the frame on which it was paid for, or inf
    minerals: Array  # left at the end, by order
    gas: Array


def play_orders(
    orders: Sequence[Sequence[Good]],
    frames: int,
    start: Start = _GAME_START,
    have: Sequence[Recipe] = _FIRST_HATCHERY,
    step: int = STEP,
) -> Played:
    """Each item begins as soon as it can, and none before the one ahead of it.

    `have` lists what is finished and idle at the start, other than drones and larvae.
    """
    goods = list(dict.fromkeys(good for order in orders for good in order))
    lengths, futures = np.array([len(order) for order in orders]), np.arange(len(orders))
    items = np.zeros((len(orders), lengths.max() + 1), int)
    for row, order in zip(items, orders, strict=True):
        row[: len(order)] = [goods.index(good) for good in order]
    economy = Economy(start, goods, len(orders), step, frames // step)
    tree = _TechTree(goods, have, len(orders))
    begun, place = np.full(items.shape, np.inf), np.zeros(len(orders), int)
    for now in range(frames // step):
        while True:
            head = items[futures, place]
            prices = economy.prices[: DRONES + 1, head]
            paid = (prices <= np.maximum(economy.stock[: DRONES + 1], 0) + _ROUNDING).all(axis=0)
            going = np.flatnonzero(paid & (place < lengths) & tree.allows(head))
            if not going.size:
                break
            amounts = np.zeros_like(economy.finished)
            amounts[head[going], going] = 1
            economy.make(amounts)
            tree.begin(amounts)
            begun[going, place[going]] = now * step
            place[going] += 1
        tree.finish(economy.advance())
    return Played(begun[:, :-1], economy.stock[MINERALS], economy.stock[GAS])


class _TechTree:
    """What each future has finished, and how many of each producer stand idle."""

    def __init__(self, goods: Sequence[Good], have: Sequence[Recipe], futures: int) -> None:
        rows = {recipe: row for row, recipe in enumerate(_involved(goods))}
        self._needs, self._takes, self._makes, self._frees = np.zeros((4, len(rows), len(goods)))
        for column, (recipe, *_) in enumerate(goods):
            self._needs[[rows[need] for need in recipe.requires], column] = 1
            self._makes[rows[recipe], column] = self._frees[rows[recipe], column] = recipe.yields
            if producer := _producer(recipe):
                self._takes[rows[producer], column] = 1
                self._frees[rows[producer], column] = (
                    recipe.unit is None or recipe.unit in STANDS_FOR
                )
        owned = np.array([[have.count(recipe)] * futures for recipe in rows], float)
        self._finished, self._idle = owned, owned.copy()

    def allows(self, head: NDArray[np.int_]) -> NDArray[np.bool_]:
        met = (self._finished >= self._needs[:, head]) & (self._idle >= self._takes[:, head])
        return np.asarray(met.all(axis=0))

    def begin(self, amounts: Array) -> None:
        self._idle -= self._takes @ amounts

    def finish(self, amounts: Array) -> None:
        if amounts.any():
            self._finished += self._makes @ amounts
            self._idle += self._frees @ amounts


def _producer(recipe: Recipe) -> Recipe | None:
    stocked = recipe.producer in (UnitType.LARVA, UnitType.DRONE)
    return None if stocked else UNIT_RECIPES[recipe.producer]


def _involved(goods: Sequence[Good]) -> list[Recipe]:
    named = (
        r for good in goods for r in (good.recipe, _producer(good.recipe), *good.recipe.requires)
    )
    return [recipe for recipe in dict.fromkeys(named) if recipe]

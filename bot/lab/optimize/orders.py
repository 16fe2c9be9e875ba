"""Build orders played through on the economy model, many at once, from the start of a game."""

from collections.abc import Iterator, Sequence
from math import inf, nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.ids import UnitType
from bot.economy.model import (
    DRONES,
    FIRST_ON_PATCH,
    GAS,
    MINERALS,
    ON_GAS,
    ORDER_FRAMES,
    PATCHES,
    SUPPLY,
    WALK_BEYOND,
    WALK_IN_BASE,
    WALK_TO_NATURAL,
    Array,
    Economy,
    Good,
    Start,
    price,
)
from bot.economy.posts import DRONES_PER_EXTRACTOR
from bot.production import conditions as c
from bot.production.commands import SCOUTS
from bot.production.items import Branch, Command, Item, Make, Place, Verb
from bot.production.trick import TRICKS
from bot.rules.recipes import STANDS_FOR, UNIT_RECIPES, Recipe
from bot.strategy.openings.expansion import DRONE, STARTING_DRONES

STEP = 4
# Frames, fitted to games on OpenBW.
FIRST_TRIP = 120  # until the first drones' income counts
BUILDER_LATE = 50  # after the money
TRANSFER = 100  # walked by miners, for each patch of a new base

EXPANSION_PATCHES = 7
OVERSHOOT = 4  # of `gas until`: half a load
TRICK_LOSS = 13  # minerals, on the cancelled extractor
GAME_START = Start(drones=0, coming=[(Good(DRONE), FIRST_TRIP)] * STARTING_DRONES)
_COSTLESS = (*SCOUTS, Verb.ATTACK)  # whose moment hardly changes the economy
_ROUNDING = 1e-9
_NEEDED = DRONES + 1  # the rows of the stock that an item may wait for


class Played(NamedTuple):
    begun: Array  # [order, item]: the frame on which it was paid for, or inf
    spare: Array  # by order: the minerals left once its last item was paid for
    minerals: Array  # gathered by the end
    gas: Array


def in_peace(items: Sequence[Item]) -> Iterator[Make | Command]:
    """Along the branches that are taken while nothing is known of the enemy."""
    for item in items:
        if isinstance(item, Branch):
            yield from in_peace(item.then if _holds_in_peace(item.condition) else item.otherwise)
        else:
            yield item


def _holds_in_peace(condition: c.Condition) -> bool:
    match condition:
        case c.Not(part):
            return not _holds_in_peace(part)
        case c.And(parts):
            return all(map(_holds_in_peace, parts))
        case c.Or(parts):
            return any(map(_holds_in_peace, parts))
    return condition == c.Constant(True)


def untimed(items: Sequence[Item]) -> Iterator[Item]:
    """What the model cannot play: a step that waits for a trigger, or a branch on our own side."""
    for item in items:
        if isinstance(item, Branch):
            known = c.Believed | c.EnemyHas | c.Constant
            if not all(isinstance(term, known) for term in item.condition.terms()):
                yield item
            yield from untimed(item.then if _holds_in_peace(item.condition) else item.otherwise)
        elif item.trigger and not (isinstance(item, Command) and item.verb in _COSTLESS):
            yield item


def frames_to_finish(recipe: Recipe) -> float:
    return Good(recipe, _delay(recipe)).finished_in


def _delay(recipe: Recipe) -> int:
    return ORDER_FRAMES + BUILDER_LATE * (recipe.producer == UnitType.DRONE)


def play_orders(
    orders: Sequence[Sequence[Make | Command]],
    frames: int,
    step: int = STEP,
    start: Start = GAME_START,
) -> Played:
    """Each item begins as soon as it can, and none before the one ahead. Triggers are ignored."""
    columns = {item: n for n, item in enumerate(dict.fromkeys(i for o in orders for i in o))}
    table, futures = _Table(list(columns)), len(orders)
    items = np.full((futures, max(map(len, orders)) + 1), len(columns))
    for row, order in zip(items, orders, strict=True):
        row[: len(order)] = [columns[item] for item in order]
    economy = Economy(start, table.goods, futures, step, frames // step)
    tree, stock = _TechTree(table.goods, futures), economy.stock
    begun, place, head = np.full(items.shape, inf), np.zeros(futures, int), items[:, 0].copy()
    needs = table.needs[:, head]
    spare, spent, gas_a_step = np.zeros(futures), np.zeros((2, futures)), ON_GAS * step
    gas_until, crew = np.full((2, futures), inf)  # the first counts what has been spent
    for now in range(frames // step):
        while (ready := np.flatnonzero((needs <= np.maximum(stock[:_NEEDED], 0)).all(axis=0))).size:
            going = ready[tree.allows(table.amounts[:, head[ready]], ready)]
            if not going.size:
                break
            kinds, amounts = head[going], np.zeros_like(economy.finished)
            amounts[:, going] = table.amounts[:, kinds]
            economy.make(amounts)
            tree.begin(amounts)
            stock[MINERALS, going] -= table.tolls[kinds]
            stock[DRONES, going] -= table.scouts[kinds]
            spent += economy.prices[: GAS + 1] @ amounts
            limits = table.gas_until[kinds] + spent[GAS, going]
            gas_until[going] = _unless_nan(limits, gas_until[going])
            crew[going] = _unless_nan(table.crews[kinds], crew[going])
            begun[going, place[going]], spare[going] = now * step, stock[MINERALS, going]
            place[going] += 1
            head[going] = items[going, place[going]]
            needs[:, going] = table.needs[:, head[going]]
        on_gas = np.minimum(np.maximum(gas_until - stock[GAS] - spent[GAS], 0) / gas_a_step, crew)
        bases = 1 + (stock[PATCHES] - start.patches) / EXPANSION_PATCHES  # whose gas can be mined
        if (done := economy.advance(np.minimum(on_gas, DRONES_PER_EXTRACTOR * bases))).any():
            tree.finish(done)
            stock[MINERALS] -= table.transfers @ done
    minerals, gas = stock[: GAS + 1] + spent
    return Played(begun[:, :-1], spare, minerals - start.minerals, gas - start.gas)


def _unless_nan(new: Array, old: Array) -> Array:
    return np.where(np.isnan(new), old, new)


class _Table:
    """What each item needs and does. The last column is the end of an order, which never goes."""

    def __init__(self, items: Sequence[Make | Command]) -> None:
        made = [_good(item) for item in items]
        self.goods = list(dict.fromkeys(filter(None, [Good(DRONE, ORDER_FRAMES), *made])))
        self.amounts = np.array(
            [[good == each for each in (*made, None)] for good in self.goods], float
        )
        self.transfers = np.array([FIRST_ON_PATCH * TRANSFER * g.patches for g in self.goods])
        self.needs = np.full((_NEEDED, len(items) + 1), inf)
        self.tolls, self.scouts = np.zeros((2, len(items) + 1))
        self.gas_until, self.crews = np.full((2, len(items) + 1), nan)
        for column, (item, good) in enumerate(zip(items, made, strict=True)):
            self.needs[:, column] = (price(good)[:_NEEDED] if good else 0) - _ROUNDING
            if isinstance(item, Command):
                self._command(column, item)
            elif item.recipe.producer == UnitType.DRONE:
                self.tolls[column] = FIRST_ON_PATCH * _walk(item)
            self.needs[MINERALS, column] += self.tolls[column]

    def _command(self, column: int, command: Command) -> None:
        verb = command.verb
        self.scouts[column] = verb in SCOUTS
        if verb in TRICKS:
            self.tolls[column], self.needs[SUPPLY, column] = TRICK_LOSS, 0
        elif verb in (Verb.START_GAS, Verb.DRONES_ON_GAS):
            self.gas_until[column], self.crews[column] = inf, command.amount or inf
        elif verb in (Verb.STOP_GAS, Verb.GAS_UNTIL):
            self.gas_until[column] = command.amount and command.amount + OVERSHOOT


def _good(item: Make | Command) -> Good | None:
    if isinstance(item, Command):
        return Good(TRICKS[item.verb], ORDER_FRAMES) if item.verb in TRICKS else None
    if item.steals_gas:
        return None
    return Good(item.recipe, _delay(item.recipe), EXPANSION_PATCHES * item.expands)


def _walk(item: Make) -> int:
    if item.place in (Place.NATURAL, Place.FRONT, Place.WALL, Place.CHOKE):
        return WALK_TO_NATURAL
    near = not item.expands and item.place in (None, Place.MAIN, Place.MACRO)
    return WALK_IN_BASE if near else WALK_BEYOND


class _TechTree:
    """What each future has finished, and how many of each producer stand idle."""

    def __init__(self, goods: Sequence[Good], futures: int) -> None:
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
        owned = np.array([[recipe.unit == UnitType.HATCHERY] * futures for recipe in rows], float)
        self._finished, self._idle = owned, owned.copy()

    def allows(self, amounts: Array, futures: NDArray[np.intp]) -> NDArray[np.bool_]:
        met = self._finished[:, futures] >= self._needs @ amounts
        met &= self._idle[:, futures] >= self._takes @ amounts
        return np.asarray(met.all(axis=0))

    def begin(self, amounts: Array) -> None:
        self._idle -= self._takes @ amounts

    def finish(self, amounts: Array) -> None:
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

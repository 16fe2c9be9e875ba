"""The queue manager: which items start now. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.production.forecast import Budget, Cause, Wait
from bot.production.items import Item, Make
from bot.settings import Policy

LOOKAHEAD = 10
DOUBT = 0.08  # the share of the minerals to come that the head does not count on
MOST_REACHABLE = 24
MOST_FILLERS = 4
WORTH_FILLING = frozenset({Cause.GAS, Cause.TRIGGER, Cause.TECH, Cause.SITE, Cause.PRODUCER})
_NOT_MONEY = (Cause.TECH, Cause.PRODUCER, Cause.LARVA, Cause.TRIGGER)


class Start(NamedTuple):
    item: Make
    reason: str | None = None  # why it went ahead of its turn, if it did


def reachable(queue: Sequence[Item], window: int) -> list[Make]:
    """The items that may start: nothing crosses a command or a branch."""
    items: list[Make] = []
    room = max(LOOKAHEAD, window + 1)
    for item in queue[: max(MOST_REACHABLE, room)]:
        if not room or not isinstance(item, Make):
            break
        items.append(item)
        room -= item.trigger is None  # those that wait for their moment do not hide the rest
    return items


def fillers(queue: Sequence[Item], reached: Sequence[Make]) -> list[Make]:
    """The strategy boss's items that stand too far behind the opening's to be reached."""
    if all(item.step is None for item in reached):
        return []
    rest = (item for item in queue[len(reached) :] if isinstance(item, Make))
    return [item for item in rest if item.step is None][:MOST_FILLERS]


def choose(
    queue: Sequence[Item], budget: Budget, policy: Policy, window: int, may_fill: bool = True
) -> list[Start]:
    """Without `may_fill`, the strategy boss's items do not pass the opening's."""
    items = reachable(queue, window)
    spare = fillers(queue, items) if may_fill else []
    starts = []
    while items and budget.wait(items[0]).frames == 0:
        budget = budget.after(items[0])
        starts.append(Start(items.pop(0)))
    if not items or policy == "strict":
        return starts
    if items[0].step is not None and not may_fill:
        items = [item for item in items if item.step is not None]
    if spare and budget.wait(items[0]).cause not in WORTH_FILLING:
        spare = []
    if policy == "forecast":
        return starts + _forecast(items + spare, budget)
    if passing := _classic(items[: window + 1], budget):
        return starts + passing
    if items[0].step is None or budget.wait(items[0]).cause not in WORTH_FILLING:
        return starts
    spare = [item for item in items if item.step is None] + spare
    return starts + _forecast([items[0], *spare], budget)


def _classic(items: list[Make], budget: Budget) -> list[Start]:
    """Steamhammer's rule: pass a head that money cannot help, if the bank covers both."""
    head, waits = items[0], budget.waits(items[0])
    no_gas = budget.gas.spare < head.recipe.gas
    held_up = [c for c in _NOT_MONEY if waits.get(c, 0) > 0]
    if not (no_gas or held_up):
        return []
    reason = f"{head} waits for {Cause.GAS.value if no_gas else held_up[0].value}"
    starts = []
    for place, item in enumerate(items[1:], 1):
        minerals, gas = item.recipe.minerals, item.recipe.gas
        covered = budget.minerals.spare >= head.recipe.minerals + minerals and (
            gas == 0 or budget.gas.spare >= head.recipe.gas + gas
        )
        # A trigger may speak of what an item ahead of it has yet to begin.
        ready = covered and item.trigger is None and budget.wait(item).frames == 0
        if ready and not _robs(item, items[:place], budget):
            budget = budget.after(item)
            starts.append(Start(item, reason))
    return starts


def _forecast(items: list[Make], budget: Budget) -> list[Start]:
    """Book each waiting item at its predicted start, and start whatever fits in what is left."""
    # Booking is dear, and matters only ahead of an item that could start.
    last = next((i for i in range(len(items) - 1, 0, -1) if budget.wait(items[i]).frames == 0), 0)
    if not last:
        return []
    items = items[: last + 1]
    head = items[0]
    head_wait = budget.wait(head)
    waiting, starts = [head], []
    booked = _cushion(_book(budget, head, head_wait), head_wait)
    for item in items[1:]:
        wait = booked.wait(item)
        if wait.frames == 0 and budget.wait(item).frames == 0 and not _robs(item, waiting, budget):
            left = budget.after(item)
            # A builder that stops mining can delay the head even though the money is there.
            frames = left.wait(head).frames
            harmless = frames == head_wait.frames and not _adds_gas_early(item, budget)
            if frames < head_wait.frames or harmless:
                budget, booked = left, booked.after(item)
                starts.append(Start(item, f"{head} waits for {head_wait.cause.value}"))
                continue
        waiting.append(item)
        booked = _book(booked, item, wait)
    return starts


def _adds_gas_early(item: Make, budget: Budget) -> bool:
    """Its crew would leave the minerals sooner than the opening meant, and delay the rest."""
    more_gas = item.recipe.unit == UnitType.EXTRACTOR and item.recipe in budget.ready_in
    return more_gas and item.step is not None


def _book(budget: Budget, item: Make, wait: Wait) -> Budget:
    return budget if wait.frames == inf else budget.after(item, wait.frames)


def _cushion(budget: Budget, wait: Wait) -> Budget:
    if wait.frames == inf:
        return budget
    doubtful = DOUBT * max(budget.minerals.gathered_by(wait.frames), 0)
    return replace(budget, minerals=budget.minerals.paying(doubtful, wait.frames))


def _robs(item: Make, waiting: list[Make], budget: Budget) -> bool:
    """Whether it would take a larva, drone or building that a more urgent item needs."""
    producer = item.recipe.producer
    claims = sum(o.urgency > item.urgency and o.recipe.producer == producer for o in waiting)
    return budget.free(producer) <= claims

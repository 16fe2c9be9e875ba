"""The queue manager: which items start now. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile
from math import inf
from typing import NamedTuple

from bot.production.forecast import Budget, Cause, Wait
from bot.production.items import Item, Make
from bot.settings import Policy

LOOKAHEAD = 10
DOUBT = 0.08  # the share of the minerals to come that the head does not count on


class Start(NamedTuple):
    item: Make
    reason: str | None = None  # why it went ahead of its turn, if it did


def reachable(queue: Sequence[Item], window: int) -> list[Make]:
    """The items that may start: nothing crosses a command."""
    front = takewhile(lambda item: isinstance(item, Make), queue)
    return [item for item in islice(front, max(LOOKAHEAD, window + 1)) if isinstance(item, Make)]


def choose(queue: Sequence[Item], budget: Budget, policy: Policy, window: int) -> list[Start]:
    items = reachable(queue, window)
    starts = []
    while items and budget.wait(items[0]).frames == 0:
        budget = budget.after(items[0])
        starts.append(Start(items.pop(0)))
    if len(items) < 2 or policy == "strict":
        return starts
    if policy == "classic":
        return starts + _classic(items[: window + 1], budget)
    return starts + _forecast(items, budget)


def _classic(items: list[Make], budget: Budget) -> list[Start]:
    """Steamhammer's rule: pass a head that money cannot help, if the bank covers both."""
    head, waits = items[0], budget.waits(items[0])
    no_gas = budget.gas.spare < head.recipe.gas
    held_up = [c for c in (Cause.TECH, Cause.PRODUCER, Cause.LARVA) if waits.get(c, 0) > 0]
    if not (no_gas or held_up):
        return []
    reason = f"{head} waits for {Cause.GAS.value if no_gas else held_up[0].value}"
    starts = []
    for place, item in enumerate(items[1:], 1):
        minerals, gas = item.recipe.minerals, item.recipe.gas
        covered = budget.minerals.spare >= head.recipe.minerals + minerals and (
            gas == 0 or budget.gas.spare >= head.recipe.gas + gas
        )
        if covered and budget.wait(item).frames == 0 and not _robs(item, items[:place], budget):
            budget = budget.after(item)
            starts.append(Start(item, reason))
    return starts


def _forecast(items: list[Make], budget: Budget) -> list[Start]:
    """Book each waiting item at its predicted start, and start whatever fits in what is left."""
    head = items[0]
    head_wait = budget.wait(head)
    waiting, starts = [head], []
    booked = _cushion(_book(budget, head, head_wait), head_wait)
    for item in items[1:]:
        wait = booked.wait(item)
        if wait.frames == 0 and budget.wait(item).frames == 0 and not _robs(item, waiting, budget):
            left = budget.after(item)
            # A builder that stops mining can delay the head even though the money is there.
            if left.wait(head).frames <= head_wait.frames:
                budget, booked = left, booked.after(item)
                starts.append(Start(item, f"{head} waits for {head_wait.cause.value}"))
                continue
        waiting.append(item)
        booked = _book(booked, item, wait)
    return starts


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

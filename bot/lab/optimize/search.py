"""An evolutionary search among build orders, a generation at a time on the economy model."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from bot.economy.model import Array
from bot.lab.optimize.goal import Goal
from bot.lab.optimize.orders import frames_to_finish, play_orders
from bot.lab.optimize.paper import (
    EXPANSION,
    EXTRACTOR,
    HATCHERY,
    MACRO,
    OVERLORD,
    Order,
    Paper,
    Step,
    Wishes,
    make,
)
from bot.production.items import Make
from bot.rules.clock import SECOND, game_time
from bot.strategy.openings.expansion import DRONE
from bot.strategy.openings.never import with_needs
from bot.userfiles import UserError

LATEST = 21_429  # 15:00
MOST_STEPS = 190
FIRST_STEPS, FRAMES_A_STEP = 10, 75  # no economy begins more, which bounds an order with a deadline
STEP, ROUGH_STEP = 16, 48
# A search is counted in work, not by the clock, so that a seed gives the same opening anywhere.
WORK = 1_800_000
WORK_A_STEP = 14  # of the model; an item of an order is 1
FIRST_LOOK = 0.12  # of the work, in which a deadline must be found possible
CHILDREN, PARENTS = 300, 60
KINDRED = 12  # parents with the same hatcheries and extractors: with more, one kind takes over
SLACK = 1.08  # an order that takes longer than this beside the best is not played to its end
SETTLED = 10  # generations without a gain
CROSSING = 0.15
A_DRONE, SPARE_MINERALS = 0.3, 0.02  # in frames, to tell equal times apart


Examples = Sequence[Sequence[Step]]
Told = Callable[[float], None]  # of the share of the work that is done


class Result(NamedTuple):
    frame: float  # on which the goal is met; with a deadline, on which the last unit is begun
    most: int  # of `Goal.most`
    steps: int  # that it takes


class _Scored(NamedTuple):
    rank: tuple[float, float]  # the lowest is best
    order: Order
    result: Result


def outcome(goal: Goal, order: Order, begun: Array, deadline: int | None) -> Result:
    """`begun` has the frame of each step."""
    steps = order.steps
    first = (
        {s.recipe: n for n, s in reversed(list(enumerate(steps))) if isinstance(s, Make)}
        if goal.finished
        else {}
    )
    ready = max(
        (begun[first[r]] + frames_to_finish(r) for r in goal.finished if r in first), default=0
    )
    if deadline is None:
        return Result(begun[: len(steps)].max(initial=ready), 0, len(steps))
    tallies = order.tallies[: int(np.searchsorted(begun[: len(steps)], deadline, "right"))]
    if ready > deadline or (most := max(tallies, default=-1)) < 0:
        return Result(inf, 0, len(steps))
    last = max(tallies.index(most), *(first.get(r, 0) for r in goal.finished), 0)
    return Result(begun[last], most, last + 1)


class Search:
    def __init__(
        self, goal: Goal, deadline: int | None, given: Sequence[Step], scout_at: int, seed: int
    ) -> None:
        self._goal, self._deadline, self._given, self._scout_at = goal, deadline, given, scout_at
        self._seed, self._random = seed, Random(seed)
        needs = with_needs(goal.counts) - {DRONE, OVERLORD, HATCHERY, EXTRACTOR}
        self._tech = [make(recipe) for recipe in sorted(needs, key=str)]
        self._tech += [
            item
            for item in self._tech
            for _ in range(max(goal.counts[item.recipe], 1), goal.use_for(item.recipe))
        ]
        gas = any(recipe.gas for recipe in needs) or EXTRACTOR in goal.counts
        self._growth = [
            *[make(DRONE)] * 4,
            make(OVERLORD),
            EXPANSION,
            MACRO,
            *[make(EXTRACTOR)] * gas,
        ]
        self._parents: list[_Scored] = []
        self._tried: set[Wishes] = set()
        self._work = 0

    def run(self, examples: Examples, told: Told) -> tuple[list[Step], Result]:
        """It starts from guesses, and from what the examples have in common with the goal."""
        least = self.mend(())
        if least.met and not (least.wishes or self._deadline):
            having = "The opening given with --from ends" if self._given else "A game begins"
            raise UserError(
                f"{having} with '{self._goal.text}', so there is nothing to search for."
            )
        fallback = self._feasible(examples, told)
        best = self._evolve([fallback, *map(self._like, examples)], told, WORK)
        if best.result.frame == inf:
            raise self._refusal()
        while self._work < WORK:  # a population soon settles, and a new one may settle better
            best = min(best, self._evolve([], told, WORK), key=lambda each: each.rank)
        return best.order.steps[: max(best.result.steps, len(self._given))], best.result

    def _feasible(self, examples: Examples, told: Told) -> Wishes:
        """An order that is in time for the deadline, if a short search can find one."""
        if self._deadline is None:
            return ()
        self._try([(), *map(self._like, examples)], self._deadline, ROUGH_STEP)
        if self._parents[0].result.frame < inf:
            return self._parents[0].order.wishes
        search = Search(
            self._goal._replace(most=None), None, self._given, self._scout_at, self._seed
        )
        _, order, result = search._evolve(list(map(self._like, examples)), told, FIRST_LOOK * WORK)
        if self._deadline < result.frame < SLACK * self._deadline:  # too near to refuse so soon
            _, order, result = search._evolve([order.wishes], told, WORK)
        if result.frame > self._deadline:
            raise self._refusal(result.frame)
        self._work += search._work
        return order.wishes

    def _evolve(self, first: list[Wishes], told: Told, most_work: float) -> _Scored:
        self._parents, self._tried = [], set()
        guesses = [self._guess() for _ in range(CHILDREN // 2)]
        self._try([*first, *guesses], self._deadline or LATEST, ROUGH_STEP)
        if self._parents[0].result.frame == inf and not self._deadline:
            return self._parents[0]
        # A rough time is no match for a finer one.
        horizon, first = self._horizon(), [*(p.order.wishes for p in self._parents), *first[:1]]
        self._parents, self._tried, settled = [], set(), 0
        self._try(first, horizon, STEP)
        while settled < SETTLED and self._work < most_work:
            told(self._work / WORK)
            before = self._parents[0].rank
            self._try([self._child() for _ in range(CHILDREN)], self._horizon(), STEP)
            settled = 0 if self._parents[0].rank < before else settled + 1
        return self._parents[0]

    def _refusal(self, soonest: float = inf) -> UserError:
        more = f": the soonest is about {game_time(int(soonest))}" if soonest < inf else ""
        by = game_time(self._deadline or LATEST)
        none = f"No opening of up to {MOST_STEPS} steps was found"
        return UserError(f"{none} that has '{self._goal.text}' by {by}{more}.")

    def _horizon(self) -> int:
        return self._deadline or int(min(SLACK * self._parents[0].result.frame + SECOND, LATEST))

    def mend(self, wishes: Iterable[Make]) -> Order:
        most = FIRST_STEPS + (self._deadline or LATEST) // FRAMES_A_STEP
        paper = Paper(self._goal, self._given, self._scout_at)
        return paper.mend(wishes, min(max(most, len(self._given)), MOST_STEPS))

    def _try(self, wishes: list[Wishes], horizon: int, step: int) -> None:
        mended = list(map(self.mend, wishes))
        self._work += sum(len(order.steps) + 1 for order in mended) + WORK_A_STEP * horizon // step
        orders = list({o.wishes: o for o in mended if o.wishes not in self._tried}.values())
        if not orders:
            return
        self._tried.update(order.wishes for order in orders)
        played = play_orders([order.steps for order in orders], horizon + step, step)
        scored = [
            self._score(order, begun, spare)
            for order, begun, spare in zip(orders, played.begun, played.spare, strict=True)
        ]
        kinds, parents = Counter[tuple[int, int]](), list[_Scored]()
        for each in sorted([*scored, *self._parents], key=lambda each: each.rank):
            wishes_used = [wish.recipe for wish in each.order.wishes]
            kind = wishes_used.count(HATCHERY), wishes_used.count(EXTRACTOR)
            kinds[kind] += 1
            if kinds[kind] <= KINDRED and len(parents) < PARENTS:
                parents.append(each)
        self._parents = parents

    def _score(self, order: Order, begun: Array, spare: float) -> _Scored:
        result = outcome(self._goal, order, begun, self._deadline)
        if not order.met:
            result = result._replace(frame=inf)
        if result.frame == inf:
            return _Scored((inf, float(np.isinf(begun[: len(order.steps)]).sum())), order, result)
        if self._deadline:  # what is never begun would only hide changes from the search
            made = sum(
                isinstance(step, Make) for step in order.steps[len(self._given) : result.steps]
            )
            return _Scored(
                (-result.most, result.frame), order._replace(wishes=order.wishes[:made]), result
            )
        extras = A_DRONE * order.drones + SPARE_MINERALS * min(spare, 200)
        return _Scored((0, result.frame - extras), order, result)

    def _like(self, example: Sequence[Step]) -> Wishes:
        wanted = {item.recipe for item in (*self._tech, *self._growth)}
        return tuple(
            (EXPANSION if step.expands else MACRO) if step.recipe is HATCHERY else make(step.recipe)
            for step in example
            if isinstance(step, Make) and step.recipe in wanted
        )

    def _guess(self) -> Wishes:
        random = self._random
        wishes = [make(DRONE)] * int(random.choice([5, 15, 30, 60]) * random.uniform(0.2, 1))
        others = random.choices(self._growth[4:], k=random.randrange(2 + len(wishes) // 4))
        for item in (*self._tech, *others):
            wishes.insert(random.randint(min(5, len(wishes)), len(wishes)), item)
        return tuple(wishes)

    def _child(self) -> Wishes:
        random = self._random
        parent, other = (
            self._parents[int(len(self._parents) * random.random() ** 2)].order.wishes for _ in "ab"
        )
        cut = random.randint(0, len(parent)) if random.random() < CROSSING else None
        wishes = list(parent if cut is None else parent[:cut] + other[cut:])
        for _ in range(random.choice([1, 1, 2, 2, 3, 4])):
            self._change(wishes)
        return tuple(wishes)

    def _change(self, wishes: list[Make]) -> None:
        random = self._random
        chance = random.random()
        if chance < 0.25 or not wishes:
            item = random.choice(self._growth + self._tech[: 1 if chance < 0.03 else 0])
            wishes.insert(random.randint(0, len(wishes)), item)
            return
        # Moving one of a run of drones changes nothing, so choose among the ends of runs.
        ends = [n for n, wish in enumerate(wishes) if n == 0 or wish is not wishes[n - 1]]
        item = wishes.pop(index := random.choice(ends))
        if chance < 0.82:
            way = random.choice([-1, 1]) * (1 + int(random.expovariate(0.4)))
            wishes.insert(max(index + way, 0), item)

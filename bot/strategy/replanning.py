"""Keeping the course up to date: a round of the planner every few seconds, spread over frames."""

from collections.abc import Generator

from bot.rules.clock import SECOND
from bot.strategy.planner.choosing import CLEARLY_BETTER, Choice, describe, weigh
from bot.strategy.planner.snapshot import Course, Snapshot
from bot.strategy.planner.spending import Decision
from bot.tuning import Tuning
from bot.world.world import World

# After a round that kept the course, one that changed it, and one that changed it much.
SETTLED_PERIOD, PERIOD, UNSETTLED_PERIOD = 14 * SECOND, 8 * SECOND, 2 * SECOND
ALARM = 200  # a shortfall that has grown by so much since the last round is news
UNSETTLED = 0.05  # a round that gained so much has probably left more to gain
REPORT_PERIOD = 30 * SECOND


class Replanner:
    def __init__(self, world: World, tuning: Tuning) -> None:
        self._world, self._tuning = world, tuning
        self.course = Course(cover_now=0)
        self._round: Generator[None, None, Choice] | None = None
        self._began = self._due = self._report_due = 0
        self._news: object = None
        self._shortfall = 0.0
        self._refused: dict[str, bool] = {}
        self._reported = ""

    @property
    def busy(self) -> bool:
        return self._round is not None

    def consider(self, snapshot: Snapshot, decision: Decision) -> None:
        enemy, in_opening = snapshot.enemy, snapshot.opening is not None
        news = decision.hard_pressed, enemy.beliefs, snapshot.targets.army, in_opening
        due = snapshot.frame >= self._due or decision.undecided or news != self._news
        due |= decision.shortfall > self._shortfall + ALARM
        if due and not self.busy:
            self._round, self._news = weigh(snapshot, self._tuning), news
            self._began, self._shortfall = snapshot.frame, max(decision.shortfall, 0)

    def work(self) -> None:
        paused, self._round = self._round, None  # one that fails is not taken up again
        try:
            if paused:
                next(paused)
                self._round = paused
        except StopIteration as end:
            self._adopt(end.value)

    def _adopt(self, choice: Choice) -> None:
        world = self._world
        self.course, world.enemy.stakes = choice.course, choice.stakes
        period = PERIOD if choice.gain > CLEARLY_BETTER else SETTLED_PERIOD
        self._due = self._began + (UNSETTLED_PERIOD if choice.gain > UNSETTLED else period)
        for item, reason, for_safety in choice.refusals:
            if self._refused.get(item) != for_safety:
                world.log.info("strategy.put_off", item=item, reason=reason)
                self._refused[item] = for_safety
        if world.frame >= self._report_due and (chosen := describe(self.course)) != self._reported:
            self._reported, self._report_due = chosen, world.frame + REPORT_PERIOD
            world.log.info("strategy.course", choice=chosen, runner_up=describe(choice.runner_up))
            # One that was granted and is put off again is news, but not at every round.
            self._refused = {refusal.item: refusal.for_safety for refusal in choice.refusals}

"""The opening's triggers: which have fired, and when the game will meet the others."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import inf

from bot.production.conditions import Condition, Count, Progress, Time
from bot.production.forecast import Budget
from bot.production.items import Command, Make, Trigger
from bot.rules.recipes import Recipe
from bot.world.world import World


class Triggers:
    def __init__(self, world: World) -> None:
        self._world = world
        self.fired: set[Trigger] = set()  # so that the rest of a step does not wait again
        self.armed: list[Command] = []  # commands wait beside the queue, and hold nothing up

    def is_due(self, command: Command, unplaced: Collection[Recipe]) -> bool:
        """The progress of a building is not that of an older one while its builder walks."""
        if command.trigger is None:
            return True
        condition = command.trigger.condition
        early = any(isinstance(t, Progress) and t.recipe in unplaced for t in condition.terms())
        return not early and condition.holds(self._world)

    def due_commands(self, unplaced: Collection[Recipe]) -> list[Command]:
        due = [command for command in self.armed if self.is_due(command, unplaced)]
        self.armed = [command for command in self.armed if command not in due]
        return due

    def foreseen(self, items: Iterable[Make], budget: Budget, ordered: Sequence[Recipe]) -> Budget:
        """The budget, with what it cannot work out of these items' triggers by itself."""
        triggers = {item.trigger for item in items if item.trigger}
        if not triggers:
            return budget
        terms = [term for trigger in triggers for term in trigger.condition.terms()]
        newest = dict(budget.newest_in)
        for term in terms:
            if isinstance(term, Progress):
                left = (n for recipe, n in self._world.holdings.unfinished if recipe is term.recipe)
                known = [*left, *([newest[term.recipe]] if term.recipe in newest else [])]
                if known:
                    newest[term.recipe] = max(known)
        return replace(
            budget,
            fires_in=dict.fromkeys(triggers & self.fired, 0.0),
            holds_in={term: self._holds_in(term, ordered) for term in terms},
            newest_in=newest,
        )

    def _holds_in(self, term: Condition, ordered: Sequence[Recipe]) -> float:
        world = self._world
        if isinstance(term, Time):
            return max(term.frame - world.frame, 0)
        if isinstance(term, Count):
            recipe = term.recipe
            count = world.holdings.count[recipe] + recipe.yields * ordered.count(recipe)
            return 0 if count >= term.number else inf
        return 0 if term.holds(world) else inf

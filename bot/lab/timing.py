"""Timing an opening: when each step started and finished, and what held it up."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bot.brain import Brain
from bot.bwapi.commands import send_game_command
from bot.bwapi.game import Game
from bot.bwapi.ids import GameCommand, Tech, Upgrade
from bot.bwapi.link import Link
from bot.production.forecast import Cause
from bot.production.items import Branch, Command
from bot.rules.clock import MINUTE
from bot.rules.recipes import (
    ALL_RECIPES,
    TECH_RECIPES,
    UNIT_RECIPES,
    UPGRADE_RECIPES,
    Recipe,
)
from bot.runner.games import play_games
from bot.runner.result import GameResult
from bot.settings import Settings
from bot.strategy.openings.model import Opening

TIME_LIMIT = 20 * MINUTE

_FULL_HATCHERY = 3
_RECIPE_NAMED = {recipe.name: recipe for recipe in ALL_RECIPES}


@dataclass(slots=True)
class Step:
    item: str
    index: int | None  # among the opening's items; None for what the bot added as it played
    supply: int  # just before it started
    waited: Counter[str]  # frames at the head of the queue, by cause
    started: int | None = None  # when it was paid for: a building's drone has arrived
    finished: int | None = None
    cancelled: bool = False

    @property
    def recipe(self) -> Recipe | None:
        """None for a command."""
        return _RECIPE_NAMED.get(self.item.partition(" @ ")[0])


@dataclass(slots=True)
class Timing:
    steps: list[Step] = field(default_factory=list)
    never_ordered: list[str] = field(default_factory=list)
    never_triggered: list[str] = field(default_factory=list)
    idle_larva_frames: int = 0  # for which a hatchery made no larva because it had three
    errors: int = 0

    @property
    def supply_block_frames(self) -> int:
        return sum(step.waited[Cause.SUPPLY.value] for step in self.steps)

    @property
    def unfinished(self) -> list[str]:
        begun = (step for step in self.steps if step.index is not None and not step.cancelled)
        return [step.item for step in begun if step.finished is None] + self.never_ordered


class Stopwatch:
    """A watcher that follows the opening's steps, and leaves the game when all are finished."""

    _game: Game

    def __init__(self, opening: Opening) -> None:
        self.timing = Timing()
        self._items = list(opening.items)  # on the sides of the branches that were taken
        self._all_ordered = False
        self._supply = 0  # on the frame before
        self._ordered: list[Step] = []  # and not yet started, with those from after the opening
        self._under_way: dict[int, Step] = {}  # by unit

    def start(self, brain: Brain) -> None:
        self._game = brain.world.game
        brain.production.commands.adaptive = False

    def event(self, event: dict[str, Any]) -> None:
        if event["event"] == "production.opening_done":
            self._all_ordered = True
        elif event["event"] == "production.started":
            self._note_order(event)
        elif event["event"] == "production.branch" and isinstance(last := self._items[-1], Branch):
            self._items += last.then if event["holds"] else last.otherwise
            answer = "yes" if event["holds"] else "no"
            self._note_order(event | {"item": f"{event['item']}: {answer}", "waited": {}})

    def frame(self, brain: Brain) -> None:
        ids = np.fromiter(brain.world.units.own, int)
        units = self._game.units
        if not self._all_ordered:
            larvae = Counter(units["hatchery"][ids].tolist())
            full = (hatchery >= 0 and n >= _FULL_HATCHERY for hatchery, n in larvae.items())
            self.timing.idle_larva_frames += sum(full)
        idle = (units["upgrade"][ids] == Upgrade.NONE) & (units["tech"][ids] == Tech.NONE)
        busy = ids[~(idle & units["isCompleted"][ids])].tolist()
        for unit in self._under_way.keys() - busy:
            step = self._under_way.pop(unit)
            if units["exists"][unit]:
                step.finished = self._game.frame
            else:
                step.cancelled = True
        for unit in busy:
            if unit not in self._under_way:
                self._note_start(unit)
        self._supply = self._game.me.supply_used
        if self._all_ordered and not self.timing.unfinished:
            send_game_command(self._game.block, GameCommand.LEAVE_GAME)

    def end(self, result: GameResult) -> None:
        ordered = {step.index for step in self.timing.steps}
        missed = [item for item in self._items if item.step not in ordered]
        # A command's trigger may be meant for a real game, or for after the opening.
        untriggered = [i for i in missed if isinstance(i, Command) and i.trigger]
        self.timing.never_triggered = [f"{item.trigger} - {item}" for item in untriggered]
        self.timing.never_ordered = [str(item) for item in missed if item not in untriggered]

    def _note_order(self, event: dict[str, Any]) -> None:
        step = Step(event["item"], event["step"], self._supply, Counter(event["waited"]))
        for earlier in self._ordered:
            if step.index is not None and (earlier.index, earlier.item) == (step.index, step.item):
                earlier.waited += step.waited  # its first try failed
                return
        if step.recipe:
            self._ordered.append(step)
        else:
            step.started = step.finished = event["frame"]
        if step.index is not None or not self._all_ordered:
            self.timing.steps.append(step)

    def _note_start(self, unit: int) -> None:
        row = self._game.units[unit]
        upgrade = int(row["upgrade"])
        if upgrade != Upgrade.NONE:
            recipe = UPGRADE_RECIPES.get((upgrade, self._game.me.upgrade_levels()[upgrade] + 1))
        elif row["tech"] != Tech.NONE:
            recipe = TECH_RECIPES.get(Tech(row["tech"]))
        else:
            recipe = UNIT_RECIPES.get(int(row["buildType"]))
        if step := next((step for step in self._ordered if step.recipe is recipe), None):
            self._ordered = [other for other in self._ordered if other is not step]
            step.started, step.supply = self._game.frame, self._supply
            self._under_way[unit] = step


def keeping_the_peace(settings: Settings) -> Settings:
    """With the army at home, or it might win before the opening is over."""
    combat = settings.combat.model_copy(update={"attack": False})
    return settings.model_copy(update={"combat": combat})


def time_opening(link: Link, settings: Settings, opening: Opening) -> Timing:
    """Play an opening to its end, on any host whose enemy leaves it alone."""
    stopwatch = Stopwatch(opening)
    (result,) = play_games(
        link,
        keeping_the_peace(settings),
        opening=opening,
        watchers=[stopwatch],
        frame_limit=TIME_LIMIT,
        seed=0,
        shed=False,
    )
    stopwatch.timing.errors = result.errors
    return stopwatch.timing

"""Each plan, left in peace on OpenBW: does every stage reach its drones and its army?"""

from dataclasses import replace
from itertools import cycle
from typing import Annotated, NamedTuple

import typer

from bot.brain import Brain
from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import MINUTE, game_time
from bot.rules.profile import value_of
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.runner.games import play_games
from bot.runner.log import Event
from bot.runner.result import GameResult
from bot.strategy.openings.book import load_book
from bot.strategy.planner.army import SOLDIERS
from bot.strategy.planner.snapshot import Targets
from bot.userfiles import UserError
from scripts.solo import GauntletFile, MapNames, main, openbw, prepare, print_heading, print_row

TIME_LIMIT = 18 * MINUTE
NEARLY_MAXED = MAX_SUPPLY - 10
DRONE_TOLERANCE, SHARE_TOLERANCE = 0.1, 0.15


class StageEnd(NamedTuple):
    stage: int
    frame: int
    drones: int
    targets: Targets
    share_error: float  # of the kind that is furthest from its share

    @property
    def reached(self) -> bool:
        drones = abs(self.drones / self.targets.drones - 1) <= DRONE_TOLERANCE
        return drones and self.share_error <= SHARE_TOLERANCE


class _Inspector:
    """Notes how each stage ended. The last ends at full supply, or at the time limit."""

    def __init__(self) -> None:
        self.ends: dict[int, StageEnd] = {}
        self._targets: dict[int, Targets] = {}
        self._maxed = False

    def frame(self, brain: Brain) -> None:
        world, progress = brain.world, brain.boss.progress
        if progress is None or self._maxed or not brain.snapshot:
            return
        if brain.snapshot.frame != world.frame:
            return
        for stage in {max(self.ends, default=progress.stage), progress.stage}:
            targets = self._targets.setdefault(stage, progress.targets)
            count = world.holdings.count
            costs = {recipe_for(k): count[recipe_for(k)] * value_of(k) for k in SOLDIERS}
            total = sum(costs.values()) or 1
            errors = (abs(cost / total - targets.army.get(r, 0)) for r, cost in costs.items())
            drones, error = count[recipe_for(UnitType.DRONE)], max(errors) if targets.army else 0
            self.ends[stage] = StageEnd(stage + 1, world.frame, drones, targets, error)
        self._maxed = world.game.me.supply_used >= NEARLY_MAXED

    def start(self, brain: Brain) -> None: ...
    def event(self, event: Event) -> None: ...
    def end(self, result: GameResult) -> None: ...


def play_plans(
    file: GauntletFile,
    maps: MapNames = None,
    names: Annotated[list[str] | None, typer.Option("--plan", help="Only these.")] = None,
) -> None:
    """Play every plan against an enemy that does nothing."""
    rig, settings = prepare(file, maps)
    book, missed = load_book(settings), 0
    plans = [plan for plan in book.plans if not names or plan.name in names]
    print_heading("plan", "stage", "ended", "drones", "wanted", "worst share", "reached")
    for plan, map_file in zip(plans, cycle(rig.maps)):
        opening = book.find("9 pool expand" if plan.against == {Race.ZERG} else "12 hatch")
        inspector = _Inspector()
        with openbw(rig, map_file) as link:
            games = play_games(
                link,
                settings,
                opening=replace(opening, then=plan),
                watchers=[inspector],
                frame_limit=TIME_LIMIT,
                fatal=True,
                shed=False,
                full_speed=True,
            )
            next(games)
        for end in inspector.ends.values():
            figures = game_time(end.frame), end.drones, end.targets.drones
            verdict = f"{100 * end.share_error:.0f} points off", "yes" if end.reached else "no"
            print_row(plan.name, end.stage, *figures, *verdict)
            missed += not end.reached
    if missed:
        raise UserError(f"{missed} stages missed their drones or their army.")


if __name__ == "__main__":
    main(play_plans)

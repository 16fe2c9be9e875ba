"""Play every opening to its end on OpenBW, left alone, and report what went wrong on the way.

    python -m scripts.production.play_book GAUNTLET_FILE [--opening O]... [--map M]...

The maps take turns. Exits 1 if a step was dropped or did not finish.
"""

from itertools import cycle
from statistics import median
from typing import Annotated, Any

import typer

from bot.brain import Brain
from bot.bwapi.ids import Order, UnitType
from bot.lab.timing import TIME_LIMIT, Stopwatch
from bot.runner.games import play_games
from bot.runner.log import format_event
from bot.runner.result import GameResult
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError
from scripts.solo import GauntletFile, MapNames, main, openbw, prepare, print_heading, print_row

_MISHAPS = ("queue.dropped", "queue.repaired", "order.refused", "construction.abandoned")


class _Audit:
    def __init__(self) -> None:
        self.mishaps: list[str] = []
        self.early: list[int] = []
        self.late: list[int] = []
        self.idle_drone_frames = 0
        self.gas_overshoot = 0.0

    def frame(self, brain: Brain) -> None:
        builders = {job.drone for job in brain.production.construction.jobs}
        drones = brain.world.units.mine(UnitType.DRONE)
        self.idle_drone_frames += sum(
            drone.order == Order.PLAYER_GUARD and drone not in builders for drone in drones
        )
        if target := brain.production.commands.gas_target:
            self.gas_overshoot = max(self.gas_overshoot, brain.world.game.me.gathered_gas - target)

    def event(self, event: dict[str, Any]) -> None:
        if event["event"] in _MISHAPS:
            self.mishaps.append(format_event(event))
        elif event["event"] == "construction.placed":
            self.early.append(event["early"])
            self.late.append(event["late"])

    def start(self, brain: Brain) -> None: ...
    def end(self, result: GameResult) -> None: ...


def play_book(
    file: GauntletFile,
    maps: MapNames = None,
    names: Annotated[list[str] | None, typer.Option("--opening", help="Only these.")] = None,
) -> None:
    """Play every opening to its end on OpenBW."""
    plan, settings = prepare(file, maps)
    book = load_book(settings)
    openings = list(map(book.find, names)) if names else book.openings
    failed, early, late = [], [], []
    print_heading("opening", "map", "frames", "idle drone frames", "extra gas", "early", "late")
    for opening, map_file in zip(openings, cycle(plan.maps)):
        stopwatch, audit = Stopwatch(opening), _Audit()
        with openbw(plan, map_file) as link:
            games = play_games(
                link,
                settings,
                opening=opening,
                watchers=[stopwatch, audit],
                frame_limit=TIME_LIMIT,
                fatal=True,
                shed=False,
            )
            frames = next(games).frames
        waste = audit.idle_drone_frames, round(audit.gas_overshoot)
        print_row(opening.name, map_file.stem, frames, *waste, audit.early, audit.late)
        for line in audit.mishaps + stopwatch.timing.unfinished:
            print(f"    {line}")
        if stopwatch.timing.unfinished:
            failed.append(opening.name)
        early += audit.early
        late += audit.late
    print(f"\n{len(early)} builders: early by {median(early)}, late by {median(late)} (median)")
    if failed:
        raise UserError(f"Did not run to the end: {', '.join(failed)}")


if __name__ == "__main__":
    main(play_book)

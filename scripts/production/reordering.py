"""The queue manager's benchmark: misordered queues and disturbances on OpenBW, under each policy.

    python -m scripts.production.reordering GAUNTLET_FILE --map M [--games N]

All games are played from one start location of the first map. Prints a table.
"""

from collections.abc import Iterator
from statistics import mean
from typing import Annotated, NamedTuple

import typer

from bot.bwapi.ids import UnitType
from bot.lab.gauntlet.plan import Plan
from bot.production.items import Command, Item, Make, Place, Verb
from bot.rules.clock import MINUTE
from bot.rules.geometry import Tile
from bot.rules.recipes import ALL_RECIPES
from bot.settings import Policy, Settings
from bot.userfiles import UserError
from scripts.solo import (
    GauntletFile,
    MapNames,
    Solo,
    begin_match,
    main,
    openbw,
    prepare,
    print_heading,
    print_row,
)

POLICIES: tuple[Policy, ...] = ("strict", "classic", "forecast")
TIME_LIMIT = 10 * MINUTE
PULLED_FRAMES = 720

_NOT_UNDER_TEST = ("strategy", "directives", "tactics", "detection", "micro", "scout", "overlords")
_RECIPES = {recipe.name: recipe for recipe in ALL_RECIPES}
_NINE = "5 drone, overlord"
_POOL = f"{_NINE}, spawning pool, 2 drone"
_GAS = f"{_NINE}, spawning pool, drone, extractor, 2 drone"


class Case(NamedTuple):
    name: str
    setting: str  # made first, strictly in order
    queue: str  # its first item is the head
    pulls_gas_drones: bool = False  # two of the three, for the first PULLED_FRAMES


CASES = (
    Case("lair before its gas", _GAS, "lair, 4 drone, overlord, 3 zergling"),
    Case("lair before its extractor", _POOL, "lair, 3 drone, extractor, 2 zergling, overlord"),
    Case("speed before its gas", _GAS, "metabolic boost, 2 drone, hatchery, 3 zergling"),
    Case("gas drones pulled away", _GAS, "lair, 3 drone, hatchery, 2 zergling", True),
    Case("a busy hatchery", f"{_GAS}, burrowing", "lair, 4 drone, overlord, hatchery, 3 drone"),
    Case("zerglings before the pool", f"{_NINE}, spawning pool", "zergling, 5 drone, hatchery"),
    Case("den before the pool", _GAS, "hydralisk den, 4 drone, overlord, 2 hydralisk"),
    Case("hydralisks before the den", f"{_GAS}, hydralisk den", "hydralisk, 3 drone, hatchery"),
    Case("sunken before the pool", f"{_POOL}, creep colony", "sunken colony, 4 drone, extractor"),
    Case("a late overlord", _NINE, "2 drone, spawning pool, extractor, 2 drone"),
    Case(
        "colony before its creep",
        f"{_NINE}, 3 drone, hatchery",
        "creep colony @ natural, spawning pool, 4 drone, extractor",
    ),
    Case("in good order", _NINE, "3 drone, hatchery, spawning pool, 3 drone"),
)


class Outcome(NamedTuple):
    """Frames from the start of the last thing in the setting that is not a drone.

    That is what the head waits for, so the luck of the first minutes' mining drops out.
    """

    head_started: float
    finished: float


def _items(text: str) -> Iterator[Make]:
    for entry in text.split(", "):
        what, _, place = entry.partition(" @ ")
        count, name = what.split(" ", 1) if what[0].isdigit() else ("1", what)
        for _ in range(int(count)):
            yield Make(_RECIPES[name], Place(place) if place else None, step=0)


def _play(solo: Solo, case: Case, head: Make) -> Outcome:
    brain, world = solo.brain, solo.world
    production, frames = brain.production, solo.frames(TIME_LIMIT)
    setting = [item.recipe for item in _items(case.setting)]
    key = next(recipe for recipe in reversed(setting) if recipe.unit != UnitType.DRONE)
    keys = world.holdings.count[key] + setting.count(key)
    began = next(frame for frame in frames if world.holdings.count[key] == keys)
    reached = head_started = had = 0
    for frame in frames:
        if not (reached or any(isinstance(item, Command) for item in production.queue)):
            reached = frame
        pulled = case.pulls_gas_drones and reached and frame - reached < PULLED_FRAMES
        brain.production.commands.gas_drones = 1 if pulled else None
        if not reached or head in production.queue:
            had = world.holdings.count[head.recipe]
        elif not head_started and world.holdings.count[head.recipe] > had:
            head_started = frame - began
        busy = production.queue.items or production.construction.jobs
        if head_started and not (busy or brain.gate.purchases.pending or world.holdings.unfinished):
            if dropped := solo.logged("queue.dropped"):
                raise UserError(f"{case.name}: {dropped}")
            return Outcome(head_started, frame - began)
    raise UserError(f"{case.name} did not finish: {solo.events[-3:]}")


class _Bench:
    def __init__(self, plan: Plan, settings: Settings) -> None:
        self._plan, self._settings = plan, settings
        self._start: Tile | None = None

    def measure(self, case: Case, policy: Policy, games: int) -> Outcome:
        production = self._settings.production.model_copy(update={"policy": policy})
        settings = self._settings.model_copy(update={"production": production})
        outcomes = [self._game(case, settings) for _ in range(games)]
        return Outcome(*map(mean, zip(*outcomes, strict=True)))

    def _game(self, case: Case, settings: Settings) -> Outcome:
        items: list[Item] = []
        for item in _items(case.setting):
            items += [item, Command(Verb.QUEUE_BARRIER, step=0)]
        queue = list(_items(case.queue))
        while True:  # OpenBW draws the start location at random
            with openbw(self._plan, self._plan.maps[0]) as link:
                start = begin_match(link).me.start_tile
                self._start = self._start or start
                if start == self._start:
                    solo = Solo(link, settings, items + queue, _NOT_UNDER_TEST)
                    return _play(solo, case, queue[0])


def benchmark(
    file: GauntletFile,
    maps: MapNames = None,
    games: Annotated[int, typer.Option(min=1, help="For each case and policy.")] = 3,
) -> None:
    """Compare the queue manager's policies on OpenBW."""
    bench, rows = _Bench(*prepare(file, maps)), []
    print_heading("case", *POLICIES, "head, strict", "head, classic", "head, forecast")
    for case in CASES:
        row = [bench.measure(case, policy, games) for policy in POLICIES]
        heads = (f"{other.head_started - row[0].head_started:+.0f}" for other in row[1:])
        finishes = (f"{outcome.finished:,.0f}" for outcome in row)
        print_row(case.name, *finishes, f"{row[0].head_started:,.0f}", *heads)
        rows.append(row)
    print()
    for column, policy in enumerate(POLICIES[1:], 1):
        saved = [row[0].finished - row[column].finished for row in rows]
        delay = max(row[column].head_started - row[0].head_started for row in rows)
        print(
            f"{policy} saves {sum(saved):,.0f} frames in all, and time in "
            f"{sum(frames > 0 for frames in saved)} of {len(rows)} cases; "
            f"the head is at worst {delay:.0f} frames later"
        )


if __name__ == "__main__":
    main(benchmark)

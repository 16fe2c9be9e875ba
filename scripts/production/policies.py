"""What each of the queue's policies is worth in peace, where luck counts for little.

python -m scripts.production.policies GAUNTLET_FILE [--map M]... [--games N] [--opening O]
"""

from itertools import cycle, islice
from statistics import mean, stdev
from typing import Annotated, NamedTuple

import typer

from bot.bwapi.ids import Race, UnitType
from bot.cli.options import time_of
from bot.rules.recipes import LARVA_FRAMES, MAX_LARVAE
from bot.strategy.openings.book import load_book
from scripts.production.reordering import POLICIES
from scripts.solo import (
    GauntletFile,
    MapNames,
    Solo,
    main,
    openbw,
    prepare,
    print_heading,
    print_row,
)

SAMPLE_PERIOD = 12


class Figures(NamedTuple):
    mined: float  # minerals and gas
    spent: float
    mean_bank: float
    larvae_lost: float  # that full hatcheries never made
    reordered: float


def _play(solo: Solo, until: int) -> Figures:
    me, banks, full = solo.game.me, [], 0
    for frame in solo.frames(until):
        if frame % SAMPLE_PERIOD == 0:
            banks.append(me.minerals + me.gas)
            homes = [larva.hatchery_id for larva in solo.world.units.mine(UnitType.LARVA)]
            full += sum(homes.count(home) >= MAX_LARVAE for home in set(homes))
    mined, lost = me.gathered_minerals + me.gathered_gas, full * SAMPLE_PERIOD / LARVA_FRAMES
    return Figures(mined, mined - banks[-1], mean(banks), lost, len(solo.logged("queue.reordered")))


def compare(
    file: GauntletFile,
    maps: MapNames = None,
    games: Annotated[int, typer.Option(min=2, help="For each policy; the maps take turns.")] = 8,
    opening: str = "12 hatch",
    until: Annotated[str, typer.Option(metavar="M:SS")] = "7:00",
) -> None:
    """Print each figure's mean, and its standard error."""
    plan, settings = prepare(file, maps)
    book, frames = load_book(settings), time_of("--until", until)
    chosen = book.find(opening)
    then = chosen.then or book.usual_plan(Race.TERRAN)
    print_heading("policy", *(name.replace("_", " ") for name in Figures._fields))
    for policy in POLICIES:
        production = settings.production.model_copy(update={"policy": policy})
        changed, played = settings.model_copy(update={"production": production}), []
        for map_file in islice(cycle(plan.maps), games):
            with openbw(plan, map_file) as link:
                played.append(_play(Solo(link, changed, chosen.items, then=then), frames))
        columns = zip(*played, strict=True)
        print_row(policy, *(f"{mean(c):,.1f} ± {stdev(c) / games**0.5:.1f}" for c in columns))


if __name__ == "__main__":
    main(compare)

"""How the economy grows on OpenBW when it is left alone and told not to attack.

    python -m scripts.production.macro GAUNTLET_FILE [--map M]... [--games N] [--opening O]

Each game runs to 200 supply and a hive. It also checks the forecast of minerals against what is
then gathered, and times the production and mining stages.
"""

from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import mean, median, quantiles
from typing import Annotated

import typer

from bot.bwapi.ids import UnitType
from bot.rules.clock import MINUTE
from bot.rules.recipes import MAX_SUPPLY, recipe_for
from bot.strategy.openings.book import load_book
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

TIME_LIMIT = 17 * MINUTE
FORECAST_FRAMES = 240
SAMPLE_PERIOD = 60
EARLY_FRAME = 2400
MANY_DRONES = 60  # stages are timed from here on

_CHEAPEST_UNIT = recipe_for(UnitType.DRONE).minerals
_SMALLEST_UNIT = recipe_for(UnitType.DRONE).supply
_STAGES = ("production", "mining")


@dataclass
class Growth:
    early_minerals: int = 0
    maxed: int | None = None
    hive: int | None = None
    most_drones: int = 0
    full: list[bool] = field(default_factory=list)  # for each frame until it is maxed
    blocked: list[bool] = field(default_factory=list)  # full, with a larva and its price in hand
    bank: list[int] = field(default_factory=list)
    forecast_errors: list[float] = field(default_factory=list)  # as shares of the truth
    stage_ms: float | None = None


def _grow(solo: Solo) -> Growth:
    growth, me, units = Growth(), solo.game.me, solo.world.units
    forecasts: dict[int, tuple[int, float]] = {}
    timed_from: tuple[int, float] | None = None
    for frame in solo.frames(TIME_LIMIT):
        drones = len(units.mine(UnitType.DRONE))
        growth.most_drones = max(growth.most_drones, drones)
        if frame == EARLY_FRAME:
            growth.early_minerals = me.gathered_minerals
        if frame % SAMPLE_PERIOD == 0:
            minerals, _ = solo.brain.production.accounts.flows()
            forecasts[frame] = me.gathered_minerals, minerals.gathered_by(FORECAST_FRAMES)
            before, foreseen = forecasts.pop(frame - FORECAST_FRAMES, (0, 0))
            if before and (truth := me.gathered_minerals - before):
                growth.forecast_errors.append(foreseen / truth - 1)
        if growth.maxed is None:
            full = me.supply_used + _SMALLEST_UNIT > me.supply_total
            growth.full.append(full and me.supply_total < MAX_SUPPLY)
            could_morph = bool(units.mine(UnitType.LARVA)) and me.minerals >= _CHEAPEST_UNIT
            growth.blocked.append(growth.full[-1] and could_morph)
            growth.bank.append(me.minerals)
            if me.supply_used + _SMALLEST_UNIT > MAX_SUPPLY:
                growth.maxed = frame
        if growth.hive is None and any(hive.completed for hive in units.mine(UnitType.HIVE)):
            growth.hive = frame
        seconds = sum(solo.seconds[stage] for stage in _STAGES)
        if timed_from:
            growth.stage_ms = 1000 * (seconds - timed_from[1]) / (frame - timed_from[0])
        elif drones >= MANY_DRONES:
            timed_from = frame, seconds
        if growth.maxed and growth.hive:
            break
    return growth


def _figure(value: float | None, style: str = ",") -> str:
    return "never" if value is None else format(value, style)


def macro(
    file: GauntletFile,
    maps: MapNames = None,
    games: Annotated[int, typer.Option(min=1, help="In all; the maps take turns.")] = 3,
    opening: str = "12 hatch",
) -> None:
    """Measure undisturbed growth on OpenBW."""
    plan, settings = prepare(file, maps)
    items, errors = load_book(settings).find(opening).items, []
    print_heading(
        "map",
        f"minerals at {EARLY_FRAME:,}",
        "200 supply",
        "hive",
        "most drones",
        "supply full",
        "supply-blocked",
        "mean bank",
        "forecast error",
        "ms a frame",
    )
    for map_file in islice(cycle(plan.maps), games):
        with openbw(plan, map_file) as link:
            growth = _grow(Solo(link, settings, items))
        errors += growth.forecast_errors
        print_row(
            map_file.stem,
            *map(_figure, (growth.early_minerals, growth.maxed, growth.hive, growth.most_drones)),
            f"{mean(growth.full):.1%}",
            f"{mean(growth.blocked):.1%}",
            f"{mean(growth.bank):.0f}",
            f"{median(map(abs, growth.forecast_errors)):.1%}",
            _figure(growth.stage_ms, ".3f"),
        )
    sizes = list(map(abs, errors))
    print(
        f"\n{len(errors)} forecasts of {FORECAST_FRAMES} frames: median error {median(sizes):.1%}, "
        f"90th percentile {quantiles(sizes, n=10)[-1]:.1%}, bias {median(errors):+.1%}"
    )


if __name__ == "__main__":
    main(macro)

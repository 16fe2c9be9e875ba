"""An opening that `lurcher openings optimize` found, against the shipped ones, on OpenBW in peace.

    python -m scripts.optimized GAUNTLET_FILE OPENING --goal CONDITION [--by M:SS] [--map M]...

Its rivals are the shipped openings that the economy model puts first, once each is followed by
whatever it lacks of the goal. The first of them is also played with a plan that aims at the goal.
"""

from dataclasses import replace
from math import inf
from statistics import mean
from typing import Annotated

import typer

from bot.cli.options import time_of
from bot.lab.optimize.goal import Goal, read_goal
from bot.lab.optimize.orders import in_peace, play_orders
from bot.lab.optimize.paper import Paper
from bot.lab.optimize.search import LATEST, MOST_STEPS, STEP, outcome
from bot.rules.clock import game_time
from bot.strategy.openings.book import load_book
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.expansion import DRONE
from bot.strategy.openings.model import Opening
from bot.strategy.openings.never import is_unit
from bot.strategy.plans.model import Plan, Stage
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

RIVALS = 2
GROWTH = Stage(drones=100, bases=5)


def _completed(
    opening: Opening, goal: Goal, deadline: int | None, scout_at: int
) -> tuple[float, Opening]:
    """With how well the model rates it, the lowest first."""
    order = Paper(goal, list(in_peace(opening.items)), scout_at).mend((), MOST_STEPS)
    begun = play_orders([order.steps], deadline or LATEST // 2, 2 * STEP).begun[0]
    result = outcome(goal, order, begun, deadline)
    items = tuple(replace(step, step=number) for number, step in enumerate(order.steps))
    name = f"{opening.name}, then steps"
    return -result.most if deadline else result.frame, replace(opening, name=name, items=items)


def _plan_for(goal: Goal) -> Plan:
    made = [recipe for recipe in goal.counts if recipe is not DRONE]
    army = {recipe.unit: 1.0 for recipe in made if recipe.unit is not None and is_unit(recipe)}
    tech = tuple(recipe for recipe in made if not is_unit(recipe))
    stage = Stage(drones=goal.counts[DRONE] or 1, army=army, tech=tech)
    return Plan("goal", "", frozenset(), 1, (GROWTH if goal.most is DRONE else stage,))


def _play(solo: Solo, goal: Goal, deadline: int | None) -> float:
    solo.brain.production.commands.adaptive = False
    condition, world = parse_condition(goal.text), solo.world
    for frame in solo.frames(deadline or LATEST):
        if not deadline and condition.holds(world):
            return frame
    return world.holdings.count[goal.most] if goal.most else inf


def compare(
    file: GauntletFile,
    name: Annotated[str, typer.Argument(metavar="OPENING")],
    goal: Annotated[str, typer.Option()],
    by: str | None = None,
    maps: MapNames = None,
) -> None:
    """Print when each opening meets the goal, or with --by how many it has made."""
    plan, settings = prepare(file, maps)
    deadline = time_of("--by", by) if by else None
    aim, book = read_goal(goal, for_most=bool(by)), load_book(settings)
    scout_at = settings.tuning.drones_to_scout
    rated = [(*_completed(each, aim, deadline, scout_at), each) for each in book.openings]
    rated.sort(key=lambda row: row[0])
    planned = replace(first := rated[0][2], name=f"{first.name}, then a plan")
    print_heading("opening", *(path.stem for path in plan.maps), "mean")
    for opening in (book.find(name), *(row[1] for row in rated[:RIVALS]), planned):
        figures = []
        for map_file in plan.maps:
            with openbw(plan, map_file) as link:
                solo = Solo(link, settings, opening.items, then=_plan_for(aim))
                figures.append(_play(solo, aim, deadline))
        figures.append(mean(figures))
        shown = (f"{n:.3g}" if by or n == inf else game_time(int(n)) for n in figures)
        print_row(opening.name, *shown)


if __name__ == "__main__":
    main(compare)

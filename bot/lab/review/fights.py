"""The fights that the bot chose to take, and how each came out."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from bot.lab.review.game import Game
from bot.lab.review.mistake import cost_of, gather, place_of
from bot.lab.review.units import FIGHTER
from bot.rules.clock import SECOND
from bot.rules.geometry import TILE, Point
from bot.runner.recording.format import Death

FIELD = 16 * TILE
LULL = 8 * SECOND
SMALLEST_SIDE = 500


class Fight(NamedTuple):
    frame: int
    place: Point
    edge: float  # of the verdict
    lost: int
    killed: int


def chosen_fights(game: Game) -> Iterator[Fight]:
    """Those between two real forces, in which the verdict was to fight as the first unit fell."""
    deaths = sorted([*game.all_losses, *game.kills], key=lambda death: death.frame)
    for group in gather((death for death in deaths if death.frame <= game.end), FIELD, LULL):
        first = next((death for death in group if FIGHTER[death.type]), None)
        if first is None or (edge := _edge_of_the_choice(game, first)) is None:
            continue
        place = place_of(first)
        sides = (side.at(first.frame).near(place, FIELD) for side in (game.ours, game.theirs))
        if all(side.ready(FIGHTER).value >= SMALLEST_SIDE for side in sides):
            lost = cost_of(death for death in group if death.side == "own")
            yield Fight(first.frame, place, edge, lost, cost_of(group) - lost)


def _edge_of_the_choice(game: Game, first: Death) -> float | None:
    squads = game.recording.snapshot_at(first.frame - SECOND).tactics.squads
    near = [v for s in squads for v in s.verdicts if dist((v.x, v.y), place_of(first)) <= FIELD]
    verdict = min(near, key=lambda v: dist((v.x, v.y), place_of(first)), default=None)
    return verdict.edge if verdict and verdict.fight else None

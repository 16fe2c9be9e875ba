"""Expansions that mined for minutes before we knew of them."""

from collections.abc import Iterator

from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.ignorance import cost_of_ignorance
from bot.lab.review.mistake import Kind, Mistake, span
from bot.lab.review.units import HALL, WORKER
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE

SITE = 4 * TILE
LONGEST_UNSEEN = 2 * MINUTE
SMALLEST = 150


def find(game: Game) -> Iterator[Mistake]:
    real, seen = game.theirs.ready(HALL), game.seen.of(HALL)
    for base in game.recording.header.bases:
        halls = real.near(base, SITE)
        if not (finished := halls.first_frame):  # never, or their main
            continue
        stood_until = min(int(halls.column("second")[-1]) * SECOND, game.end)
        found = min(seen.near(base, SITE).first_frame or stood_until, stood_until)
        workers = game.theirs.at(found).of(WORKER).near(base, BASE_RADIUS)
        cost = cost_of_ignorance(game, halls[:1].value + workers.value, finished, found)
        if found - finished >= LONGEST_UNSEEN and cost >= SMALLEST:
            text = f"a base mined unseen {span(finished, found)}, with {len(workers)} workers"
            yield Mistake(found - SECOND, base, cost, text)


KIND = Kind("late_bases", "Bases seen too late", find, needs_truth=True)

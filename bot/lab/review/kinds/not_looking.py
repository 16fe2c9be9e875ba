"""Minutes in which nothing of ours looked into the enemy's main."""

from collections.abc import Iterator

from bot.lab.review.game import BASE_RADIUS, Game
from bot.lab.review.ignorance import cost_of_ignorance
from bot.lab.review.mistake import Kind, Mistake, span
from bot.lab.review.units import BUILDING, HALL, WORKER, spells
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE

FROM = 2 * MINUTE  # the soonest that a scout is there
LONGEST = 3 * MINUTE
MAIN_RADIUS = 20 * TILE
SMALLEST = 150


def find(game: Game) -> Iterator[Mistake]:
    for main in game.theirs.at(0).of(HALL).places:
        looking = game.in_sight.of(BUILDING).near(main, BASE_RADIUS).counts() > 0
        looking[: FROM // SECOND] = True
        for spell in spells(~looking & game.undecided, LONGEST):
            frame = (spell.stop - 1) * SECOND
            real, known = game.theirs.at(frame), game.seen.at(frame)
            there = real.of(WORKER | BUILDING).near(main, MAIN_RADIUS)
            unknown = there[game.first_seen(there) > frame]
            cost = cost_of_ignorance(game, unknown.value, spell.start * SECOND, frame)
            if cost >= SMALLEST:
                text = (
                    f"their main went unseen {span(spell.start * SECOND, frame)}; by then we knew "
                    f"of {len(known.of(WORKER))} workers of {len(real.ready(WORKER))}, and "
                    f"{len(known.of(BUILDING))} buildings of {len(real.of(BUILDING))}"
                )
                yield Mistake(frame, main, cost, text)


KIND = Kind("not_looking", "Stopped looking", find, needs_truth=True)

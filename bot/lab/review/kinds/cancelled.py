"""Buildings that were begun and then cancelled."""

from collections.abc import Iterator

from bot.bwapi.tables import UNITS
from bot.lab.report.cancellations import cancellations
from bot.lab.report.names import name_of
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake
from bot.rules.clock import game_time

FORFEIT = 0.25  # of the price: the game gives back the rest, and the drone


def find(game: Game) -> Iterator[Mistake]:
    for each in cancellations(game.recording):
        if each.frame <= game.end:
            spec = UNITS[each.type]
            text = (
                f"the {name_of(each.type)} begun at {game_time(each.begun)} was cancelled at "
                f"{game_time(each.frame)}{each.reason and f': {each.reason}'}"
            )
            deaths = list(filter(each.explains, game.losses))
            cost = FORFEIT * (spec.minerals + spec.gas)
            yield Mistake(each.last_seen, each.place, cost, text, deaths)


KIND = Kind("cancelled", "Buildings cancelled", find)

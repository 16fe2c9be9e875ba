"""Soldiers and colonies bought when we already had more than the real threat."""

from collections.abc import Iterator

from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake
from bot.lab.review.purchases import batches, unused


def find(game: Game) -> Iterator[Mistake]:
    bought, needless = unused(game)
    return batches(game, bought[needless])


KIND = Kind("false_alarms", "Bought against a threat that was not there", find, needs_truth=True)

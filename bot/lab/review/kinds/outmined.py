"""Soldiers and colonies bought against a real army that did not come, while outmined."""

from collections.abc import Iterator

from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake
from bot.lab.review.purchases import batches, unused
from bot.lab.review.units import WORKER

FAR_BEHIND = 0.6  # drones to each of their workers


def find(game: Game) -> Iterator[Mistake]:
    bought, needless = unused(game)
    behind = game.ours.ready(WORKER).counts() < FAR_BEHIND * game.theirs.ready(WORKER).counts()
    return batches(game, bought[behind[bought.column("second")] & ~needless])


KIND = Kind("outmined", "Bought idle arms while far behind in workers", find, needs_truth=True)

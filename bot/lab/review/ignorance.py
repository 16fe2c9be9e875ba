"""What it cost not to know of something."""

from bot.lab.review.game import Game
from bot.lab.review.mistake import cost_of
from bot.rules.clock import MINUTE

SHARE = 0.25  # of its price. A convention: knowing of a thing would not have destroyed it.
AFTERMATH = 2 * MINUTE


def cost_of_ignorance(game: Game, price: float, start: int, end: int) -> float:
    """No more than we lost meanwhile and soon after, so that it is free when nothing came of it."""
    lost = (death for death in game.all_losses if start <= death.frame <= end + AFTERMATH)
    return min(SHARE * price, cost_of(lost))

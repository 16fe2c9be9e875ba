"""What each side really lost in a stretch of a game."""

from bot.lab.moments.model import Exchange
from bot.lab.review.game import ASSET
from bot.lab.review.mistake import cost_of
from bot.runner.recording import Truth


def exchange(truth: Truth, start: int, end: int) -> Exchange:
    """Finished soldiers, workers, overlords and buildings, anywhere on the map."""
    if truth.ended is not None:
        end = min(end, truth.ended - 1)
    deaths = [d for d in truth.deaths if start < d.frame <= end and d.completed and ASSET[d.type]]
    return Exchange(*(cost_of(d for d in deaths if d.side == side) for side in ("enemy", "own")))

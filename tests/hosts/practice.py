"""A practice game, played into a server's shared memory."""

from contextlib import suppress
from unittest.mock import patch

from bot.bwapi.link import LinkClosedError
from bot.practice.engine import PracticeEngine


def engine_on(block, partner="idle", seed=0):
    with patch("bot.practice.engine.empty_block", return_value=block):
        return PracticeEngine(partner, seed)


def end_at(engine, frame, *, won):
    loser = engine.enemy if won else engine.bot
    engine.at(frame, lambda: loser.remove(loser.units()))


def serve(engine, exchange, last_frame=None):
    """Until the game ends, or the client goes. Returns whether it is still there."""
    with suppress(LinkClosedError):
        while engine.frame != last_frame:
            engine.step()
            if not exchange():
                return False
    return True

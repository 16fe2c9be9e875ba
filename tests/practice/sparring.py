"""The whole bot on the practice engine, for closed-loop tests."""

from bot.bwapi.commands import send_game_command
from bot.bwapi.ids import GameCommand
from bot.runner.games import play_games
from bot.settings import load_settings
from bot.strategy.openings.book import load_book


class Bout:
    """A game as it was left: `brain`, `result`, and the `events` that were logged."""

    def __init__(self, until):
        self._until = until
        self.events = []

    def logged(self, name):
        return [event for event in self.events if event["event"] == name]

    def start(self, brain):
        self.brain = brain

    def frame(self, brain):
        if self._until and self._until(brain):
            send_game_command(brain.world.game.block, GameCommand.LEAVE_GAME)

    def event(self, event):
        self.events.append(event)

    def end(self, result):
        self.result = result


def spar(engine, opening=None, *, frames=43_200, until=None, settings=None, seed=0, data_dir=None):
    """Play to the end, or for `frames`, or `until(brain)`. A fault in the bot fails the test."""
    settings = settings or load_settings()
    bout = Bout(until)
    games = play_games(
        engine,
        settings,
        opening=opening and load_book(settings).find(opening),
        data_dir=data_dir,
        watchers=[bout],
        frame_limit=frames,
        seed=seed,
        fatal=True,
        shed=False,
    )
    next(games)
    return bout

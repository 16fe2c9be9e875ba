"""A line on standard error that shows how a game is going."""

from typing import Any

from rich.console import Console
from rich.live import Live
from rich.text import Text

from bot.brain import Brain
from bot.rules.clock import MINUTE, SECOND, game_time
from bot.runner.result import GameResult

_REDRAW_PERIOD = 10 * SECOND
_PRINT_PERIOD = 2 * MINUTE  # where a line cannot be redrawn, as in a pipe


class ProgressLine:
    def __init__(self) -> None:
        self._console = Console(stderr=True)
        self._live = Live(
            console=self._console, auto_refresh=False, transient=True, redirect_stdout=False
        )

    def start(self, brain: Brain) -> None:
        if self._console.is_interactive:
            self._live.start()

    def frame(self, brain: Brain) -> None:
        game, live = brain.world.game, self._live.is_started
        if game.frame % (_REDRAW_PERIOD if live else _PRINT_PERIOD):
            return
        supply = f"{(game.me.supply_used + 1) // 2}/{game.me.supply_total // 2}"
        line = Text(f"{game_time(game.frame):>5}  supply {supply:<7}  {brain.phase}")
        if live:
            self._live.update(line, refresh=True)
        else:
            self._console.print(line)

    def event(self, event: dict[str, Any]) -> None:
        pass

    def end(self, result: GameResult) -> None:
        self._live.stop()

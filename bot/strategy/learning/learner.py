"""One game's learning: choose at the start, and record the result."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from structlog.typing import FilteringBoundLogger

from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.settings import RaceName, Settings, name_key
from bot.strategy.learning import store
from bot.strategy.learning.choice import choose
from bot.strategy.learning.history import History, PastGame
from bot.strategy.openings.book import Book
from bot.strategy.openings.model import RACES, Opening


@dataclass(frozen=True, slots=True)
class _Entry:
    """The game in progress, and the file that it goes into."""

    before: History
    game: PastGame
    target: Path
    log: FilteringBoundLogger

    def save(self, **corrections: object) -> None:
        try:
            store.save(self.before.after(self.game.model_copy(update=corrections)), self.target)
        except OSError as error:
            self.log.warning("learning.not_saved", file=str(self.target), reason=error.strerror)


class Learner:
    """Call `begin` and `end` for each game. No trouble with its files ever raises."""

    def __init__(
        self, book: Book, settings: Settings, data_dir: Path | None, rng: random.Random
    ) -> None:
        self._book = book
        self._settings = settings
        self._data_dir = data_dir if settings.openings.learn else None
        self._rng = rng
        self._entry: _Entry | None = None

    def begin(
        self, game: Game, log: FilteringBoundLogger, forced: Opening | None = None
    ) -> Opening:
        history, target = History.empty(game.enemy.name), None
        if self._data_dir is not None:
            found = store.find(self._data_dir, store.file_stem(game.enemy.raw_name))
            history, target = found.history or history, found.target
            for path, reason in found.unreadable.items():
                log.warning("learning.unreadable", file=str(path), reason=reason)

        opening, reason = (forced, "asked for") if forced else self._choose(game, history)
        log.info("opening.chosen", opening=opening.name, reason=reason, games=history.played)
        if target is not None:
            # A crash or a kill never reaches `end`, and a ladder scores those as losses.
            lost = PastGame(
                opening=opening.name,
                result="loss",
                map=game.map_name,
                starts=len(game.start_tiles),
                race=_race_name(game.enemy.race),
            )
            self._entry = _Entry(history, lost, target, log)
            self._entry.save()
        return opening

    def end(self, won: bool | None, frames: int, enemy_race: Race, plans: Iterable[str]) -> None:
        if self._entry is not None:
            self._entry.save(
                result="unfinished" if won is None else "win" if won else "loss",
                frames=int(frames),
                race=_race_name(enemy_race),
                plans=tuple(sorted(set(plans))),
            )
            self._entry = None

    def _choose(self, game: Game, history: History) -> tuple[Opening, str]:
        pinned = {name_key(who): name for who, name in self._settings.openings.pinned.items()}
        if name := pinned.get(name_key(game.enemy.name)):
            return self._book.find(name), "pinned"
        weights = self._book.weights(self._settings, _race_name(game.enemy.race))
        starts = len(game.start_tiles)
        choice = choose(self._book.openings, weights, history.games, starts, self._rng)
        return self._book.find(choice.name), f"{choice.reason}, rated {choice.estimate:.2f}"


def _race_name(race: Race) -> RaceName:
    """A Random enemy's race is unknown until one of its units is seen."""
    return next((name for name, known in RACES.items() if known == race), "random")

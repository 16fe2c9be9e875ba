"""One game's learning: choose at the start, and record the result."""

import random
import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from secrets import token_hex

from structlog.typing import FilteringBoundLogger

from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.outputs import OnUnwritten, warn_unwritten
from bot.settings import RaceName, Settings
from bot.strategy.learning import store
from bot.strategy.learning.bandit import Choice
from bot.strategy.learning.choice import choose, choose_plan, habits
from bot.strategy.learning.history import History, PastGame, Result
from bot.strategy.learning.lock import locked
from bot.strategy.openings.book import Book
from bot.strategy.openings.model import RACES, Opening
from bot.strategy.plans.model import Plan
from bot.userfiles import name_key


class _Memory:
    """The file of one game's opponent. Another bot may write it at any time, so each change is
    made to what it holds then."""

    def __init__(
        self, data_dir: Path, game: Game, log: FilteringBoundLogger, on_unwritten: OnUnwritten
    ) -> None:
        self._data_dir, self._game, self._log = data_dir, game, log
        self._write = data_dir / "write"
        self._on_unwritten = on_unwritten

    def recall(self) -> History | None:
        with ExitStack() as turn:
            # Files are replaced whole. The lock only spares a writer on Windows our open file.
            with suppress(OSError):
                turn.enter_context(locked(self._write))
            found = self._find()
        for path, reason in found.unreadable.items():
            self._log.warning("learning.unreadable", file=str(path), reason=reason)
        return found.history

    def note(self, entry: PastGame) -> None:
        try:
            try:
                with locked(self._write):
                    self._add(entry)
            except TimeoutError:
                self._set_aside(entry)
        except OSError as error:
            error.filename = error.filename or str(self._write)
            self._log.warning("learning.not_saved", file=error.filename, reason=error.strerror)
            self._on_unwritten(error)

    def _add(self, entry: PastGame) -> None:
        found = self._find()
        history = found.history or History.empty(self._game.enemy.name)
        store.save(history.after(entry), found.target)
        for path in found.asides:
            if path.parent == self._write:
                path.unlink(missing_ok=True)

    def _set_aside(self, entry: PastGame) -> None:
        """Whoever holds the lock may yet write what it read, over anything added meanwhile."""
        path = self._write / store.aside_name(self._stem)
        store.save(History.empty(self._game.enemy.name).after(entry), path)
        self._log.warning("learning.set_aside", file=str(path), reason="another bot has the lock")

    @property
    def _stem(self) -> str:
        return store.file_stem(self._game.enemy.raw_name)

    def _find(self) -> store.Found:
        return store.find(self._data_dir, self._stem)


class Learner:
    """Call `begin` and `end` for each game. No trouble with its files ever raises."""

    def __init__(
        self,
        book: Book,
        settings: Settings,
        data_dir: Path | None,
        rng: random.Random,
        on_unwritten: OnUnwritten = warn_unwritten,
    ) -> None:
        self._book = book
        self._settings = settings
        self._data_dir = data_dir if settings.openings.learn else None
        self._rng = rng
        self._on_unwritten = on_unwritten
        self._memory: _Memory | None = None
        self._entry: PastGame | None = None
        self._games: tuple[PastGame, ...] = ()

    def begin(
        self, game: Game, log: FilteringBoundLogger, forced: Opening | None = None
    ) -> Opening:
        folder = self._data_dir
        self._memory = memory = _Memory(folder, game, log, self._on_unwritten) if folder else None
        history = (memory and memory.recall()) or History.empty(game.enemy.name)
        self._games = history.games
        opening, reason = (forced, "asked for") if forced else self._choose(game, history)
        log.info("opening.chosen", opening=opening.name, reason=reason, games=history.played)
        # A crash or a kill never reaches `end`, and a ladder scores those as losses.
        self._entry = PastGame(
            id=token_hex(8),
            began=round(time.time(), 3),
            opening=opening.name,
            result="loss",
            map=game.map_name,
            starts=len(game.start_tiles),
            race=_race_name(game.enemy_race),
        )
        if memory and game.enemy_is_certain:
            memory.note(self._entry)
        return opening

    @property
    def habits(self) -> dict[str, float]:
        """The share of past games in which this opponent showed each build."""
        return habits(self._games)

    def plan(self, game: Game, log: FilteringBoundLogger, race: Race) -> Plan:
        """What to play after an opening that does not say."""
        against = RACES[_race_name(race)]
        wanted = [plan for plan in self._book.plans if plan.weight > 0]
        plans = [plan for plan in wanted if against in plan.against] or wanted or self._book.plans
        weights = {plan.name: plan.weight or 1 for plan in plans}
        choice = choose_plan(weights, self._games, len(game.start_tiles), self._rng)
        log.info("plan.chosen", plan=choice.name, reason=_reason(choice))
        return next(plan for plan in plans if plan.name == choice.name)

    def end(
        self,
        won: bool | None,
        frames: int,
        enemy_race: Race,
        enemy_builds: Iterable[str],
        *,
        plan: str | None = None,
        left_opening: int | None = None,
        lead: float | None = None,
        host_failed: bool = False,
    ) -> None:
        """`won` is None for a game that was cut short, and `plan` if it ended in the opening."""
        entry, self._entry = self._entry, None
        if entry is None or self._memory is None:
            return
        result: Result = "unfinished" if won is None else "win" if won else "loss"
        ending = {
            "result": "host failed" if host_failed else result,
            "frames": int(frames),
            "race": _race_name(enemy_race),
            "enemy_builds": tuple(sorted(set(enemy_builds))),
            "plan": plan,
            "left_opening": left_opening,
            "lead": lead,
        }
        self._memory.note(entry.model_copy(update=ending))

    def _choose(self, game: Game, history: History) -> tuple[Opening, str]:
        pinned = {name_key(who): name for who, name in self._settings.openings.pinned.items()}
        if name := pinned.get(name_key(game.enemy.name)):
            return self._book.find(name), "pinned"
        weights = self._book.weights(self._settings, _race_name(game.enemy_race))
        starts = len(game.start_tiles)
        choice = choose(self._book.openings, weights, history.games, starts, self._rng)
        return self._book.find(choice.name), _reason(choice)


def _reason(choice: Choice) -> str:
    return f"{choice.reason}, rated {choice.estimate:.2f}"


def _race_name(race: Race) -> RaceName:
    """A Random enemy's race is unknown until one of its units is seen."""
    return next((name for name, known in RACES.items() if known == race), "random")

"""Testing a plugin without StarCraft: the whole bot on the practice engine, a frame at a time."""

from collections.abc import Callable
from pathlib import Path

from bot.brain import Brain
from bot.bwapi.game import Game as Match
from bot.bwapi.ids import Race, UnitType
from bot.plugins.game import Game
from bot.plugins.hosting import set_up
from bot.plugins.loading import load_plugins
from bot.plugins.units import Place, Unit, Units, point_of
from bot.practice.engine import PracticeEngine
from bot.practice.scenario import Team
from bot.runner.log import Event, make_log
from bot.runner.stages import Stages
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.openings.model import Opening

__all__ = ["Sandbox"]


class Sandbox:
    """A practice game from its first frame, with a config's plugins. An exception in a plugin is
    not contained, so it fails the test. The same `seed` gives the same game."""

    def __init__(
        self,
        config: Path | str | None = None,
        *,
        opening: str | None = None,
        enemy: str = "idle",
        seed: int = 0,
    ) -> None:
        """`enemy` is as for `lurcher play`. With no opening, the bot starts on its usual plan."""
        settings = load_settings(Path(config) if config else None)
        book = load_book(settings)
        steps = book.find(opening) if opening else Opening("none", frozenset({Race.ZERG}), ())
        self._engine = engine = PracticeEngine(enemy, seed)
        engine.step()
        self._events: list[Event] = []
        log = make_log(lambda: engine.frame, self._events.append)
        self._run = Stages(log, fatal=True).run
        plugins = set_up(load_plugins(settings), self._run)
        match = Match(engine.block)
        self._brain = Brain(match, settings, steps, log, book.usual_plan, plugins=plugins)
        self.game: Game = self._brain.host.game_for("the test")
        self._brain.play_frame(self._run)

    def play(self, frames: int, until: Callable[[], object] = lambda: False) -> bool:
        """Stop after so many frames, or at the game's end. True if `until` came true first."""
        for _ in range(frames):
            if until() or self._engine.won is not None:
                break
            self._engine.step()
            self._brain.play_frame(self._run)
            if self._engine.won is not None:
                self._brain.host.end_game(self._engine.won)
        return bool(until())

    def add(
        self, kind: UnitType, count: int = 1, *, at: Place | None = None, hp: int | None = None
    ) -> Units:
        """Give us finished units, by default in our main. It plays one frame, to show them."""
        return self._add(self._engine.bot, kind, count, at, hp)

    def add_enemy(
        self, kind: UnitType, count: int = 1, *, at: Place | None = None, hp: int | None = None
    ) -> Units:
        """The same for the enemy, whose units stand and fight. Returns those that we can see."""
        return self._add(self._engine.enemy, kind, count, at, hp)

    def set_bank(self, minerals: int, gas: int = 0) -> None:
        self._engine.bot.set_bank(minerals, gas)

    def behaviour_of(self, soldier: Unit) -> str | None:
        """The name of the behaviour that gave it its last order."""
        return self._brain.commander.behaviours.get(soldier.id)

    @property
    def notes(self) -> list[str]:
        """All that plugins have logged."""
        return [event["note"] for event in self._events if event["event"] == "plugin.note"]

    def _add(
        self, team: Team, kind: UnitType, count: int, at: Place | None, hp: int | None
    ) -> Units:
        added = team.add(kind, None if at is None else point_of(at), count)
        for unit in added:
            unit.hp = unit.hp if hp is None else hp
        self.play(1)
        ids = {unit.id for unit in added}
        return (self.game.mine + self.game.enemies).where(lambda unit: unit.id in ids)

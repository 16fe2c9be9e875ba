"""One game, from its first frame to its result."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from structlog.typing import FilteringBoundLogger

from bot.brain import Brain
from bot.bwapi.game import Event, Game
from bot.bwapi.ids import EventType
from bot.plugins.guard import stage_of
from bot.plugins.hosting import set_up
from bot.plugins.loading import Plugin
from bot.runner import log as logs
from bot.runner.dropped_steps import DroppedSteps
from bot.runner.result import GameResult, LeftOpening, Score
from bot.runner.scoring import Scorekeeper
from bot.runner.sightings import Sightings
from bot.runner.stages import Clock, Stages
from bot.runner.trade import TradeCount
from bot.runner.watcher import Watcher
from bot.settings import Settings
from bot.strategy.learning import Learner
from bot.strategy.openings.model import Opening
from bot.world.knowledge import Knowledge

_SIGHTINGS = frozenset({EventType.UNIT_DISCOVER, EventType.UNIT_MORPH})


class Match:
    def __init__(
        self,
        game: Game,
        settings: Settings,
        *,
        learner: Learner,
        forced: Opening | None,
        fallback: Opening,
        watchers: Sequence[Watcher],
        log_file: logs.LogFile | None,
        make_stages: Callable[[FilteringBoundLogger], Stages],
        knowledge: Knowledge | None = None,
        plugins: Sequence[Plugin] = (),
        clock: Clock = time.perf_counter,
    ) -> None:
        self.frame = game.frame
        self._game = game
        self._settings = settings
        self._learner = learner
        self._forced = forced
        self._knowledge = knowledge
        self._opening = forced or fallback  # if the learner should fail
        self._plugins = plugins
        self._watchers = watchers
        self._log_file = log_file
        self._undelivered: list[logs.Event] = []
        self._dropped = DroppedSteps()
        self._log = logs.make_log(lambda: self.frame, self._deliver)
        self._stages = make_stages(self._log)
        self._sightings = Sightings(game)
        self._trade = TradeCount()
        self._clock = clock
        self._scorekeeper: Scorekeeper | None = None
        self._cpu_began = time.process_time()
        self._started = False
        self._brain: Brain | None = None

    def play_frame(self, events: list[Event]) -> None:
        stages = self._stages
        stages.begin_frame()
        self.frame = self._game.frame
        if not self._started:
            self._start()
        for event in events:
            if event.type in _SIGHTINGS:
                self._sightings.note(event.subject)
        if self._brain is not None:
            stages.contain("frame", partial(self._brain.play_frame, stages.run))
            if self._game.has_news:
                stages.contain("trade", partial(self._trade.update, self._brain.world))
            if self._scorekeeper and self._brain.world.units.died:
                stages.contain("score", self._scorekeeper.update)
            for watcher in self._watchers:
                stages.run("watch", partial(watcher.frame, self._brain))
        self._pass_on_events()
        stages.end_frame()

    def finish(self, won: bool | None, *, host_failed: bool = False) -> GameResult:
        """`won` is None for a game that was cut short."""
        self.frame = max(self.frame, self._game.frame)
        if won and self._game.enemy.victorious:
            won = None  # a map that ends the game for both, as a moment's does
        score = None
        if won is not None and self._scorekeeper:
            score = self._scorekeeper.deciding_score(self.frame)
        if score and score.ours != score.theirs:
            won = score.ours > score.theirs
        elif score:
            won = won or None  # a tie is no loss, and an enemy that left with it may have resigned
        if self._brain is not None:
            self._brain.host.end_game(won)
        self._stages.contain("learn", partial(self._learn, won, host_failed))
        result = self._result(won, score)
        self._log.info("game.ended", result=result.result, errors=result.errors, shed=result.shed)
        self._pass_on_events()
        if self._brain is not None:
            for watcher in self._watchers:
                self._stages.contain("watch", partial(watcher.end, result))
        return result.model_copy(update={"errors": self._stages.errors})

    def _start(self) -> None:
        self._started = True
        game = self._game
        self._log.info("game.started", map=game.map_name, opponent=game.enemy.name)
        self._stages.contain("learn", self._choose_opening)
        self._stages.contain("start", self._make_brain)
        if self._brain is not None:
            self._scorekeeper = Scorekeeper(self._brain.world, self._clock)
            for watcher in self._watchers:
                self._stages.contain("watch", partial(watcher.start, self._brain))

    def _choose_opening(self) -> None:
        self._opening = self._learner.begin(self._game, self._log, self._forced)

    def _make_brain(self) -> None:
        game, log, learner = self._game, self._log, self._learner
        plan = partial(learner.plan, game, log)
        known = learner.habits, self._knowledge
        plugins = set_up(self._plugins, self._stages.run)
        self._brain = Brain(game, self._settings, self._opening, log, plan, *known, plugins)

    def _learn(self, won: bool | None, host_failed: bool) -> None:
        left = self._left_opening()
        self._learner.end(
            won,
            self.frame,
            self._sightings.race(),
            () if self._brain is None else self._brain.enemy_builds,
            plan=None if self._brain is None else self._brain.boss.plan_on_trial,
            left_opening=None if left is None else left.frame,
            lead=None if self._brain is None else self._brain.boss.lead,
            host_failed=host_failed,
        )

    def _plan(self) -> str | None:
        progress = None if self._brain is None else self._brain.boss.progress
        return None if progress is None else progress.plan.name

    def _left_opening(self) -> LeftOpening | None:
        left = None if self._brain is None else self._brain.left_opening
        return None if left is None else LeftOpening(frame=left.frame, reason=left.reason)

    def _deliver(self, event: logs.Event) -> None:
        if self._log_file is not None:
            self._log_file.write(event)
        self._undelivered.append(event)
        self._dropped.note(event)

    def _pass_on_events(self) -> None:
        # At the frame's end, so that a watcher's fault cannot break the stage that was logging.
        events, self._undelivered = self._undelivered, []
        if self._brain is not None:
            for event in events:
                for watcher in self._watchers:
                    self._stages.run("watch", partial(watcher.event, event))

    def _enemy_status(self) -> Literal["playing", "defeated", "left"]:
        enemy = self._game.enemy
        return "defeated" if enemy.defeated else "left" if enemy.left else "playing"

    def _result(self, won: bool | None, score: Score | None) -> GameResult:
        return GameResult(
            result="unfinished" if won is None else "win" if won else "loss",
            frames=self.frame,
            map=logs.printable(self._game.map_name),
            enemy_race=self._sightings.race().name.lower(),
            opening=self._opening.name,
            errors=self._stages.errors,
            frame_ms=self._stages.frame_times(),
            opponent=logs.printable(self._game.enemy.name),
            enemy_status=self._enemy_status(),
            enemy_units=self._sightings.counts(),
            frame_cpu_ms=self._stages.frame_cpu_times(),
            stage_ms=self._stages.stage_means(),
            shed=self._stages.shed,
            cpu_seconds=round(time.process_time() - self._cpu_began, 2),
            trade=None if self._brain is None else self._trade.total(),
            plan=self._plan(),
            left_opening=self._left_opening(),
            dropped_steps=self._dropped.all,
            score=score,
            plugin_errors={p.name: self._stages.faults[stage_of(p.name)] for p in self._plugins},
        )

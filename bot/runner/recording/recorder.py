"""The watcher that records each game to a file of its own."""

from contextlib import suppress
from pathlib import Path

from pydantic_core import to_json
from structlog.typing import FilteringBoundLogger

from bot.brain import Brain
from bot.outputs import OnUnwritten, check_writable, warn_unwritten
from bot.rules.clock import SECOND
from bot.runner.log import Event
from bot.runner.recording import capture
from bot.runner.recording.format import MAX_FILE_BYTES, Kind
from bot.runner.recording.tape import Tape, create_file
from bot.runner.result import GameResult

UNITS_PERIOD = 8
STATUS_PERIOD = SECOND
SIGHT_PERIOD = 2 * SECOND
STRATEGY_PERIOD = 2 * SECOND  # at the least
FLUSH_PERIOD = 2 * SECOND
SLOWEST = 64  # times the usual periods


class Recorder:
    """A full disk costs the rest of the recording, never the game."""

    def __init__(
        self,
        folder: Path,
        max_bytes: int = MAX_FILE_BYTES,
        on_unwritten: OnUnwritten = warn_unwritten,
    ) -> None:
        check_writable(folder)  # so that a bad folder fails before the game
        self.path: Path | None = None  # of the latest game, unless it could not be written
        self._on_unwritten = on_unwritten
        self._folder = folder
        self._max_bytes = max_bytes
        self._tape: Tape | None = None
        self._slowdown = 1
        self._strategy: object = None  # the latest snapshot that was written
        self._strategy_due = 0

    def start(self, brain: Brain) -> None:
        world = brain.world
        title = f"{world.game.enemy.name} {world.game.map_name}"
        self.path, self._tape, self._slowdown = None, None, 1
        self._strategy, self._strategy_due = None, 0
        try:
            self.path, file = create_file(self._folder, title)
        except OSError as error:
            self._give_up(error)
            return
        self._tape = tape = Tape(file, self._max_bytes)
        tape.add(Kind.HEADER, world.frame, to_json(capture.header(world.game, world.terrain)))
        tape.add(Kind.GROUND, world.frame, capture.ground(world.game))

    def frame(self, brain: Brain) -> None:
        tape, world = self._tape, brain.world
        if tape is None:
            return
        frame = world.frame
        if world.units.died:
            for death in capture.deaths(world):
                tape.add(Kind.DEATH, frame, death)
        if frame >= self._strategy_due:
            self._add_strategy(tape, brain)
        age = frame - world.game.first_frame
        if age % (UNITS_PERIOD * self._slowdown) == 0:
            tape.add(Kind.UNITS, frame, capture.units(world))
            tape.add(Kind.TACTICS, frame, capture.tactics(brain))
            if age % (STATUS_PERIOD * self._slowdown) == 0:
                tape.add(Kind.STATUS, frame, capture.status(brain))
            if age % (SIGHT_PERIOD * self._slowdown) == 0:
                tape.add(Kind.SIGHT, frame, capture.sight(world.game))
        elif age % FLUSH_PERIOD == 1:
            self._flush(tape, world.log)
            # Half the room left buys half the detail, so that a long game keeps its end.
            if self._slowdown < SLOWEST and 1 - tape.used < 0.5 / self._slowdown:
                self._slowdown *= 2

    def event(self, event: Event) -> None:
        if self._tape is not None:
            self._tape.add(Kind.EVENT, event["frame"], capture.event(event))

    def end(self, result: GameResult) -> None:
        tape, self._tape = self._tape, None
        if tape is not None:
            tape.add(Kind.RESULT, result.frames, result.json_line().encode())
            try:
                tape.close()
            except OSError as error:
                self._give_up(error)

    def _add_strategy(self, tape: Tape, brain: Brain) -> None:
        snapshot, frame = brain.snapshot, brain.world.frame
        if snapshot is not None and snapshot is not self._strategy:
            self._strategy, self._strategy_due = snapshot, frame + STRATEGY_PERIOD * self._slowdown
            tape.add(Kind.STRATEGY, frame, to_json(snapshot))

    def _flush(self, tape: Tape, log: FilteringBoundLogger) -> None:
        try:
            tape.flush()
        except OSError as error:
            self._give_up(error)
            log.warning("recording.stopped", reason=error.strerror)
            with suppress(OSError):
                tape.close()

    def _give_up(self, error: OSError) -> None:
        error.filename = error.filename or str(self.path)
        self.path, self._tape = None, None
        self._on_unwritten(error)

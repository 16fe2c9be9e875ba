"""Running one game's processes, from the first launcher's start to the outcome."""

import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from bot.bwapi.posix import PosixServers
from bot.lab.gauntlet.onlooker import summarise
from bot.lab.gauntlet.plan import Plan
from bot.lab.gauntlet.record import Outcome
from bot.lab.gauntlet.referee import Account, judge
from bot.lab.gauntlet.seat import Seat
from bot.lab.launcher import openbw_settings
from bot.lab.truth import Engine
from bot.rules.clock import SECOND
from bot.runner.result import GameResult
from bot.userfiles import UserError

_POLL_SECONDS = 0.1
_FOLLOWING_SECONDS = 0.5  # for a client and its launcher to notice that the other has gone
_EXIT_SECONDS = 10  # for a bot to save what it has learned, and its launcher the replay


class Stop(Protocol):
    def is_set(self) -> bool: ...


class StoppedError(Exception):
    """The run was interrupted, and this game has no result."""


class Ending(NamedTuple):
    outcome: Outcome
    cause: str = ""
    frames: int | None = None
    game: GameResult | None = None


class _AbandonedError(Exception):
    def __init__(self, outcome: Outcome, cause: str = "") -> None:
        self.ending = Ending(outcome, cause)


class Table:
    def __init__(self, plan: Plan, ours: Seat, theirs: Seat, stop: Stop) -> None:
        self._plan, self._ours, self._theirs, self._stop = plan, ours, theirs, stop
        self._players_socket = ours.home.parent / "lan"

    def play(self, map_file: Path, options: Sequence[str]) -> Ending:
        """`options` are for Lurcher, in its own seat."""
        ours, theirs = self._ours, self._theirs
        env = self._environment(map_file)
        try:
            if not theirs.player.idle:
                self._start(theirs, env, ())
                self._await(self._players_socket, theirs)
            self._start(ours, env, options)
            self._watch()
            return self._lurchers_ending() if ours.player.lurcher else self._guests_ending()
        except _AbandonedError as abandoned:
            return self._wind_up(abandoned.ending)

    def _environment(self, map_file: Path) -> dict[str, str]:
        env = openbw_settings(self._plan.data, self._players_socket) | {
            "BWAPI_CONFIG_AUTO_MENU__AUTO_MENU": "LAN",
            "BWAPI_CONFIG_AUTO_MENU__AUTO_RESTART": "OFF",
            "BWAPI_CONFIG_AUTO_MENU__GAME_TYPE": "MELEE",
            "BWAPI_CONFIG_AUTO_MENU__MAP": str(map_file),
        }
        if self._theirs.player.idle:
            env["BWAPI_CONFIG_AUTO_MENU__AUTO_MENU"] = "SINGLE_PLAYER"
            env["BWAPI_CONFIG_AUTO_MENU__ENEMY_RACE"] = self._theirs.player.race.capitalize()
        return env

    def _start(self, seat: Seat, env: dict[str, str], options: Sequence[str]) -> None:
        launcher = seat.start_launcher(self._plan, env)
        if not seat.player.module:
            self._await(PosixServers().socket_path(launcher.pid), seat)
            seat.start_client(launcher.pid, options)

    def _await(self, socket: Path, seat: Seat) -> None:
        def broken() -> bool:
            return any(child.ended for child in seat.children)

        self._wait_for(lambda: socket.exists() or broken(), self._plan.stall_seconds)
        if broken():
            raise self._crash(seat)
        if not socket.exists():
            if seat.holds_the_game_up:
                raise _AbandonedError(Outcome.OPPONENT_STALLED, "it never joined its launcher")
            raise _AbandonedError(Outcome.ENGINE_FAILED, "the launcher never offered a game")

    def _watch(self) -> None:
        """Until our side is done, the frames stop coming, or another bot has had its time."""
        ours, theirs, plan = self._ours, self._theirs, self._plan
        frame, began = 0, time.monotonic()
        moved_at = began
        blind = not (ours.client or theirs.client)  # only a client's launcher shows its frames
        while not self._wait_for(self._our_side_is_done, _POLL_SECONDS):
            now, their_launcher_ended = time.monotonic(), any(c.ended for c in theirs.children[:1])
            if not frame and ours.holds_the_game_up and ours.children[0].ended:
                raise self._crash(ours)
            if theirs.deserted:
                raise self._crash(theirs)
            # Unseen, a game is given as long as people would take over so many frames.
            reached = (now - began - plan.stall_seconds) * SECOND if blind else frame
            if not ours.player.lurcher and reached > plan.frame_limit:
                raise _AbandonedError(Outcome.UNFINISHED)
            if self._frame != frame or (blind and not their_launcher_ended):
                frame, moved_at = self._frame, now
            elif not frame and their_launcher_ended and not theirs.replay and not blind:
                raise self._crash(theirs)
            elif now - moved_at > plan.stall_seconds:
                raise self._stall()

    @property
    def _frame(self) -> int:
        return self._ours.frame or self._theirs.frame

    def _our_side_is_done(self) -> bool:
        # Lurcher has its result to print. Another client may outlive its server for ever.
        awaited = self._ours.children[-1:] if self._ours.player.lurcher else self._ours.children
        return any(child.ended for child in awaited)

    def _lurchers_ending(self) -> Ending:
        ours, theirs = self._ours, self._theirs
        lines = ours.children[-1].out.read_bytes().splitlines()
        if not lines:
            raise self._crash(ours)
        game = GameResult.model_validate_json(lines[-1])
        self._wait_for(lambda: ours.ended and theirs.ended, _EXIT_SECONDS)
        if game.result == "unfinished":
            at_limit = game.frames >= self._plan.frame_limit
            outcome = Outcome.UNFINISHED if at_limit else Outcome.ENGINE_FAILED
        else:
            defeated = game.enemy_status == "defeated"
            outcome = judge(
                ours.account()._replace(won=game.result == "win"),
                self._their_account(razed=defeated, shown=game.enemy_units),
            )
        return Ending(outcome, self._cause(outcome), game.frames, game)

    def _guests_ending(self) -> Ending:
        """With another bot in Lurcher's seat, the replay says what Lurcher's result would have."""
        ours, theirs = self._ours, self._theirs
        if ours.deserted or (ours.client and not ours.replay and ours.children[0].ended):
            raise self._crash(ours)
        self._wait_for(lambda: ours.ended and theirs.ended, _EXIT_SECONDS)
        replay = ours.replay or theirs.replay
        if replay is None:
            raise self._crash(ours)
        engine = Engine(self._plan.client_launcher, self._plan.data)
        try:
            seen = summarise(replay, engine, (ours.name, theirs.name))
        except UserError as error:
            return Ending(Outcome.ENGINE_FAILED, str(error).replace(str(replay), "the replay"))
        if failure := ours.engine_failure(under_way=seen.frames > SECOND):
            return Ending(Outcome.ENGINE_FAILED, failure)
        own = ours.account()
        outcome = judge(
            own._replace(razed=own.razed or ours.name in seen.razed),
            self._their_account(razed=theirs.name in seen.razed, shown=seen.shown.get(theirs.name)),
        )
        if seen.frames > self._plan.frame_limit:
            outcome = Outcome.UNFINISHED
        elif outcome == Outcome.OPPONENT_CRASHED and not theirs.children[0].ended:
            outcome = Outcome.OPPONENT_STALLED  # OpenBW has dropped it
        return Ending(outcome, self._cause(outcome), seen.frames)

    def _their_account(self, *, razed: bool, shown: Collection[str] | None) -> Account | None:
        if self._theirs.player.idle:
            return None
        own = self._theirs.account()
        return Account(own.won, own.razed or razed, shown)

    def _cause(self, outcome: Outcome) -> str:
        if outcome == Outcome.ENGINE_FAILED:
            return self._ours.engine_failure(under_way=True)
        crashed = {Outcome.BOT_CRASHED: self._ours, Outcome.OPPONENT_CRASHED: self._theirs}
        return crashed[outcome].last_words() if outcome in crashed else ""

    def _crash(self, seat: Seat) -> _AbandonedError:
        """A process of this side has gone early: the bot's fault, unless its engine went first."""
        if seat.client and not seat.frame:
            self._wait_for(lambda: seat.ended, _FOLLOWING_SECONDS)
        if failure := seat.engine_failure(under_way=self._frame > 0):
            return _AbandonedError(Outcome.ENGINE_FAILED, failure)
        outcome = Outcome.BOT_CRASHED if seat is self._ours else Outcome.OPPONENT_CRASHED
        return _AbandonedError(outcome, seat.last_words())

    def _stall(self) -> _AbandonedError:
        ours, theirs = self._ours, self._theirs
        if ours.holds_the_game_up or (ours.player.module and not theirs.holds_the_game_up):
            return _AbandonedError(Outcome.BOT_STALLED)
        if theirs.player.idle:
            return _AbandonedError(Outcome.ENGINE_FAILED, "the launcher stopped answering")
        return _AbandonedError(Outcome.OPPONENT_STALLED)

    def _wind_up(self, ending: Ending) -> Ending:
        """Let one side see a broken-off game to its end, so that there is a replay of it."""
        frames = self._frame
        if (frames or ending.outcome == Outcome.UNFINISHED) and not self._theirs.player.idle:
            gone, left = self._theirs, self._ours
            if ending.outcome in (Outcome.BOT_CRASHED, Outcome.BOT_STALLED):
                gone, left = left, gone
            gone.dismiss()
            self._wait_for(lambda: left.ended, _EXIT_SECONDS)
        return ending._replace(frames=frames or None)

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if self._stop.is_set():
                raise StoppedError
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL_SECONDS)
        return True

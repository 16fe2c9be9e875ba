"""Running one game's processes, from the first launcher's start to the outcome."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from pydantic import ValidationError

from bot.bwapi.posix import PosixServers
from bot.lab.gauntlet.onlooker import Summary, summarise
from bot.lab.gauntlet.plan import Plan
from bot.lab.gauntlet.record import CRASHED, STALLED, Outcome, with_detail
from bot.lab.gauntlet.referee import Account, built_nothing, judge
from bot.lab.gauntlet.seat import Seat
from bot.lab.launcher import openbw_settings
from bot.lab.truth import Engine
from bot.rules.clock import MINUTE, SECOND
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
    game_type = "MELEE"

    def __init__(self, plan: Plan, ours: Seat, theirs: Seat, stop: Stop) -> None:
        self._plan, self._ours, self._theirs, self._stop = plan, ours, theirs, stop
        self._players_socket = ours.home.parent / "lan"
        self._seen: Summary | None = None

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
            ending = self._ending()
        except _AbandonedError as abandoned:
            ending = self._wind_up(abandoned.ending)
        return self._checked_forfeit(ending) if ending.outcome == Outcome.FORFEIT else ending

    def _environment(self, map_file: Path) -> dict[str, str]:
        env = openbw_settings(self._plan.data, self._players_socket) | {
            "BWAPI_CONFIG_AUTO_MENU__AUTO_MENU": "LAN",
            "BWAPI_CONFIG_AUTO_MENU__AUTO_RESTART": "OFF",
            "BWAPI_CONFIG_AUTO_MENU__GAME_TYPE": self.game_type,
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
                raise _AbandonedError(Outcome.FORFEIT, f"{STALLED}: it never joined its launcher")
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
            if not ours.player.lurcher and reached > plan.last_frame:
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

    def _ending(self) -> Ending:
        return self._lurchers_ending() if self._ours.player.lurcher else self._guests_ending()

    def _lurchers_ending(self) -> Ending:
        ours, theirs = self._ours, self._theirs
        game = self._lurchers_result()
        if game is None:
            raise self._crash(ours)
        self._wait_for(lambda: ours.ended and theirs.ended, _EXIT_SECONDS)
        if game.result == "unfinished":
            at_limit = game.frames >= self._plan.last_frame
            outcome = Outcome.UNFINISHED if at_limit else Outcome.ENGINE_FAILED
        else:
            defeated = game.enemy_status == "defeated"
            outcome = judge(
                ours.account()._replace(won=game.result == "win"),
                self._their_account(razed=defeated, shown=game.enemy_units),
            )
        return self._explained(outcome)._replace(frames=game.frames, game=game)

    def _lurchers_result(self) -> GameResult | None:
        client = self._ours.client
        if client is None or not self._ours.player.lurcher:
            return None
        try:
            return GameResult.model_validate_json(client.out.read_bytes().splitlines()[-1])
        except (IndexError, ValidationError):
            return None

    def _guests_ending(self) -> Ending:
        """With another bot in Lurcher's seat, the replay says what Lurcher's result would have."""
        ours, theirs = self._ours, self._theirs
        if ours.deserted or (ours.client and not ours.replay and ours.children[0].ended):
            raise self._crash(ours)
        self._wait_for(lambda: ours.ended and theirs.ended, _EXIT_SECONDS)
        replay = ours.replay or theirs.replay
        if replay is None:
            raise self._crash(ours)
        try:
            seen = self._summary(replay)
        except UserError as error:
            return Ending(Outcome.ENGINE_FAILED, str(error).replace(str(replay), "the replay"))
        if failure := ours.engine_failure(under_way=seen.frames > SECOND):
            return Ending(Outcome.ENGINE_FAILED, failure)
        own = ours.account()
        outcome = judge(
            own._replace(razed=own.razed or ours.name in seen.razed),
            self._their_account(razed=theirs.name in seen.razed, shown=seen.shown.get(theirs.name)),
        )
        if seen.frames > self._plan.last_frame:
            outcome = Outcome.UNFINISHED
        return self._explained(outcome)._replace(frames=seen.frames)

    def _summary(self, replay: Path) -> Summary:
        if self._seen is None:
            engine = Engine(self._plan.client_launcher, self._plan.data)
            self._seen = summarise(replay, engine, (self._ours.name, self._theirs.name))
        return self._seen

    def _checked_forfeit(self, ending: Ending) -> Ending:
        """An opponent that never got going says more of how it was set up than of either bot."""
        if self._ours.account().razed:
            return ending._replace(outcome=Outcome.LOSS, cause="")
        if self._got_going(ending):
            return ending
        cause = f"before it had built anything, {ending.cause}"
        return ending._replace(outcome=Outcome.RIG_FAILED, cause=cause)

    def _got_going(self, ending: Ending) -> bool:
        if ending.game and not built_nothing(ending.game.enemy_units):
            return True
        if replay := self._ours.replay:  # it may have built where Lurcher had not looked
            with suppress(UserError):
                return not built_nothing(self._summary(replay).shown.get(self._theirs.name))
        return (ending.frames or 0) >= MINUTE

    def _their_account(self, *, razed: bool, shown: Collection[str] | None) -> Account | None:
        if self._theirs.player.idle:
            return None
        own = self._theirs.account()
        return Account(own.won, own.razed or razed, shown)

    def _explained(self, outcome: Outcome) -> Ending:
        ours, theirs = self._ours, self._theirs
        match outcome:
            case Outcome.ENGINE_FAILED:
                return Ending(outcome, ours.engine_failure(under_way=True))
            case Outcome.BOT_CRASHED:
                return Ending(outcome, ours.last_words())
            case Outcome.FORFEIT if not any(child.ended for child in theirs.children):
                return Ending(outcome, STALLED)  # OpenBW has dropped it
            case Outcome.FORFEIT:
                return self._crash(theirs).ending
        return Ending(outcome)

    def _crash(self, seat: Seat) -> _AbandonedError:
        """A process of this side has gone early: the bot's fault, unless its engine went first."""
        if seat.client and not seat.frame:
            self._wait_for(lambda: seat.ended, _FOLLOWING_SECONDS)
        if failure := seat.engine_failure(under_way=self._frame > 0):
            return _AbandonedError(Outcome.ENGINE_FAILED, failure)
        if seat is self._ours:
            return _AbandonedError(Outcome.BOT_CRASHED, seat.last_words())
        return _AbandonedError(Outcome.FORFEIT, with_detail(CRASHED, seat.last_words()))

    def _stall(self) -> _AbandonedError:
        ours, theirs = self._ours, self._theirs
        if ours.holds_the_game_up or (ours.player.module and not theirs.holds_the_game_up):
            return _AbandonedError(Outcome.BOT_STALLED)
        if theirs.player.idle:
            return _AbandonedError(Outcome.ENGINE_FAILED, "the launcher stopped answering")
        return _AbandonedError(Outcome.FORFEIT, STALLED)

    def _wind_up(self, ending: Ending) -> Ending:
        """Let one side see a broken-off game to its end, so that there is a replay of it."""
        frames = self._frame
        if (frames or ending.outcome == Outcome.UNFINISHED) and not self._theirs.player.idle:
            gone, left = self._theirs, self._ours
            if ending.outcome in (Outcome.BOT_CRASHED, Outcome.BOT_STALLED):
                gone, left = left, gone
            gone.dismiss()
            self._wait_for(lambda: left.ended, _EXIT_SECONDS)
        game = self._lurchers_result() if ending.outcome == Outcome.FORFEIT else None
        return ending._replace(frames=frames or None, game=game)

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if self._stop.is_set():
                raise StoppedError
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL_SECONDS)
        return True

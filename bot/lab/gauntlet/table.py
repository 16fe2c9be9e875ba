"""Running one game's processes, from the first launcher's start to the outcome."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from bot.bwapi.posix import PosixServers
from bot.lab.gauntlet.plan import Plan
from bot.lab.gauntlet.record import Outcome
from bot.lab.gauntlet.referee import Account, judge
from bot.lab.gauntlet.seat import Seat
from bot.runner.result import GameResult

_POLL_SECONDS = 0.1
_EXIT_SECONDS = 10  # for a bot to save what it has learned, and its launcher the replay


class Stop(Protocol):
    def is_set(self) -> bool: ...


class StoppedError(Exception):
    """The run was interrupted, and this game has no result."""


class Ending(NamedTuple):
    outcome: Outcome
    cause: str = ""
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
            return self._ending()
        except _AbandonedError as abandoned:
            return abandoned.ending

    def _environment(self, map_file: Path) -> dict[str, str]:
        env = {
            "OPENBW_MPQ_PATH": str(self._plan.data),
            "OPENBW_ENABLE_UI": "0",
            "OPENBW_GAME_SPEED": "0",  # whatever speed the opponent asks for
            # The default would join any launcher on the machine, and TCP listens to the world.
            "OPENBW_LAN_MODE": "LOCAL",
            "OPENBW_LOCAL_PATH": str(self._players_socket),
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
        """Until our side is done, or the frames stop coming."""
        ours, theirs = self._ours, self._theirs
        frame, moved_at = 0, time.monotonic()
        while not self._wait_for(lambda: ours.children[-1].ended, _POLL_SECONDS):
            if ours.holds_the_game_up and ours.children[0].ended and not frame:
                raise self._crash(ours)
            if theirs.deserted:
                raise self._crash(theirs)
            if ours.frame != frame:
                frame, moved_at = ours.frame, time.monotonic()
            elif not frame and theirs.children and theirs.children[0].ended:
                raise self._crash(theirs)
            elif time.monotonic() - moved_at > self._plan.stall_seconds:
                if ours.holds_the_game_up:
                    raise _AbandonedError(Outcome.BOT_STALLED)
                raise _AbandonedError(
                    Outcome.OPPONENT_STALLED if theirs.children else Outcome.ENGINE_FAILED
                )

    def _ending(self) -> Ending:
        ours, theirs = self._ours, self._theirs
        lines = ours.children[-1].out.read_bytes().splitlines()
        if not lines:
            raise self._crash(ours)
        game = GameResult.model_validate_json(lines[-1])
        self._wait_for(lambda: ours.ended and theirs.ended, _EXIT_SECONDS)
        if game.result == "unfinished":
            in_time = game.frames >= self._plan.frame_limit
            outcome = Outcome.UNFINISHED if in_time else Outcome.ENGINE_FAILED
        else:
            outcome = judge(
                ours.account()._replace(won=game.result == "win"), self._their_account(game)
            )
        blamed = {Outcome.ENGINE_FAILED: ours, Outcome.OPPONENT_CRASHED: theirs}.get(outcome)
        return Ending(outcome, blamed.last_words() if blamed else "", game)

    def _their_account(self, game: GameResult) -> Account | None:
        if self._theirs.player.idle:
            return None
        own = self._theirs.account()
        return Account(own.won, own.razed or game.enemy_status == "defeated", game.enemy_units)

    def _crash(self, seat: Seat) -> _AbandonedError:
        """A process of this side has gone early: the bot's fault, unless its engine went first."""
        if seat.client and not seat.frame:
            self._wait_for(lambda: seat.ended, _POLL_SECONDS * 5)  # each goes after the other
        error = "" if seat.frame else seat.engine_error()
        # A client that is still running, or has left in good order, has lost its launcher.
        orphaned = seat.children[0].ended and not seat.player.module
        if error or (orphaned and not (seat.client and seat.client.failed)):
            return _AbandonedError(Outcome.ENGINE_FAILED, seat.last_words())
        outcome = Outcome.BOT_CRASHED if seat is self._ours else Outcome.OPPONENT_CRASHED
        return _AbandonedError(outcome, seat.last_words())

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if self._stop.is_set():
                raise StoppedError
            if time.monotonic() >= deadline:
                return False
            time.sleep(_POLL_SECONDS)
        return True

"""Running the processes of one moment, which its map starts and ends."""

from collections.abc import Sequence
from pathlib import Path

from bot.lab.gauntlet.plan import Plan, Stage
from bot.lab.gauntlet.record import Outcome
from bot.lab.gauntlet.seat import Seat
from bot.lab.gauntlet.table import Ending, Stop, Table
from bot.lab.moments.scenario import THEM, US

_SAVING_SECONDS = 10  # for our launcher to save the replay


class WrongSeatsError(Exception):
    """The lobby gave each player the other's side, so the moment has to be started again."""


class MomentTable(Table):
    game_type = "USE_MAP_SETTINGS"

    def __init__(self, plan: Plan, ours: Seat, theirs: Seat, stop: Stop, stage: Stage) -> None:
        unlimited = plan.model_copy(update={"until": None, "frame_limit": 2 * stage.length})
        super().__init__(unlimited, ours, theirs, stop)
        self._stage = stage

    def play(self, map_file: Path, options: Sequence[str]) -> Ending:
        """The moment takes the real map's name, since bots go by it."""
        folder = self._ours.home.parent
        staged, self._ours.knowledge = folder / map_file.name, folder / "knowledge.json"
        staged.write_bytes(self._stage.map_file)
        self._ours.knowledge.write_bytes(self._stage.knowledge)
        for seat in (self._ours, self._theirs):
            seat.alias_map(*self._stage.hashes)
        ending = super().play(staged, options)
        self._check_seats()
        return ending

    def _check_seats(self) -> None:
        if self._ours.slot == THEM or self._theirs.slot == US:
            raise WrongSeatsError

    def _our_side_is_done(self) -> bool:
        self._check_seats()
        return super()._our_side_is_done()

    def _ending(self) -> Ending:
        ours, theirs = self._ours, self._theirs
        game = self._lurchers_result()
        if ours.player.lurcher and game is None:
            raise self._crash(ours)
        self._wait_for(lambda: ours.children[0].ended, _SAVING_SECONDS)
        if ours.replay is None:
            raise self._crash(ours)
        # Between two modules, only the replay shows the seats.
        if not (ours.client or theirs.client) and self._summary(ours.replay).slots[ours.name] != US:
            raise WrongSeatsError
        self._wait_for(lambda: bool(theirs.replay) or theirs.children[0].ended, _SAVING_SECONDS)
        if not (theirs.replay or theirs.player.idle):
            return self._explained(Outcome.FORFEIT)
        return Ending(Outcome.PLAYED, game=game)

    def _checked_forfeit(self, ending: Ending) -> Ending:
        """A moment is scored by its trade, and one that was broken off has none."""
        return ending._replace(outcome=Outcome.RIG_FAILED)

"""What a game's replay adds: its truth, its score if it has one, and the files to keep."""

from pathlib import Path

from bot.lab.gauntlet.plan import OUR_NAME, Plan, Stage
from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.trees import Files, read_tree
from bot.lab.lead import lead_at
from bot.lab.moments.exchange import exchange
from bot.lab.report.page import write_page
from bot.lab.truth import Engine, add_truth, recording_of, truth_alone
from bot.runner.recording import SUFFIX, Truth, read_recording
from bot.userfiles import UserError, printable

REPLAY_NAME, PAGE_NAME = "game.rep", "report.html"


class Aftermath:
    def __init__(
        self, plan: Plan, stage: Stage | None, record: Record, folder: Path, replay: Path | None
    ) -> None:
        """`folder` holds Lurcher's recording, if it made one."""
        self._plan, self._stage, self._record = plan, stage, record
        self._folder, self._replay = folder, replay
        self._recording = next(folder.glob(f"*{SUFFIX}"), None)
        self._engine = Engine(plan.client_launcher, plan.data)
        self._player = plan.seat or OUR_NAME

    def settle(self, *, kept: bool) -> Files:
        """Completes the record."""
        record = self._record
        if self._plan.until and not self._stage and record.outcome.counts:
            record.lead = float(record.outcome.won)
            if record.outcome == Outcome.UNFINISHED:
                record.outcome = Outcome.PLAYED
        scored = record.outcome == Outcome.PLAYED
        files = read_tree(self._folder)  # as they are, in case adding to them fails
        try:
            if scored or (kept and self._recording):
                self._study(self._truth(), paged=kept)
                files = read_tree(self._folder)
        except Exception as error:  # whatever it is, it must not cost the game's result
            if scored and record.killed is None:
                record.outcome, record.lead = Outcome.RIG_FAILED, None
                record.cause = f"it cannot be scored: {self._explain(error)}"
            else:
                lacking = "it has no page" if scored else "the recording has no truth"
                record.warning = record.warning or f"{lacking}: {self._explain(error)}"
        if not kept:
            return {}
        replay = {REPLAY_NAME: self._replay.read_bytes()} if self._replay else {}
        return files | replay

    def _truth(self) -> Truth:
        if self._replay is None:
            raise UserError("no replay was saved")
        if self._recording:
            return add_truth(self._recording, self._replay, self._engine)
        return truth_alone(self._replay, self._engine, self._player)

    def _study(self, truth: Truth, *, paged: bool) -> None:
        record = self._record
        if record.outcome != Outcome.PLAYED:
            return
        if self._stage is None:
            record.lead = round(lead_at(truth, self._plan.last_frame), 4)
            return
        start = truth.snapshots[0].frame
        record.killed, record.lost = exchange(truth, start, start + self._stage.length)
        if paged and self._replay:
            self._folder.mkdir(exist_ok=True)
            write_page(
                read_recording(self._recording)
                if self._recording
                else recording_of(self._replay, self._engine, self._player),
                self._folder / PAGE_NAME,
            )

    def _explain(self, error: Exception) -> str:
        text = str(error) if isinstance(error, UserError | OSError) else repr(error)
        if self._recording:
            text = text.replace(str(self._recording), self._recording.name)
        return printable(text.replace(str(self._replay), REPLAY_NAME))

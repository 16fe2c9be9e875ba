"""A run's folder: its results, what both sides have learned, and each game's files."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from bot.lab.gauntlet.aftermath import PAGE_NAME, REPLAY_NAME
from bot.lab.gauntlet.experiment import Experiment
from bot.lab.gauntlet.game import Job, Played
from bot.lab.gauntlet.memory import Memory
from bot.lab.gauntlet.plan import Fixture, Keep, Key, Plan
from bot.lab.gauntlet.record import VERSION, Record
from bot.lab.gauntlet.results import Results
from bot.lab.gauntlet.trees import write_tree
from bot.runner.recording import SUFFIX
from bot.userfiles import UserError, printable

_RESULT_NAME = "result.json"
_GAME_FILES = (REPLAY_NAME, PAGE_NAME, f"*{SUFFIX}", "*lurcher*.log*", "*.out", "*.err")


def game_folder(run: Path, key: Key) -> Path:
    return run / "games" / "{}-{}-{}".format(*key)


class Ledger:
    def __init__(self, plan: Plan, folder: Path, keep: Keep, games: Iterable[Fixture]) -> None:
        self.plan = plan
        self.folder = folder
        self.results = Results(folder / "results.jsonl")
        self._keep = keep
        self._experiment = Experiment(plan, {game.stage for game in games if game.stage})
        self._memories = {name: Memory(folder / "learning" / name) for name in plan.rivals}
        changes = self._changes()
        earlier = all(record.version < VERSION for record in self.results.records.values())
        # Version 1 says too little of its setup to be compared, and its learning cannot be undone.
        self.closed = (earlier and bool(changes)) or any(
            record.version == 1
            for record in (*self.results.records.values(), *self._game_records())
        )
        if changes and not self.closed:
            raise UserError(
                printable(
                    f"{self.results.path}: these games belong to another experiment. "
                    f"Changed since: {', '.join(changes)}. Choose a new folder with --out."
                )
            )

    def lacks(self, fixture: Fixture) -> bool:
        record = self.results.records.get(fixture.key)
        return record is None or not record.outcome.counts

    def folder_of(self, key: Key) -> Path:
        return game_folder(self.folder, key)

    def job(self, fixture: Fixture) -> Job:
        read = {}
        if self.plan.learning:
            memory = self._memories[fixture.opponent]
            memory.forget_the_newest_not_in(self._counted())
            read = memory.before(fixture.key)
        setup = self._experiment.setup(*fixture.key[:2])
        return Job(self.plan, fixture, setup, read, self._keep)

    def add(self, fixture: Fixture, played: Played) -> None:
        """The line is written last: until then, the game has not been played."""
        record = played.record
        folder = self.folder_of(fixture.key)
        stale = {path for pattern in _GAME_FILES for path in folder.glob(pattern)}
        files = {**played.files, _RESULT_NAME: f"{record.model_dump_json()}\n".encode()}
        write_tree(folder, files)
        for path in stale - {folder / name for name in files}:  # from an earlier try
            path.unlink()
        if self.plan.learning and record.outcome.decided:
            self._memories[fixture.opponent].learn(fixture.key, played.written)
        self.results.add(record)

    def _counted(self) -> dict[Key, Record]:
        records = self.results.records.values()
        return {record.key: record for record in records if record.outcome.counts}

    def _game_records(self) -> Iterable[Record]:
        for path in self.folder.glob(f"games/*/{_RESULT_NAME}"):
            with suppress(ValidationError):
                yield Record.model_validate_json(path.read_bytes())

    def _changes(self) -> list[str]:
        parts = (
            part
            for record in self._counted().values()
            if isinstance(record.setup, dict)
            for part in self._experiment.changes(record.opponent, record.map, record.setup)
        )
        return list(dict.fromkeys(parts))

"""A run's folder: its results, what both sides have learned, and each game's files."""

import hashlib
import shutil
from pathlib import Path

from pydantic import ValidationError

from bot.lab.gauntlet.game import Job, Played
from bot.lab.gauntlet.plan import Fixture, Keep, Plan
from bot.lab.gauntlet.record import Record
from bot.lab.gauntlet.trees import read_tree, write_tree
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError


def _digest(plan: Plan) -> str:
    """Of all that would make two games incomparable. Reading it also checks config and opening."""
    settings = load_settings(plan.config)
    book = load_book(settings)
    opening = plan.opening and book.find(plan.opening)
    steps = opening and (opening.name, opening.items)
    text = repr((settings.model_dump_json(), steps, plan.frame_limit, plan.learning))
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class Ledger:
    def __init__(self, plan: Plan, folder: Path, keep: Keep) -> None:
        self.plan = plan
        self.folder = folder
        self.path = folder / "results.jsonl"
        self._keep = keep
        self._setup = _digest(plan)
        self.records = {record.key: record for record in self._read()}

    def job(self, fixture: Fixture) -> Job:
        sides = ("bot", "opponent") if self.plan.learning else ()
        read = {side: read_tree(self._memory(fixture, side)) for side in sides}
        return Job(self.plan, fixture, self._setup, read, self._keep)

    def add(self, fixture: Fixture, played: Played) -> None:
        record = played.record
        line = f"{record.model_dump_json()}\n".encode()
        files = {**played.files, "result.json": line}
        game_folder = self.folder / "games" / fixture.label
        shutil.rmtree(game_folder, ignore_errors=True)  # from before its line was deleted
        write_tree(game_folder, files)
        if self.plan.learning and record.outcome.counts:
            for side, written in played.written.items():
                write_tree(self._memory(fixture, side), written)
        with self.path.open("ab") as file:
            file.write(line)
        self.records[record.key] = record

    def _memory(self, fixture: Fixture, side: str) -> Path:
        return self.folder / "learning" / fixture.opponent / side / "read"

    def _read(self) -> list[Record]:
        if not self.path.exists():
            return []
        lines = self.path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        records = []
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    records.append(Record.model_validate_json(line))
            except ValidationError as error:
                raise UserError(
                    f"{self.path}:{number}: not a result that this version can read. "
                    "Delete the line to play that game again."
                ) from error
        if any(record.setup != self._setup for record in records):
            raise UserError(
                f"{self.path}: these games were played with another config, opening, frame limit "
                "or learning switch, or before an upgrade changed the shipped config. "
                "Choose a new folder with --out."
            )
        if lines[-1]:  # an editor dropped the last line's end
            with self.path.open("ab") as file:
                file.write(b"\n")
        return records

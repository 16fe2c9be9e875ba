"""`results.jsonl`: a line a game."""

from pathlib import Path

from pydantic import ValidationError

from bot.lab.gauntlet.plan import Key
from bot.lab.gauntlet.record import Record, is_from_a_newer_release
from bot.outputs import write_whole
from bot.userfiles import Line, UserError


class Results:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.records: dict[Key, Record] = {}
        self._lines: dict[Key, str] = {}  # as they were read, with whatever a user has added
        text = path.read_text(encoding="utf-8-sig", errors="replace") if path.exists() else ""
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                self._read(line, Line(path, number))

    def add(self, record: Record) -> None:
        """In place of an earlier try at the same game."""
        lines = {key: line for key, line in self._lines.items() if key != record.key}
        lines[record.key] = record.model_dump_json()
        write_whole(self.path, "".join(f"{line}\n" for line in lines.values()).encode())
        self._lines, self.records[record.key] = lines, record

    def _read(self, text: str, line: Line) -> None:
        try:
            record = Record.model_validate_json(text)
        except ValidationError as error:
            if is_from_a_newer_release(error):
                newer = "a newer Lurcher wrote this result. To read it, upgrade Lurcher."
                raise UserError(line.says(newer)) from error
            advice = "Delete the line to play that game again."
            raise UserError(
                line.says(f"not a result that this version can read. {advice}")
            ) from error
        if self.records.setdefault(record.key, record) != record:
            raise UserError(line.says("a second result for the same game. Delete one of them."))
        self._lines[record.key] = text

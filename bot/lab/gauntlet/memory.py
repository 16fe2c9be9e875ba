"""What the two sides of a pairing have learned, each game exactly once.

A bot's files sum up all its games, so one game cannot be picked out of them. Each game therefore
leaves a ZIP of the files that it replaced, by which the newest games can be undone.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from bot.lab.gauntlet.plan import Key
from bot.lab.gauntlet.record import is_from_a_newer_release
from bot.lab.gauntlet.trees import Files, read_tree, write_tree
from bot.outputs import whole_file
from bot.userfiles import UserError, printable

_SIDES = ("bot", "opponent")
_NOTE = "note.json"


class _Note(BaseModel):
    version: Literal[1] = 1
    game: Key
    added: list[str]


class _Lesson(NamedTuple):
    path: Path
    note: _Note

    def undone(self, files: Files) -> Files:
        with ZipFile(self.path) as archive:
            replaced = {name: archive.read(name) for name in archive.namelist() if name != _NOTE}
        return {name: old for name, old in files.items() if name not in self.note.added} | replaced


class Memory:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lessons = [_read(path) for path in sorted(folder.glob("undo/*.zip"))]

    def forget_the_newest_not_in(self, counted: Collection[Key]) -> None:
        """Games whose lines were deleted, or never written."""
        while self._lessons and self._lessons[-1].note.game not in counted:
            lesson, now = self._lessons.pop(), self._files()
            before = lesson.undone(now)
            write_tree(self._folder, _differing(before, now))
            for name in now.keys() - before.keys():
                (self._folder / name).unlink()
            lesson.path.unlink()

    def before(self, game: Key) -> dict[str, Files]:
        """Each side's read/ for this game: as it was the first time, if that is still learned."""
        files, games = self._files(), self._games()
        for lesson in reversed(self._lessons[games.index(game) :] if game in games else []):
            files = lesson.undone(files)
        return {
            side: {
                name.removeprefix(f"{side}/read/"): content
                for name, content in files.items()
                if name.startswith(f"{side}/read/")
            }
            for side in _SIDES
        }

    def learn(self, game: Key, written: dict[str, Files]) -> None:
        if game in self._games():
            return
        now = self._files()
        changed = _differing(_within_read(written), now)
        note = _Note(game=game, added=sorted(changed.keys() - now.keys()))
        number = int(self._lessons[-1].path.stem) + 1 if self._lessons else 1
        path = self._folder / "undo" / f"{number:06}.zip"
        path.parent.mkdir(parents=True, exist_ok=True)
        # First, so that a run killed half way through the files can take them back.
        with whole_file(path) as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.writestr(_NOTE, note.model_dump_json())
            for name in changed.keys() & now.keys():
                archive.writestr(name, now[name])
        self._lessons.append(_Lesson(path, note))
        write_tree(self._folder, changed)

    def _games(self) -> list[Key]:
        return [lesson.note.game for lesson in self._lessons]

    def _files(self) -> Files:
        return _within_read({side: read_tree(self._folder / side / "read") for side in _SIDES})


def _read(path: Path) -> _Lesson:
    try:
        int(path.stem)
        with ZipFile(path) as archive:
            return _Lesson(path, _Note.model_validate_json(archive.read(_NOTE)))
    except (BadZipFile, KeyError, ValidationError, ValueError) as error:
        fault = "damaged. Delete it; its game then stays learned for good."
        if isinstance(error, ValidationError) and is_from_a_newer_release(error):
            fault = "a newer Lurcher wrote this. To go on with its run, upgrade Lurcher."
        raise UserError(printable(f"{path}: {fault}")) from error


def _within_read(sides: dict[str, Files]) -> Files:
    return {f"{side}/read/{name}": data for side in sides for name, data in sides[side].items()}


def _differing(files: Files, others: Files) -> Files:
    return {name: content for name, content in files.items() if others.get(name) != content}

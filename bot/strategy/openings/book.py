"""The book: the shipped openings and the user's, and what the config says about them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bot.settings import RaceName, Settings, name_key, shipped_folder
from bot.strategy.openings.model import RACES, Opening
from bot.strategy.openings.reading import SUFFIX, read_opening
from bot.userfiles import Line, UserError, printable, suggestion

MAX_OPENINGS = 1000
DEFAULT_WEIGHT = 1.0


@dataclass(frozen=True, slots=True)
class Book:
    openings: tuple[Opening, ...]

    def named(self, name: str) -> Opening | None:
        key = name_key(name)
        return next((opening for opening in self.openings if name_key(opening.name) == key), None)

    def find(self, name_or_path: str) -> Opening:
        if opening := self.named(name_or_path):
            return opening
        if SUFFIX.search(name_or_path) or os.path.isfile(name_or_path):  # noqa: PTH113
            return read_opening(Path(name_or_path))
        raise UserError(printable(self.no_such(name_or_path)))

    def no_such(self, name: str) -> str:
        names = [opening.name for opening in self.openings]
        hint = suggestion(name, names, "; `lurcher openings list` shows them all")
        return f"no opening is named '{name}'{hint}"

    def weights(self, settings: Settings, race: RaceName) -> dict[str, float]:
        """The openings that may be chosen against a race, by name, with their weights."""
        given = {name_key(n): w for n, w in settings.openings.weights.get(race, {}).items()}
        weights = {
            opening.name: given.get(
                name_key(opening.name), DEFAULT_WEIGHT if RACES[race] in opening.against else 0
            )
            for opening in self.openings
        }
        return {name: weight for name, weight in weights.items() if weight > 0}


def load_book(settings: Settings) -> Book:
    """Raises `UserError` with every fault in any opening, or in the config's use of their names."""
    book, faults = survey_book(settings)
    if faults:
        raise UserError("\n".join(faults))
    return book


def survey_book(settings: Settings) -> tuple[Book, list[str]]:
    """The openings that can be read, and the faults of the rest."""
    shipped, faults = read_openings([shipped_folder() / "openings"])
    folders = []
    for index, folder in enumerate(settings.openings.folders):
        if os.path.isdir(folder):  # noqa: PTH112 (Path's raises for a name that is too long)
            folders.append(folder)
        else:
            faults.append(settings.line("openings", "folders", index).says(f"no folder {folder}"))
    own, own_faults = read_openings(folders)
    by_name = {name_key(opening.name): opening for opening in (*shipped, *own)}
    book = Book(tuple(by_name.values()))
    return book, faults + own_faults or _config_faults(book, settings)


def read_openings(paths: Iterable[Path]) -> tuple[list[Opening], list[str]]:
    """Read files and folders of them, going on past faults."""
    faults: list[str] = []
    files = {os.path.realpath(file): file for path in paths for file in _files(path, faults)}
    if len(files) > MAX_OPENINGS:
        first_over = list(files.values())[MAX_OPENINGS]
        return [], [Line(first_over, 1).says(f"passes the limit of {MAX_OPENINGS} openings")]
    openings: dict[str, Opening] = {}
    for file in files.values():
        try:
            opening = read_opening(file)
        except UserError as error:
            faults += str(error).split("\n")
            continue
        first = openings.setdefault(name_key(opening.name), opening)
        if first is not opening:
            faults.append(Line(file, 1).says(f"the name '{opening.name}' is taken by {first.path}"))
    return list(openings.values()), faults


def _files(path: Path, faults: list[str]) -> list[Path]:
    def unreadable(error: OSError) -> None:
        faults.append(Line(Path(error.filename), 1).says(f"cannot be read: {error.strerror}"))

    if not os.path.isdir(path):  # noqa: PTH112
        return [path]
    files = []
    for folder, subfolders, names in os.walk(path, onerror=unreadable):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        files += [Path(folder, n) for n in names if SUFFIX.search(n) and not n.startswith(".")]
    return sorted(files)


def _config_faults(book: Book, settings: Settings) -> list[str]:
    mentions = [
        (name, settings.line("openings", "weights", race, name))
        for race, weights in settings.openings.weights.items()
        for name in weights
    ] + [
        (name, settings.line("openings", "pinned", opponent))
        for opponent, name in settings.openings.pinned.items()
    ]
    known = {name_key(opening.name) for opening in book.openings}
    faults = [line.says(book.no_such(n)) for n, line in mentions if name_key(n) not in known]
    return faults + [
        settings.line("openings", "weights", race).says(
            f"no opening is left to play against {race}"
        )
        for race in RACES
        if not book.weights(settings, race)
    ]

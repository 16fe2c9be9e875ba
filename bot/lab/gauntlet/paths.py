"""Finding what a gauntlet file names. Games are played in other folders, so paths are made full."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

_MAP_SUFFIXES = (".scm", ".scx")


def locate(named: Path | None, folder: Path) -> Path | None:
    return named and within(folder, named)


def locate_opening(opening: str, folder: Path) -> str:
    """A name as it is, a file by its full path."""
    file = within(folder, opening)
    return str(file) if os.path.isfile(file) else opening  # noqa: PTH113 (Path's raises if too long)


def locate_command(command: Sequence[str], folder: Path) -> list[str]:
    """A program without a slash is left to PATH. An argument is a path if it names a file."""
    program, *arguments = command
    words = [str(within(folder, program)) if "/" in program else program]
    for argument in arguments:
        option, value = split_option(argument)
        path = within(folder, value)
        # A bare word such as `run` stays a word, whatever lies beside the gauntlet file.
        named = os.path.exists(path) if "/" in value else "." in value and os.path.isfile(path)  # noqa: PTH110, PTH113
        words.append(f"{option}{path}" if named else argument)
    return words


def split_option(argument: str) -> tuple[str, str]:
    """`--config=` and its value; for any other argument, nothing and the argument."""
    option, equals, value = argument.partition("=")
    return (option + equals, value) if equals and option.startswith("-") else ("", argument)


def locate_maps(entries: Sequence[Path], folder: Path) -> list[Path]:
    """Each map once. An entry that gives none stays as it is, to be named as missing."""
    maps = [path for entry in entries for path in _maps(entry, folder) or [within(folder, entry)]]
    return list(dict.fromkeys(maps))


def _maps(entry: Path, folder: Path) -> list[Path]:
    # Maps' names are full of brackets, so what exists is never read as a pattern.
    found = [within(folder, entry)]
    if not found[0].exists():
        pattern = os.path.expanduser(entry)  # noqa: PTH111
        found = [folder / name for name in glob.glob(pattern, root_dir=folder, recursive=True)]  # noqa: PTH207
    elif found[0].is_file():
        return found
    files = (file for path in found for file in (path.iterdir() if path.is_dir() else [path]))
    return sorted(
        file
        for file in files
        if file.suffix.casefold() in _MAP_SUFFIXES and not file.name.startswith(".")
    )


def within(folder: Path, named: Path | str) -> Path:
    # Path's own `expanduser` raises for an unknown user.
    return folder.absolute() / os.path.expanduser(named)  # noqa: PTH111

"""A folder's files as a value, which can travel to another machine."""

from pathlib import Path

from bot.outputs import write_whole

Files = dict[str, bytes]
"""Contents, by relative path."""


def read_tree(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)

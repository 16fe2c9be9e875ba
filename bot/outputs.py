"""Writing a file whole or not at all, and never over something that the user would miss."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from bot.userfiles import UserError, printable

OnUnwritten = Callable[[OSError], object]
"""Told of a file that could not be written, where that must not stop a game."""


def explain(error: OSError) -> str:
    place = f"{Path(error.filename).absolute()}: " if error.filename else ""
    return printable(f"{place}{error.strerror or error}")


def warn(text: str) -> None:
    with suppress(OSError):  # a full disk may hold our output
        print(text, file=sys.stderr, flush=True)


def warn_unwritten(error: OSError) -> None:
    warn(f"Could not write {explain(error)}")


@contextmanager
def failing_if_unwritten() -> Iterator[OnUnwritten]:
    """Each file is named as soon as it fails, and the block ends in an error that names all."""
    faults: dict[str, None] = {}

    def note(error: OSError) -> None:
        if explain(error) not in faults:
            faults[explain(error)] = None
            warn_unwritten(error)

    yield note
    if faults:
        raise UserError(f"Not everything was saved: {'; '.join(faults)}")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A failed write to an open file does not say which file it was."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well. A link stays a link."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        with naming(path), draft.open("xb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):  # the user never named the draft
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)


def check_writable(folder: Path) -> None:
    """Make the folder, and see that it takes a file."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"0")
    except OSError as error:
        error.filename = str(folder)
        raise


def check_replaceable(
    path: Path, kind: str, is_that_kind: Callable[[Path], bool], inputs: Iterable[Path] = ()
) -> None:
    """Refuse an output that would replace one of the inputs, or a file that is not `kind`."""
    if not path.exists():
        return
    if any(source.exists() and path.samefile(source) for source in inputs):
        raise UserError(printable(f"{path}: this is also an input. Choose another --out."))
    if not path.is_file() or (path.stat().st_size and not is_that_kind(path)):
        raise UserError(printable(f"{path}: it exists, and is not {kind}. Choose another --out."))

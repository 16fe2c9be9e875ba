"""Telling the user what is wrong, and where."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

MAX_FAULTS = 20


class UserError(Exception):
    """Something that the user can put right. `str()` is the whole message, one fault a line."""


class Line(NamedTuple):
    path: Path
    number: int

    def says(self, message: str) -> str:
        return printable(f"{self.path}:{self.number}: {message}")


def printable(text: str) -> str:
    """Outside text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        c if c.isprintable() or c == "\N{ZERO WIDTH JOINER}" else ascii(c)[1:-1] for c in text
    )


def suggestion(word: str, known: Iterable[str], otherwise: str = "", cutoff: float = 0.6) -> str:
    near = difflib.get_close_matches(word.casefold(), list(known), n=1, cutoff=cutoff)
    return f"; did you mean '{near[0]}'?" if near else otherwise


def refusal(faults: list[str]) -> UserError:
    if len(faults) > MAX_FAULTS:
        faults = [*faults[:MAX_FAULTS], "There are more faults after these."]
    return UserError("\n".join(faults))

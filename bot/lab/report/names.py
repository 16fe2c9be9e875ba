"""What players call things."""

import csv
import re
from importlib.resources import files

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS

_SPOKEN: dict[int, str] = {
    UnitType.SCV: "SCV",
    UnitType.SPIDER_MINE: "spider mine",
    UnitType.QUEENS_NEST: "queen's nest",
}
_PLURALS = {"larva": "larvae", "nexus": "nexuses"}
_UNCHANGED = ("scourge", "templar", "s")
RESEARCH_NAMES = {
    (row["kind"], int(row["id"])): row["name"]
    for row in csv.DictReader(
        files(__package__).joinpath("research.csv").read_text(encoding="utf-8").splitlines()
    )
}


def name_of(kind: int) -> str:
    """The same for a tank in either mode."""
    name = _SPOKEN.get(kind) or UNITS[kind].name.partition("_")[2].replace("_", " ").lower()
    return "siege tank" if name.startswith("siege tank") else name or UNITS[kind].name


def research_name(kind: str, number: int, level: int) -> str:
    """A tech or an upgrade of any race."""
    name = RESEARCH_NAMES.get((kind, number), f"{kind} {number}")
    return name if level == 1 else f"{name} {level}"


def counted(count: int, name: str) -> str:
    """Such as `1 hatchery` or `2 hatcheries`."""
    if count == 1 or (name.endswith(_UNCHANGED) and name not in _PLURALS):
        return f"{count} {name}"
    return f"{count} {_PLURALS.get(name) or re.sub('(?<![aeo])y$', 'ie', name) + 's'}"


_BY_CODE = {
    code.lower(): name_of(spec.id)
    for spec in UNITS
    if spec.name.startswith(("Zerg_", "Terran_", "Protoss_"))
    for code in (spec.name, spec.name.partition("_")[2])
}
_CODE = re.compile(r"(?:(?<![\w.])(\d+) )?\b([A-Za-z]+(?:_[A-Za-z]+)*)\b( \d+\b)?")


def spoken(text: str, census: bool = False) -> str:
    """The bot's own words with its codes put plainly: `Zerg_Hatchery 134` is `hatchery #134`.

    In a census a number before a type counts it; elsewhere it may be a supply, as in `9 drone`.
    """

    def say(found: re.Match[str]) -> str:
        count, code, number = found.groups("")
        name = _BY_CODE.get(code.lower())
        if name and number and code[0].isupper():
            number = f" #{number.strip()}"
        if name and count and census:
            return counted(int(count), name) + number
        return f"{count} {name or code.replace('_', ' ')}{number}".lstrip()

    return _CODE.sub(say, text)

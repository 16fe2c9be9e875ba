"""The lines of a moment's file, such as `12 zergling at 1200,800`, both ways."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.moments.model import MOST_UNITS, Landmark, Pixels, highest_level
from bot.lab.report.names import RESEARCH_NAMES, counted, name_of
from bot.rules.clock import frame_at, game_time
from bot.strategy.openings.vocabulary import ITEMS, PhraseError, plain, respelling

Details = dict[str, int]
"""What follows a place: `hp 20` or `seen 4:10` gives a number, and a lone word gives 1."""

AMOUNTS = ("hp", "shields", "energy", "left")
TIMES = ("seen", "since", "died")

_PIXELS = r"\(?(\d{1,5}) ?[, ] ?(\d{1,5})\)?"
_LANDMARKS = {mark.value: mark for mark in Landmark} | {
    **dict.fromkeys(("centre", "middle", "the center", "the centre"), Landmark.CENTER),
    **dict.fromkeys(("main", "my main"), Landmark.OUR_MAIN),
    **dict.fromkeys(("natural", "my natural", "nat", "our nat"), Landmark.OUR_NATURAL),
    "enemy main": Landmark.THEIR_MAIN,
    **dict.fromkeys(("enemy natural", "their nat", "enemy nat"), Landmark.THEIR_NATURAL),
}
_SPOT = re.compile(rf"(?:{_PIXELS}|({'|'.join(_LANDMARKS)}))(?:,? (.*))?")
_GROUP = re.compile(
    r"(?:(\d{1,9})(?: ?x ?| ))?(.+?)(?: x ?(\d{1,9}))?(?: (?:at|in|near) | ?@ ?)(.+)"
)
_LEVEL = re.compile(r"\+(\d) ?(.+)|(.+?) (?:\+|level )?(\d)")
_PLAYERS_WORDS = {
    "tank": UnitType.SIEGE_TANK,
    "mine": UnitType.SPIDER_MINE,
    "cannon": UnitType.PHOTON_CANNON,
    "turret": UnitType.MISSILE_TURRET,
    "vessel": UnitType.SCIENCE_VESSEL,
    "depot": UnitType.SUPPLY_DEPOT,
    "goon": UnitType.DRAGOON,
    "dt": UnitType.DARK_TEMPLAR,
    "ht": UnitType.HIGH_TEMPLAR,
    "gate": UnitType.GATEWAY,
    "rax": UnitType.BARRACKS,
    "comsat": UnitType.COMSAT_STATION,
}


def unit_name(kind: int) -> str:
    return "sieged tank" if kind == UnitType.SIEGED_TANK else name_of(kind)


def _kinds() -> dict[str, int]:
    short = {name: recipe.unit for name, recipe in ITEMS.items() if recipe.unit is not None}
    full = {
        unit_name(spec.id): spec.id
        for spec in UNITS
        if spec.name.startswith(("Zerg_", "Terran_", "Protoss_")) and "Turret" not in spec.name
    } | {"missile turret": UnitType.MISSILE_TURRET}
    names: dict[str, int] = {**short, **_PLAYERS_WORDS, **full}
    plurals = {
        plural: kind
        for name, kind in names.items()
        for plural in (counted(2, name).removeprefix("2 "), f"{name}s")
    }
    return {plain(name): kind for name, kind in (plurals | names).items()}


_KINDS = _kinds()
_RESEARCH = {
    **{name: ("tech", r.tech) for name, r in ITEMS.items() if r.tech is not None},
    **{name: ("upgrade", r.upgrade) for name, r in ITEMS.items() if r.upgrade is not None},
    **{plain(name): key for key, name in RESEARCH_NAMES.items()},
}


class Spot(NamedTuple):
    place: Pixels | Landmark
    details: Details


def read_kind(name: str) -> int:
    if plain(name) not in _KINDS:
        hint = respelling(plain(name), _KINDS, _one_to_a_line(name))
        raise PhraseError(f"no unit is named '{name[:60]}'{hint}")
    return _KINDS[plain(name)]


def _one_to_a_line(text: str) -> str:
    return "; put each on its own line, after '- '" if re.search(", | and ", text) else ""


def read_group(text: str, allowed: Iterable[str]) -> tuple[int, list[Spot]]:
    """A kind of unit, and a spot for each one. `allowed` are the details that make sense here."""
    if re.search(r"(?:^|[\s,(])[-\u2212]\d", text):
        raise PhraseError("no number here can be negative: 0,0 is the map's top left corner")
    found = _GROUP.fullmatch(plain(text))
    if found is None:
        raise PhraseError(f"'{text[:60]}' needs a unit and a place, as '12 zergling at 1200,800'")
    kind = read_kind(found[2])
    if found[1] and found[3]:
        raise PhraseError(f"'{text[:60]}' has two counts: give one")
    spots = [read_spot(part, allowed) for part in found[4].split(";") if part.strip()]
    count = int(found[1] or found[3] or len(spots))
    if not 1 <= count <= MOST_UNITS:
        raise PhraseError(
            f"the count should be from 1 to {MOST_UNITS:,}, all that the engine holds"
        )
    if len(spots) not in (1, count):
        raise PhraseError(f"{count} units have {len(spots)} places: give one, or one for each")
    return kind, spots * (count // len(spots))


def read_spot(text: str, allowed: Iterable[str]) -> Spot:
    found = _SPOT.fullmatch(plain(text))
    if found is None:
        cut = ". In a [list], a comma starts the next entry: put each on its own line, after '- '"
        raise PhraseError(
            f"'{text.strip()[:60]}' is no place: write X,Y in pixels, or one of "
            f"{', '.join(Landmark)}{cut * text.strip().isdecimal()}"
        )
    place = _LANDMARKS[found[3]] if found[3] else (int(found[1]), int(found[2]))
    return Spot(place, read_details(found[4] or "", allowed))


def read_pixels(text: str) -> Pixels:
    found = re.fullmatch(_PIXELS, " ".join(text.split()))
    if found is None:
        raise PhraseError(f"'{text[:60]}' should be X,Y in pixels")
    return int(found[1]), int(found[2])


def read_details(text: str, allowed: Iterable[str]) -> Details:
    words, details, known = iter(text.replace(",", " ").split()), {}, list(allowed)
    for word in words:
        if word not in known:
            raise PhraseError(f"'{word[:60]}' is not understood: here there are {', '.join(known)}")
        if word in details:
            raise PhraseError(f"'{word}' is given twice")
        if word in TIMES:
            details[word] = read_time(next(words, ""))
        elif word in AMOUNTS:
            if not re.fullmatch("[0-9]{1,5}", number := next(words, "")):
                raise PhraseError(f"'{word}' takes a whole number of points, as '{word} 20'")
            details[word] = int(number)
        else:
            details[word] = 1
    return details


def read_time(text: str) -> int:
    if (frame := frame_at(text)) is None:
        raise PhraseError(f"'{text[:60]}' should be minutes and seconds, as 0:45 or 11:50")
    return frame


def read_research(text: str) -> tuple[str, int, int]:
    """Whether it is a tech or an upgrade, its number and its level."""
    name, level = plain(text), 1
    if name not in _RESEARCH and (found := _LEVEL.fullmatch(name)):
        name, level = found[2] or found[3], int(found[1] or found[4])
    if name not in _RESEARCH:
        hint = respelling(name, _RESEARCH, _one_to_a_line(text))
        raise PhraseError(f"no research is named '{text[:60]}'{hint}")
    kind, number = _RESEARCH[name]
    highest = highest_level(number) if kind == "upgrade" else 1
    if not 1 <= level <= highest:
        raise PhraseError(f"'{name}' has {counted(highest, 'level')}")
    return kind, number, level


def write_group(kind: int, spots: Iterable[Spot]) -> str:
    written = [write_spot(spot) for spot in spots]
    count = f"{len(written)} " * (len(written) > 1)
    return f"{count}{unit_name(kind)} at {'; '.join(written)}"


def write_spot(spot: Spot) -> str:
    place = spot.place if isinstance(spot.place, str) else "{},{}".format(*spot.place)
    return f"{place} {write_details(spot.details)}".strip()


def write_details(details: Mapping[str, int]) -> str:
    def written(word: str, number: int) -> str:
        if word in TIMES:
            return f"{word} {game_time(number)}"
        return f"{word} {number}" if word in AMOUNTS else word

    return " ".join(written(word, number) for word, number in details.items())

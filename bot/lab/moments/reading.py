"""From a moment's file to the position, with the line of each fault."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.moments import phrases
from bot.lab.moments.model import LONGEST, MOST_UNITS, Exchange, Moment, Piece, Pixels, Side
from bot.lab.moments.phrases import unit_name
from bot.lab.moments.schema import VERSION, KnownFile, MomentFile, SideFile
from bot.rules.clock import MINUTE, SECOND, game_time
from bot.rules.profile import AMMUNITION
from bot.strategy.openings.vocabulary import SUFFIX, PhraseError, plain
from bot.userfiles import Line, UserError, printable, read_document
from bot.userfiles.messages import refusal
from bot.world.enemy.evidence import STEP
from bot.world.knowledge import Killed, Knowledge, Remembered

CANNOT_BE_PLACED = AMMUNITION | {UnitType.EGG, UnitType.LURKER_EGG, UnitType.COCOON}
MOST_ENERGY = 250
LATEST = 600 * MINUTE

_SIGHTING = ("hp", "shields", "seen", "since", "missing", "unfinished", "burrowed", "lifted")
_Read = TypeVar("_Read")


def moment_files(path: Path) -> list[Path]:
    """The file itself, or those in a folder and in the folders below it."""
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if SUFFIX.search(file.name))
    if files := sorted(file for file in found if not file.name.startswith(".")):
        return files
    raise UserError(printable(f"{path}: no moment (.yaml) is in this folder."))


def load_moment(path: Path) -> Moment:
    document = read_document(path, MomentFile)
    version = str(document.data.get("version", VERSION))
    if version.isdecimal() and int(version[:9]) > VERSION:
        newer = "a newer Lurcher wrote this moment. To read it, upgrade Lurcher."
        raise UserError(document.origins.line("version").says(newer))
    return _Reader(document.origins.line).moment(document.validate(MomentFile))


def read_length(text: str) -> int:
    if not SECOND <= (frames := phrases.read_time(text)) <= LONGEST:
        raise PhraseError(f"a moment lasts from 0:01 to {game_time(LONGEST)}")
    return frames


class _Reader:
    def __init__(self, line: Callable[..., Line]) -> None:
        self._line = line
        self._faults: list[str] = []
        self._units = 0

    def moment(self, file: MomentFile) -> Moment:
        frame = self._one(_read_clock, file.time, "time") or 0
        length = self._one(read_length, file.length, "length") or 0
        ours, theirs = self._side(file.ours, "ours"), self._side(file.theirs, "theirs")
        neutrals = dict(self._each(_read_neutrals, file.neutrals, "neutrals"))
        known = self._known(file.known, frame)
        if file.opponent and file.theirs.script:
            both = "their side has a script, so delete either that or the opponent"
            self._faults.append(self._line("opponent").says(both))
        if self._faults:
            raise refusal(self._faults)
        try:
            TypeAdapter(Knowledge).validate_json(known.to_json())
        except ValidationError as error:
            fault = f"known: {error.errors()[0]['input']}: {error.errors()[0]['msg']}"
            raise UserError(self._line("known").says(fault)) from None
        original = Exchange(file.original.killed, file.original.lost) if file.original else None
        return Moment(
            map=file.map,
            ours=ours,
            theirs=theirs,
            frame=frame,
            length=length,
            opponent=file.opponent,
            script=file.theirs.script,
            neutrals=neutrals,
            known=known,
            original=original,
            set_aside=file.set_aside,
            about=file.about,
            left_out=tuple(file.left_out),
        )

    def _one(self, read: Callable[[str], _Read], text: str | None, *at: str | int) -> _Read | None:
        try:
            return None if text is None else read(text)
        except PhraseError as error:
            self._faults.append(self._line(*at).says(str(error)))
            return None

    def _each(
        self, read: Callable[[str], list[_Read]], lines: list[str], *at: str
    ) -> Iterator[_Read]:
        for index, text in enumerate(lines):
            yield from self._one(read, text, *at, index) or ()

    def _side(self, file: SideFile, key: str) -> Side:
        pieces = []
        for index, text in enumerate(file.units):
            line = self._line(key, "units", index)
            kind, spots = self._one(_read_pieces, text, key, "units", index) or (0, [])
            pieces += [Piece(kind, place, line=line, **details) for place, details in spots]
            self._units += len(spots)
            if self._units > MOST_UNITS:
                limit = f"this makes more units than the {MOST_UNITS:,} that the engine holds"
                raise UserError(line.says(limit))
        research = list(
            self._each(lambda text: [phrases.read_research(text)], file.research, key, "research")
        )
        return Side(
            tuple(pieces),
            self._one(phrases.read_pixels, file.start, key, "start"),
            file.minerals,
            file.gas,
            frozenset(number for kind, number, _ in research if kind == "tech"),
            {number: level for kind, number, level in sorted(research) if kind == "upgrade"},
        )

    def _known(self, file: KnownFile, now: int) -> Knowledge:
        return Knowledge(
            frame=now,
            opening=file.opening,
            plan=file.plan,
            stage=file.stage,
            attacking=file.attacking,
            push_began=self._one(_read_clock, file.ordered_to_attack, "known", "ordered_to_attack"),
            enemy_start=self._one(phrases.read_pixels, file.their_start, "known", "their_start"),
            enemies=tuple(
                self._each(lambda text: _read_sightings(text, now), file.units, "known", "units")
            ),
            killed=tuple(self._each(_read_kills, file.killed, "known", "killed")),
            looks=tuple(self._each(_read_span, file.looks, "known", "looks")),
            contacts=tuple(self._each(_read_span, file.contacts, "known", "contacts")),
        )


def _read_clock(text: str) -> int:
    if (frame := phrases.read_time(text)) > LATEST:
        raise PhraseError(f"the clock stops at {game_time(LATEST)}")
    return frame


def _read_pieces(text: str) -> tuple[int, list[phrases.Spot]]:
    kind, spots = phrases.read_group(text, ("hp", "shields", "energy"))
    spec, name = UNITS[kind], unit_name(kind)
    if kind in CANNOT_BE_PLACED:
        raise PhraseError(f"a map cannot hold '{name}'")
    bounds = {
        "hp": (1, spec.hp),
        "shields": (0, spec.shields),
        "energy": (0, MOST_ENERGY * bool(spec.energy)),
    }
    for word, number in {item for spot in spots for item in spot.details.items()}:
        least, most = bounds[word]
        if not least <= number <= most:
            raise PhraseError(f"the {word} of '{name}' can be from {least} to {most}")
    return kind, spots


def _read_neutrals(text: str) -> list[tuple[Pixels, int | None]]:
    spots = [phrases.read_spot(part, ("left", "gone")) for part in text.split(";")]
    if any(len(spot.details) != 1 for spot in spots):
        raise PhraseError("say what became of each, as '320,96 left 400' or '320,96 gone'")
    return [(_pixels(spot), spot.details.get("left")) for spot in spots]


def _read_sightings(text: str, now: int) -> list[Remembered]:
    kind, spots = phrases.read_group(text, _SIGHTING)
    return [
        Remembered(
            kind,
            *_pixels(spot),
            hp=spot.details.get("hp", UNITS[kind].hp),
            shields=spot.details.get("shields", UNITS[kind].shields),
            last_seen=min(now, spot.details.get("seen", now)),
            missing="missing" in spot.details,
            first_seen=spot.details.get("since"),
            completed="unfinished" not in spot.details,
            burrowed="burrowed" in spot.details,
            lifted="lifted" in spot.details,
        )
        for spot in spots
    ]


def _read_kills(text: str) -> list[Killed]:
    name, _, rest = plain(text).replace(" since ", "|since ", 1).partition("|")
    kills = [phrases.read_details(part, ("since", "died")) for part in rest.split(";")]
    if any(len(kill) != 2 for kill in kills):
        raise PhraseError("say when each was first seen and died, as 'zealot since 3:40 died 4:10'")
    return [Killed(phrases.read_kind(name), kill["since"], kill["died"]) for kill in kills]


def _read_span(text: str) -> list[int]:
    first, _, last = text.partition(" to ")
    start, end = (round(_read_clock(time) / STEP) for time in (first, last or first))
    if end < start:
        raise PhraseError(f"'{text[:60]}' ends before it begins")
    return [step * STEP for step in range(start, end + 1)]


def _pixels(spot: phrases.Spot) -> Pixels:
    if isinstance(spot.place, str):
        raise PhraseError(f"give X,Y here, in place of '{spot.place}'")
    return spot.place

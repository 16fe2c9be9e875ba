"""A position as the text of its file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

import yaml

from bot.bwapi.tables import UNITS
from bot.lab.moments.model import Moment, Piece, Pixels, Side
from bot.lab.moments.phrases import Spot, unit_name, write_details, write_group, write_spot
from bot.lab.moments.schema import VERSION
from bot.lab.report.names import research_name
from bot.rules.clock import game_time
from bot.world.enemy.evidence import STEP
from bot.world.knowledge import Knowledge, Remembered

_WIDTH = 100
_Item = TypeVar("_Item")


def moment_text(moment: Moment) -> str:
    neutrals = (
        write_spot(Spot(place, {"gone": 1} if left is None else {"left": left}))
        for place, left in moment.neutrals.items()
    )
    file = _given(
        version=VERSION,
        about=moment.about,
        map=moment.map,
        time=game_time(moment.frame),
        length=game_time(moment.length),
        opponent=moment.opponent,
        set_aside=moment.set_aside,
        original=moment.original and moment.original._asdict(),
        left_out=list(moment.left_out),
        ours=_side(moment.ours),
        theirs=_given(script=moment.script) | _side(moment.theirs),
        neutrals=["; ".join(neutrals)] * bool(moment.neutrals),
        known=_known(moment.known),
    )
    return yaml.safe_dump(file, sort_keys=False, width=_WIDTH, allow_unicode=True)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _place(point: Pixels | None) -> str | None:
    return point and write_spot(Spot(point, {}))


def _by_kind(items: Iterable[tuple[int, _Item]]) -> list[tuple[int, list[_Item]]]:
    groups = defaultdict(list)
    for kind, item in items:
        groups[kind].append(item)
    return sorted(groups.items())


def _side(side: Side) -> dict[str, object]:
    groups = _by_kind((piece.kind, _spot(piece)) for piece in side.pieces)
    return _given(
        start=_place(side.start),
        minerals=side.minerals,
        gas=side.gas,
        research=[research_name("tech", tech, 1) for tech in sorted(side.techs)]
        + [research_name("upgrade", *item) for item in sorted(side.upgrades.items())],
        units=[write_group(*group) for group in groups],
    )


def _spot(piece: Piece) -> Spot:
    details = {"hp": piece.hp, "shields": piece.shields, "energy": piece.energy}
    return Spot(piece.place, {word: n for word, n in details.items() if n is not None})


def _known(known: Knowledge) -> dict[str, object]:
    seen = _by_kind((unit.type, _sighting(unit, known.frame)) for unit in known.enemies)
    kills = _by_kind(
        (kill.type, write_details({"since": kill.first_seen, "died": kill.frame}))
        for kill in known.killed
    )
    return _given(
        opening=known.opening,
        plan=known.plan,
        stage=known.stage,
        attacking=known.attacking,
        ordered_to_attack=known.push_began is not None and game_time(known.push_began),
        their_start=_place(known.enemy_start),
        units=[write_group(*group) for group in seen],
        killed=[f"{unit_name(kind)} {'; '.join(times)}" for kind, times in kills],
        looks=_spans(known.looks),
        contacts=_spans(known.contacts),
    )


def _sighting(unit: Remembered, now: int) -> Spot:
    spec, since = UNITS[unit.type], unit.last_seen if unit.first_seen is None else unit.first_seen
    details = (
        ("hp", unit.hp, unit.hp != spec.hp),
        ("shields", unit.shields, unit.shields != spec.shields),
        ("seen", unit.last_seen, game_time(unit.last_seen) != game_time(now)),
        ("since", since, game_time(since) != game_time(unit.last_seen)),
        ("missing", 1, unit.missing),
        ("unfinished", 1, not unit.completed),
        ("burrowed", 1, unit.burrowed),
        ("lifted", 1, unit.lifted),
    )
    return Spot((unit.x, unit.y), {word: number for word, number, said in details if said})


def _spans(frames: Sequence[int]) -> list[str]:
    starts = [frame for frame in frames if frame - STEP not in frames]
    ends = [frame for frame in frames if frame + STEP not in frames]
    return [
        game_time(start) + f" to {game_time(end)}" * (end > start)
        for start, end in zip(starts, ends, strict=True)
    ]

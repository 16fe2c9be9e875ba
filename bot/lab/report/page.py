"""A game as one HTML file that needs no network."""

import gzip
import io
from base64 import b64encode
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_json

from bot.bwapi.ids import Order
from bot.bwapi.tables import UNITS
from bot.lab.report import story
from bot.lab.report.as_played import as_played
from bot.lab.report.log import log_rows, verdicts_from
from bot.lab.report.looks import COLOURS, is_trained, looks, neutral_colour, size_of, terrain_image
from bot.lab.report.odds import verdict_text
from bot.lab.report.places import Places
from bot.lab.report.queues import queues
from bot.lab.report.series import series
from bot.outputs import write_whole
from bot.rules.clock import game_time
from bot.runner.recording import Recording
from bot.runner.recording.format import Flag
from bot.runner.recording.samples import Snapshot

_COLUMNS = ("id", "type", "x", "y", "hp", "shields", "order", "flags")
_SCRIPTS = (
    "game",
    "address",
    "camera",
    "mark",
    "replay",
    "charts",
    "rows",
    "panels",
    "log",
    "main",
)
_MARK = b'<script type="text/plain" id="facts">'
_MARK_WITHIN = 8_000_000  # bytes: the terrain's picture comes first
_VERSION = 2  # goes up when a review's links need something that older pages lack


def is_page(path: Path) -> bool:
    """Whether a file is a report, and so may be replaced by another."""
    with path.open("rb") as file:
        return _MARK in file.read(_MARK_WITHIN)


def is_current(path: Path) -> bool:
    """Whether a report's page understands the addresses that are given out today."""
    with path.open("rb") as file:
        return f'<html lang="en" data-version="{_VERSION}">'.encode() in file.read(100)


def write_page(recording: Recording, path: Path) -> None:
    templates = Environment(
        loader=PackageLoader(__package__, "web"), autoescape=True, undefined=StrictUndefined
    )
    terrain = io.BytesIO()
    terrain_image(recording).save(terrain, "PNG")
    true_enemies = _true_enemies(recording)
    page = templates.get_template("page.html").render(
        version=_VERSION,
        header=recording.header,
        result=recording.result,
        headline=story.headline(recording),
        ending=story.ending(recording),
        caveat=story.caveat(recording),
        replay=story.is_replay(recording),
        has_truth=bool(true_enemies),
        player=story.player_of(recording),
        opening=story.opening_of(recording),
        length=game_time(recording.last_frame),
        colours=COLOURS,
        scripts=_SCRIPTS,
        terrain=b64encode(terrain.getvalue()).decode(),
        # Packed, which keeps the page small and outside text away from the HTML parser.
        facts=_packed(to_json(_facts(recording, true_enemies))),
        units=_packed(_unit_tables(recording.snapshots + true_enemies)),
        sights=_packed(b"".join(sight.bits for sight in recording.sights)),
    )
    write_whole(path, page.encode())


def _packed(data: bytes) -> str:
    return b64encode(gzip.compress(data, 6, mtime=0)).decode()


def _unit_tables(tables: list[Snapshot]) -> bytes:
    columns = ([shot.column(name) for shot in tables] for name in _COLUMNS)
    return b"".join(np.concatenate(column).tobytes() for column in columns)


def _true_enemies(recording: Recording) -> list[Snapshot]:
    """With the ids that the bot knew them by. Those that it never saw have negative ones."""
    truth = recording.truth
    if truth is None:
        return []
    ids = -1 - np.arange(np.iinfo(np.int16).max + 1)
    ids[list(truth.seen_as)] = list(truth.seen_as.values())
    shots = [
        Snapshot(shot.frame, shot.table[:, shot.column("flags") & int(Flag.ENEMY) > 0])
        for shot in truth.snapshots
    ]
    for shot in shots:
        shot.column("id")[:] = ids[shot.column("id")]
    return shots


def _facts(recording: Recording, true_enemies: list[Snapshot]) -> dict[str, Any]:
    header = recording.header
    gone = {death.id: death.frame for death in recording.deaths if death.side == "neutral"}
    places = Places(recording, story.buildings(recording))
    reached = verdicts_from(recording)
    return {
        "width": header.width,
        "height": header.height,
        "firstFrame": recording.first_frame,
        "lastFrame": recording.last_frame,
        "colours": COLOURS,
        "columns": _COLUMNS,
        "flags": {str(flag.name).lower(): flag.value for flag in Flag},
        "orders": {order.value: order.name.lower().replace("_", " ") for order in Order},
        "looks": {
            side: {kind: look._asdict() | _figures(kind) for kind, look in kinds.items()}
            for side, kinds in looks(recording).items()
        },
        "neutrals": [
            (n.x, n.y, *size_of(n.type), neutral_colour(n.type), gone.get(n.id))
            for n in header.neutrals
        ],
        "snapshots": _sizes(recording.snapshots),
        "truths": _sizes(true_enemies),
        "tactics": [
            {"frame": reached.get(shot.frame, shot.frame), **_tactics(shot, places)}
            for shot in recording.snapshots
        ],
        "sights": [{"frame": sight.frame} for sight in recording.sights],
        "queues": [queue._asdict() for queue in queues(recording)],
        "deaths": [death._asdict() for death in recording.deaths if death.side in story.SIDES],
        "series": {key: line._asdict() for key, line in series(recording).items()},
        "battles": _battles(recording, places),
        "build": [row._asdict() for row in as_played(recording)],
        "log": [row._asdict() for row in log_rows(recording, places)],
    }


def _tactics(shot: Snapshot, places: Places) -> dict[str, Any]:
    squads = [
        (
            places.squad(name, shot.frame),
            *rest,
            [(v.x, v.y, v.fight, verdict_text(v)) for v in verdicts],
        )
        for name, *rest, verdicts in shot.tactics.squads
    ]
    return shot.tactics._asdict() | {"squads": squads}


def _sizes(snapshots: list[Snapshot]) -> list[dict[str, int]]:
    return [{"frame": shot.frame, "count": shot.table.shape[1]} for shot in snapshots]


def _figures(kind: int) -> dict[str, int]:
    spec = UNITS[kind]
    return {
        "health": spec.hp + spec.shields,
        "soldier": int(story.SOLDIER[kind]),
        "trained": is_trained(kind),
    }


def _battles(recording: Recording, places: Places) -> list[dict[str, Any]]:
    return [
        {
            "frame": battle.start,
            "end": battle.end,
            "at": battle.first_place,
            "place": places.name(battle.place, battle.start),
            "lost": battle.cost("own"),
            "killed": battle.cost("enemy"),
            "losses": {side: story.tally(battle.lost(side)) for side in story.SIDES},
        }
        for battle in story.battles(recording)
        if battle.size >= story.SMALLEST_BATTLE
    ]

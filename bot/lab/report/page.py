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
from bot.lab.report.looks import COLOURS, looks, neutral_colour, size_of, terrain_image
from bot.rules.clock import SECOND, game_time
from bot.runner.recording import Recording
from bot.runner.recording.format import Flag
from bot.runner.recording.reader import LogEvent

CHART_POINTS = 400
_COLUMNS = ("id", "type", "x", "y", "hp", "shields", "order", "flags")
_EMPTY: tuple[object, ...] = (None, "", {}, [])
_SCRIPTS = ("game", "replay", "charts", "panels", "main")


def write_page(recording: Recording, path: Path) -> None:
    templates = Environment(
        loader=PackageLoader(__package__, "web"), autoescape=True, undefined=StrictUndefined
    )
    terrain = io.BytesIO()
    terrain_image(recording).save(terrain, "PNG")
    page = templates.get_template("page.html").render(
        header=recording.header,
        result=recording.result,
        headline=story.headline(recording),
        opening=story.opening_of(recording),
        length=game_time(recording.last_frame),
        colours=COLOURS,
        scripts=_SCRIPTS,
        terrain=b64encode(terrain.getvalue()).decode(),
        # Packed, which keeps the page small and outside text away from the HTML parser.
        facts=_packed(to_json(_facts(recording))),
        units=_packed(_unit_tables(recording)),
        sights=_packed(b"".join(sight.bits for sight in recording.sights)),
    )
    path.write_text(page, encoding="utf-8")


def _packed(data: bytes) -> str:
    return b64encode(gzip.compress(data, 6, mtime=0)).decode()


def _unit_tables(recording: Recording) -> bytes:
    columns = ([shot.column(name) for shot in recording.snapshots] for name in _COLUMNS)
    return b"".join(np.concatenate(column).tobytes() for column in columns)


def _facts(recording: Recording) -> dict[str, Any]:
    header = recording.header
    gone = {death.id: death.frame for death in recording.deaths if death.side == "neutral"}
    return {
        "width": header.width,
        "height": header.height,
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
        "snapshots": [
            {"frame": shot.frame, "count": shot.table.shape[1], **shot.tactics._asdict()}
            for shot in recording.snapshots
        ],
        "sights": [{"frame": sight.frame} for sight in recording.sights],
        "queues": [
            {"frame": s.frame, "phase": s.phase, "items": s.queue} for s in recording.statuses
        ],
        "deaths": [death._asdict() for death in recording.deaths if death.side in story.SIDES],
        "series": _series(recording),
        "battles": _battles(recording),
        "events": [_event(event) for event in recording.events],
    }


def _figures(kind: int) -> dict[str, int]:
    return {"health": UNITS[kind].hp + UNITS[kind].shields, "soldier": int(story.SOLDIER[kind])}


def _series(recording: Recording) -> list[dict[str, float]]:
    step = max(SECOND, recording.last_frame // CHART_POINTS // SECOND * SECOND)
    points = []
    for frame in [*range(0, recording.last_frame, step), recording.last_frame]:
        snapshot, status = recording.snapshot_at(frame), recording.status_at(frame)
        ours, theirs = (story.forces(recording, snapshot, side) for side in story.SIDES)
        minerals, gas = story.income(recording, frame)
        points.append(
            {
                "frame": frame,
                "drones": ours.workers,
                "enemyWorkers": theirs.workers,
                "army": ours.value,
                "enemyArmy": theirs.value,
                "mineralIncome": minerals,
                "gasIncome": gas,
                "minerals": status.minerals,
                "gas": status.gas,
                "supplyUsed": status.supply_used / 2,
                "supplyTotal": status.supply_total / 2,
            }
        )
    return points


def _battles(recording: Recording) -> list[dict[str, Any]]:
    places = story.Places(recording, story.buildings(recording))
    return [
        {
            "frame": battle.start,
            "end": battle.end,
            "at": battle.place,
            "place": places.name(battle.place, battle.start),
            "lost": battle.cost("own"),
            "killed": battle.cost("enemy"),
            "detail": battle.losses(),
        }
        for battle in story.battles(recording)
        if battle.size >= story.SMALLEST_BATTLE
    ]


def _event(event: LogEvent) -> dict[str, Any]:
    fields = dict(event.fields)
    subject, reason = fields.pop("item", None), fields.pop("reason", "")
    details = [f"{key} {_plain(value)}" for key, value in fields.items() if value not in _EMPTY]
    return {
        "frame": event.frame,
        "name": event.event,
        "level": event.level,
        "subject": str(subject or ""),
        "details": ", ".join(details),
        "reason": str(reason or ""),
    }


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return "(" + ", ".join(f"{key} {_plain(inner)}" for key, inner in value.items()) + ")"
    return str(round(value, 2) if isinstance(value, float) else value)

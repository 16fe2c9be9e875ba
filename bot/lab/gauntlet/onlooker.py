"""What a replay says of a game that Lurcher was not in to report."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from bot.bwapi.ids import Race
from bot.bwapi.tables import UNITS
from bot.lab.gauntlet.referee import is_razed
from bot.lab.truth.engine import Engine, playing
from bot.lab.truth.observer import game_frame

# BWAPI also counts groups, such as "Men", as if they were types. They have no race.
_RACES = (Race.ZERG, Race.TERRAN, Race.PROTOSS)


@dataclass
class Summary:
    """Players go by name."""

    frames: int = 0
    slots: dict[str, int] = field(default_factory=dict)
    razed: set[str] = field(default_factory=set)
    shown: dict[str, set[str]] = field(default_factory=dict)  # the unit types that each ever had


def summarise(replay: Path, engine: Engine, names: tuple[str, str]) -> Summary:
    summary = Summary()
    seats = summary.slots
    had = {}
    with playing(replay, engine) as frames:
        for block in frames:
            players = block["players"]
            if not seats:
                listed = [name.decode(errors="replace") for name in players["name"]]
                seats |= {name: listed.index(name) for name in names if name in listed}
                had = {name: players["allUnitCount"][seat].copy() for name, seat in seats.items()}
            summary.frames = game_frame(block)
            for name, seat in seats.items():
                had[name] |= players["allUnitCount"][seat]
                # A player who leaves loses every building too.
                if not players["leftGame"][seat] and is_razed(block, seat):
                    summary.razed.add(name)
    for name, counts in had.items():
        kinds = set(np.flatnonzero(counts))
        summary.shown[name] = {
            spec.name for spec in UNITS if spec.id in kinds and spec.race in _RACES
        }
    return summary

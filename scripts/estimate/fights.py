"""The saved fights, and each as the units and the terrain that the estimate takes.

Run by its path, it prints the answers of whichever version of the bot is on `PYTHONPATH`.
"""

import json
import lzma
import sys
from collections.abc import Iterable, Sequence
from math import hypot, inf
from pathlib import Path
from time import process_time
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from bot.bwapi.layout import UNIT
from bot.rules.geometry import Point
from bot.rules.profile import value_of
from bot.world.fight import estimate
from bot.world.terrain.model import Choke
from bot.world.unit import Unit
from bot.world.units import Armory

DATA = Path(__file__).parents[2] / "data" / "fights.jsonl.xz"
UPGRADE_SLOTS = 63


class Fighter(NamedTuple):
    kind: int
    x: int  # from the point of contact
    y: int
    wounds: int  # hit points and shields that it lacks
    height: int
    burrowed: bool
    detected: bool
    died: bool


class Fight(BaseModel):
    """The position at first contact, and who died. Ours is first in each pair."""

    version: Literal[2] = 2
    game: str
    opponent: str
    frame: int
    set_aside: bool
    chosen: bool  # the bot's verdict was to fight
    lurkers_hidden: bool
    chokes: list[tuple[int, int, int]]  # x, y and width
    upgrades: tuple[dict[int, int], dict[int, int]]
    armies: tuple[list[Fighter], list[Fighter]]

    @property
    def losses(self) -> list[float]:
        return [sum(value_of(unit.kind) for unit in army if unit.died) for army in self.armies]


class Position:
    """All that the estimate is told of a fight. It serves as the terrain."""

    def __init__(self, fight: Fight, radius: float = inf) -> None:
        near = ([u for u in army if hypot(u.x, u.y) <= radius] or army for army in fight.armies)
        self.ours, self.theirs = map(_units, near, fight.upgrades)
        self.lurkers_hidden = fight.lurkers_hidden
        self.chokes: Sequence[Choke] = [
            Choke((x, y), ((x, y), (x, y)), width) for x, y, width in fight.chokes
        ]
        self._heights: dict[Point, int] = {
            (unit.x, unit.y): unit.height for army in fight.armies for unit in army
        }

    def ground_height(self, point: Point) -> int:
        return self._heights[point]


def _units(army: list[Fighter], upgrades: dict[int, int]) -> list[Unit]:
    armory = Armory([upgrades.get(slot, 0) for slot in range(UPGRADE_SLOTS)])
    row = np.zeros(1, UNIT)[0]
    units = [Unit(0, row, armory[fighter.kind], 0) for fighter in army]
    for unit, fighter in zip(units, army, strict=True):
        left = unit.hp + unit.shields - fighter.wounds
        unit.hp, unit.shields = min(left, unit.hp), max(left - unit.hp, 0)
        unit.pos = fighter.x, fighter.y
        unit.burrowed, unit.detected = fighter.burrowed, fighter.detected
    return units


def load(path: Path = DATA) -> list[Fight]:
    with lzma.open(path) as lines:
        return [Fight.model_validate_json(line) for line in lines]


def save(fights: Iterable[Fight], path: Path = DATA) -> None:
    text = "".join(f"{fight.model_dump_json()}\n" for fight in fights)
    path.write_bytes(lzma.compress(text.encode()))


def answers(fights: Iterable[Fight], radius: float = inf) -> list[list[float]]:
    """For each fight, the fields of its outcome, and then the seconds that the call took."""
    positions, rows = [Position(fight, radius) for fight in fights], []
    for at in positions:
        for _ in range(2):  # in a game, the caches are warm
            start = process_time()
            outcome = estimate(at.ours, at.theirs, at, lurkers_hidden=at.lurkers_hidden)
        rows.append([*outcome[:4], process_time() - start])
    return rows


if __name__ == "__main__":
    print(json.dumps(answers(load(), float(sys.argv[1]))))

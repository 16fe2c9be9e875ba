"""Testing the fight estimate on saved fights, and fitting it to them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError

from bot.bwapi.layout import UNIT
from bot.bwapi.tables import UNITS
from bot.rules.geometry import TILE, Point
from bot.userfiles import UserError
from bot.world.fight import estimate
from bot.world.fight.model import MOST, Model
from bot.world.terrain.model import Choke
from bot.world.unit import Unit
from bot.world.units import Armory

from .armies import GROUNDS
from .fights import Fight, Fighter
from .scenario import GAP_TILES, Ground

UPGRADE_SLOTS = 63
ROUNDS = 6
NUDGE = 0.08  # the estimate moves in steps, so a slope is taken over a wide one
PRIOR = 1.5  # how hard each number is held to its unfitted value
DAMPING = 2.0

Vector = NDArray[np.float64]


class Replay:
    """A saved fight, as the units and the terrain that the estimate takes."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.ours, self.theirs = map(_units, fight.armies, fight.upgrades)
        self._heights = {unit.pos: unit.height for army in fight.armies for unit in army}
        (x, y), width = fight.center, GAP_TILES * TILE
        gap = Choke(fight.center, ((x, y - width / 2), (x, y + width / 2)), width)
        self.chokes: Sequence[Choke] = [gap] if fight.ground is Ground.CHOKE else []

    def ground_height(self, point: Point) -> int:
        return self._heights[point]

    def edge(self, model: Model) -> float:
        return estimate(self.ours, self.theirs, self, model=model).edge


def _units(army: list[Fighter], upgrades: Mapping[int, int]) -> list[Unit]:
    armory = Armory([upgrades.get(slot, 0) for slot in range(UPGRADE_SLOTS)])
    units = [Unit(0, np.zeros(1, UNIT)[0], armory[fighter.kind], 0) for fighter in army]
    for unit, fighter in zip(units, army, strict=True):
        _, unit.pos, unit.hp, unit.shields, unit.burrowed, _ = fighter
    return units


def load(path: Path) -> list[Replay]:
    """Fights in which the armies never met are left out."""
    try:
        fights = [Fight.model_validate_json(line) for line in path.read_bytes().splitlines()]
    except (OSError, ValidationError) as error:
        raise UserError(f"{path}: not a readable file of fights: {error}") from error
    replays = [Replay(fight) for fight in fights if all(fight.armies) and fight.edge]
    if not replays:
        raise UserError(f"{path}: holds no fight with a winner")
    return replays


def rows(replays: Sequence[Replay], model: Model) -> Iterator[list[str]]:
    edges = {replay: replay.edge(model) for replay in replays}

    def row(label: str, wanted: Callable[[Replay], bool]) -> Iterator[list[str]]:
        if not (chosen := [(r.fight, edges[r]) for r in replays if wanted(r)]):
            return
        named = fmean(edge * fight.edge > 0 for fight, edge in chosen)
        # Equal costs name nobody, and score as a tossed coin would.
        by_cost = fmean((np.sign((f.costs[0] - f.costs[1]) * f.edge) + 1) / 2 for f, _ in chosen)
        bias = fmean(edge - fight.edge for fight, edge in chosen)
        error = fmean(abs(edge - fight.edge) for fight, edge in chosen)
        shares = f"{named:.1%}", f"{by_cost:.1%}"
        yield [label, str(len(chosen)), *shares, f"{error:.2f}", f"{bias:+.2f}"]

    yield from row("**all**", lambda _: True)
    for ground in GROUNDS:
        yield from row(ground.value, lambda r: r.fight.ground is ground)  # noqa: B023
    for side, word in enumerate(("with", "against")):
        kinds = {r: {unit.kind for unit in r.fight.armies[side]} for r in replays}
        for kind in sorted(set[int]().union(*kinds.values())):
            name = UNITS[kind].name.split("_", 1)[-1].replace("_", " ").lower()
            yield from row(f"{word} {name}", lambda r: kind in kinds[r])  # noqa: B023


def fit(replays: Sequence[Replay]) -> Model:
    """Damped least squares on the edge, over the logarithm of each number's unfitted value."""
    unfitted = Model()
    names = [field.name for field in fields(Model)]
    truth = np.array([replay.fight.edge for replay in replays])
    # Rounded down, since the fitted numbers are rounded.
    most = np.floor([100 * MOST.get(name, np.inf) for name in names]) / 100
    ceiling = np.log(most / [getattr(unfitted, name) for name in names])

    def model_at(logs: Vector) -> Model:
        values = np.exp(logs) * [getattr(unfitted, name) for name in names]
        return replace(unfitted, **dict(zip(names, values.round(2).tolist(), strict=True)))

    def misses(logs: Vector) -> Vector:
        model = model_at(logs)
        return np.concatenate([[replay.edge(model) for replay in replays] - truth, PRIOR * logs])

    logs = np.zeros(len(names))
    for _ in range(ROUNDS):
        here = misses(logs)
        # Downwards, so that no number is tried above its ceiling.
        slopes = np.array([here - misses(logs - step) for step in NUDGE * np.eye(len(names))])
        slopes /= NUDGE
        slopes[(logs >= ceiling) & (slopes @ here < 0)] = 0  # those that could only rise stay
        step = np.linalg.solve(slopes @ slopes.T + DAMPING * np.eye(len(names)), -slopes @ here)
        tries = [np.minimum(logs + share * step, ceiling) for share in (0, 0.5, 1, 1.5)]
        logs = min(tries, key=lambda option: float(np.square(misses(option)).sum()))
    return model_at(logs)

"""`python -m scripts.estimate`: fitting the fight estimate to saved fights, and testing it."""

import gzip
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray
from pydantic import BaseModel

from bot.bwapi.layout import UNIT
from bot.lab.report.names import name_of
from bot.rules.geometry import TILE, Point
from bot.world.fight import estimate
from bot.world.fight.model import FITTED, MOST, Model
from bot.world.terrain.model import Choke
from bot.world.unit import Unit
from bot.world.units import Armory
from scripts.solo import print_heading, print_row

app = typer.Typer(help="The fight estimate's fit.", add_completion=False)

DATA = Path(__file__).parents[1] / "data"
UPGRADE_SLOTS = 63
CHOKE_WIDTH = 4 * TILE
ROUNDS = 6
NUDGE = 0.08  # the estimate moves in steps, so a slope is taken over a wide one
PRIOR = 1.5  # how hard each number is held to its unfitted value
DAMPING = 2.0

Vector = NDArray[np.float64]


class Fighter(NamedTuple):
    kind: int
    pos: Point
    hp: int
    shields: int
    burrowed: bool
    height: int


class Fight(BaseModel):
    """The armies as they came into contact, and what became of them. Ours is first in each pair."""

    version: Literal[1]
    ground: Literal["open", "choke", "uphill"]
    center: Point
    upgrades: tuple[dict[int, int], dict[int, int]]
    armies: tuple[list[Fighter], list[Fighter]]
    costs: tuple[float, float]
    losses: tuple[float, float]

    @property
    def edge(self) -> float:
        """The share of their cost that they lost, less the share of ours that we did."""
        return self.losses[1] / self.costs[1] - self.losses[0] / self.costs[0]


class Replay:
    """A saved fight, as the units and the terrain that the estimate takes."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.ours, self.theirs = map(_units, fight.armies, fight.upgrades)
        self._heights = {unit.pos: unit.height for army in fight.armies for unit in army}
        (x, y), width = fight.center, CHOKE_WIDTH
        gap = Choke(fight.center, ((x, y - width / 2), (x, y + width / 2)), width)
        self.chokes: Sequence[Choke] = [gap] if fight.ground == "choke" else []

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


def load(part: Literal["fit", "test"]) -> list[Replay]:
    """Those that had a winner."""
    with gzip.open(DATA / f"fights-{part}.jsonl.gz") as lines:
        fights = map(Fight.model_validate_json, lines)
        return [Replay(fight) for fight in fights if all(fight.armies) and fight.edge]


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


@app.command("fit")
def fit_command() -> None:
    """Fit the estimate, and print the numbers for bot/world/fight/model.py."""
    numbers = asdict(fit(load("fit")))
    print("FITTED = Model(", *(f"    {k}={v}," for k, v in numbers.items()), ")", sep="\n")


@app.command("test")
def test_command(fitted: bool = True) -> None:
    """How often the estimate names the winner of fights that it was not fitted to."""
    groups = defaultdict(list)
    for replay in load("test"):
        fight, edge = replay.fight, replay.edge(FITTED if fitted else Model())
        # Equal costs name nobody, and score as a tossed coin would.
        by_cost = (np.sign((fight.costs[0] - fight.costs[1]) * fight.edge) + 1) / 2
        score = edge * fight.edge > 0, by_cost, abs(edge - fight.edge), edge - fight.edge
        sides = zip(("with", "against"), fight.armies, strict=True)
        kinds = {f"{word} {name_of(unit.kind)}" for word, army in sides for unit in army}
        for key in ((0, "**all**"), (1, fight.ground), *((2, kind) for kind in kinds)):
            groups[key].append(score)
    print_heading("fights", "count", "estimate", "by cost", "mean error", "bias")
    for (_, label), scores in sorted(groups.items()):
        named, dearer, error, bias = map(fmean, zip(*scores, strict=True))
        shares = f"{named:.1%}", f"{dearer:.1%}"
        print_row(label, len(scores), *shares, f"{error:.2f}", f"{bias:+.2f}")


if __name__ == "__main__":
    app()

"""Playing bouts, one in each arena of a game, and keeping the score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel

from bot.lab.gauntlet.plan import Plan
from bot.rules.geometry import TILE, Point, centroid
from bot.world.distances import distances
from bot.world.unit import Unit

from .bouts import STAGEHANDS, Bout, cost, price
from .enemy import PERIOD, Enemy
from .host import Table, stage
from .scenario import ARENAS, Arena, Ground, Scenario
from .sides import Side, Style

FRAME_LIMIT = 1800
STALEMATE_FRAMES = 480  # without anyone being hurt
MOST_SHOOTERS = 64  # in one game: the engine has room for 100 bullets, and loses any more
MINE_FRAMES = 96  # for the mines to bury themselves
POST = (-7 * TILE, 0)  # of a hold, from the middle of the arena
CONTACT = 13 * TILE  # where the commander would first judge the fight


class Fighter(NamedTuple):
    kind: int
    pos: Point
    hp: int
    shields: int
    burrowed: bool
    height: int


class Fight(BaseModel):
    """The armies as they came into contact, and what became of them."""

    version: Literal[1] = 1
    ground: Ground
    center: Point
    upgrades: tuple[dict[int, int], dict[int, int]]
    armies: tuple[list[Fighter], list[Fighter]]
    costs: tuple[float, float]
    losses: tuple[float, float]
    frames: int

    @property
    def edge(self) -> float:
        """The share of their cost that they lost, less the share of ours that we did."""
        return self.losses[1] / self.costs[1] - self.losses[0] / self.costs[0]


@dataclass(frozen=True)
class Card:
    """Bouts that can share a game, because the upgrades are the same."""

    bouts: Sequence[Bout]
    upgrades: tuple[Mapping[int, int], Mapping[int, int]]
    style: Style = Style.MICRO


class _Ring:
    def __init__(self, table: Table, arena: Arena, bout: Bout, card: Card) -> None:
        self._table, self._arena, self._bout, self._card = table, arena, bout, card
        self._ours = [u for u in table.world.units.own.values() if arena.holds(u.pos)]
        self._theirs = [u for u in table.theirs.own.values() if arena.holds(u.pos)]
        colonies = [unit.pos for unit in self._ours if unit.spec.building]
        post = centroid(colonies) if colonies else arena.at(*POST) if bout.rules.holding else None
        self._side = Side(table.world, arena, card.style, post)
        self._enemy = Enemy(table, self._theirs, bout)
        self._armies: tuple[list[Fighter], list[Fighter]] | None = None
        self._health, self._last_hurt = 0, 0
        self.result: Fight | None = None

    def play_frame(self) -> None:
        table, frame = self._table, self._table.world.frame
        if self._bout.rules.mines and frame < MINE_FRAMES:
            return
        if table.world.units.died or table.theirs.died:
            self._ours = [unit for unit in self._ours if unit.visible]
            self._theirs = [unit for unit in self._theirs if unit.id in table.theirs.own]
        ours, theirs = _counted(self._ours), _counted(self._theirs)
        if frame % PERIOD == 0 or not (ours and theirs):
            if self._is_over(ours, theirs):
                self.result = self._score(ours, theirs)
                return
            self._enemy.act(self._theirs, ours)
        self._side.act(self._ours, theirs)

    def _is_over(self, ours: list[Unit], theirs: list[Unit]) -> bool:
        frame = self._table.world.frame
        if not (ours and theirs):
            return True
        if self._armies is None:
            apart = distances([u.pos for u in ours], [u.pos for u in theirs]).min()
            self._armies = self._snapshot(ours, theirs) if apart < CONTACT else None
        health = sum(unit.hp + unit.shields for unit in ours + theirs)
        if health < self._health:
            self._last_hurt = frame
        self._health = health
        return frame >= FRAME_LIMIT or frame - self._last_hurt > STALEMATE_FRAMES

    def _snapshot(
        self, ours: list[Unit], theirs: list[Unit]
    ) -> tuple[list[Fighter], list[Fighter]]:
        height = self._table.world.terrain.ground_height

        def fighters(units: Iterable[Unit]) -> list[Fighter]:
            return [
                Fighter(u.type, u.pos, u.hp, u.shields, u.burrowed, height(u.pos)) for u in units
            ]

        return fighters(ours), fighters(u for u in theirs if not self._enemy.is_garrisoned(u))

    def _score(self, ours: list[Unit], theirs: list[Unit]) -> Fight:
        costs = cost(self._bout.ours), cost(self._bout.theirs)
        left = [sum(price(unit.type) for unit in units) for units in (ours, theirs)]
        return Fight(
            ground=self._bout.ground,
            center=self._arena.center,
            upgrades=(dict(self._card.upgrades[0]), dict(self._card.upgrades[1])),
            armies=self._armies or ([], []),
            costs=costs,
            losses=(costs[0] - left[0], costs[1] - left[1]),
            frames=self._table.world.frame,
        )


def _counted(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.type not in STAGEHANDS]


def _batches(bouts: Sequence[Bout]) -> Iterator[list[Bout]]:
    batch: list[Bout] = []
    for bout in bouts:
        shooters = sum(each.shooters for each in (*batch, bout))
        if batch and (len(batch) == len(ARENAS) or shooters > MOST_SHOOTERS):
            yield batch
            batch = []
        batch.append(bout)
    yield batch


def play(plan: Plan, card: Card) -> Iterator[Fight]:
    for batch in _batches(card.bouts):
        pairs = list(zip(ARENAS, batch, strict=False))
        units = [unit for arena, bout in pairs for unit in bout.placed(arena)]
        scenario = Scenario(units, [bout.ground for _, bout in pairs], card.upgrades)
        with stage(plan, scenario) as table:
            rings = [_Ring(table, arena, bout, card) for arena, bout in pairs]
            while playing := [ring for ring in rings if ring.result is None]:
                for ring in playing:
                    ring.play_frame()
                table.step()
        yield from (ring.result for ring in rings if ring.result)

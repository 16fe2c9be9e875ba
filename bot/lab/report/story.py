"""What happened in a game, worked out from its recording: forces, buildings and battles."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from math import dist
from typing import NamedTuple

import numpy as np

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.report.names import counted, name_of
from bot.rules.clock import SECOND, game_time
from bot.rules.geometry import TILE, Point
from bot.rules.profile import AMMUNITION, profile_of, value_of
from bot.runner.recording import Recording
from bot.runner.recording.format import Death, Flag, PlayerStatus, Status
from bot.runner.recording.samples import Snapshot, latest

BATTLE_LULL = 15 * SECOND
BATTLE_RADIUS = 22 * TILE
SMALLEST_BATTLE = 100  # minerals and gas, on both sides
HALL_REACH = 4 * TILE  # a hall this near to a base holds it
INCOME_WINDOW = 30 * SECOND
CLOCK_MINUTE = 1429  # frames, as `game_time` counts them
SIDES = ("own", "enemy")

_NO_UPGRADES = [0] * 63
VALUE = np.array([value_of(spec.id) for spec in UNITS])
SOLDIER = np.array([profile_of(spec.id, _NO_UPGRADES).soldier for spec in UNITS])
BUILDING = np.array([spec.building for spec in UNITS])
_TRIFLES = AMMUNITION | {UnitType.LARVA, UnitType.BROODLING, UnitType.SPIDER_MINE}


def is_replay(recording: Recording) -> bool:
    """Whether it was made from a replay alone, and so has no bot's beliefs or decisions."""
    return recording.header.player is not None


def player_of(recording: Recording) -> str:
    return recording.header.player or "Lurcher"


def is_trifle(kind: int) -> bool:
    return kind in _TRIFLES or UNITS[kind].spell


def is_loss(death: Death) -> bool:
    return death.side in SIDES and not is_trifle(death.type)


def snapshot_after(recording: Recording, frame: int) -> Snapshot:
    """The first that shows what happened on this frame, or else the last."""
    shots = recording.snapshots
    return shots[min(bisect_left(shots, frame, key=lambda shot: shot.frame), len(shots) - 1)]


def tally(kinds: Iterable[int], most: int | None = None) -> str:
    """Such as `12 zerglings, 3 mutalisks`, with the costliest group first."""
    counts, values = Counter[str](), Counter[str]()
    for kind in kinds:
        counts[name_of(kind)] += 1
        values[name_of(kind)] += int(VALUE[kind])
    parts = [counted(counts[name], name) for name, _ in values.most_common(most)]
    return ", ".join(parts + ["..."] * (len(parts) < len(counts)))


class Forces(NamedTuple):
    workers: int
    bases: int
    army: list[int]  # a type for each unit

    @property
    def value(self) -> int:
        return int(VALUE[self.army].sum())


def forces(recording: Recording, snapshot: Snapshot, side: str) -> Forces:
    """In the bot's own snapshots, the enemy's are those seen and not known to be dead."""
    units = [unit for unit in snapshot.units() if unit.own == (side == "own")]
    halls = [(unit.x, unit.y) for unit in units if UNITS[unit.type].depot]
    ready = [unit.type for unit in units if unit.has(Flag.COMPLETED)]
    return Forces(
        workers=sum(UNITS[kind].worker for kind in ready),
        bases=sum(
            any(dist(b, hall) <= HALL_REACH for hall in halls) for b in recording.header.bases
        ),
        army=[kind for kind in ready if SOLDIER[kind]],
    )


def halls(snapshot: Snapshot, side: str) -> int:
    return sum(UNITS[unit.type].depot for unit in snapshot.units() if unit.own == (side == "own"))


def income(statuses: Sequence[Status | PlayerStatus], frame: int) -> tuple[int, int]:
    """Minerals and gas a minute, lately."""
    now, before = latest(statuses, frame), latest(statuses, frame - INCOME_WINDOW)
    if before is statuses[0] and before.frame and now is not before:
        before = statuses[1]  # a moment's bank is paid in after its first frame, as if mined
    minutes = max(now.frame - before.frame, 1) / CLOCK_MINUTE
    return (
        round((now.gathered_minerals - before.gathered_minerals) / minutes),
        round((now.gathered_gas - before.gathered_gas) / minutes),
    )


class Building(NamedTuple):
    """Ours when it was started, and the enemy's when it was first seen."""

    frame: int
    side: str
    type: int
    place: Point


def buildings(recording: Recording) -> list[Building]:
    known: set[tuple[int, int]] = set()
    found = []
    for snapshot in recording.snapshots:
        columns = snapshot.table[:, BUILDING[snapshot.column("type")]].T.tolist()
        for unit_id, kind, x, y, *_, flags in columns:
            if (unit_id, kind) not in known:
                known.add((unit_id, kind))
                side = "enemy" if flags & Flag.ENEMY else "own"
                found.append(Building(snapshot.frame, side, kind, (x, y)))
    return found


@dataclass
class Battle:
    deaths: list[Death] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.deaths[0].frame

    @property
    def end(self) -> int:
        return self.deaths[-1].frame

    @property
    def place(self) -> Point:
        return _middle(self.deaths)

    @property
    def first_place(self) -> Point:
        """Where it began, since a long one moves."""
        return _middle([d for d in self.deaths if d.frame <= self.start + BATTLE_LULL])

    @property
    def size(self) -> int:
        return self.cost("own") + self.cost("enemy")

    def lost(self, side: str) -> list[int]:
        return [death.type for death in self.deaths if death.side == side]

    def cost(self, side: str) -> int:
        return int(VALUE[self.lost(side)].sum())

    def takes(self, death: Death) -> bool:
        """Any recent death will do: a wide fight has them at both ends in turn."""
        recent = takewhile(lambda d: death.frame - d.frame <= BATTLE_LULL, reversed(self.deaths))
        return any(dist((d.x, d.y), (death.x, death.y)) <= BATTLE_RADIUS for d in recent)

    def losses(self) -> str:
        parts = (
            f"{verb} {self.cost(side)} ({tally(self.lost(side))})" if self.lost(side) else ""
            for verb, side in zip(("lost", "killed"), SIDES, strict=True)
        )
        return ", ".join(filter(None, parts))


def _middle(deaths: list[Death]) -> Point:
    xs, ys = [death.x for death in deaths], [death.y for death in deaths]
    return float(np.median(xs)), float(np.median(ys))


def battles(recording: Recording) -> list[Battle]:
    """Deaths, gathered by time and place."""
    found: list[Battle] = []
    for death in recording.deaths:
        if is_loss(death):
            battle = next((b for b in reversed(found) if b.takes(death)), None)
            if battle is None:
                found.append(battle := Battle())
            battle.deaths.append(death)
    return found


def opening_of(recording: Recording) -> str:
    if recording.result:
        return recording.result.opening
    chosen = (e.fields.get("opening") for e in recording.events if e.event == "opening.chosen")
    return str(next(chosen, "unknown"))


def ending(recording: Recording) -> str:
    """The result, or why there is none."""
    if recording.result:
        return recording.result.result
    return "damaged" if recording.damaged else "cut short"


def caveat(recording: Recording) -> str:
    """What a reader must know of a recording that is not whole."""
    end = game_time(recording.last_frame)
    if recording.damaged:
        return f"The recording is damaged: only the part before the damage is shown, up to {end}."
    return "" if recording.result else f"The recording was cut short at {end}."


def headline(recording: Recording) -> str:
    header, result = recording.header, recording.result
    outcome = result.result.capitalize() if result else f"Recording {ending(recording)}"
    race = f" ({result.enemy_race})" if result else ""
    seat, opening = "", f", opening {opening_of(recording)}"
    if is_replay(recording):
        seat, opening = f" for {player_of(recording)}", ""
    return (
        f"{outcome}{seat} against {header.opponent or 'the enemy'}{race} on {header.map} "
        f"at {game_time(recording.last_frame)}{opening}"
    )

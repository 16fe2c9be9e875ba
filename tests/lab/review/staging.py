"""Recordings made up unit by unit, with the truth behind them."""

from dataclasses import dataclass
from itertools import count

import numpy as np
from pydantic_core import to_json

from bot.bwapi.ids import UnitType
from bot.lab.review.findings import find_mistakes
from bot.lab.review.game import Game
from bot.rules.clock import SECOND
from bot.runner.recording import format as fmt
from bot.runner.recording.format import Flag, Kind
from bot.runner.recording.reader import assemble
from bot.runner.recording.tape import Tape
from bot.runner.result import FrameTimes, GameResult

HOME, NATURAL, FIELD = (400, 400), (400, 1000), (2000, 2000)
THEIR_MAIN, THEIR_THIRD = (3600, 3600), (3600, 400)
TILES = 128
REPLAY_IDS = 5000  # a replay numbers units differently
NEVER = float("inf")


@dataclass
class Actor:
    """Times are in seconds. It stands at `place`, or walks there from `origin` to its death."""

    id: int
    side: str
    type: int
    place: tuple[int, int]
    born: int = 0
    dies: float = NEVER
    origin: tuple[int, int] | None = None
    seen: float = 0
    seen_until: float = NEVER
    finished: int = 0

    def row(self, second, real):
        place = self.place
        if self.origin:
            share = (second - self.born) / (self.dies - self.born)
            place = [a + (b - a) * share for a, b in zip(self.origin, place, strict=True)]
        flags = Flag.COMPLETED * (second >= self.finished) + Flag.ENEMY * (self.side == "enemy")
        flags += Flag.REMEMBERED * (second > self.seen_until and not real)
        return self.id + REPLAY_IDS * real, self.type, *place, 1, 0, 0, *place, flags


class Stage:
    """It starts as a quiet game with a hall and twelve workers a side, and nothing wrong."""

    def __init__(self, seconds=180, result="unfinished", opponent="rival", truth=True):
        self.seconds, self.result, self.opponent, self.truth = seconds, result, opponent, truth
        self.actors, self.events, self.geysers, self._ids = [], [], [], count()
        self.status = lambda second: {}
        self.squads = []
        (self.hatchery,) = self.ours(UnitType.HATCHERY, HOME)
        self.drones = self.ours(UnitType.DRONE, HOME, 12)
        (self.their_hall,) = self.theirs(UnitType.NEXUS, THEIR_MAIN)
        self.theirs(UnitType.PROBE, THEIR_MAIN, 12)

    def ours(self, kind, place, number=1, **story):
        return self._add("own", kind, place, number, story)

    def theirs(self, kind, place, number=1, **story):
        return self._add("enemy", kind, place, number, story)

    def _add(self, side, kind, place, number, story):
        actors = [Actor(next(self._ids), side, kind, place, **story) for _ in range(number)]
        self.actors += actors
        return actors

    def cancel(self, kind, place, begun, cancelled):
        """The building is a drone again."""
        (building,) = self.ours(kind, place, born=begun, dies=cancelled, finished=10_000)
        self.actors.append(Actor(building.id, "own", UnitType.DRONE, place, born=cancelled))
        return building

    def verdict(self, actors, fight, edge):
        place = actors[0].place
        self.squads.append(
            ("army", "attack", place, [a.id for a in actors], [(*place, fight, edge)])
        )

    def log(self, second, event, **fields):
        self.events.append({"frame": second * SECOND, "event": event, "level": "info", **fields})

    def recording(self):
        return assemble([fmt.Record(*record) for record in self._records()])

    def mistakes(self):
        """Those kinds that fire."""
        return {
            name: found for name, found in find_mistakes(Game(self.recording())).items() if found
        }

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        tape = Tape(path.open("wb"), fmt.MAX_FILE_BYTES)
        for record in self._records():
            tape.add(*record)
        tape.close()
        return path

    def _records(self):
        yield Kind.HEADER, 0, to_json(self._header())
        yield Kind.GROUND, 0, bytes([1]) * (4 * TILES) ** 2
        yield Kind.SIGHT, 0, bytes(2 * TILES * TILES // 8)
        statuses = [self._status(second) for second in range(self.seconds + 1)]
        for second, status in enumerate(statuses):
            yield Kind.UNITS, status.frame, self._units(second, real=False)
            yield Kind.TACTICS, status.frame, to_json((self.squads, []))
            yield Kind.STATUS, status.frame, to_json(status)
        dead = sorted((a for a in self.actors if a.dies <= self.seconds), key=lambda a: a.dies)
        for a in dead:
            death = fmt.Death(a.dies * SECOND - 1, a.side, a.id, a.type, *a.place, True)
            yield Kind.DEATH, death.frame, to_json(death)
        for event in self.events:
            yield Kind.EVENT, event["frame"], to_json(event)
        yield Kind.RESULT, self.seconds * SECOND, self._result().json_line().encode()
        if self.truth:
            for second in range(self.seconds + 1):
                yield Kind.TRUE_UNITS, second * SECOND, self._units(second, real=True)
            yield Kind.TRUTH, self.seconds * SECOND, to_json(self._truth(statuses))

    def _header(self):
        return fmt.Header(
            map="Stage",
            opponent=self.opponent,
            width=TILES,
            height=TILES,
            start=HOME,
            bases=[HOME, NATURAL, THEIR_MAIN, THEIR_THIRD],
            naturals=[(HOME, NATURAL)],
            neutrals=[(9000, UnitType.VESPENE_GEYSER, *place) for place in self.geysers],
        )

    def _status(self, second):
        plain = fmt.Status(second * SECOND, 50, 0, 10 * second, 0, 24, 36, "", [])
        return plain._replace(**self.status(second))

    def _units(self, second, real):
        rows = [
            actor.row(second, real)
            for actor in self.actors
            if actor.born <= second < actor.dies and (real or second >= actor.seen)
        ]
        return np.array(rows, "<i2").reshape(-1, len(fmt.COLUMNS)).T.tobytes()

    def _truth(self, statuses):
        banks = [status[:7] for status in statuses]
        births = [
            (
                a.born * SECOND,
                a.side,
                a.id + REPLAY_IDS,
                a.type,
                *a.place,
                max(a.born, a.finished) * SECOND,
            )
            for a in sorted(self.actors, key=lambda actor: actor.born)
        ]
        return fmt.TruthSummary(
            statuses={"own": banks, "enemy": banks},
            births=births,
            deaths=[
                (a.dies * SECOND - 1, a.side, a.id + REPLAY_IDS, a.type, *a.place, True)
                for a in sorted(self.actors, key=lambda actor: actor.dies)
                if a.dies <= self.seconds
            ],
            research=[],
            seen_as={a.id + REPLAY_IDS: a.id for a in self.actors if a.seen < NEVER},
        )

    def _result(self):
        times = FrameTimes(first=0, mean=0, p99=0, max=0)
        return GameResult(
            result=self.result,
            frames=self.seconds * SECOND,
            map="Stage",
            enemy_race="protoss",
            opening="none",
            errors=0,
            frame_ms=times,
            opponent=self.opponent,
            enemy_status="playing",
            enemy_units={},
            frame_cpu_ms=times,
            stage_ms={},
            shed=0,
            cpu_seconds=0,
        )

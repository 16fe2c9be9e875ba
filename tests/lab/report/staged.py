"""The recorded raid, with the events, squads and truth that the report's tests look for."""

import numpy as np

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.truth.seat import watch
from bot.runner.recording import Truth, read_recording
from bot.runner.recording.format import (
    Aim,
    Birth,
    Death,
    Flag,
    PlayerStatus,
    Research,
    Squad,
    Tactics,
    Verdict,
)
from bot.runner.recording.reader import LogEvent, Snapshot
from tests.lab.truth.staged import ENEMY, replay_of
from tests.recorded import HOSTILE_NAME

FLEE_FRAME, REORDER_FRAME, CROWD_FRAME, SLAUGHTER_FRAME = 506, 605, 640, 700
RUNNER, RUNNER_AT, RUNNER_LEAVES = 9000, (2048, 2048), 104  # a lone lurker's id, place and frame
TANK_AT = (1500, 2600)
SCV, SCV_DIES = 9001, 820
TRAINEE_AT, BARRACKS_AT = (2048, 2048), (1000, 2048)  # in the replay
SLAUGHTERED = [
    UnitType.ULTRALISK,
    UnitType.GUARDIAN,
    UnitType.DEFILER,
    UnitType.QUEEN,
    UnitType.MUTALISK,
    UnitType.OVERLORD,
    UnitType.HYDRALISK,
    UnitType.SCOURGE,
]


def event(frame, name, **fields):
    return LogEvent(frame=frame, event=name, level="info", **fields)


def table(*units, flags=Flag.COMPLETED | Flag.DETECTED):
    rows = [(number, kind, *at, 100, 0, 3, *at, flags) for number, kind, at in units]
    return np.array(rows, np.int16).T


def staged(raid_file):
    recording = read_recording(raid_file)
    _stage_units(recording)
    recording.statuses = [s._replace(queue=["lair", "drone"]) for s in recording.statuses]
    recording.events = [e for e in recording.events if e.event.startswith("game.")] + [
        event(1, "opening.written", supply=8, steps=[[0, "lair", ""], [1, "drone", ""]]),
        event(240, "enemy.estimate", army=700, army_in_a_minute=900, workers=11),
        event(FLEE_FRAME, "combat.flee", squad="flank", units=1, reason="edge -0.40, needs +0.05"),
        event(REORDER_FRAME - 1, "queue.added", item="overlord", reason="2 supply free"),
        event(REORDER_FRAME, "queue.reordered", item="overlord", reason=HOSTILE_NAME),
        event(REORDER_FRAME, "production.started", item="overlord"),
        event(REORDER_FRAME, "queue.dropped", item="drone", reason="we have it already", step=1),
        *(event(frame, "scout.sent", number=frame) for frame in range(2, 900, 3)),
    ]
    recording.events.sort(key=lambda each: each.frame)
    recording.deaths += [
        Death(SLAUGHTER_FRAME, "own", 8000 + i, kind, 2048, 1000, True)
        for i, kind in enumerate(SLAUGHTERED)
    ]
    recording.deaths.append(Death(SCV_DIES, "enemy", SCV, UnitType.SCV, 3000, 3000, True))
    recording.deaths.sort(key=lambda death: death.frame)
    recording.truth = _truth(recording)
    return recording


def unlogged(raid_file):
    recording = read_recording(raid_file)
    recording.events = []
    return recording


def crowded(raid_file):
    """As late in a game: many kinds of unit, a long queue, and an enemy with a great bank."""
    recording = staged(raid_file)
    kinds = [spec.id for spec in UNITS if spec.name.startswith("Zerg_") and spec.supply][:14]
    army = table(*((7000 + kind, kind, RUNNER_AT) for kind in kinds))
    for shot in recording.snapshots:
        shot.table = np.hstack([shot.table, army])
    queue = ["hydralisk den", "drone", "creep colony @ natural", "zergling"] * 10
    recording.statuses = [
        s._replace(queue=queue, minerals=s.frame // 2) for s in recording.statuses
    ]
    recording.truth.statuses["enemy"].append(PlayerStatus(800, 14_000, 1000, 50, 0, 24, 36))
    return recording


def from_replay(raid_file):
    """The raid as an engine would play it back, with a zealot in training and a barracks begun."""
    replay = replay_of(read_recording(raid_file))
    replay.at(100, replay.put, 901, ENEMY, UnitType.ZEALOT, TRAINEE_AT, done=False)
    replay.at(100, replay.set_health, 901, 40)
    replay.at(200, replay.put, 902, ENEMY, UnitType.BARRACKS, BARRACKS_AT, done=False)
    replay.at(200, replay.set_health, 902, 100)
    return watch(replay.frames(), None)


def as_replay(recording):
    recording.header.player, recording.events = "McRave", []
    return recording


def _stage_units(recording):
    for shot in recording.snapshots:
        at = RUNNER_AT if shot.frame < RUNNER_LEAVES else (RUNNER_AT[0] + 200, RUNNER_AT[1])
        shot.table = np.hstack([shot.table, table((RUNNER, UnitType.LURKER, at))])
        verdicts = [
            Verdict(*at, True, 0.5) if shot.frame < FLEE_FRAME else Verdict(*at, False, -0.4)
        ]
        squads = [Squad("flank", "attack", (100, 100), [RUNNER], verdicts)]
        if shot.frame == CROWD_FRAME:
            three = [Verdict(*at, True, edge) for edge in (0.11, 0.22, 0.33)]
            squads = [Squad(f"squad {n}", "attack", at, [RUNNER], three) for n in range(12)]
        shot.tactics = Tactics(squads, [Aim(RUNNER, 1000, 1000)], {"dig_in": [RUNNER]})


def _truth(recording):
    hall = max(recording.header.bases, key=lambda base: abs(base[0] - recording.header.start[0]))
    enemies = table(
        (1, UnitType.COMMAND_CENTER, hall),
        (2, UnitType.SCV, (hall[0], hall[1] + 100)),
        (3, UnitType.SIEGE_TANK, TANK_AT),
        flags=Flag.COMPLETED | Flag.DETECTED | Flag.ENEMY,
    )
    return Truth(
        snapshots=[Snapshot(frame, enemies) for frame in range(0, recording.last_frame, 24)],
        statuses={
            "own": [PlayerStatus(0, 50, 0, 50, 0, 18, 18)],
            "enemy": [PlayerStatus(0, 300, 40, 50, 0, 24, 36)],
        },
        births=[
            Birth(0, "enemy", 1, UnitType.COMMAND_CENTER, *hall, 0),
            Birth(100, "own", 5, UnitType.SPAWNING_POOL, 500, 500, 800),
            Birth(200, "enemy", 4, UnitType.FACTORY, *hall, None),
            Birth(620, "own", 6, UnitType.ZERGLING, 500, 500, 700),
        ],
        seen_as={2: SCV},
        research=[Research(400, "enemy", "tech", 5, 1, 800)],
    )

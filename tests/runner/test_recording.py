import errno
import gzip
import shutil
from math import dist
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.brain import Brain
from bot.bwapi.ids import Order, UnitType
from bot.practice.engine import PracticeEngine
from bot.runner.recording import format as fmt
from bot.runner.recording import read_recording
from bot.runner.recording.format import Flag
from bot.runner.recording.recorder import FLUSH_PERIOD, STRATEGY_PERIOD, UNITS_PERIOD
from bot.runner.recording.tape import Tape, create_file
from bot.runner.recording.unpacking import read_records
from bot.userfiles import UserError
from tests.recorded import DEFEAT_FRAME, VERSION_1, raid, record, record_raid


class Witness:
    """Calls `look` on each frame."""

    def __init__(self, look):
        self.frame = look
        self.start = self.event = self.end = lambda _: None


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return record_raid(tmp_path_factory.mktemp("recordings"))


@pytest.mark.usefixtures("every_frame")
def test_a_recording_holds_what_the_bot_knew(tmp_path):
    engine, known, squads = raid(), {}, {}
    spy = engine.bot.add(UnitType.OVERLORD, engine.enemy.main)
    engine.at(50, lambda: engine.bot.remove(spy))

    def look(brain):
        units = brain.world.units
        known[brain.world.frame] = {
            (u.id, u.type, *u.pos, u.hp, u.order, u.id in units.own, u.visible, u.completed)
            for u in (*units.own.values(), *units.enemy.values())
        }
        squads[brain.world.frame] = [
            (s.name, [v.fight for v in s.verdicts]) for s in brain.commander.squads if s.units
        ]

    path, result = record(engine, tmp_path, watchers=[Witness(look)])
    recording = read_recording(path)
    assert [s.frame for s in recording.snapshots] == list(range(0, result.frames, UNITS_PERIOD))
    for shot in recording.snapshots:
        assert known[shot.frame] == {
            (*u[:5], u.order, u.own, not u.has(Flag.REMEMBERED), u.has(Flag.COMPLETED))
            for u in shot.units()
        }
        recorded = [(s.name, [v.fight for v in s.verdicts]) for s in shot.tactics.squads]
        assert recorded == squads[shot.frame]
    assert len({name for shot in recording.snapshots for name in shot.tactics.behaviours}) > 1
    assert any(u.has(Flag.REMEMBERED) for u in recording.snapshot_at(100).units())
    assert any(s.verdicts for shot in recording.snapshots for s in shot.tactics.squads)
    assert recording.result == result
    assert [d.type for d in recording.deaths if d.side == "enemy"] == [UnitType.MARINE] * 2
    assert recording.events[-1].event == "game.ended"


def test_each_new_strategy_snapshot_is_kept_but_not_too_often(tmp_path):
    made = {0: None, 10: {"drones": 4}, 20: {"drones": 5}, 30: {"drones": 6}, 200: {"drones": 7}}
    latest = property(lambda brain: made[max(f for f in made if f <= brain.world.frame)])
    with patch.object(Brain, "snapshot", latest):
        recording = read_recording(record(raid(), tmp_path, 300)[0])
    assert recording.strategy_snapshots == [
        (10, b'{"drones":4}'),
        (10 + STRATEGY_PERIOD, b'{"drones":6}'),
        (200, b'{"drones":7}'),
    ]


def test_sight_and_creep_are_where_our_base_is(path):
    recording = read_recording(path)
    x, y = (pixels // 32 for pixels in recording.header.start)
    for grid in recording.sight_at(100):
        assert grid[x, y]
        assert grid.mean() < 0.2


def test_a_moving_unit_closes_on_its_recorded_target(path):
    shots = [{u.id: u for u in shot.units()} for shot in read_recording(path).snapshots]
    early, late = shots[10], shots[14]
    movers = [
        u
        for u in early.values()
        if u.order == Order.MOVE and dist((u.x, u.y), (u.target_x, u.target_y)) > 32
    ]
    assert movers
    for unit in movers:
        target, later = (unit.target_x, unit.target_y), late[unit.id]
        assert dist((later.x, later.y), target) < dist((unit.x, unit.y), target)


def test_the_drone_that_starts_an_extractor_is_no_casualty(tmp_path):
    engine = PracticeEngine("idle", seed=1)
    drones = engine.bot.units(UnitType.DRONE)

    def build(brain):
        if brain.world.frame == 20:
            drones[0].position = engine.bot.add(UnitType.EXTRACTOR)[0].position
            engine.bot.units(UnitType.EXTRACTOR)[0].completed = False
        if brain.world.frame == 21:
            engine.bot.remove(drones[:2])

    recording = read_recording(record(engine, tmp_path, 30, [Witness(build)])[0])
    assert [death.id for death in recording.deaths] == [drones[1].id]


def test_an_enemy_drone_that_starts_an_extractor_is_no_kill(tmp_path):
    engine, drones = PracticeEngine("idle", seed=1), []

    def build(brain):
        if brain.world.frame == 10:
            [extractor] = engine.enemy.add(UnitType.EXTRACTOR, engine.bot.main)
            extractor.completed = False
            for _ in range(2):
                drones.extend(engine.enemy.add(UnitType.DRONE, engine.bot.main))
            drones[0].position = extractor.position
            drones[1].position = engine.bot.units(UnitType.HATCHERY)[0].position
        if brain.world.frame == 21:
            engine.enemy.remove(drones)

    recording = read_recording(record(engine, tmp_path, 30, [Witness(build)])[0])
    assert [(death.side, death.type) for death in recording.deaths] == [("enemy", UnitType.DRONE)]
    assert recording.result.trade.killed == 50


def test_a_game_in_progress_can_be_read_up_to_its_last_seconds(tmp_path):
    lags = []

    def look(brain):
        if brain.world.frame % 50 == 49:
            so_far = read_recording(next(tmp_path.iterdir()))
            assert so_far.result is None
            lags.append(brain.world.frame - so_far.last_frame)

    record(raid(), tmp_path, 400, [Witness(look)])
    assert 0 < max(lags) <= FLUSH_PERIOD


@settings(max_examples=40)
@given(share=st.floats(0, 1))
def test_any_cut_gives_the_start_of_the_game_or_a_message(path, share):
    whole, data, cut = read_recording(path), path.read_bytes(), path.with_name("cut")
    cut.write_bytes(data[: int(len(data) * share)])
    try:
        part = read_recording(cut)
    except UserError:
        assert share < 0.5
    else:
        assert part.snapshots[-1].units() == whole.snapshot_at(part.snapshots[-1].frame).units()
        assert part.events == whole.events[: len(part.events)]


def test_a_small_limit_thins_the_recording_and_keeps_its_end(path, tmp_path):
    limit = path.stat().st_size * 8 // 5  # of which the tape keeps half back
    small, result = record(raid(), tmp_path, max_bytes=limit)
    recording = read_recording(small)
    assert small.stat().st_size < path.stat().st_size
    assert recording.snapshots[-1].frame > DEFEAT_FRAME - 200
    assert len(recording.snapshots) < len(read_recording(path).snapshots)
    assert recording.result == result


def test_a_full_tape_takes_only_the_result(tmp_path):
    path, file = create_file(tmp_path, "")
    tape = Tape(file, 20_000)
    for frame in range(5000):
        tape.add(fmt.Kind.EVENT, frame, b"%d" % frame**7)
        tape.flush()
    tape.add(fmt.Kind.RESULT, 5000, b"the end")
    tape.close()
    assert path.stat().st_size <= 20_000
    assert read_records(path)[0][-1].payload == b"the end"


def test_a_full_disk_does_not_stop_the_game(tmp_path):
    with patch.object(Tape, "_write", side_effect=OSError(errno.ENOSPC, "No space left")):
        _, result = record(raid(), tmp_path, 100)
    assert (result.frames, result.errors) == (100, 0)


def test_names_are_safe_and_never_reused(tmp_path):
    made = [create_file(tmp_path, "../..\\con:</b>" + "x" * 500) for _ in range(3)]
    for _, file in made:
        file.close()
    assert {path for path, _ in made} == set(tmp_path.iterdir())
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _: b"", "not a Lurcher recording"),
        (lambda _: b"<html>" * 20, "not a Lurcher recording"),
        (lambda _: gzip.compress(b"some other archive, of some length"), "not a Lurcher"),
        (lambda _: gzip.compress(fmt.PREAMBLE.pack(fmt.SIGNATURE, 99)), "version 99"),
        (lambda data: data[:900] + bytes(50) + data[950:], "damaged"),
        (lambda data: data + bytes(fmt.MAX_FILE_BYTES), "larger than"),
    ],
)
def test_a_bad_file_gets_a_message(path, tmp_path, spoil, message):
    bad = tmp_path / "bad.lurch"
    bad.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(UserError, match=message):
        read_recording(bad)


def test_a_recording_of_version_1_opens_whole():
    recording = read_recording(VERSION_1)
    assert (recording.result.result, recording.damaged, recording.truth) == ("loss", False, None)
    frames = range(0, recording.result.frames, UNITS_PERIOD)
    assert [shot.frame for shot in recording.snapshots] == list(frames)
    assert any(s.verdicts for shot in recording.snapshots for s in shot.tactics.squads)
    assert [d.type for d in recording.deaths if d.side == "enemy"] == [UnitType.MARINE] * 2
    assert recording.events[-1].event == "game.ended"


def flipped(path, share, bit):
    data, spoilt = bytearray(path.read_bytes()), path.with_name("flipped")
    data[int(len(data) * share)] ^= 1 << bit
    spoilt.write_bytes(data)
    return spoilt


@settings(max_examples=40)
@given(share=st.floats(0.6, 0.99), bit=st.integers(0, 7))
def test_a_flipped_bit_leaves_only_what_was_written(path, share, bit):
    whole, spoilt = read_records(path)[0], flipped(path, share, bit)
    part, recording = read_records(spoilt)[0], read_recording(spoilt)
    assert part == whole[: len(part)]
    assert len(part) > len(whole) * (share - 0.5)
    assert part == whole or recording.damaged or recording.result is None


@pytest.mark.parametrize("version_1", [False, True])
def test_damage_near_the_end_costs_only_the_end_and_is_told(path, tmp_path, version_1):
    source = Path(shutil.copy(VERSION_1 if version_1 else path, tmp_path))
    recording = read_recording(flipped(source, 0.98, 3))
    assert recording.damaged
    assert recording.snapshots[-1].frame > DEFEAT_FRAME - 200


@pytest.mark.parametrize(
    ("count", "payload"),
    [(fmt.MAX_RECORDS, b""), (fmt.MAX_PARSED_BYTES // 10**6, b"[[],[%s]]" % (b" " * 10**6))],
    ids=["records", "json"],
)
def test_a_small_file_that_would_take_long_is_refused_unparsed(tmp_path, count, payload):
    record = fmt.RECORD.pack(fmt.Kind.TACTICS, 0, len(payload)) + payload
    bad = tmp_path / "bad.lurch"
    bad.write_bytes(gzip.compress(gzip.decompress(VERSION_1.read_bytes()) + record * count, 1))
    with patch("bot.runner.recording.reader.assemble") as assemble:
        with pytest.raises(UserError, match="larger than"):
            read_recording(bad)
        assemble.assert_not_called()


def test_the_recorder_keeps_within_the_limit_on_records(tmp_path, monkeypatch):
    monkeypatch.setattr(fmt, "MAX_RECORDS", 200)
    small, result = record(raid(), tmp_path)
    assert read_recording(small).result == result

"""Files that commit 5b85090 wrote. Every later version must open them whole.

The run is four games on OpenBW, three of them against opponents made to fail. The recording is the
practice raid of `tests.recorded`, with the truth of a staged replay.
"""

import json
import shutil
from pathlib import Path

from bot.bwapi.ids import UnitType
from bot.lab.gauntlet.results import Results
from bot.lab.rerun import snapshot_at
from bot.runner.recording import read_recording
from bot.strategy.learning import store
from tests.hosts.folders import server_folder  # noqa: F401
from tests.hosts.posix import needs_linux
from tests.lab.arena import lurcher, row
from tests.lab.conftest import arena  # noqa: F401

RELEASED = Path(__file__).with_name("released")
RUN, RECORDING = RELEASED / "run", RELEASED / "version-2.lurch"


def holds(opened, stored):
    """Whether all that was stored is there, whatever has been added to it since."""
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
    return opened == stored


def test_the_learning_file():
    [path] = RUN.glob("learning/*/bot/read/*.json")
    stored = json.loads(path.read_bytes())
    del stored["version"]
    assert holds(store.read(path).model_dump(mode="json"), stored)
    assert "1 won, 0 lost" in lurcher("opponents", RUN).output


def test_the_results():
    records = Results(RUN / "results.jsonl").records.values()
    assert {record.opponent: record.outcome for record in records} == {
        "idle": "win",
        "hangs": "win by forfeit",
        "crashes": "could not be played",  # at 0:11
        "stillborn": "could not be played",
    }
    for record, line in zip(records, (RUN / "results.jsonl").read_text().splitlines(), strict=True):
        stored = json.loads(line)
        assert stored.pop("cause") in record.cause
        del stored["outcome"]
        assert holds(record.model_dump(mode="json"), stored)


@needs_linux
def test_the_run_shows_its_table(arena):  # noqa: F811
    shutil.copytree(RUN, arena.out)
    (arena.folder / "(2)Benzene.scx").touch()
    arena.write("idle", "hangs", maps=["(2)Benzene.scx"])
    output = arena.run()
    assert (row(output, "all")[1], arena.status) == ("2/2", 0)
    assert "1 by forfeit" in output
    assert (arena.out / "results.jsonl").read_bytes() == (RUN / "results.jsonl").read_bytes()


def test_the_recording_with_its_truth():
    recording = read_recording(RECORDING)
    assert (recording.result.result, recording.result.frames) == ("loss", 914)
    assert not recording.damaged
    parts = recording.snapshots, recording.events, recording.deaths, recording.truth.snapshots
    assert list(map(len, parts)) == [115, 29, 15, 39]
    assert UnitType.FACTORY in recording.truth.first_births("enemy")


def test_the_recordings_strategy_snapshots():
    snapshots = read_recording(RECORDING).strategy_snapshots
    assert len(snapshots) == 19
    for frame, text in snapshots:
        stored = json.loads(text)
        del stored["version"]
        opened = snapshot_at(RECORDING, frame).model_dump(mode="json")
        # A set is stored in any order.
        assert holds(in_order(opened), in_order(stored))


def in_order(snapshot):
    return {
        key: sorted(value) if isinstance(value, list) and str in map(type, value) else value
        for key, value in snapshot.items()
    }


def test_the_recording_is_reported_and_reviewed(tmp_path):
    assert lurcher("report", RECORDING, "--out", tmp_path / "game.html").exit_code == 0
    assert "Idle partner" in (tmp_path / "game.html").read_text(encoding="utf-8")
    [game] = json.loads(lurcher("review", RECORDING, "--json").stdout)["games"]
    assert game["result"] == "loss"

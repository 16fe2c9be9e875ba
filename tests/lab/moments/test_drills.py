"""Moments with a scripted side, through `lurcher retry`."""

import json
import os
from pathlib import Path

import pytest

from bot.bwapi.ids import Upgrade
from bot.lab.gauntlet.plan import load_plan
from bot.lab.moments.reading import load_moment
from bot.lab.moments.writing import moment_text
from bot.rules.clock import frame_at
from bot.runner.recording import SUFFIX, read_recording
from bot.userfiles import UserError
from tests.hosts.posix import needs_linux
from tests.lab.arena import lurcher
from tests.lab.moments import field
from tests.on_openbw import needs_openbw

pytestmark = [needs_linux, field.needs_smpq]

DRILL = """
map: "{map}"
time: 7:00
length: 0:20
ours:
  minerals: 37
  gas: 210
  research: [ling speed, +2 carapace]
  units: [hatchery at our main, 8 zergling at our main]
theirs:
  script: {script}
  units: [3 zealot at our main hp 30 shields 0]
"""


def write_drill(path, map="field", script="attack", more=""):
    path.write_text(DRILL.format(map=map, script=script) + more)
    return path


def test_a_script_needs_no_opponent_of_its_race_and_is_part_of_the_experiment(arena, monkeypatch):
    field.lay_out(arena, monkeypatch)
    played = field.stand_in_for_plays(monkeypatch)
    options = "--engine", arena.file, "--times", 1, "--out", "run"
    assert lurcher("retry", write_drill(arena.folder / "m.yaml"), *options).exit_code == 0
    lurcher("retry", write_drill(arena.folder / "m.yaml", script="run"), *options)
    assert [job.plan.opponents[job.fixture.opponent].script for job in played] == ["attack", "run"]
    assert played[0].setup["opponent"] != played[1].setup["opponent"]


def test_a_named_opponent_takes_the_script_s_place(arena, monkeypatch):
    field.lay_out(arena, monkeypatch)
    played = field.stand_in_for_plays(monkeypatch)
    drill = write_drill(arena.folder / "m.yaml")
    drill.write_text(drill.read_text().replace("zealot", "marine"))
    lurcher("retry", drill, "--engine", arena.file, "--times", 1, "--opponent", "rival")
    assert [job.fixture.opponent for job in played] == ["rival"]


def test_a_script_survives_being_written(tmp_path):
    moment = load_moment(write_drill(tmp_path / "m.yaml", script="guard"))
    (tmp_path / "m.yaml").write_text(moment_text(moment))
    assert load_moment(tmp_path / "m.yaml").script == "guard"


@pytest.mark.parametrize(
    ("written", "fault"),
    [({"script": "atack"}, r"m.yaml:11: .*attack"), ({"more": "opponent: rival"}, "delete either")],
)
def test_a_wrong_script_is_refused(tmp_path, written, fault):
    with pytest.raises(UserError, match=fault):
        load_moment(write_drill(tmp_path / "m.yaml", **written))


@needs_openbw
def test_a_drill_is_fought_from_its_position_on_openbw(tmp_path):
    engine = Path(os.environ["LURCHER_OPENBW"])
    drill = write_drill(tmp_path / "m.yaml", load_plan(engine).maps[0].stem)
    done = lurcher("retry", drill, "--engine", engine, "--times", 1, "--out", tmp_path, "--json")
    [play] = json.loads(done.stdout)["sides"][0]["moments"][0]["plays"]
    page = Path(play["page"])
    recording = read_recording(next(page.parent.glob(f"*{SUFFIX}")))
    start, truth = frame_at("7:00"), recording.truth
    assert play["killed"] == 300
    assert play["lost"] == 25 * sum(death.side == "own" for death in truth.deaths)
    assert "protoss attack script" in page.read_text(encoding="utf-8")
    assert recording.first_frame == start
    assert all(start < death.frame < frame_at("7:20") for death in truth.deaths)
    bank = truth.status_at(frame_at("7:05"), "own")
    assert (bank.minerals, bank.gas) == (37, 210)
    assert recording.result.result == "unfinished"
    research = {item.id: item.level for item in truth.research_at(start, "own")}
    assert research == {Upgrade.METABOLIC_BOOST: 1, Upgrade.CARAPACE: 2}

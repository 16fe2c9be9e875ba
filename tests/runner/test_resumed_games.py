"""A game that is given what the bot knew at a position."""

import pytest
from typer.testing import CliRunner

from bot.bwapi.ids import UnitType
from bot.cli.commands.run import app
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.runner.recording import Recorder, read_recording
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.strategy.resuming import known_opening
from bot.world.knowledge import Killed, Knowledge, Remembered, load_knowledge
from tests.hosts.practice import end_at


def test_it_keeps_the_clock_and_the_plan_and_learns_nothing(tmp_path):
    settings, engine = load_settings(), PracticeEngine("idle", seed=1)
    plan = load_book(settings).plans[-1].name
    end_at(engine, 30, won=True)
    recorder = Recorder(tmp_path / "tapes")
    (result,) = play_games(
        engine,
        settings,
        knowledge=Knowledge(10_003, "12 hatch", plan),
        data_dir=tmp_path,
        watchers=[recorder],
        fatal=True,
        shed=False,
    )
    assert (result.frames, result.opening, result.plan) == (10_033, "12 hatch", plan)
    recording = read_recording(recorder.path)
    assert recording.snapshots[0].frame == recording.events[0].frame == 10_003
    assert not list(tmp_path.rglob("*.json"))


@pytest.mark.parametrize("in_the_book", [True, False])
def test_it_goes_on_with_the_stages_under_an_openings_then(tmp_path, in_the_book):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/own.yaml").write_text("steps: [9 pool]\nthen: [{until: 3:00}, {drones: 20}]")
    (tmp_path / "config.yaml").write_text("openings: {folders: [mine]}" * in_the_book)
    book = load_book(load_settings(tmp_path / "config.yaml"))
    forced = None if in_the_book else book.find(str(tmp_path / "mine/own.yaml"))
    opening = known_opening(Knowledge(9000, "own", "own", 2), book, forced)
    assert (opening.items, opening.then.stages[1].drones) == ((), 20)


def test_knowledge_comes_back_from_its_file(tmp_path):
    marine = Remembered(UnitType.MARINE, 100, 200, 40, 0, 480, missing=True)
    known = Knowledge(500, enemy_start=(1, 2), enemies=(marine,), killed=(Killed(7, 3, 4),))
    (tmp_path / "known.json").write_bytes(known.to_json())
    assert load_knowledge(tmp_path / "known.json") == known


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("{", "known.json: Invalid JSON"),
        ('{"frame": -1}', "known.json: frame: "),
        ('{"fram": 1}', "known.json: fram: "),
        ('{"version": 2}', "known.json: version: "),
        ('{"enemies": [{"type": 999}]}', "known.json: enemies.0.type: "),
        ('{"plan": "nonesuch"}', "no plan is named 'nonesuch'"),
        ('{"opening": "nonesuch"}', "no opening is named 'nonesuch'"),
    ],
)
def test_bad_knowledge_is_refused_before_the_wait_for_a_server(tmp_path, text, complaint):
    (tmp_path / "known.json").write_text(text)
    outcome = CliRunner().invoke(app, ["--knowledge", str(tmp_path / "known.json")])
    assert complaint in str(outcome.exception)

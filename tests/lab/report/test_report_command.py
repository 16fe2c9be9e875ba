import shutil

import numpy as np
import pytest
from PIL import Image, ImageColor
from typer.testing import CliRunner

from bot.bwapi.ids import UnitType
from bot.cli.commands.report import app
from bot.lab.report import story
from bot.lab.report.looks import COLOURS
from bot.lab.report.picture import MAP_PIXELS
from bot.lab.report.text import timeline
from bot.runner.recording import read_recording
from bot.runner.recording.format import Death
from bot.userfiles import UserError
from tests.recorded import HOSTILE_NAME, RAID_FRAME


def report(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def test_the_timeline_tells_the_battle_and_the_losses(raid_file):
    text = report(raid_file, "--text")
    assert text.startswith(f"Loss against {HOSTILE_NAME} (terran)")
    assert "battle, our main" in text
    assert "killed 100 (2 marine)" in text
    assert "8 zergling" in text.splitlines()[-1]


def test_the_timeline_of_an_hour_of_fighting_is_short(raid_file):
    recording = read_recording(raid_file)
    recording.result.frames = 86_400
    recording.deaths = [
        Death(frame, "own", frame, UnitType.HATCHERY, 500, 500, True)
        for frame in range(1, 86_400, 400)
    ]
    text = timeline(recording)
    assert "LOST hatchery" in text
    assert len(text.splitlines()) < 60


def test_deaths_apart_in_time_or_place_are_different_battles(raid_file):
    recording = read_recording(raid_file)
    recording.deaths = [
        Death(100, "own", 1, UnitType.ZERGLING, 100, 100, True),
        Death(110, "own", 2, UnitType.DRONE, 3000, 3000, True),
        Death(120, "enemy", 3, UnitType.MARINE, 200, 100, True),
        Death(130, "own", 4, UnitType.LARVA, 200, 100, True),
        Death(2000, "enemy", 5, UnitType.MARINE, 200, 100, True),
    ]
    costs = [(battle.cost("own"), battle.cost("enemy")) for battle in story.battles(recording)]
    assert costs == [(25, 50), (50, 0), (0, 50)]


def test_a_zoom_makes_the_fight_larger(raid_file, tmp_path):
    def enemy_pixels(frame, *zoom):
        report(raid_file, "--frame", frame, "--png", tmp_path / "moment.png", *zoom)
        pixels = np.array(Image.open(tmp_path / "moment.png"))[:, :MAP_PIXELS]
        return (pixels == ImageColor.getrgb(COLOURS["enemy"])).all(axis=2).sum()

    x, y = read_recording(raid_file).header.start
    frame = RAID_FRAME + 8
    assert enemy_pixels(0) == 0
    assert enemy_pixels(frame, "--zoom", "fight") > 4 * enemy_pixels(frame) > 0
    assert enemy_pixels(frame, "--zoom", f"{x}, {y}") > 0
    assert enemy_pixels(frame, "--zoom", "2048,2048") == 0


def test_a_cut_recording_still_gives_every_kind_of_report(raid_file, tmp_path):
    cut, data = tmp_path / "cut.lurch", raid_file.read_bytes()
    cut.write_bytes(data[: len(data) * 3 // 4])
    assert "cut short" in report(cut, "--text", "--frame", 0, "--png", tmp_path / "cut.png")
    assert str(tmp_path / "cut.html") in report(cut)
    assert {path.suffix for path in tmp_path.iterdir()} == {".lurch", ".png", ".html"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--frame 5", "both --frame N and --png"),
        ("--png a.png", "both --frame N and --png"),
        ("--frame 99999 --png a.png", "ends at frame"),
        ("--frame 5 --png a.png --zoom here", "X,Y"),
        ("--frame 5 --png a.png --zoom 9000,1", "up to 4096,4096"),
        ("--frame 5 --png game.lurch", "a recording's name"),
        ("--out game.lurch", "a recording's name"),
    ],
)
def test_bad_options_get_a_message(raid_file, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    shutil.copy(raid_file, "game.lurch")
    with pytest.raises(UserError, match=message):
        report("game.lurch", *arguments.split())
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [raid_file.read_bytes()]

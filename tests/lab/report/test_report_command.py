import errno
import os
import shutil
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image, ImageColor
from typer.testing import CliRunner

from bot.bwapi.ids import UnitType
from bot.cli.commands.report import app
from bot.lab.gauntlet.plan import ARCHIVES
from bot.lab.gauntlet.trees import write_tree
from bot.lab.report import story
from bot.lab.report.looks import COLOURS
from bot.lab.report.picture import MAP_PIXELS, lifted, picture
from bot.lab.report.text import timeline
from bot.lab.truth import Engine
from bot.runner.recording import read_recording
from bot.runner.recording.format import Death
from bot.userfiles import UserError
from tests.hosts.posix import needs_linux
from tests.lab.report.staged import as_replay, event, staged
from tests.lab.review.staging import NATURAL, Stage
from tests.recorded import HOSTILE_NAME, RAID_FRAME


def report(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def test_the_timeline_tells_the_battle_and_the_losses(raid_file):
    text = report(raid_file, "--text")
    assert text.startswith(f"Loss against {HOSTILE_NAME} (terran)")
    assert "battle, our main" in text
    assert "killed 100 (2 marines)" in text
    assert "8 zerglings" in text.partition("\n\nAs written")[0].splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "fields", "words"),
    [
        ("strategy.left_opening", {"reason": "a rush"}, "left the opening (a rush)"),
        ("strategy.left_book", {"reason": "a rush"}, "left the opening (a rush)"),
        ("strategy.bent_opening", {"reason": "a rush"}, "adapted the opening (a rush)"),
        ("plan.chosen", {"plan": "mutas", "reason": "untried"}, "plan mutas (untried)"),
        ("enemy.plan", {"plan": "proxy"}, "we read their build as proxy"),
    ],
)
def test_the_timeline_tells_each_change_of_course(raid_file, name, fields, words):
    recording = read_recording(raid_file)
    recording.events = [event(48, name, **fields)]
    assert f"0:02 {words}" in timeline(recording)


def test_the_timeline_of_an_hour_of_fighting_is_short(raid_file):
    recording = read_recording(raid_file)
    recording.result.frames = 86_400
    recording.deaths = [
        Death(frame, "own", frame, UnitType.HATCHERY, 500, 500, True)
        for frame in range(1, 86_400, 400)
    ]
    text = timeline(recording)
    assert "LOST hatchery" in text
    assert len(text.partition("\n\nAs written")[0].splitlines()) < 60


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


def test_one_long_fight_is_one_battle(raid_file):
    recording = read_recording(raid_file)
    recording.deaths = [
        Death(frame, "own", frame, UnitType.ZERGLING, 100 + frame // 3, 100, True)
        for frame in range(0, 7201, 120)
    ]
    (battle,) = story.battles(recording)
    assert (battle.start, battle.end) == (0, 7200)
    assert battle.first_place == pytest.approx((100, 100), abs=100)


def test_a_fight_on_a_wide_front_is_one_battle(raid_file):
    recording = read_recording(raid_file)
    recording.deaths = [
        Death(24 * n, "own", n, UnitType.ZERGLING, x, 100, True)
        for n, x in enumerate([600, 100, 1100, 100, 1100])
    ]
    assert len(story.battles(recording)) == 1


@pytest.mark.parametrize("destroyed", [False, True])
def test_the_timeline_tells_a_cancelled_hatchery_once(destroyed):
    stage = Stage(80)
    hatchery = stage.cancel(UnitType.HATCHERY, NATURAL, begun=20, cancelled=60)
    stage.log(59, "construction.cancelled", item=f"Zerg_Hatchery {hatchery.id}", reason="mined out")
    recording = stage.recording()
    if not destroyed:
        recording.deaths = []
    text = timeline(recording)
    assert "1:00 CANCELLED hatchery at our natural (mined out)" in text
    assert "LOST" not in text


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
        ("--frame 9:00 --png a.png", "ends at frame"),
        ("--frame 9:75 --png a.png", "a frame or a time"),
        ("--frame 5 --png a.png --lift-fog", "cannot be lifted"),
        ("--frame 5 --png a.png --out a.png", "a file each"),
        ("--player iron", "is for a replay"),
        ("--out game.rep", "a replay's name"),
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


def test_a_time_names_the_first_frame_that_shows_it(raid_file, tmp_path):
    def drawn(moment):
        report(raid_file, "--frame", moment, "--png", tmp_path / "moment.png")
        return (tmp_path / "moment.png").read_bytes()

    assert drawn("0:21") == drawn(500) == drawn("0:00:21") != drawn(21)


@pytest.mark.parametrize("arguments", ["--out", "--frame 0 --png"])
def test_a_file_of_another_kind_is_kept(raid_file, tmp_path, arguments):
    for name, content in (("mine.yaml", "name: mine"), ("index.html", "<!doctype html>")):
        (tmp_path / name).write_text(content)
        with pytest.raises(UserError, match="it exists, and is not"):
            report(raid_file, *arguments.split(), tmp_path / name)
        assert (tmp_path / name).read_text() == content


@pytest.mark.parametrize("arguments", ["--out", "--frame 0 --png"])
def test_a_full_disk_leaves_the_old_report_whole(raid_file, tmp_path, arguments):
    resource = pytest.importorskip("resource")
    target = tmp_path / "report"
    report(raid_file, *arguments.split(), target)
    old, limits = target.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(old) // 2, limits[1]))
    try:
        with pytest.raises(OSError, match=os.strerror(errno.EFBIG)):
            report(raid_file, *arguments.split(), target)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [old]


def test_a_damaged_recording_says_how_much_of_it_is_shown(raid_file, tmp_path):
    damaged, data = tmp_path / "damaged.lurch", bytearray(raid_file.read_bytes())
    start = len(data) * 3 // 4
    data[start : start + 8] = b"\xff" * 8
    damaged.write_bytes(data)
    for options in (["--text"], [], ["--frame", 0, "--png", tmp_path / "a.png"]):
        assert "damaged: only the part before the damage" in report(damaged, *options)
    assert "only the part before the damage" in (tmp_path / "damaged.html").read_text("utf-8")


def test_a_replay_needs_an_engine(tmp_path):
    with pytest.raises(UserError, match="add --engine"):
        report(tmp_path / "GAME.REP")


@needs_linux
@pytest.mark.parametrize("rest", ["", "maps: [gone.scx]\nopponents: {idle: {race: zerg}}\n"])
def test_a_replay_is_played_by_the_engine_that_a_gauntlet_file_names(raid_file, tmp_path, rest):
    panel, replay = tmp_path / "panel.yaml", tmp_path / "game.rep"
    panel.write_text(f"client_launcher: launcher\ndata: data\n{rest}")
    write_tree(tmp_path / "data", dict.fromkeys(ARCHIVES, b""))
    (tmp_path / "launcher").touch(0o755)
    with patch("bot.lab.truth.recording_of", return_value=as_replay(staged(raid_file))) as play:
        report(replay, "--engine", panel, "--player", "McRave")
    play.assert_called_once_with(replay, Engine(tmp_path / "launcher", tmp_path / "data"), "McRave")
    assert ">McRave<" in (tmp_path / "game.html").read_text("utf-8")


def test_the_timeline_gives_the_true_enemy_beside_the_belief(raid_file):
    text = timeline(staged(raid_file))
    assert "THEY 1 worker, 1 base, army 250 (1 siege tank); we believed 700" in text


def test_the_timeline_of_a_replay_gives_both_builds(raid_file):
    text = timeline(as_replay(staged(raid_file)))
    ours, theirs = text.split("The build of ")[1:]
    assert text.startswith("Loss for McRave against")
    assert "believed" not in text
    assert "  0:04      9   0:33  spawning pool" in ours
    assert "  0:08      9   0:29  first zergling" in ours  # when its egg was begun
    assert "  0:08     12  never  factory" in theirs
    assert "  0:16     12   0:33  siege mode" in theirs
    assert "command center" not in theirs  # which it had from the start


def test_a_picture_can_lift_the_fog(raid_file):
    def enemy_pixels(snapshot):
        pixels = np.array(picture(recording, snapshot))[:, :MAP_PIXELS].astype(int)
        return (pixels[..., 0] - pixels[..., 1] > 80).sum()

    recording = staged(raid_file)
    assert enemy_pixels(lifted(recording, recording.truth, 0)) > 100
    assert enemy_pixels(recording.snapshot_at(0)) == 0

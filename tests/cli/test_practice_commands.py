import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.hosts.posix import limit_files, needs_linux


@pytest.fixture
def lurcher(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))

    def run(*args, **options):
        command = [sys.executable, "-m", "bot", *args]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, check=False, **options
        )

    return run


def test_play_prints_only_json_on_standard_output(lurcher):
    done = lurcher("play", "--json", "--enemy=Protoss", "--opening=9 pool", "--frame-limit=200")
    (line,) = done.stdout.splitlines()
    game = json.loads(line)
    assert (game["result"], game["frames"], game["errors"]) == ("unfinished", 200, 0)
    assert (game["enemy_race"], game["opening"], done.returncode) == ("protoss", "9 pool", 0)
    assert "0:00  supply 4/9" in done.stderr


def test_play_ends_with_the_result_and_the_path_of_its_report(lurcher, tmp_path):
    result, report = lurcher("play", "--frame-limit=50").stdout.splitlines()
    assert result.startswith("Unfinished against Terran partner")
    page = Path(report.removeprefix("Report: "))
    assert "Terran partner" in page.read_text(encoding="utf-8")
    assert set((tmp_path / "games").iterdir()) == {page, page.with_suffix(".lurch")}


def test_play_can_leave_no_files(lurcher, tmp_path):
    assert lurcher("play", "--frame-limit=1", "--no-record").returncode == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("option", "named"),
    [("--enemy=orcs", "'orcs'"), ("--opening=7 gate", "7 gate"), ("--capture=none", "none: ")],
)
def test_play_names_a_bad_option(lurcher, option, named):
    done = lurcher("play", option)
    assert (done.returncode, done.stdout) == (1, "")
    assert named in done.stderr
    assert "Traceback" not in done.stderr


def test_a_folder_that_cannot_be_made_is_named(lurcher, tmp_path):
    (tmp_path / "games").touch()
    done = lurcher("play")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"{tmp_path / 'games'}: ")


def test_openings_time_prints_each_step_and_the_losses(lurcher, tmp_path):
    (tmp_path / "mine.yaml").write_text("steps: [drone, overlord]")
    done = lurcher("openings", "time", "mine.yaml")
    _, drone, overlord, _, supply, larvae = done.stdout.splitlines()
    assert drone.split() == ["4", "drone", "0:00", "3", "0:14", "337"]
    assert "minerals" in overlord
    assert supply == "Lost to supply blocks: 0 frames."
    assert larvae.startswith("Lost to idle larvae: ")


@needs_linux
@pytest.mark.parametrize(("room", "named"), [(0, "games: "), (1000, ".lurch: ")])
def test_a_recording_with_no_room_is_named(lurcher, room, named):
    done = lurcher("play", "--frame-limit=100", preexec_fn=partial(limit_files, room))
    assert done.returncode == 1
    assert f"{named}File too large" in done.stderr.splitlines()[-1]
    assert done.stdout.startswith("Unfinished") == bool(room)

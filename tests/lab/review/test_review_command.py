import json
import os
import shlex
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from typer.testing import CliRunner

from bot.bwapi.ids import UnitType as U
from bot.cli.app import build_app
from bot.lab.review import pages
from bot.lab.review.findings import examine
from bot.lab.review.sources import Source
from bot.rules.clock import SECOND
from bot.userfiles import UserError
from tests.lab.review.staging import FIELD, HOME, Stage
from tests.recorded import DEFEAT_FRAME, RAID_FRAME, record_raid

STORED_RESULTS = Path(__file__).parents[1] / "results-v1.jsonl"


def lurcher(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False).output


def review(*arguments):
    return json.loads(lurcher("review", "--json", *arguments))


def strays(overlords, seconds=120, **options):
    stage = Stage(seconds, **options)
    stage.ours(U.OVERLORD, FIELD, overlords, dies=60)
    return stage


def in_gauntlet(run, label, stage, opponent="listed", outcome="loss"):
    record = json.loads(STORED_RESULTS.read_text().splitlines()[0])
    line = json.dumps(record | {"opponent": opponent, "outcome": outcome})
    folder = run / "games" / label
    folder.mkdir(parents=True)
    (folder / "result.json").write_text(line)
    with (run / "results.jsonl").open("a") as results:
        results.write(line + "\n")
    return stage and stage.save(folder / "game.lurch")


def test_kinds_are_ranked_by_cost_with_their_three_worst_moments(tmp_path):
    for overlords in (2, 4, 1, 3):
        strays(overlords).save(tmp_path / f"{overlords}.lurch")
    rich = Stage(120)
    rich.status = lambda second: {"minerals": 2500}
    rich.save(tmp_path / "rich.lurch")
    found = review(tmp_path)
    unspent, transit, *rest = found["kinds"]
    assert found["version"] == 1
    assert (unspent["name"], unspent["cost"]) == ("unspent", {"total": 2000, "per_minute": 200})
    assert (transit["cost"]["total"], transit["games"]) == (1000, 4)
    assert [moment["game"] for moment in transit["worst"]] == ["4", "3", "2"]
    assert not any(kind["count"] for kind in rest)


def test_a_link_opens_a_page_at_the_moment(tmp_path):
    text = lurcher("review", strays(2).save(tmp_path / "a #1 (2)map.lurch"))
    (link,) = (urlsplit(word) for word in text.split() if word.startswith("file:"))
    assert "Stage" in Path(url2pathname(link.path)).read_text(encoding="utf-8")
    assert link.fragment.startswith(f"frame={59 * SECOND - 1}&x={FIELD[0]}&y={FIELD[1]}&")


def test_a_page_by_a_version_that_cannot_mark_a_mistake_is_written_again(tmp_path):
    recording, page = strays(2).save(tmp_path / "game.lurch"), tmp_path / "game.html"
    page.write_text('<html lang="en"><script type="text/plain" id="facts">')
    assert "file:" in lurcher("review", recording)
    assert "Stage" in page.read_text(encoding="utf-8")


def test_without_a_page_it_gives_the_command_that_writes_one(tmp_path):
    strays(2).save(tmp_path / "it's $HOME.lurch")
    text = lurcher("review", tmp_path, "--no-pages")
    assert "file:" not in text
    (line,) = (line for line in text.splitlines() if "lurcher report" in line)
    lurcher(*shlex.split(line, comments=True)[1:])
    assert "file:" in lurcher("review", tmp_path, "--no-pages")


def test_a_large_run_gets_the_worst_games_pages_and_the_rest_on_request(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "MOST_PAGES", 1)
    for overlords in (1, 2):
        strays(overlords).save(tmp_path / f"{overlords}.lurch")
    lurcher("review", tmp_path)
    assert [page.name for page in tmp_path.glob("*.html")] == ["2.html"]
    assert "lurcher report" not in lurcher("review", tmp_path, "--pages")


def test_a_page_older_than_its_recording_is_written_again(tmp_path):
    lurcher("review", strays(2).save(tmp_path / "game.lurch"))
    os.utime(tmp_path / "game.html", (0, 0))
    assert "file:" not in lurcher("review", tmp_path, "--no-pages")
    assert "file:" in lurcher("review", tmp_path)


def test_another_file_with_the_page_s_name_is_kept_and_not_linked(tmp_path):
    recording = strays(2).save(tmp_path / "game.lurch")
    (tmp_path / "game.html").write_text("my notes")
    text = lurcher("review", recording)
    assert (tmp_path / "game.html").read_text() == "my notes"
    assert "file:" not in text
    assert "game.html" in text


def test_a_clean_win_says_little(tmp_path):
    text = lurcher("review", Stage(result="win").save(tmp_path / "win.lurch"))
    assert "No mistake found" in text
    assert "Lost after" not in text
    assert not list(tmp_path.glob("*.html"))


def test_without_the_truth_it_says_what_was_left_out(tmp_path):
    found = review(strays(2, truth=False).save(tmp_path / "game.lurch"))
    assert found["kinds"][0]["name"] == "in_transit"
    assert "late_tech" not in [kind["name"] for kind in found["kinds"]]
    assert "tech seen too late" in found["notes"][0]


def test_a_gauntlet_s_games_go_by_its_names_and_its_outcomes(tmp_path):
    in_gauntlet(tmp_path, "lost", strays(2))
    in_gauntlet(tmp_path, "crashed", strays(9, result="win"), outcome="engine failed")
    in_gauntlet(tmp_path, "won", None, outcome="win")
    in_gauntlet(tmp_path / "against-other", "lost", strays(9))
    found = review(tmp_path)
    assert [game["name"] for game in found["games"]] == ["lost"]
    assert found["opponents"]["listed"]["overlords_lost"] == 2
    notes = " ".join(found["notes"])
    assert all(words in notes for words in ("did not count", "--keep all", "against-other"))


def test_a_forfeit_is_among_the_wins(tmp_path):
    in_gauntlet(tmp_path, "hung", strays(2, result="win"), outcome="win by forfeit")
    assert review(tmp_path)["opponents"]["listed"]["wins"] == 1


def test_a_run_with_another_bot_in_the_seat_points_to_its_replays(tmp_path):
    in_gauntlet(tmp_path, "won", None, outcome="win")
    [result] = tmp_path.rglob("result.json")
    result.write_text(json.dumps(json.loads(result.read_text()) | {"seat": "guest"}))
    with pytest.raises(UserError, match="1 game with another bot in Lurcher's seat") as caught:
        review(tmp_path)
    assert "--keep" not in str(caught.value)


def test_two_runs_stand_side_by_side(tmp_path):
    before = strays(4, opponent="old\x1b[2J").save(tmp_path / "a" / "game.lurch").parent
    after = strays(1, seconds=240).save(tmp_path / "b" / "game.lurch").parent
    text = lurcher("review", before, after)
    (row,) = (line for line in text.splitlines() if "in transit" in line)
    assert row.split()[-3:] == ["200.0", "25.0", "-175.0"]
    assert "against old\\x1b[2J" in text
    assert "against rival" in text
    assert [run["minutes"] for run in review(before, after)["runs"]] == [2, 4]


def test_a_bad_recording_is_named_and_the_rest_are_reviewed(tmp_path):
    strays(2).save(tmp_path / "good.lurch")
    (tmp_path / "bad.lurch").write_text("no")
    (tmp_path / "loop").symlink_to(tmp_path)
    found = review(tmp_path)
    assert len(found["games"]) == 1
    assert "bad.lurch: not a Lurcher recording" in found["notes"][0]


@pytest.mark.parametrize(
    ("name", "message"),
    [(".", "no recording"), ("gone", "No such file"), ("notes.txt", "not a Lurcher recording")],
)
def test_nothing_to_review_is_an_error(tmp_path, name, message):
    (tmp_path / "notes.txt").write_text("no")
    with pytest.raises(UserError, match=message):
        review(tmp_path / name)


def test_an_endless_game_is_refused():
    recording = Stage(10).recording()
    recording.result.frames = 4_000_000_000
    with pytest.raises(UserError, match="3 hours"):
        examine(recording, Source(Path("game.lurch"), "game", None))


def test_a_played_game_is_lost_when_its_units_die(tmp_path):
    (game,) = review(record_raid(tmp_path))["games"]
    assert game["result"] == "loss"
    assert RAID_FRAME < game["lost_after"]["frame"] <= DEFEAT_FRAME


def test_with_the_truth_a_game_is_lost_when_we_fall_behind_for_good(tmp_path):
    stage = Stage(300, result="loss")
    stage.theirs(U.ZEALOT, FIELD, 10, born=30, dies=60)
    stage.theirs(U.ZEALOT, FIELD, 10, born=100)
    stage.ours(U.ZERGLING, HOME, 4, born=200)
    (game,) = review(stage.save(tmp_path / "game.lurch"))["games"]
    assert game["lost_after"]["frame"] == 99 * SECOND

"""Planning, resuming and counting, with the games themselves left out."""

import json
from math import inf
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.lab.gauntlet.plan import load_plan
from bot.lab.gauntlet.record import Record
from bot.lab.gauntlet.statistics import trade_ratio, wilson_interval
from bot.lab.gauntlet.verdicts import Measure, judge, scored_pairs
from bot.runner.result import Trade
from bot.userfiles import UserError
from tests.hosts.posix import needs_linux
from tests.lab.arena import row, stand_in_for_games

pytestmark = needs_linux

MAPS = ["(2)One.scx", "(4)Two [b].scx"]


@pytest.fixture
def played(monkeypatch):
    return stand_in_for_games(monkeypatch)


def test_a_run_resumes_without_playing_a_game_twice(arena, played):
    arena.write("win", "loss", maps=MAPS, rounds=2, parallel=3)
    arena.run("--games", 3)
    output = arena.run()
    assert "Resuming: 3 of 8" in output
    assert len(played) == len({job.fixture for job in played}) == len(arena.records()) == 8
    assert row(output, "win")[:5] == ["win", "4/4", "51%", "to", "100%"]
    assert "(4)Two [b]" in output


def test_games_count_as_on_a_ladder_with_forfeits_shown_apart(arena, played):
    arena.write("win", "win by forfeit", "could not be played", "bot crashed", "unfinished")
    output = arena.run()
    assert row(output, "all")[1] == "2/4"
    assert "1 by forfeit" in " ".join(row(output, "all"))


def test_only_decided_games_are_learned_from(arena, played):
    arena.write("win", "bot stalled", "unfinished", "out of sync")
    arena.run()
    assert {path.name for path in (arena.out / "learning").iterdir()} == {"win", "bot stalled"}


@pytest.mark.parametrize("name", ["Steamhammer (T)", "Tom\u00e1\u0161", "[b]*?", "\ud55c" * 8])
def test_any_name_that_the_game_can_carry_is_played(arena, played, name):
    arena.write(name, opening="4 pool")
    assert f"{name} on (2)One, round 1: loss" in arena.run("--opponent", name)
    assert (arena.out / f"games/{name}-(2)One-1/result.json").exists()
    assert "Resuming: 1 of 1" in arena.run()


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("x" * 25, "room for a name of 24"),
        ("\u0161" * 13, "accented"),
        ("../up", "names a folder"),
        ("..", "names a folder"),
        ("two\nlines", "one line"),
    ],
)
def test_a_name_that_it_cannot_is_refused_in_words(arena, name, fault):
    arena.write(name)
    with pytest.raises(UserError, match=fault):
        arena.run()


@pytest.mark.parametrize("newer", [{"version": 99, "outcome": "draw"}, {"game": {"version": 99}}])
def test_a_newer_releases_results_ask_for_an_upgrade(arena, played, newer):
    arena.write("win")
    arena.run()
    (arena.out / "results.jsonl").write_text(json.dumps(arena.records()[0] | newer))
    with pytest.raises(UserError, match=r"results\.jsonl:1: .*upgrade") as refusal:
        arena.run()
    assert "Delete" not in str(refusal.value)


def test_one_gauntlet_at_a_time_uses_a_folder(arena, played):
    arena.write("win")
    with FileLock(arena.out / ".lock"), pytest.raises(UserError, match="Another gauntlet"):
        arena.run()


def test_picking_opponents_and_maps(arena, played):
    arena.write("win", "loss", maps=MAPS)
    arena.run("--opponent", "loss", "--map", "two")
    assert [job.fixture.key for job in played] == [("loss", "(4)Two [b]", 1)]
    with pytest.raises(UserError, match="There are: win, loss"):
        arena.run("--opponent", "draw")


def test_a_damaged_result_is_named_and_kept(arena, played):
    arena.write("win", rounds=2)
    arena.run()
    results = arena.out / "results.jsonl"
    damaged = results.read_bytes()[:-20]
    results.write_bytes(damaged)
    with pytest.raises(UserError, match=r"results\.jsonl:2: "):
        arena.run()
    assert results.read_bytes() == damaged


def test_all_that_is_missing_is_named_before_any_game(arena, played):
    arena.write("win", maps=[*MAPS, "gone.scx"], client_launcher="~nowhere/launcher")
    (arena.folder / "BrooDat.mpq").unlink()
    with pytest.raises(UserError, match=r"(?s)BrooDat\.mpq.*gone\.scx.*nowhere"):
        arena.run()
    assert played == []


@pytest.mark.parametrize(("rounds", "verdict"), [(5, "too few to tell"), (6, "first is better")])
def test_comparing_two_configs(arena, played, rounds, verdict):
    arena.write("win by forfeit", "engine failed", rounds=rounds)
    (arena.folder / "weak.yaml").write_text("combat: {predictor: none}")
    output = arena.run("--against", arena.folder / "weak.yaml")
    assert f"By wins, over {rounds} pairs" in output
    assert verdict in output


def test_a_verdict_ends_the_run_and_stands_when_it_is_resumed(arena, played):
    arena.write("win", rounds=50)
    (arena.folder / "weak.yaml").write_text("combat: {predictor: none}")
    outputs = [arena.run("--against", arena.folder / "weak.yaml") for _ in range(2)]
    assert len(played) == 12
    assert all("over 6 pairs" in output for output in outputs)


def test_another_installed_version_is_compared_by_its_own_code(arena, played):
    program = arena.folder / "old/bin/lurcher"
    code = arena.folder / "old/lib/python3.11/site-packages/bot/brain.py"
    for file in (program, code):
        file.parent.mkdir(parents=True)
        file.touch(0o755)
    arena.write("win")
    arena.run("--against", arena.folder / "old")
    assert [job.plan.challenger.lurcher.program for job in played] == [None, program]
    code.write_text("changed")
    with pytest.raises(UserError, match="Lurcher's code"):
        arena.run("--against", program)


def test_short_games_stop_in_time_and_are_kept_apart_from_whole_ones(arena, played):
    arena.write("win", rounds=2)
    arena.run("--until", "9:00")
    assert {(job.plan.last_frame, job.plan.learning) for job in played} == {(12858, False)}
    with pytest.raises(UserError, match="frame limit"):
        arena.run("--frame-limit", "12858", "--no-learning")
    with pytest.raises(UserError, match="minutes and seconds"):
        arena.run("--until", "9")


def test_comparing_two_openings(arena, played):
    arena.write("win", rounds=6, opening="9 pool")
    output = arena.run("--against-opening", "4 pool")
    assert "9 pool scores 100.0 and 4 pool 0.0" in output
    assert "The first is better" in output
    assert (
        arena.out / "against-opening-4-pool/learning/win/bot/read/rounds"
    ).read_text() == "123456"
    with pytest.raises(UserError, match="no opening is named"):
        arena.run("--against-opening", "3 pool")


@pytest.mark.parametrize(
    ("maps", "found"),
    [
        ("pool", ["a", "b [1]"]),
        (["pool/*.SCM"], ["b [1]"]),
        (["pool/b [1].SCM", "pool/"], ["b [1]", "a"]),
        (["p*/**/c.*"], ["c"]),
    ],
)
def test_maps_by_folder_or_glob(arena, played, maps, found):
    (arena.folder / "pool/old").mkdir(parents=True)
    for name in ("a.scx", "b [1].SCM", "._a.scx", "notes.txt", "old/c.scx"):
        (arena.folder / "pool" / name).touch()
    arena.write("win", maps=maps)
    arena.run()
    assert [job.fixture.map.stem for job in played] == found


@pytest.mark.parametrize(
    ("maps", "fault"), [("empty", "no .scm or .scx"), ("*.w3x", "missing map")]
)
def test_an_entry_that_gives_no_map_is_refused(arena, played, maps, fault):
    (arena.folder / "empty").mkdir()
    arena.write("win", maps=[maps, *MAPS])
    with pytest.raises(UserError, match=fault):
        arena.run()


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("", "'zzzk' has no value"),
        ("{race: zerg, module: }", "'module' has no value"),
        ("{race: zerg, command: }", "'command' has no value"),
        ("{race: zerg, lurcher: }", "'lurcher' has no value"),
        ("{race: zerg, module: ''}", "missing module of zzzk"),
        ("{race: zerg, command: []}", 'needs "{pid}"'),
        ("{race: zerg, command: [launcher, run]}", 'needs "{pid}"'),
        ("{race: zerg, command: [./gone, '{pid}']}", "missing command of zzzk"),
        ("{race: zerg, module: module.so, lurcher: {}}", "only one of"),
        ("{race: zerg, files: [brain.json]}", "has files, but no bot"),
        ("{race: terran, lurcher: {}}", "only zerg"),
        ("{race: zerg, lurcher: {opening: 3 pool}}", "no opening is named"),
    ],
)
def test_an_opponent_that_is_not_one_bot_is_refused(arena, played, entry, fault):
    arena.write("win")
    text = arena.file.read_text().replace("opponents:\n", f"opponents:\n  zzzk: {entry}\n")
    arena.file.write_text(text)
    with pytest.raises(UserError, match=fault):
        arena.run()
    assert played == []


def test_a_commands_files_are_found_beside_the_gauntlet_file(arena):
    (arena.folder / "run").touch()
    words = ["./launcher", "run", "--config=brain.json", "module.so", "--pid={pid}", "1.5"]
    arena.write(clients={"old": {"command": words}})
    here = arena.folder
    assert load_plan(arena.file).opponents["old"].command == [
        f"{here}/launcher",
        "run",
        f"--config={here}/brain.json",
        f"{here}/module.so",
        "--pid={pid}",
        "1.5",
    ]


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (["--seat", "nobody"], "No opponent is named"),
        (["--seat", "idle"], "cannot take"),
        (["--seat", "win", "--opponent", "win"], "no opponent is left"),
        (["--seat", "win", "--opening", "9 pool"], "takes no opening"),
    ],
)
def test_a_seat_that_cannot_be_taken(arena, played, options, fault):
    arena.write("win", clients={"idle": {}})
    with pytest.raises(UserError, match=fault):
        arena.run(*options)


def test_a_launcher_and_data_are_enough_for_an_engine(arena):
    from bot.lab.gauntlet.engine import load_engine

    arena.file.write_text("client_launcher: launcher\ndata: .\n")
    alone = load_engine(arena.file)
    assert (alone.launcher, alone.data) == (arena.folder / "launcher", arena.folder)
    arena.write("win", maps=["gone.scx"])
    assert load_engine(arena.file) == alone
    (arena.folder / "BrooDat.mpq").unlink()
    with pytest.raises(UserError, match=r"missing archive: .*BrooDat"):
        load_engine(arena.file)


def test_textbook_figures():
    assert wilson_interval(7, 14) == pytest.approx((0.268, 0.732), abs=1e-3)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.278), abs=1e-3)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(0, 500), st.integers(1, 500))
def test_the_interval_holds_the_observed_rate(wins, losses):
    low, high = wilson_interval(wins, wins + losses)
    assert 0 <= low <= wins / (wins + losses) + 1e-12 < high <= 1


def stored_record():
    return Record.model_validate_json((Path(__file__).parent / "results-v1.jsonl").read_bytes())


def test_a_result_without_a_trade_still_opens():
    record = stored_record()
    assert record.game.frames == 18541
    assert trade_ratio([record]) is None


@pytest.mark.parametrize(("lost", "ratio"), [(1000, 1.5), (0, inf)])
def test_trades_tell_apart_two_configs_that_both_win(lost, ratio):
    def games(killed):
        record = stored_record()
        game = record.game.model_copy(update={"trade": Trade(killed=killed, lost=lost)})
        return [record.model_copy(update={"round": n, "game": game}) for n in range(6)]

    assert trade_ratio(games(1500)) == ratio
    pairs = list(zip(games(1500), games(2000), strict=True))
    assert judge(scored_pairs(pairs, Measure.WINS), 5).finding == "undecided"
    assert judge(scored_pairs(pairs, Measure.TRADE), 5).finding == "worse"

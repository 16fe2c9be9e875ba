"""Planning, resuming and counting, with the games themselves left out."""

from math import inf
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.standings import verdict as judge
from bot.lab.gauntlet.statistics import sign_test, trade_ratio, wilson_interval
from bot.runner.result import Trade
from bot.userfiles import UserError
from tests.hosts.posix import needs_linux

pytestmark = needs_linux

MAPS = ["(2)One.scx", "(4)Two [b].scx"]


@pytest.fixture
def played(monkeypatch):
    """The games played. An opponent's name is the outcome, but a config always loses."""
    from bot.lab.gauntlet.game import Played

    keys = []

    def play(job, stop):
        keys.append(job.fixture.key)
        opponent, map_name, number = job.fixture.key
        record = Record(
            opponent=opponent,
            map=map_name,
            round=number,
            setup=job.setup,
            outcome=Outcome.LOSS if job.plan.config else Outcome(opponent),
            seconds=1,
            bot_cpu_seconds=1,
            opponent_cpu_seconds=2,
            game=None,
        )
        return Played(record, {}, {})

    monkeypatch.setattr("bot.lab.gauntlet.schedule.play", play)
    return keys


def row(output, name):
    return next(line for line in output.splitlines() if line.startswith(f" {name}  ")).split()


def test_a_run_resumes_without_playing_a_game_twice(arena, played):
    arena.write("win", "loss", maps=MAPS, rounds=2, parallel=3)
    arena.run("--games", 3)
    output = arena.run()
    assert "Resuming: 3 of 8" in output
    assert len(played) == len(set(played)) == len(arena.records()) == 8
    assert row(output, "win")[:5] == ["win", "4/4", "51%", "to", "100%"]
    assert "(4)Two [b]" in output


def test_the_opponents_faults_do_not_count_and_ours_do(arena, played):
    arena.write("win", "opponent crashed", "bot crashed", "unfinished")
    assert row(arena.run(), "all")[1] == "1/3"


def test_picking_opponents_and_maps(arena, played):
    arena.write("win", "loss", maps=MAPS)
    arena.run("--opponent", "loss", "--map", "two")
    assert played == [("loss", "(4)Two [b]", 1)]
    with pytest.raises(UserError, match="There are: win, loss"):
        arena.run("--opponent", "draw")


def test_two_experiments_are_never_mixed(arena, played):
    arena.write("win")
    arena.run("--opening", "9 pool")
    with pytest.raises(UserError, match="--out"):
        arena.run("--opening", "4 pool")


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


@pytest.mark.parametrize(("rounds", "verdict"), [(5, "could be noise"), (6, "shipped config is")])
def test_comparing_two_configs(arena, played, rounds, verdict):
    arena.write("win", "opponent crashed", rounds=rounds)
    (arena.folder / "weak.yaml").write_text("combat: {predictor: none}")
    output = arena.run("--against", arena.folder / "weak.yaml")
    assert f"Of {rounds} games played by both" in output
    assert verdict in output


def test_textbook_figures():
    assert wilson_interval(7, 14) == pytest.approx((0.268, 0.732), abs=1e-3)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.278), abs=1e-3)
    assert sign_test(2, 10) == pytest.approx(0.0386, abs=1e-4)
    assert sign_test(0, 0) == 1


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
    assert "trade" not in judge([record], [record], ["one", "other"])


@pytest.mark.parametrize(("lost", "ratio"), [(1000, 1.5), (0, inf)])
def test_trades_tell_apart_two_configs_that_both_win(lost, ratio):
    def games(killed):
        record = stored_record()
        game = record.game.model_copy(update={"trade": Trade(killed=killed, lost=lost)})
        return [record.model_copy(update={"round": n, "game": game}) for n in range(6)]

    assert trade_ratio(games(1500)) == ratio
    wins, trades = judge(games(1500), games(2000), ["one", "other"]).splitlines()
    assert "could be noise" in wins
    assert trades.endswith("other trades better.")

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.lab.gauntlet.record import Outcome, Record
from bot.lab.gauntlet.statistics import anytime_error, mean_error
from bot.lab.gauntlet.verdicts import Finding, Measure, judge

DRAWS = {
    "wins": lambda rng, edge: 100 * (rng.random() < 0.4 + edge),
    "leads": lambda rng, edge: 100 * rng.betavariate(0.6 + 3 * edge, 0.6),
    "trades": lambda rng, edge: rng.gauss(50 + 50 * edge, 12),
}


def verdicts(draw, edge, runs, pairs=60):
    rng = random.Random(1)
    return [
        judge(((draw(rng, edge), draw(rng, 0)) for _ in range(pairs)), margin=5).finding
        for _ in range(runs)
    ]


@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_equals_are_seldom_told_apart_however_often_they_are_looked_at(draw):
    found = verdicts(draw, 0, 150)
    assert found.count(Finding.BETTER) + found.count(Finding.WORSE) <= 0.05 * len(found)


@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_a_large_difference_is_found(draw):
    assert verdicts(draw, 0.5, 30).count(Finding.BETTER) >= 27


def test_two_that_always_win_are_alike_only_as_far_as_the_number_of_games_shows():
    assert judge([(100, 100)] * 20, margin=5).finding is Finding.UNDECIDED
    verdict = judge([(100, 100)] * 200, margin=5)
    assert (verdict.finding, verdict.pairs) == (Finding.ALIKE, 60)
    assert "no difference larger than 5.0" in verdict.sentence(Measure.WINS, ["a", "b"])


def test_a_clean_sweep_does_not_claim_to_know_the_difference_exactly():
    verdict = judge([(100, 0)] * 20, margin=5)
    assert verdict.finding is Finding.BETTER
    assert 0 < verdict.low < verdict.high == 100


@pytest.mark.parametrize(("outcome", "score"), [(Outcome.FORFEIT, None), (Outcome.BOT_CRASHED, 0)])
def test_a_missing_trade_counts_against_us_only_if_we_failed(outcome, score):
    assert Measure.TRADE.score(Record.model_construct(outcome=outcome, game=None)) == score


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 100), st.integers(0, 100)), min_size=1, max_size=30))
def test_swapping_the_sides_swaps_the_verdict(pairs):
    ours, theirs = judge(pairs, 5), judge([pair[::-1] for pair in pairs], 5)
    assert (ours.pairs, ours.low) == (theirs.pairs, pytest.approx(-theirs.high))
    assert (ours.finding is Finding.BETTER) == (theirs.finding is Finding.WORSE)


def test_looking_often_costs_a_wider_interval():
    values = [2, 4, 4, 4, 5, 5, 7, 9]
    assert mean_error(values) == pytest.approx(1.787, abs=1e-3)
    assert mean_error(values) < anytime_error(values) < 3 * mean_error(values)

"""How far a number of wins, a mean or a difference can be trusted."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

from bot.lab.gauntlet.record import Record

SIGNIFICANCE = 0.05
_PRIOR_PAIRS = (
    2  # sets the test for a difference of about 0.7 of the noise; it finds any in the end
)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate. Unlike the normal one, it holds for few games and for 0."""
    from scipy.stats import binomtest  # which takes a second to import

    if games == 0:
        return 0.0, 1.0
    low, high = binomtest(wins, games).proportion_ci(1 - SIGNIFICANCE, method="wilson")
    return float(low), float(high)


def mean_error(values: Sequence[float]) -> float:
    """Half of Student's 95% interval for the mean. Infinite for a single value."""
    from scipy.special import stdtrit

    if len(values) < 2:
        return math.inf
    quantile = float(stdtrit(len(values) - 1, 1 - SIGNIFICANCE / 2))
    return quantile * stdev(values) / math.sqrt(len(values))


def anytime_error(values: Sequence[float]) -> float:
    """Half of a 95% interval for the mean, which holds however often it is looked at.

    It inverts the sequential t-test with a normal mixture over the effect's size.
    """
    count, weight = len(values), len(values) + _PRIOR_PAIRS
    shrink = (SIGNIFICANCE**2 * _PRIOR_PAIRS / weight) ** (1 / count) if count else 0
    if shrink * weight <= _PRIOR_PAIRS:
        return math.inf
    mean = fmean(values)
    variance = fmean((value - mean) ** 2 for value in values)
    return math.sqrt(variance * weight * (1 - shrink) / (shrink * weight - _PRIOR_PAIRS))


def trade_ratio(records: Iterable[Record]) -> float | None:
    """All that was killed over all that was lost. None if nothing died."""
    trades = [trade for record in records if (trade := record.trade)]
    killed, lost = sum(trade[0] for trade in trades), sum(trade[1] for trade in trades)
    if not lost:
        return math.inf if killed else None
    return killed / lost

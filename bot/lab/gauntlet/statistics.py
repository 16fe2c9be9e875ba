"""How far a number of wins, or of better trades, can be trusted."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bot.lab.gauntlet.plan import Key
from bot.lab.gauntlet.record import Record
from bot.runner.result import Trade

SIGNIFICANCE = 0.05


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate. Unlike the normal one, it holds for few games and for 0."""
    from scipy.stats import binomtest  # which takes a second to import

    if games == 0:
        return 0.0, 1.0
    low, high = binomtest(wins, games).proportion_ci(1 - SIGNIFICANCE, method="wilson")
    return float(low), float(high)


def sign_test(first: int, second: int) -> float:
    """How often two equals would split these pairs so unevenly."""
    from scipy.stats import binomtest

    return float(binomtest(first, first + second).pvalue) if first + second else 1.0


class Comparison(NamedTuple):
    """Two configs or openings, over the games (opponent, map and round) that count for both."""

    pairs: int
    both_won: int
    only_first_won: int
    only_second_won: int


def compare(first: Iterable[Record], second: Iterable[Record]) -> Comparison:
    ours, theirs = (
        {record.key: record.outcome.won for record in side if record.outcome.counts}
        for side in (first, second)
    )
    pairs = [(won, theirs[key]) for key, won in ours.items() if key in theirs]
    return Comparison(
        pairs=len(pairs),
        both_won=pairs.count((True, True)),
        only_first_won=pairs.count((True, False)),
        only_second_won=pairs.count((False, True)),
    )


def trade_ratio(records: Iterable[Record]) -> float | None:
    """All that was killed over all that was lost. None if nothing died."""
    trades = _trades(records).values()
    killed, lost = sum(trade.killed for trade in trades), sum(trade.lost for trade in trades)
    if not lost:
        return math.inf if killed else None
    return killed / lost


def compare_trades(first: Iterable[Record], second: Iterable[Record]) -> tuple[int, int, int]:
    """The pairs of games with a trade, and those in which each killed more for what it lost."""
    ours, theirs = _trades(first), _trades(second)
    pairs = [(trade, theirs[key]) for key, trade in ours.items() if key in theirs]
    leads = [
        a.killed * b.lost - b.killed * a.lost or (a.killed - a.lost) - (b.killed - b.lost)
        for a, b in pairs
    ]
    return len(pairs), sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)


def _trades(records: Iterable[Record]) -> dict[Key, Trade]:
    return {r.key: r.game.trade for r in records if r.outcome.counts and r.game and r.game.trade}

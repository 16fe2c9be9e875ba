"""How far a number of wins can be trusted."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bot.lab.gauntlet.record import Outcome, Record

_Z_95 = 1.959964
SIGNIFICANCE = 0.05


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate. Unlike the normal one, it holds for few games and for 0."""
    if games == 0:
        return 0.0, 1.0
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    total = games + _Z_95**2
    return max(0.0, (middle - spread) / total), min(1.0, (middle + spread) / total)


class Comparison(NamedTuple):
    """Two configs, over the games (opponent, map and round) that count for both."""

    pairs: int
    both_won: int
    only_first_won: int
    only_second_won: int

    @property
    def p_value(self) -> float:
        """McNemar's exact test: how often equal configs would split the odd games so unevenly."""
        split = self.only_first_won + self.only_second_won
        fewer = min(self.only_first_won, self.only_second_won)
        tail: float = sum(math.comb(split, wins) for wins in range(fewer + 1)) / 2**split
        return min(1.0, 2 * tail)


def compare(first: Iterable[Record], second: Iterable[Record]) -> Comparison:
    ours, theirs = (
        {record.key: record.outcome == Outcome.WIN for record in side if record.outcome.counts}
        for side in (first, second)
    )
    pairs = [(won, theirs[key]) for key, won in ours.items() if key in theirs]
    return Comparison(
        pairs=len(pairs),
        both_won=pairs.count((True, True)),
        only_first_won=pairs.count((True, False)),
        only_second_won=pairs.count((False, True)),
    )

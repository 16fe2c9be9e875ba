"""Whether one version plays better than another, from as few pairs of plays as will tell."""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, StrEnum
from statistics import fmean
from typing import NamedTuple

from bot.lab.gauntlet.record import Record
from bot.lab.gauntlet.statistics import anytime_error

POINTS = 100
_EVEN_LOSSES = 200  # added to each side's, so that one zergling for none is no triumph
# After n pairs, an outcome that comes once in n/3 may well not have been seen.
_RULE_OF_THREE = 3
_FEWEST_PAIRS = 6  # five alike in a row come by chance more often than one time in twenty


class Measure(Enum):
    """Each runs from 0 to 100 points for a play."""

    WINS = "wins"
    LEAD = "the lead"
    TRADE = "the trade"

    def score(self, record: Record) -> float | None:
        if not record.outcome.counts:
            return None
        if self is Measure.WINS:
            return POINTS * record.outcome.won
        if self is Measure.LEAD:
            return POINTS * (record.lead or 0)
        if record.trade is None:  # our bot crashed, or the enemy's crash took the count with it
            return None if record.outcome.won else 0
        killed, lost = record.trade
        return POINTS * (killed + _EVEN_LOSSES) / (killed + lost + 2 * _EVEN_LOSSES)


class Finding(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    ALIKE = "alike"  # within the margin
    UNDECIDED = "undecided"


class Verdict(NamedTuple):
    """Of the first side against the second, in points."""

    finding: Finding
    pairs: int
    first: float
    second: float
    low: float  # the interval for the difference
    high: float

    def sentence(self, measure: Measure, names: Sequence[str]) -> str:
        if not self.pairs:
            return f"By {measure.value}: no verdict, since no play counts for both."
        scores = (
            f"By {measure.value}, over {self.pairs} pair{'s' * (self.pairs > 1)}, "
            f"{names[0]} scores {self.first:.1f} and {names[1]} {self.second:.1f}."
        )
        if self.finding in (Finding.BETTER, Finding.WORSE):
            least, most = sorted((abs(self.low), abs(self.high)))
            return f"{scores} The first is {self.finding}, by {least:.1f} to {most:.1f} points."
        if (bound := max(-self.low, self.high)) >= POINTS:
            return f"{scores} That is too few to tell."
        more = " More plays would narrow that." * (self.finding is Finding.UNDECIDED)
        return f"{scores} There is no difference larger than {bound:.1f} points.{more}"


def judge(pairs: Iterable[tuple[float, float]], margin: float) -> Verdict:
    """At the first pair that decides, so that later plays, or resuming, never change it."""
    verdict = Verdict(Finding.UNDECIDED, 0, 0, 0, -POINTS, POINTS)
    seen: list[tuple[float, float]] = []
    for pair in pairs:
        seen.append(pair)
        verdict = _after(seen, margin)
        if verdict.finding is not Finding.UNDECIDED:
            break
    return verdict


def _after(pairs: Sequence[tuple[float, float]], margin: float) -> Verdict:
    first, second = (fmean(side) for side in zip(*pairs, strict=True))
    difference, error = first - second, anytime_error([a - b for a, b in pairs])
    finding = Finding.BETTER if difference > 0 else Finding.WORSE
    if abs(difference) <= error or len(pairs) < _FEWEST_PAIRS:
        error = (
            max(error, POINTS * _RULE_OF_THREE / len(pairs))
            if len(pairs) >= _FEWEST_PAIRS
            else math.inf
        )
        finding = Finding.ALIKE if abs(difference) + error <= margin else Finding.UNDECIDED
    # Pairs that all came out alike do not show that every pair would.
    error = error or abs(difference) * _RULE_OF_THREE / len(pairs)
    low, high = max(-POINTS, difference - error), min(POINTS, difference + error)
    return Verdict(finding, len(pairs), first, second, low, high)


def scored_pairs(
    sides: Iterable[tuple[Record | None, Record | None]], measure: Measure
) -> Iterator[tuple[float, float]]:
    """Those that count for both."""
    for first, second in sides:
        if first and second:
            ours, theirs = measure.score(first), measure.score(second)
            if ours is not None and theirs is not None:
                yield ours, theirs

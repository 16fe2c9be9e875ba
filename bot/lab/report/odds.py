"""A verdict as the log gives it: by its odds, our strength over theirs."""

from math import inf

from bot.runner.recording.format import Verdict


def odds_of(edge: float) -> float:
    """A recording keeps them as an edge, which runs from -1 to 1."""
    return (1 + edge) / (1 - edge) if edge < 1 else inf


def odds_text(edge: float) -> str:
    return f"odds {odds_of(edge):.2f}" if edge < 1 else "no contest"


def verdict_text(verdict: Verdict) -> str:
    return f"{'fight' if verdict.fight else 'flee'}, {odds_text(verdict.edge)}"

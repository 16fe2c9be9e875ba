"""A bandit for results that drift: a hidden Markov model of each option, and the myopic choice.

This is the restless bandit with two-state (Gilbert-Elliott) arms. An option either works against
the opponent or does not. Each result updates the chance that it works by Bayes' rule, and between
games that chance slides back towards the prior, since the opponent may have changed. So no run of
wins outweighs a few losses, and a beaten option slowly recovers.

The choice is the best option and not a Thompson draw. Among twenty that were never tried, one
nearly always draws more than a proven winner, and a ladder gives too few games to pay for that.
"""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod
from statistics import fmean
from typing import NamedTuple

WORKING_RATE = 0.8  # what an option wins while it works
FAILING_RATE = 0.2  # and while it does not
CHANGE = 0.01  # how far each chance slides towards its prior, each game
COMEBACK = 0.1  # the chance a game that an option with a long, perfect record works again
RECORD_GAMES = 5  # the games at which a record counts for half
LOSSES_TO_LEAVE = 3  # in a row, whatever the priors say
COUNTERING_ODDS = 0.05  # before any game, that the opponent counters whatever last beat it
COUNTERED_RATE = 0.1  # what that option then wins
COUNTERING_GAMES = 30  # how far back to look for it
JITTER = 0.02  # lets near equals take turns


class Trial(NamedTuple):
    option: str
    won: bool
    worth: float = 1.0  # below 1 for a game played in other conditions
    lead: float | None = None  # its chance of winning, in mid-game


class Choice(NamedTuple):
    name: str
    estimate: float  # its chance of winning
    reason: str


def choose(priors: Mapping[str, float], trials: Sequence[Trial], rng: random.Random) -> Choice:
    """`priors` are the chances that each option works, and `trials` are oldest first."""
    rates = _win_rates(priors, trials)
    # Once everything has been tried and has lost, a change for its own sake gains nothing.
    hopeless = rates.keys() <= {t.option for t in trials} and not any(t.won for t in trials)
    shunned = {None if hopeless else _just_beaten(trials)}
    if countered := _countered(trials):
        shunned.add(countered)
    elif trials and (last := trials[-1]).won and last.worth == 1 and last.option in rates:
        return Choice(last.option, rates[last.option], "won the last game")
    options = [name for name in rates if name not in shunned] or list(rates)
    best = max(options, key=lambda name: rates[name] * (1 + rng.uniform(0, JITTER)))
    reason = "best record" if any(trial.option == best for trial in trials) else "best untried"
    if countered:
        reason += f" beside {countered}, which it is likely to counter"
    return Choice(best, rates[best], reason)


def _win_rates(priors: Mapping[str, float], trials: Sequence[Trial]) -> dict[str, float]:
    works = dict(priors)
    played: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for option, won, worth, _ in trials:
        if option in works:
            played[option] += 1
            wins[option] += won
            evidence = works[option] * _likelihood_ratio(won, WORKING_RATE, FAILING_RATE) ** worth
            works[option] = evidence / (evidence + 1 - works[option])
        for name, games in played.items():
            # What won before is the likeliest to work when the opponent changes again.
            comeback = COMEBACK * wins[name] / (games + RECORD_GAMES)
            works[name] += CHANGE * (priors[name] - works[name]) + comeback * (1 - works[name])
    failing = {name: _failing_rate(name, trials) for name in works}
    return {n: failing[n] + (WORKING_RATE - failing[n]) * chance for n, chance in works.items()}


def _failing_rate(option: str, trials: Sequence[Trial]) -> float:
    """Of options that keep losing, the one that gets furthest is the likeliest to win one."""
    losses = [(t.option, t.lead) for t in trials if not t.won and t.lead is not None]
    usual = fmean(lead for _, lead in losses) if losses else 0.5
    return 2 * FAILING_RATE * fmean([usual, *(lead for name, lead in losses if name == option)])


def _just_beaten(trials: Sequence[Trial]) -> str | None:
    losers = [trial.option for trial in trials[-LOSSES_TO_LEAVE:] if not trial.won]
    return losers[0] if len(losers) == LOSSES_TO_LEAVE and len(set(losers)) == 1 else None


def _countered(trials: Sequence[Trial]) -> str | None:
    """The last winner, if playing the last winner has done clearly worse than anything else."""
    winner = None
    repeats: list[bool] = []
    others: list[bool] = []
    for option, won, *_ in trials[-COUNTERING_GAMES:]:
        (repeats if option == winner else others).append(won)
        winner = option if won else winner
    usual = max(COUNTERED_RATE, (sum(others) + 1) / (len(others) + 2))
    odds = COUNTERING_ODDS * prod(_likelihood_ratio(won, COUNTERED_RATE, usual) for won in repeats)
    return winner if odds > 1 else None


def _likelihood_ratio(won: bool, rate: float, other_rate: float) -> float:
    return rate / other_rate if won else (1 - rate) / (1 - other_rate)

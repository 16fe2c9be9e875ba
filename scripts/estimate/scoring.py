"""How well the estimate does on fights that it was not fitted to."""

from collections.abc import Sequence

import numpy as np

from bot.bwapi.ids import UnitType
from bot.world.fight.battle import Floats
from scripts.estimate.fights import Fight
from scripts.estimate.fitting import Batch, fit
from scripts.solo import print_heading, print_row

FEW = 30  # opponents with fewer fights than this are left out together


def _opponents(fights: Sequence[Fight]) -> list[str]:
    """All the builds of one bot count as one opponent."""
    bots = [fight.opponent.split()[0] for fight in fights]
    return [bot if bots.count(bot) >= FEW else "others" for bot in bots]


def left_out(fights: Sequence[Fight]) -> Floats:
    """Each fight's outcome, by a model fitted without its opponent or what is set aside."""
    batch, opponents = Batch(fights), np.array(_opponents(fights))
    outcomes = np.zeros((len(fights), 4))
    for opponent in set(opponents):
        out = opponents == opponent
        model = fit([f for f, left in zip(fights, out, strict=True) if not (left or f.set_aside)])
        outcomes[out] = batch.outcomes(model)[out]
    return outcomes


def winners_named(guessed: Floats, real: Floats) -> float:
    """Of the fights that were not drawn. The winner is the side that lost less."""
    winner = np.sign(real[:, 1] - real[:, 0])
    return float(np.mean((np.sign(guessed[:, 1] - guessed[:, 0]) == winner)[winner != 0]))


def print_scores(fights: Sequence[Fight], new: Floats, old: Floats) -> None:
    batch, opponents = Batch(fights), np.array(_opponents(fights))
    sunkens = [any(u.kind == UnitType.SUNKEN_COLONY for u in f.armies[0]) for f in fights]
    parts = {
        "**all**": np.ones(len(fights), bool),
        **{name: opponents == name for name in sorted(set(opponents), key=str.lower)},
        "set aside": np.array([fight.set_aside for fight in fights]),
        "chosen by the bot": np.array([fight.chosen for fight in fights]),
        "with our sunkens": np.array(sunkens),
    }
    print_heading("fights", "count", "winner", "winner by share", "error", "bias")
    for name, rows in parts.items():
        losses, both = batch.losses[rows], (new[rows], old[rows])
        shares = losses / batch.brought[rows]
        columns = (
            [f"{winners_named(o[:, :2], losses):.0%}" for o in both],
            [f"{winners_named(o[:, 2:4], shares):.0%}" for o in both],
            [f"{np.abs(o[:, :2] - losses).sum(axis=1).mean():.0f}" for o in both],
            [f"{np.diff(o[:, :2] - losses).mean():+.0f}" for o in both],
        )
        print_row(name, len(losses), *(f"{ours} ({theirs})" for ours, theirs in columns))

"""Least squares on the value that each side lost, and on who won."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields

import numpy as np
from scipy.optimize import least_squares

from bot.rules.profile import value_of
from bot.world.fight.battle import Battle, Floats, Pairs, Traits
from bot.world.fight.forces import battle_of
from bot.world.fight.model import Model
from bot.world.fight.simulation import play
from scripts.estimate.fights import Fight, Position

ROUNDS = 5
PRIOR = 2.0  # how hard each number is drawn to its guess
VALUE_WEIGHT = 0.05  # of a miss in the root of a value, beside one in the balance of the losses
PADDING = 4  # battles whose groups round up to the same multiple of this are played at once


class Batch:
    """Fights, ready to be played with one model after another."""

    def __init__(self, fights: Sequence[Fight]) -> None:
        self.losses = np.array([fight.losses for fight in fights])
        self.brought = np.array(
            [[sum(value_of(unit.kind) for unit in army) for army in f.armies] for f in fights]
        )
        alike: defaultdict[int, dict[int, Battle]] = defaultdict(dict)
        for row, at in enumerate(map(Position, fights)):
            if battle := battle_of(at.ours, at.theirs, at, lurkers_hidden=at.lurkers_hidden):
                alike[-(-battle.size.size // PADDING) * PADDING][row] = battle
        self._stacks = [(list(some), _stack([*some.values()], n)) for n, some in alike.items()]

    def outcomes(self, model: Model) -> Floats:
        outcomes = np.tile([0.0, 0.0, 0.0, 1.0], (len(self.losses), 1))
        for rows, battles in self._stacks:
            outcomes[rows] = play(battles, model)
        return outcomes

    def misses(self, model: Model) -> Floats:
        outcomes = self.outcomes(model)
        values, shares = outcomes[:, :2], outcomes[:, 2:]
        return np.concatenate(
            [
                VALUE_WEIGHT * (np.sqrt(values + 1) - np.sqrt(self.losses + 1)).ravel(),
                _balance(values) - _balance(self.losses),
                (_balance(shares) - _balance(self.losses / self.brought)) / 2,
            ]
        )


def _balance(losses: Floats) -> Floats:
    """From -1, if only we lost anything, to 1, if only they did."""
    balance: Floats = (losses[:, 1] - losses[:, 0]) / (losses.sum(axis=1) + 1e-6)
    return balance


def _stack(battles: Sequence[Battle], groups: int) -> Battle:
    """Each is filled out with groups that have nobody in them."""

    def padded(tables: Sequence[Floats], filler: float = 0) -> Floats:
        stack = np.full((len(tables), 1 if len(tables[0]) == 1 else groups, groups), float(filler))
        for layer, table in zip(stack, tables, strict=True):
            layer[: table.shape[0], : table.shape[1]] = table
        return stack

    traits, pairs, size, hp, apart, choke, frontage = zip(*battles, strict=True)
    tables = Pairs(*map(padded, zip(*pairs, strict=True)))
    return Battle(
        Traits(*map(padded, zip(*traits, strict=True))),
        tables._replace(ignores=padded([pair.ignores for pair in pairs], 1)),
        padded(size),
        padded(hp, 1),
        padded(apart),
        padded(choke, 1),
        np.reshape(frontage, (-1, 1, 1)),
    )


def fit(fights: Sequence[Fight], rounds: int = ROUNDS) -> Model:
    batch, numbers = Batch(fights), fields(Model)
    guesses = np.array([number.default for number in numbers])
    limits = np.array([number.metadata["limits"] for number in numbers]).T

    def model_at(logs: Floats) -> Model:
        return Model(*np.clip(guesses * np.exp(logs), *limits).tolist())

    best = least_squares(
        lambda logs: np.concatenate([batch.misses(model_at(logs)), PRIOR * logs]),
        np.zeros(len(numbers)),
        bounds=np.log(limits / guesses),
        max_nfev=rounds,
    )
    return model_at(best.x)

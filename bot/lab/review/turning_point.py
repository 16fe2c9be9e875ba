"""The point after which a game was lost."""

import numpy as np

from bot.lab.review.game import ASSET, Game
from bot.lab.review.mistake import Mistake, cost_of, gather, named, place_of
from bot.lab.review.units import FIGHTER, SOLDIER, WORKER, Units
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE

STRENGTH = FIGHTER | WORKER
LEVEL = 2 / 3  # of the enemy's strength or, when that is not known, of our own at its peak
AFTERMATH = MINUTE
FIELD = 16 * TILE


def turning_frame(game: Game) -> int | None:
    """The last at which the loser was level with the winner or, without the truth, at its best."""
    sides = {"loss": (game.ours, game.theirs), "win": (game.theirs, game.ours)}
    if game.result not in sides:
        return None
    loser, winner = (side.of(STRENGTH) for side in sides[game.result])
    needed = LEVEL * (winner.values() if winner else loser.values().max())
    level = (loser.values() >= needed) & game.undecided
    return int(np.flatnonzero(level).max(initial=0)) * SECOND


def turning_point(game: Game) -> Mistake | None:
    if game.result != "loss" or (frame := turning_frame(game)) is None:
        return None
    text = f"we had {_forces(game.ours.at(frame))}"
    if game.theirs:
        text += f", they {_forces(game.theirs.at(frame))}"
    lost = [
        death
        for death in game.recording.deaths
        if death.side == "own" and ASSET[death.type] and 0 <= death.frame - frame <= AFTERMATH
    ]
    if not lost:
        return Mistake(frame, game.home, 0, f"{text}; nothing died in the next minute")
    place = place_of(max(gather(lost, FIELD, AFTERMATH), key=cost_of)[0])
    return Mistake(frame, place, cost_of(lost), f"{text}; the next minute cost {named(lost)}")


def _forces(units: Units) -> str:
    return f"{len(units.ready(WORKER))} workers and an army of {units.ready(SOLDIER).value}"

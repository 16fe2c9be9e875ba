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


def turning_point(game: Game) -> Mistake | None:
    """The last moment at which we were level with the enemy or, without the truth, at our best."""
    if game.result != "loss":
        return None
    ours = game.ours.of(STRENGTH).values()
    needed = LEVEL * (game.theirs.of(STRENGTH).values() if game.theirs else ours.max())
    frame = int(np.flatnonzero((ours >= needed) & game.undecided).max(initial=0)) * SECOND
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

"""Money that stayed in the bank."""

from collections.abc import Iterator

import numpy as np

from bot.bwapi.ids import UnitType
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, span
from bot.lab.review.units import spells
from bot.rules.clock import SECOND
from bot.runner.recording.format import Flag

FLOAT = 500  # of each resource: more than anything costs
SHORTEST = 45 * SECOND
PAUSE = 15 * SECOND
SMALLEST = 100


def find(game: Game) -> Iterator[Mistake]:
    saving = game.ours.of(UnitType.SPIRE).lacking(Flag.COMPLETED).counts() > 0
    excess = np.maximum(game.minerals - FLOAT, 0) + np.maximum(game.gas - FLOAT, 0)
    excused = game.maxed | game.supply_blocked | saving
    for spell in spells((excess > 0) & game.undecided & ~excused, SHORTEST, PAUSE):
        if (cost := excess[spell].mean()) >= SMALLEST:
            worst = spell.start + int(excess[spell].argmax())
            text = (
                f"the bank held up to {game.minerals[worst]:.0f} minerals and "
                f"{game.gas[worst]:.0f} gas {span(spell.start * SECOND, spell.stop * SECOND)}"
            )
            yield Mistake(worst * SECOND, game.home, cost, text)


KIND = Kind("unspent", "Unspent money", find)

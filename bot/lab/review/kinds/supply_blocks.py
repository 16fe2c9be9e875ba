"""Larvae and money that waited for an overlord."""

from collections.abc import Iterator

from bot.bwapi.ids import UnitType
from bot.lab.review.game import Game
from bot.lab.review.mistake import Kind, Mistake, named, span
from bot.lab.review.units import spells
from bot.rules.clock import SECOND

FROM = 100 * SECOND  # every opening waits for its second overlord
SHORTEST = 10 * SECOND
PAUSE = 3 * SECOND
LEAST_MINERALS = 100
SMALLEST = 100


def find(game: Game) -> Iterator[Mistake]:
    larvae = game.ours.of(UnitType.LARVA)
    waiting = (
        game.supply_blocked
        & ~game.maxed
        & (larvae.counts() > 0)
        & (game.minerals >= LEAST_MINERALS)
    )
    waiting[: FROM // SECOND] = False
    for spell in spells(waiting & game.undecided, SHORTEST, PAUSE):
        bank = (game.minerals + game.gas)[spell]
        if (piled_up := bank.max() - bank[0]) >= SMALLEST:
            frame = (spell.start + int((bank * waiting[spell]).argmax())) * SECOND
            status = game.recording.status_at(frame)
            text = (
                f"blocked at {status.supply_used // 2}/{status.supply_total // 2} "
                f"{span(spell.start * SECOND, spell.stop * SECOND)}, "
                f"with {named(larvae.at(frame))} and {bank.max():.0f} in the bank"
            )
            yield Mistake(frame, game.home, piled_up, text)


KIND = Kind("supply_blocks", "Supply blocks", find)

"""Deciding how a game ended.

To BWAPI, an opponent that resigns, crashes or falls out of sync has simply left. Its own launcher
knows more: it saves a replay only if it reaches the end of its game, and puts the result that it
saw in the replay's name.

That name can be wrong in one way. A launcher may run a few frames behind the other, so the side
that is razed can see the winner leave before it sees its own defeat, and call that a win.
"""

from collections.abc import Collection
from typing import NamedTuple

from bot.bwapi.ids import UnitType
from bot.bwapi.layout import Block
from bot.bwapi.tables import UNITS
from bot.lab.gauntlet.record import Outcome

_STARTING_TYPES = frozenset(
    spec.name
    for spec in UNITS
    if spec.worker
    or (spec.depot and spec.id not in (UnitType.LAIR, UnitType.HIVE))
    or spec.id in (UnitType.LARVA, UnitType.OVERLORD)
)
_BUILDINGS = [int(spec.id) for spec in UNITS if spec.building]


class Account(NamedTuple):
    """One side's game, as far as it is known."""

    won: bool | None  # by its own launcher; None if that never reached the end
    razed: bool = False
    shown: Collection[str] | None = None  # its unit types


def is_razed(block: Block, player: int) -> bool:
    """Whether a player in full view has gathered, and so has played, and has no building left."""
    own = block["players"][player]
    return bool(own["gatheredMinerals"]) and not own["allUnitCount"][_BUILDINGS].any()


def judge(ours: Account, theirs: Account | None) -> Outcome:
    """`theirs` is None for the enemy that does nothing."""
    if theirs is None:
        return {True: Outcome.WIN, False: Outcome.LOSS, None: Outcome.BOT_CRASHED}[ours.won]
    if ours.won is False or (ours.razed and not theirs.razed):
        return Outcome.LOSS
    if not theirs.razed:
        if ours.won is None:
            return Outcome.ENGINE_FAILED if theirs.won is None else Outcome.BOT_CRASHED
        if theirs.won is None:
            return Outcome.FORFEIT
        if theirs.won:
            return Outcome.OUT_OF_SYNC  # each side dropped the other
    return Outcome.OPPONENT_PASSIVE if built_nothing(theirs.shown) else Outcome.WIN


def built_nothing(shown: Collection[str] | None) -> bool:
    return shown is not None and _STARTING_TYPES.issuperset(shown)

"""Deciding how a game ended.

To BWAPI, an opponent that resigns, crashes or falls out of sync has simply left. Its own launcher
knows more: it saves a replay only if it reaches the end of its game, and puts the result that it
saw in the replay's name.
"""

from pathlib import Path

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.gauntlet.record import Outcome
from bot.runner.result import GameResult

REPLAY_PATTERN = "ended-%GAMERESULT%.rep"
_ITS_LOSS, _ITS_WIN = "ended-loss.rep", "ended-win.rep"

_STARTING_TYPES = frozenset(
    spec.name
    for spec in UNITS
    if spec.worker
    or (spec.depot and spec.id not in (UnitType.LAIR, UnitType.HIVE))
    or spec.id in (UnitType.LARVA, UnitType.OVERLORD)
)


def judge(game: GameResult, frame_limit: int, opponent_folder: Path | None) -> Outcome:
    """`opponent_folder` is None for the enemy that does nothing."""
    if game.result == "unfinished":
        return Outcome.UNFINISHED if game.frames >= frame_limit else Outcome.ENGINE_FAILED
    if game.result == "loss":
        return Outcome.LOSS
    if opponent_folder is None:
        return Outcome.WIN
    if (opponent_folder / _ITS_WIN).exists():
        return Outcome.OUT_OF_SYNC  # each side dropped the other
    if game.enemy_status != "defeated" and not (opponent_folder / _ITS_LOSS).exists():
        return Outcome.OPPONENT_CRASHED
    return Outcome.OPPONENT_PASSIVE if _STARTING_TYPES.issuperset(game.enemy_units) else Outcome.WIN

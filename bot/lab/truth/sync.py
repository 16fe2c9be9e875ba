"""Telling that a replay is out of sync when there is no recording to compare it with.

A replay holds only orders, which name units by number. Once the game goes another way the orders
miss, so the game ends at the wrong time, or both players sit on money that they meant to spend.
"""

from bot.lab.truth.engine import ReplayError
from bot.rules.clock import MINUTE, game_time
from bot.runner.recording import Truth
from bot.runner.recording.format import PlayerStatus

OVERRUN_ALLOWED = MINUTE  # between a defeat and the replay's end
IDLE_FRAMES = 2 * MINUTE
RICH_MINERALS = 500
STRAY_SPENDING = 400  # minerals; an order for a worker can still reach the first base
NEARLY_MAXED = 2 * 180

CAUSE = "as happens with another engine or other data than the game was played with"


def check_sync(truth: Truth, defeat: int | None, length: int) -> None:
    """`defeat` is the frame on which a player lost the last building."""
    if defeat is None:
        if (frame := _both_stop_spending(truth)) is not None:
            raise ReplayError(
                f"it is out of sync by {game_time(frame)}, {CAUSE}: "
                "neither player's orders take effect from then on."
            )
    elif length - defeat > OVERRUN_ALLOWED:
        raise ReplayError(
            f"it is out of sync, {CAUSE}: a player is defeated at {game_time(defeat)}, "
            f"but the game lasted {game_time(length)}."
        )


def _both_stop_spending(truth: Truth) -> int | None:
    for status in truth.statuses["own"]:
        start, end = status.frame, status.frame + IDLE_FRAMES
        if end > truth.statuses["own"][-1].frame:
            break
        if all(_idle(truth.status_at(start, s), truth.status_at(end, s)) for s in truth.statuses):
            return start
    return None


def _idle(before: PlayerStatus, after: PlayerStatus) -> bool:
    gathered = after.gathered_minerals - before.gathered_minerals
    spent = before.minerals + gathered - after.minerals
    able = before.minerals >= RICH_MINERALS and before.supply_used < NEARLY_MAXED
    return able and spent < STRAY_SPENDING

"""The lead in a recorded game, by the truth."""

from bot.lab.review.units import BUILDING, DEFENCE, SOLDIER, VALUE, WORKER
from bot.rules.clock import MINUTE
from bot.runner.recording import Truth
from bot.runner.recording.format import Flag
from bot.world.lead import Holdings, lead


def lead_at(truth: Truth, frame: int) -> float:
    return lead(holdings(truth, frame, "own"), holdings(truth, frame, "enemy"))


def holdings(truth: Truth, frame: int, side: str) -> Holdings:
    snapshot = truth.snapshot_at(frame)
    flags = snapshot.column("flags")
    owned = (flags & Flag.ENEMY.value > 0) == (side == "enemy")
    kinds = snapshot.column("type")[owned]
    ready = kinds[flags[owned] & Flag.COMPLETED.value > 0]
    now = truth.status_at(frame, side)
    before = truth.status_at(frame - MINUTE, side)
    if before is truth.statuses[side][0]:  # on which a moment's bank has yet to be paid in
        before = truth.statuses[side][:2][-1]
    mined = (
        now.gathered_minerals + now.gathered_gas - before.gathered_minerals - before.gathered_gas
    )
    return Holdings(
        workers=int(WORKER[ready].sum()),
        army=int((VALUE * SOLDIER)[ready].sum()),
        defence=int((VALUE * DEFENCE)[ready].sum()),
        buildings=int((VALUE * (BUILDING & ~DEFENCE))[kinds].sum()),
        income=round(mined * MINUTE / (now.frame - before.frame))
        if now.frame > before.frame
        else 0,
        supply=now.supply_used,
    )

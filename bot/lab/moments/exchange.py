"""What each side really lost in a stretch of a game."""

from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.lab.moments.model import Exchange
from bot.lab.review.game import ASSET
from bot.lab.review.mistake import cost_of
from bot.runner.recording import Truth

# With transports and observers, but not with larvae, mines or ammunition, which take no supply.
_COUNTED = ASSET | [bool(spec.supply) and spec.id != UnitType.NUCLEAR_MISSILE for spec in UNITS]


def exchange(truth: Truth, start: int, end: int) -> Exchange:
    """Finished units and buildings, anywhere on the map."""
    if truth.ended is not None:
        end = min(end, truth.ended - 1)
    deaths = [
        d for d in truth.deaths if start < d.frame <= end and d.completed and _COUNTED[d.type]
    ]
    return Exchange(*(cost_of(d for d in deaths if d.side == side) for side in ("enemy", "own")))

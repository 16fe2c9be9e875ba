"""A patch or an extractor, its crew, and what they bring in."""

from dataclasses import dataclass, field

from bot.world.terrain import Base
from bot.world.unit import Unit

LOAD = 8
DEPLETED_LOAD = 2
DRONES_PER_EXTRACTOR = 3

# Frames, fitted to trips timed on OpenBW.
PATCH_TRIP = 119  # a round trip, were the patch to touch the hatchery
PATCH_TURN = 90  # from one load to the next when drones take turns
SHARING_DELAY = 12  # added to a trip by a second drone on the patch
GAS_TRIP = 68
GAS_TURN = 37.6
TRIP_PER_PIXEL = 0.4  # of the haul


def gathering(drones: int, haul: float, *, is_gas: bool) -> float:
    """What so many drones bring from one patch or extractor in a frame."""
    trip, turn = (GAS_TRIP, GAS_TURN) if is_gas else (PATCH_TRIP, PATCH_TURN)
    frames = trip + TRIP_PER_PIXEL * haul
    if drones > 1 and not is_gas:
        frames += SHARING_DELAY
    return LOAD * drones / max(frames, drones * turn)


@dataclass(slots=True, eq=False)
class Post:
    base: Base
    resource: Unit
    is_gas: bool
    haul: float  # pixels to the base's hatchery, edge to edge
    detour: float = 0  # and on to another, if there is none here
    opens_in: int = 0  # frames until its hatchery is finished
    load: int = LOAD  # 0 for a patch that is only in the way
    crew: list[Unit] = field(default_factory=list)

    def rate(self, drones: int) -> float:
        """What so many drones gather here in a frame."""
        return self.load / LOAD * gathering(drones, self.haul + self.detour, is_gas=self.is_gas)

    def gain(self, drones: int) -> float:
        """What the last of so many drones adds."""
        return self.rate(drones) - self.rate(drones - 1)

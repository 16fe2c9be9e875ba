"""The network turn that this frame's orders go into, and the room left in it.

StarCraft sends orders a turn at a time, and a turn's orders all take effect on one frame. At
latency 6 a turn is two frames, on which the latency that remains is 6 and then 5.
"""

from bot.world.world import World

# Of 512 bytes, or 500 on BWAPI's Local PC network. The rest is left for the game's own commands.
# Past the limit BWAPI sends an extra turn, and drops orders once too many are on their way.
ORDER_BYTES = 480


class Turn:
    def __init__(self, world: World) -> None:
        self._world = world
        self.frames = 1  # in a turn. BWAPI does not say, so it is the length of the last one.
        self.lands = world.frame + world.latency  # when an order given now takes effect
        self._first = self._latest = world.frame  # of the frames seen of this turn
        self._spent = 0

    def observe(self) -> None:
        frame, lands = self._world.frame, self._world.frame + self._world.latency
        if lands != self.lands:
            self.frames = self._latest - self._first + 1
            self.lands, self._first, self._spent = lands, frame, 0
        self._latest = frame

    @property
    def room(self) -> int:
        """Bytes for this frame. A turn's later frames keep their share, unless they are rests."""
        begun = min(self._latest - self._first + self._world.elapsed, self.frames)
        return ORDER_BYTES * begun // self.frames - self._spent

    def spend(self, size: int) -> None:
        self._spent += size

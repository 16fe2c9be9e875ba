"""From the frame on which a command is given to the one on which it lands."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.bwapi.commands import TURN_BYTES, UnitCommand, bytes_in_turn


class Latency(NamedTuple):
    frames: int  # for a command given on the first frame of a turn
    turn_frames: int

    def remaining(self, frame: int) -> int:
        return self.frames - frame % self.turn_frames


LATENCY_3 = Latency(frames=3, turn_frames=1)
LATENCY_6 = Latency(frames=6, turn_frames=2)

Group = list[UnitCommand]
"""One command, given to units that are selected together."""


class Network:
    def __init__(self, latency: Latency) -> None:
        self.latency = latency
        self.lost = 0  # commands that did not fit in their turn
        self._in_flight: deque[tuple[int, Group]] = deque()
        self._turn = self._bytes = 0

    def send(self, frame: int, groups: Iterable[Group]) -> None:
        """Stricter than BWAPI, which sends a few extra turns before it drops anything."""
        lands = frame + self.latency.remaining(frame)
        if lands != self._turn:
            self._turn, self._bytes = lands, 0
        for group in groups:
            size = bytes_in_turn(group[0].action, len(group))
            if self._bytes + size > TURN_BYTES:
                self.lost += len(group)
            else:
                self._bytes += size
                self._in_flight.append((lands, group))

    def landing(self, frame: int) -> Iterator[Group]:
        while self._in_flight and self._in_flight[0][0] <= frame:
            yield self._in_flight.popleft()[1]

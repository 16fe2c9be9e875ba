"""How often units stand still under a move order, judged from recorded positions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path

from bot.bwapi.tables import UNITS
from bot.control.stuck import TRAVELLING
from bot.rules.clock import SECOND
from bot.runner.recording import SUFFIX, read_recording
from bot.runner.recording.reader import RecordedUnit, Snapshot
from bot.userfiles import UserError

STUCK_FRAMES = SECOND
_Step = tuple[tuple[int, RecordedUnit], tuple[int, RecordedUnit]]


@dataclass
class Tally:
    """Frames under a move or attack-move order, for each type of unit."""

    ordered: Counter[int] = field(default_factory=Counter)
    still: Counter[int] = field(default_factory=Counter)
    halted: Counter[int] = field(default_factory=Counter)  # in a spell of a second or more
    stuck: Counter[int] = field(default_factory=Counter)  # in one with a second of such frames

    def add_game(self, snapshots: Sequence[Snapshot]) -> None:
        tracks = defaultdict(list)
        for snapshot in snapshots:
            for unit in snapshot.units():
                if unit.own and UNITS[unit.type].mobile:
                    tracks[unit.id].append((snapshot.frame, unit))
        for track in tracks.values():
            self._add_track(track)

    def _add_track(self, track: list[tuple[int, RecordedUnit]]) -> None:
        # A spell goes on through other orders, so a stop or a sidestep does not start it afresh.
        def is_still(step: _Step) -> bool:
            (_, was), (_, now) = step
            return (was.x, was.y) == (now.x, now.y)

        for still, group in groupby(pairwise(track), is_still):
            steps = list(group)
            long = steps[-1][1][0] - steps[0][0][0] >= STUCK_FRAMES
            ordered: Counter[int] = Counter()
            for (start, was), (end, now) in steps:
                if was.order in TRAVELLING and now.order in TRAVELLING:
                    ordered[now.type] += end - start
            self.ordered += ordered
            if still:
                self.still += ordered
            if still and long:
                self.halted += ordered
            if still and ordered.total() >= STUCK_FRAMES:
                self.stuck += ordered


def rows(paths: Iterable[Path]) -> Iterator[list[str]]:
    files = [f for path in paths for f in (path.rglob(f"*{SUFFIX}") if path.is_dir() else [path])]
    tally = Tally()
    for file in files:
        tally.add_game(read_recording(file).snapshots)
    if not tally.ordered:
        raise UserError("No recording there has a unit with a move order.")

    def row(label: str, ordered: int, parts: Iterable[int]) -> list[str]:
        return [label, f"{ordered:,}", *(f"{part / ordered:.2%}" for part in parts)]

    counts = tally.stuck, tally.halted, tally.still
    yield row(f"**all, in {len(files)} games**", tally.ordered.total(), map(Counter.total, counts))
    for kind, frames in tally.ordered.most_common():
        name = UNITS[kind].name.removeprefix("Zerg_").lower()
        yield row(name, frames, (count[kind] for count in counts))

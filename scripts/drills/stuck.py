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
    still: Counter[int] = field(default_factory=Counter)  # over a tile from the destination
    stuck: Counter[int] = field(default_factory=Counter)  # the same, in a spell of a second or more

    def add_game(self, snapshots: Sequence[Snapshot]) -> None:
        tracks = defaultdict(list)
        for snapshot in snapshots:
            for unit in snapshot.units():
                if unit.own and UNITS[unit.type].mobile:
                    tracks[unit.id].append((snapshot.frame, unit))
        for track in tracks.values():
            self._add_track(track)

    def _add_track(self, track: list[tuple[int, RecordedUnit]]) -> None:
        # A spell goes on through other orders, so stopping a unit cannot hide that it was stuck.
        def is_still(step: _Step) -> bool:
            (_, was), (_, now) = step
            return (was.x, was.y) == (now.x, now.y)

        for still, group in groupby(pairwise(track), is_still):
            steps = list(group)
            long = steps[-1][1][0] - steps[0][0][0] >= STUCK_FRAMES
            for (start, was), (end, now) in steps:
                if was.order in TRAVELLING and now.order in TRAVELLING:
                    self.ordered[now.type] += end - start
                    if still and not now.near_target:
                        self.still[now.type] += end - start
                        self.stuck[now.type] += (end - start) * long


def rows(paths: Iterable[Path]) -> Iterator[list[str]]:
    files = [f for path in paths for f in (path.rglob(f"*{SUFFIX}") if path.is_dir() else [path])]
    tally = Tally()
    for file in files:
        tally.add_game(read_recording(file).snapshots)
    if not tally.ordered:
        raise UserError("No recording there has a unit with a move order.")

    def row(label: str, ordered: int, still: int, stuck: int) -> list[str]:
        return [label, f"{ordered:,}", f"{stuck / ordered:.2%}", f"{still / ordered:.2%}"]

    totals = tally.ordered.total(), tally.still.total(), tally.stuck.total()
    yield row(f"**all, in {len(files)} games**", *totals)
    for kind, frames in tally.ordered.most_common():
        name = UNITS[kind].name.removeprefix("Zerg_").lower()
        yield row(name, frames, tally.still[kind], tally.stuck[kind])

"""`python -m scripts.stuck`: how often units stand still under a move order, in recordings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from pathlib import Path

from bot.bwapi.tables import UNITS
from bot.control.stuck import TRAVELLING
from bot.rules.clock import SECOND
from bot.runner.recording import SUFFIX, read_recording
from bot.runner.recording.reader import RecordedUnit, Snapshot
from bot.userfiles import UserError
from scripts.solo import main, print_heading, print_row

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


def stuck(recordings: list[Path]) -> None:
    """How much of the time units with a move order stand still, in recordings or their folders."""
    files = [f for at in recordings for f in (at.rglob(f"*{SUFFIX}") if at.is_dir() else [at])]
    tally = Tally()
    for file in files:
        tally.add_game(read_recording(file).snapshots)
    if not tally.ordered:
        raise UserError("No recording there has a unit with a move order.")
    print_heading("units", "frames with a move order", "stuck", "in a long halt", "any standstill")
    rows = {f"**all, in {len(files)} games**": list(tally.ordered)}
    for kind, _ in tally.ordered.most_common():
        rows[UNITS[kind].name.removeprefix("Zerg_").lower()] = [kind]
    counts = tally.ordered, tally.stuck, tally.halted, tally.still
    for label, kinds in rows.items():
        ordered, *parts = (sum(count[kind] for kind in kinds) for count in counts)
        print_row(label, f"{ordered:,}", *(f"{part / ordered:.2%}" for part in parts))


if __name__ == "__main__":
    main(stuck)

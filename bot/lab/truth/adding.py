"""Adding the truth to the bot's recording of the same game."""

from collections.abc import Iterator
from itertools import chain
from math import dist
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.bwapi.layout import Block
from bot.lab.truth.engine import Engine, ReplayError, playing
from bot.lab.truth.observer import Observer, players_of
from bot.lab.truth.sync import CAUSE
from bot.rules.clock import SECOND, game_time
from bot.rules.geometry import center_of
from bot.runner.recording import Recording, Truth, read_recording
from bot.runner.recording.format import Flag
from bot.runner.recording.rewriting import write_truth
from bot.runner.recording.samples import Snapshot
from bot.userfiles import UserError, printable

# The loser's copy of a replay stops as it leaves, a little before the winner is told.
SHORTFALL_ALLOWED = 15 * SECOND
# A single sample can differ, as when a fault cost the bot its observations of that frame.
DIFFERING_SAMPLES_ALLOWED = 5

_ENEMY, _REMEMBERED = int(Flag.ENEMY) << 48, int(Flag.REMEMBERED) << 48  # as in `_looks`


def add_truth(recording: Path, replay: Path, engine: Engine) -> Truth:
    """Raises `UserError`, and leaves the recording as it was, unless the replay is of that game."""
    seen = read_recording(recording)
    if seen.damaged:
        raise UserError(printable(f"{recording}: the recording is damaged, so it is left alone."))
    with playing(replay, engine) as frames:
        truth = truth_of(seen, frames)
    write_truth(recording, truth)
    return truth


def truth_alone(replay: Path, engine: Engine, player: str, start: int = 0) -> Truth:
    """With no recording to check it against. `start` is the clock on the first frame."""
    with playing(replay, engine) as frames:
        first = next(frames)
        own, enemy = sorted(players_of(first), key=lambda each: each.name != player)
        observer = Observer(first, own, enemy, start)
        for _ in chain([first], frames):
            observer.observe()
    return observer.truth


def truth_of(recording: Recording, frames: Iterator[Block]) -> Truth:
    """OpenBW does not say when a replay is out of sync, but the bot knew where its units were."""
    first = next(frames)
    own, enemy = sorted(
        players_of(first), key=lambda p: dist(center_of(p.start_tile), recording.header.start)
    )
    observer = Observer(first, own, enemy, recording.first_frame)
    comparison = _Comparison(observer.truth.seen_as)
    seen = {snapshot.frame: snapshot for snapshot in recording.snapshots}
    differing: list[int] = []
    frame = 0
    for _ in chain([first], frames):
        frame = observer.frame
        observer.observe()
        if frame in seen:
            same = comparison.agrees(seen[frame], observer.snapshot())
            differing = [] if same else [*differing, frame]
            if len(differing) > min(DIFFERING_SAMPLES_ALLOWED, len(seen) - 1):
                raise ReplayError(
                    f"from {game_time(differing[0])} its units are not where the recording has "
                    f"them. It is another game's replay, or it is out of sync, {CAUSE}."
                )
        if frame >= recording.last_frame:
            break
    if frame < recording.last_frame - SHORTFALL_ALLOWED:
        ends = game_time(frame), game_time(recording.last_frame)
        raise ReplayError("the replay ends at {}, but the recording goes on to {}.".format(*ends))
    return observer.truth


class _Comparison:
    """Units are known by their looks: their side, type and position."""

    def __init__(self, seen_as: dict[int, int]) -> None:
        self._seen_as = seen_as
        self._paired = np.zeros(2**16, bool)  # by the recording's id

    def agrees(self, seen: Snapshot, real: Snapshot) -> bool:
        """Whether our units are the same in both. It also pairs the ids of those that are new."""
        seen_looks, real_looks = _looks(seen), _looks(real)
        ids = seen.column("id")
        for index in np.flatnonzero(~self._paired[ids] & (seen_looks < _REMEMBERED)):
            alike = real.column("id")[real_looks == seen_looks[index]]
            if len(alike) == 1:
                self._seen_as[int(alike[0])] = int(ids[index])
                self._paired[ids[index]] = True
        recorded, true = (np.sort(looks[looks < _ENEMY]) for looks in (seen_looks, real_looks))
        return np.array_equal(recorded, true)


def _looks(snapshot: Snapshot) -> NDArray[np.int64]:
    """One number for each unit, with its side in the highest bits."""
    side = snapshot.column("flags") & int(Flag.ENEMY | Flag.REMEMBERED)
    words = np.column_stack([*map(snapshot.column, ("x", "y", "type")), side])
    return words.astype("<i2").view("<i8").ravel()

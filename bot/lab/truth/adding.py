"""Adding the truth to the bot's recording of the same game."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from math import dist
from pathlib import Path

from bot.bwapi.layout import Block
from bot.lab.truth.engine import Engine, ReplayError, playing
from bot.lab.truth.observer import Observer, game_frame, players_of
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

_Look = tuple[bool, int, int, int]  # whether it is an enemy, its type, x and y


def add_truth(recording: Path, replay: Path, engine: Engine) -> None:
    """Raises `UserError`, and leaves the recording as it was, unless the replay is of that game."""
    seen = read_recording(recording)
    if seen.damaged:
        raise UserError(printable(f"{recording}: the recording is damaged, so it is left alone."))
    with playing(replay, engine) as frames:
        truth = truth_of(seen, frames)
    write_truth(recording, truth)


def truth_of(recording: Recording, frames: Iterator[Block]) -> Truth:
    """OpenBW does not say when a replay is out of sync, but the bot knew where its units were."""
    first = next(frames)
    own, enemy = sorted(
        players_of(first), key=lambda p: dist(center_of(p.start_tile), recording.header.start)
    )
    observer = Observer(first, own, enemy)
    seen = {snapshot.frame: snapshot for snapshot in recording.snapshots}
    differing: list[int] = []
    frame = 0
    for block in chain([first], frames):
        frame = game_frame(block)
        observer.observe()
        if frame in seen:
            same = _match(seen[frame], observer.snapshot(), observer.truth.seen_as)
            differing = [] if same else [*differing, frame]
            if len(differing) > min(DIFFERING_SAMPLES_ALLOWED, len(seen) - 1):
                raise ReplayError(
                    f"from {game_time(differing[0])} its units are not where the recording has "
                    "them. It is another game's replay, or it is out of sync, as happens with "
                    "another engine or other data than the game was played with."
                )
        if frame >= recording.last_frame:
            break
    if frame < recording.last_frame - SHORTFALL_ALLOWED:
        ends = game_time(frame), game_time(recording.last_frame)
        raise ReplayError("the replay ends at {}, but the recording goes on to {}.".format(*ends))
    return observer.truth


def _match(seen: Snapshot, real: Snapshot, seen_as: dict[int, int]) -> bool:
    """Whether our units are the same in both. Pairs the ids of those that look alike."""
    seen_looks, real_looks = _looks(seen), _looks(real)
    seen_counts, real_counts = Counter(seen_looks.values()), Counter(real_looks.values())
    ids = {look: unit for unit, look in seen_looks.items() if seen_counts[look] == 1}
    for unit in real_looks.keys() - seen_as.keys():
        look = real_looks[unit]
        if look in ids and real_counts[look] == 1:
            seen_as[unit] = ids[look]
    return not any(not look[0] for look, _ in seen_counts.items() ^ real_counts.items())


def _looks(snapshot: Snapshot) -> dict[int, _Look]:
    present = Snapshot(0, snapshot.table[:, snapshot.column("flags") & int(Flag.REMEMBERED) == 0])
    enemy = (present.column("flags") & int(Flag.ENEMY) > 0).tolist()
    ids, *look = (present.column(name).tolist() for name in ("id", "type", "x", "y"))
    return dict(zip(ids, zip(enemy, *look, strict=True), strict=True))

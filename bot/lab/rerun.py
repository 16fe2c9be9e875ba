"""Running a recorded moment through today's planner."""

from pathlib import Path

from pydantic import ValidationError

from bot.runner.recording.reader import read_recording
from bot.runner.recording.samples import latest
from bot.settings import load_settings
from bot.strategy.planner.choosing import settle
from bot.strategy.planner.snapshot import Snapshot
from bot.strategy.planner.spending import Decision, spend
from bot.userfiles import UserError


def snapshot_at(recording: str | Path, frame: int) -> Snapshot:
    """The last that the planner was given at or before a frame."""
    snapshots = read_recording(Path(recording)).strategy_snapshots
    if not snapshots:
        raise UserError(f"{recording}: it has no snapshots, which began with recording format 2.")
    try:
        return Snapshot.model_validate_json(latest(snapshots, frame).json)
    except ValidationError as error:
        raise UserError(f"{recording}: its snapshots are from a later version.") from error


def decide_again(recording: str | Path, frame: int, config: str | Path | None = None) -> Decision:
    tuning = load_settings(Path(config) if config else None).tuning
    return spend(settle(snapshot_at(recording, frame), tuning), tuning)

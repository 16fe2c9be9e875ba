"""What really happened in a game, as its replay shows it with the fog lifted."""

from dataclasses import dataclass, field

from bot.runner.recording.format import Birth, Death, Deposit, Energy, PlayerStatus, Research
from bot.runner.recording.samples import Snapshot, latest


@dataclass
class Truth:
    """Each list is in order of frame. `snapshots` and both sides' `statuses` are never empty.

    A side is "own" or "enemy". Unit ids are the replay's, which differ from those in the rest of
    the recording: `seen_as` translates them.
    """

    snapshots: list[Snapshot]  # every unit of both sides, with no tactics
    statuses: dict[str, list[PlayerStatus]]  # by side
    births: list[Birth] = field(default_factory=list)
    deaths: list[Death] = field(default_factory=list)
    research: list[Research] = field(default_factory=list)
    seen_as: dict[int, int] = field(default_factory=dict)  # for those that the bot saw
    energy: list[Energy] = field(default_factory=list)  # each caster's, as it changes
    deposits: list[Deposit] = field(default_factory=list)  # likewise
    ended: int | None = None  # when a player left or was defeated, which removes all its units

    def snapshot_at(self, frame: int) -> Snapshot:
        """The latest at or before the frame, or else the first."""
        return latest(self.snapshots, frame)

    def status_at(self, frame: int, side: str) -> PlayerStatus:
        return latest(self.statuses[side], frame)

    def first_births(self, side: str) -> dict[int, Birth]:
        """The first unit or building of each type."""
        return {birth.type: birth for birth in reversed(self.births) if birth.side == side}

    def research_at(self, frame: int, side: str) -> list[Research]:
        """The techs and upgrade levels that were finished by then."""
        return [
            item
            for item in self.research
            if item.side == side and item.finished is not None and item.finished <= frame
        ]

"""The table of the opening and the plan: as written, as played, and why the two differ."""

from bot.lab.report import story
from bot.lab.report.as_played.opening import opening_rows
from bot.lab.report.as_played.plan import plan_rows
from bot.lab.report.as_played.rows import Row, reasons
from bot.rules.clock import game_time
from bot.runner.recording import Recording

_DEPARTURES = ("strategy.bent_opening", "strategy.left_opening")


def as_played(recording: Recording) -> list[Row]:
    steps = list(opening_rows(recording))
    return [_heading(recording)] * bool(steps) + steps + list(plan_rows(recording))


def _heading(recording: Recording) -> Row:
    first = {event.event: event for event in reversed(recording.events)}
    left = first.get("strategy.left_opening")
    end = left or first.get("production.opening_done")
    played = f"{'left' if left else 'done'} at {game_time(end.frame)}" if end else "not finished"
    why = reasons(first[name] for name in _DEPARTURES if name in first)
    return Row(
        f"opening {story.opening_of(recording)}",
        played,
        why,
        end.frame if end else None,
        heading=True,
    )

"""Game time. At the speed ladders play, a frame lasts 42 ms."""

import re
from math import ceil

SECOND = 24
MINUTE = 60 * SECOND
_FRAME_MS = 42


def game_time(frame: int) -> str:
    minutes, seconds = divmod(frame * _FRAME_MS // 1000, 60)
    return f"{minutes}:{seconds:02}"


def frame_at(time: str) -> int | None:
    """The first frame on which the clock shows `9:00` or `1:05:00`. None for any other text."""
    found = re.fullmatch(r"(?:(\d{1,2}):)?(\d{1,4}):([0-5]\d)", time.strip())
    if found is None:
        return None
    hours, minutes, seconds = map(int, found.groups("0"))
    return ceil(((hours * 60 + minutes) * 60 + seconds) * 1000 / _FRAME_MS)

"""Game time. At the speed ladders play, a frame lasts 42 ms."""

SECOND = 24
MINUTE = 60 * SECOND
_FRAME_MS = 42


def game_time(frame: int) -> str:
    minutes, seconds = divmod(frame * _FRAME_MS // 1000, 60)
    return f"{minutes}:{seconds:02}"

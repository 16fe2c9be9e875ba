"""Recordings: what the bot saw and thought in one game, from any host."""

from bot.runner.recording.format import SUFFIX
from bot.runner.recording.reader import Recording, read_recording
from bot.runner.recording.recorder import Recorder
from bot.runner.recording.truth import Truth

__all__ = ["SUFFIX", "Recorder", "Recording", "Truth", "read_recording"]

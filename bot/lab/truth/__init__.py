"""Playing replays on OpenBW, to see what the fog hid."""

from bot.lab.truth.adding import add_truth, truth_alone
from bot.lab.truth.engine import Engine
from bot.lab.truth.seat import recording_of

__all__ = ["Engine", "add_truth", "recording_of", "truth_alone"]

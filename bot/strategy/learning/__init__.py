"""Choosing an opening for each opponent from the games played against it."""

from bot.strategy.learning.learner import Learner

__all__ = ["Learner"]

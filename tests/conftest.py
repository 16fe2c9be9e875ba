import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def every_frame(monkeypatch):
    """The bot never rests."""
    monkeypatch.setattr("bot.combat.commander.Commander.period", 1)

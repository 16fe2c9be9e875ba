import json
import random

import pytest

from bot.settings import load_settings
from bot.strategy.learning import Learner
from tests.strategy.learners import BOOK


@pytest.fixture
def learner(tmp_path):
    def learner(openings=None, seed=0):
        config = tmp_path / "config.yaml"
        config.write_text(json.dumps({"openings": openings or {}}))
        return Learner(BOOK, load_settings(config), tmp_path, random.Random(seed))

    return learner

import numpy as np
import pytest

from bot.world.fight.model import FITTED, Model
from scripts.estimate.fights import answers, load
from scripts.estimate.fitting import Batch, fit
from scripts.estimate.scoring import winners_named


@pytest.fixture(scope="module")
def fights():
    return load()


def test_on_fights_set_aside_it_beats_guessing_by_cost(fights):
    batch = Batch([fight for fight in fights if fight.set_aside])
    values, usual = batch.outcomes(FITTED)[:, :2], np.median(batch.losses, axis=0)
    by_cost = winners_named(batch.brought[:, ::-1], batch.losses)
    assert winners_named(values, batch.losses) > by_cost + 0.05
    assert np.abs(values - batch.losses).mean() < np.abs(usual - batch.losses).mean()


def test_the_fit_plays_each_fight_as_the_bot_does(fights):
    some = fights[::15]
    assert Batch(some).outcomes(FITTED) == pytest.approx(np.array(answers(some))[:, :4], abs=1e-3)


def test_a_fit_comes_nearer_to_its_fights(fights):
    batch = Batch(fights[:6])
    fitted, guessed = (np.square(batch.misses(m)).sum() for m in (fit(fights[:6], 2), Model()))
    assert fitted < guessed

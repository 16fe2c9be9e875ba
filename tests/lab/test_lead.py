import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.world.lead import Holdings, chance, features
from scripts import lead

WEIGHTS = json.loads(lead.WEIGHTS.read_text())
sides = st.builds(Holdings, *[st.integers(0, 9000)] * len(Holdings._fields))


@settings(max_examples=30, deadline=None, derandomize=True)
@given(sides, sides, st.sampled_from(Holdings._fields))
def test_the_two_sides_chances_add_up_and_more_is_never_worse(ours, theirs, kind):
    def lead_of(a, b):
        return chance(features(a, b), WEIGHTS)

    assert lead_of(ours, theirs) + lead_of(theirs, ours) == pytest.approx(1)
    richer = ours._replace(**{kind: getattr(ours, kind) + 10})
    assert lead_of(richer, theirs) >= lead_of(ours, theirs)


def test_the_shipped_weights_are_the_fit_to_the_shipped_games():
    assert lead.fit(lead.load()) == pytest.approx(WEIGHTS, abs=0.03)


def test_it_tells_won_games_from_lost_ones_against_bots_that_were_left_out():
    leads = lead.left_out_leads(lead.load())
    assert lead.area_under_curve([(position.won, score) for position, score in leads]) >= 0.85

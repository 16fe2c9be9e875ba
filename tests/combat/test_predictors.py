from math import dist, hypot, isfinite, tau

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.combat.chase import predictors
from bot.combat.chase.predictors import PREDICTORS, Pursuit

points = st.tuples(st.integers(0, 600), st.integers(0, 600))
paces = st.integers(-60, 60).map(lambda tenths: tenths / 10)
pursuits = st.builds(
    Pursuit,
    chaser=points,
    speed=st.floats(1, 10),
    reach=st.floats(20, 200),
    ready_in=st.integers(0, 30),
    latency=st.integers(0, 6),
    target=points,
    velocity=st.tuples(paces, paces),
    turn=st.floats(-0.05, 0.05),
)
every_predictor = pytest.mark.parametrize(
    "predict", [*filter(None, PREDICTORS.values()), predictors.cut_off]
)


@every_predictor
@given(pursuits)
def test_the_aim_is_somewhere_that_the_target_could_soon_be(predict, pursuit):
    aim = predict(pursuit)
    assert all(map(isfinite, aim))
    assert dist(aim, pursuit.target) <= 120 * hypot(*pursuit.velocity) + 1e-6


@every_predictor
@given(pursuits, points)
def test_the_aim_does_not_depend_on_where_on_the_map_it_happens(predict, pursuit, shift):
    def moved(point):
        return point[0] + shift[0], point[1] + shift[1]

    elsewhere = pursuit._replace(chaser=moved(pursuit.chaser), target=moved(pursuit.target))
    assert predict(elsewhere) == pytest.approx(moved(predict(pursuit)), abs=1e-3)


@given(pursuits)
def test_the_meeting_is_the_earliest_there_is(pursuit):
    def lacking(frames):
        return dist(pursuit.chaser, pursuit.after(frames)) - pursuit.speed * frames

    frames = predictors.meeting_time(pursuit)
    if frames is None:
        assert hypot(*pursuit.velocity) >= pursuit.speed - 1e-9
        assert all(lacking(later) > -1e-6 for later in range(0, 500, 7))
    else:
        assume(0 < frames < 1e5)
        assert lacking(frames) == pytest.approx(0, abs=1e-3)
        assert lacking(0.9 * frames) > 0


@given(pursuits)
def test_a_turning_target_comes_round_in_a_circle(pursuit):
    assume(abs(pursuit.turn) > 1e-3)
    assert pursuit.after_turning(tau / abs(pursuit.turn)) == pytest.approx(pursuit.target, abs=1e-6)


def test_each_predictor_leads_by_its_own_rule():
    pursuit = Pursuit((0, 0), 5, 30, 7, 3, (0, 120), (3, 0))
    assert predictors.linear(pursuit) == (24, 120)
    assert predictors.ready(pursuit) == (30, 120)
    assert predictors.intercept(pursuit) == pytest.approx((90, 120))  # a 3-4-5 triangle
    assert predictors.cut_off(pursuit)[0] > predictors.hybrid(pursuit)[0] > 30
    assert predictors.hybrid(pursuit._replace(turn=0.01))[1] > 120

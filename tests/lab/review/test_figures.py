from pathlib import Path

import pytest

from bot.bwapi.ids import UnitType as U
from bot.lab.review.findings import examine
from bot.lab.review.run import add_up
from bot.lab.review.sources import Source
from bot.rules.clock import SECOND
from tests.lab.review.staging import FIELD, HOME, NATURAL, NEVER, Stage


def against_rival(*stages):
    found = [examine(stage.recording(), Source(Path("game"), "game", None)) for stage in stages]
    return add_up("run", found).opponents["rival"]


@pytest.mark.parametrize(("hatchery_dies", "lost"), [(NEVER, 2), (200, 2), (300, 1)])
def test_losses_count_to_15_minutes_or_until_a_hatchery_dies_after_frame_6000(hatchery_dies, lost):
    stage = Stage(920, truth=False)
    stage.ours(U.HATCHERY, NATURAL, dies=hatchery_dies)
    for second in (280, 880, 910):
        stage.ours(U.OVERLORD, HOME, dies=second)
        stage.ours(U.DRONE, HOME, 3, dies=second)
    figures = against_rival(stage, Stage(10))
    assert (figures.overlords_lost, figures.drones_lost) == (lost / 2, 3 * lost / 2)


@pytest.mark.parametrize("truth", [True, False])
def test_medians_are_of_the_games_that_have_the_figure(truth):
    stages = [Stage(seconds, truth=truth) for seconds in (100, 600, 600)]
    stages[1].ours(U.MUTALISK, HOME, born=340, finished=350)
    stages[1].status = lambda second: {"gathered_gas": 2 * second}
    figures = against_rival(*stages)
    assert figures.first_mutalisk_frame.model_dump() == {"value": 350 * SECOND, "games": 1}
    assert figures.gas_by_10_minutes.model_dump() == {"value": 595, "games": 2}
    assert figures.minerals_by_10_minutes.value == 5950


def test_the_estimate_is_held_against_the_finished_soldiers_then_and_a_minute_on():
    stage = Stage(800)
    stage.theirs(U.ZEALOT, FIELD, 5, seen=NEVER)
    stage.theirs(U.ZEALOT, FIELD, 3, born=290, finished=330, seen=NEVER)
    stage.theirs(U.PHOTON_CANNON, FIELD)
    stage.log(300, "enemy.estimate", army=450, army_in_a_minute=1000)
    for outside in (200, 730):
        stage.log(outside, "enemy.estimate", army=9000, army_in_a_minute=9000)
    figures = against_rival(stage)
    assert (figures.estimate_error_now.value, figures.estimate_error_in_a_minute.value) == (50, 200)


@pytest.mark.parametrize(
    ("fight", "dragoons", "killed", "chosen", "won"),
    [(True, 4, 3, 1, 1), (True, 4, 1, 1, 0), (False, 4, 3, 0, 0), (True, 2, 2, 0, 0)],
)
def test_a_fight_counts_if_it_was_chosen_and_both_sides_were_large(
    fight, dragoons, killed, chosen, won
):
    stage = Stage()
    stage.verdict(stage.ours(U.HYDRALISK, FIELD, 6), fight, 0.2)
    stage.ours(U.HYDRALISK, FIELD, 3, dies=60)
    stage.theirs(U.DRAGOON, FIELD, killed, dies=62)
    stage.theirs(U.DRAGOON, FIELD, dragoons - killed)
    figures = against_rival(stage)
    assert (figures.fights_chosen, figures.fights_won) == (chosen, won)

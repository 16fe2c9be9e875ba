import pytest

from bot.bwapi.ids import UnitType as U
from bot.lab.lead import lead_at
from bot.lab.moments.choosing import worth_retrying
from bot.lab.moments.cutting import cut
from bot.lab.moments.exchange import exchange
from bot.lab.moments.reading import load_moment
from bot.lab.report.series import series
from bot.rules.clock import SECOND
from bot.runner.recording.format import Birth, Deposit, Energy, Research
from bot.userfiles import UserError
from tests.lab.arena import lurcher
from tests.lab.review.staging import FIELD, HOME, REPLAY_IDS, THEIR_MAIN, Stage


def battle(result="unfinished"):
    """Zealots walk into zerglings that had not seen them coming, and kill them at 1:40."""
    stage = Stage(result=result)
    stage.ours(U.ZERGLING, FIELD, 20, dies=100)
    stage.theirs(U.ZEALOT, FIELD, 2, born=90, dies=101, origin=(3100, 2000), seen=99)
    stage.theirs(U.ZEALOT, (2200, 2000), 2, born=99, seen=99)
    stage.theirs(U.DARK_TEMPLAR, THEIR_MAIN, 9, born=110, seen=float("inf"))
    stage.theirs(33, HOME, born=90)  # a scan, which is a unit to the game
    stage.theirs(U.DRAGOON, (2400, 2000), 2, born=95, seen=float("inf"))
    return stage


def moment_at(recording, second):
    return cut(recording, second * SECOND, 45 * SECOND, "map", "rival")


def kinds(side):
    return [piece.kind for piece in side.pieces]


def test_a_fight_is_cut_just_before_the_two_sides_meet():
    (fight,) = worth_retrying(battle().recording())
    assert (fight.frame // SECOND, fight.kind) == (98, "fight")


@pytest.mark.parametrize(("result", "turns"), [("loss", 1), ("win", 1), ("unfinished", 0)])
def test_a_decided_game_has_a_turning_point(result, turns):
    chosen = worth_retrying(battle(result).recording())
    assert [each.kind for each in chosen].count("turning point") == turns


def test_the_position_is_the_truth_but_the_bot_is_told_only_what_it_saw():
    moment = moment_at(battle().recording(), 98)
    assert {U.DRAGOON, U.ZEALOT} <= set(kinds(moment.theirs))
    assert not {U.DRAGOON, U.ZEALOT} & {unit.type for unit in moment.known.enemies}
    assert moment.original == (200, 500)


def test_what_a_side_loses_by_leaving_is_no_kill():
    truth = battle().recording().truth
    truth.ended = 100 * SECOND + 5
    assert exchange(truth, 0, 180 * SECOND) == (0, 500)


def test_a_transport_counts_and_a_mine_does_not():
    stage = Stage()
    for kind in (U.DROPSHIP, U.SPIDER_MINE):
        stage.theirs(kind, FIELD, dies=10)
    assert exchange(stage.recording().truth, 0, 20 * SECOND) == (200, 0)


def test_work_in_progress_is_finished_or_refunded_and_that_is_said():
    stage = Stage()
    stage.ours(U.SPAWNING_POOL, HOME, born=20, finished=70)
    stage.ours(U.HYDRALISK_DEN, HOME, born=58, finished=83)
    (egg,) = stage.ours(U.EGG, HOME, born=45, finished=999)
    recording = stage.recording()
    hatched = Birth(64 * SECOND, "own", egg.id + REPLAY_IDS, U.ZERGLING, *HOME, 65 * SECOND)
    recording.truth.births.append(hatched)
    moment = moment_at(recording, 60)
    ours = kinds(moment.ours)
    assert [ours.count(kind) for kind in (U.SPAWNING_POOL, U.ZERGLING, U.DRONE)] == [1, 2, 13]
    assert (moment.ours.minerals, moment.ours.gas) == (150, 50)
    assert "undone and refunded: 1 hydralisk den" in moment.left_out


def test_energy_research_and_deposits_are_those_of_that_time():
    stage = Stage()
    (queen,) = stage.ours(U.QUEEN, HOME)
    recording = stage.recording()
    truth = recording.truth
    truth.energy = [Energy(frame, queen.id + REPLAY_IDS, frame // 20) for frame in (0, 1000, 2000)]
    truth.deposits = [Deposit(frame, 9, 9, 3000 - frame) for frame in (0, 1000, 2000)]
    truth.research = [Research(0, "own", "upgrade", 3, n, n * 1000) for n in (1, 2)]
    moment = moment_at(recording, 60)
    assert (moment.ours.pieces[-1].energy, moment.neutrals) == (50, {(9, 9): 2000})
    assert moment.ours.upgrades == {3: 1}


def test_the_command_writes_files_that_open_and_keeps_an_edited_one(tmp_path):
    battle("loss").save(tmp_path / "games/Big Game.lurch")
    lurcher("moments", tmp_path / "games", "--out", tmp_path / "out")
    fight = tmp_path / "out/big-game-1m38-fight.yaml"
    assert kinds(load_moment(fight).ours).count(U.ZERGLING) == 20
    fight.write_text(edited := fight.read_text() + "# mine\n")
    assert "left as it is" in lurcher("moments", tmp_path / "games", "--out", fight.parent).output
    assert fight.read_text() == edited


def test_a_game_without_the_truth_or_past_its_end_is_refused():
    with pytest.raises(UserError, match="no truth"):
        moment_at(Stage(truth=False).recording(), 10)
    with pytest.raises(UserError, match="runs from 0:00 to 3:01"):
        moment_at(Stage().recording(), 500)


def test_the_lead_falls_with_a_lost_fight_and_is_charted():
    recording = battle().recording()
    before, after = (lead_at(recording.truth, second * SECOND) for second in (80, 120))
    assert after < 0.5 < before
    assert series(recording)["lead.own"].values[-1] < 50


def test_a_review_gives_the_command_that_retries_a_mistake(tmp_path):
    path = battle("loss").save(tmp_path / "my game.lurch")
    output = lurcher("review", path, "--no-pages").output
    assert f"lurcher retry '{path}' --at 1:35 --engine GAUNTLET_FILE" in output

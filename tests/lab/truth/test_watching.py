import pytest

from bot.bwapi.ids import Race, Tech, UnitType, Upgrade
from bot.lab.truth.engine import ReplayError
from bot.lab.truth.seat import watch
from bot.lab.truth.sync import IDLE_FRAMES, OVERRUN_ALLOWED
from bot.runner.recording.format import Flag
from tests.lab.truth.staged import ENEMY, NEUTRAL, OWN, Replay


def staged(length=100):
    return Replay(length).with_bases()


def births(truth):
    return [(b.frame, b.side, b.type, b.finished) for b in truth.births if b.frame]


def deaths(record):
    return [(death.frame, death.side, death.type) for death in record.deaths]


def test_births_and_deaths_in_the_fog_have_their_exact_frames():
    replay = staged()
    replay.at(11, replay.put, 5, ENEMY, UnitType.SIEGE_TANK, done=False)
    replay.at(23, replay.put, 5, ENEMY, UnitType.SIEGE_TANK)
    replay.at(30, replay.put, 5, ENEMY, UnitType.SIEGED_TANK)
    replay.at(35, replay.put, 5, ENEMY, UnitType.SIEGE_TANK)
    replay.at(53, replay.destroy, 5)
    replay.at(60, replay.put, 6, ENEMY, UnitType.SCARAB)
    replay.at(70, replay.destroy, 6)
    recording = watch(replay.frames(), None)
    assert births(recording.truth) == [(11, "enemy", UnitType.SIEGE_TANK, 23)]
    assert deaths(recording.truth) == [(53, "enemy", UnitType.SIEGE_TANK)]
    assert [5 in shot.column("id") for shot in recording.truth.snapshots] == [0, 1, 1, 0, 0]
    assert not recording.deaths


def test_an_extractor_costs_no_drone_and_dies_by_becoming_a_geyser():
    replay = staged()
    replay.put(5, NEUTRAL, UnitType.VESPENE_GEYSER)
    replay.put(6, OWN, UnitType.DRONE)
    replay.at(10, replay.destroy, 6)
    for start in (10, 50):
        replay.at(start, replay.put, 5, OWN, UnitType.EXTRACTOR, done=False)
        replay.at(start + 10, replay.put, 5, OWN, UnitType.EXTRACTOR)
        replay.at(start + 20, replay.put, 5, NEUTRAL, UnitType.VESPENE_GEYSER)
    truth = watch(replay.frames(), None).truth
    assert births(truth) == [(start, "own", UnitType.EXTRACTOR, start + 10) for start in (10, 50)]
    assert deaths(truth) == [(end, "own", UnitType.EXTRACTOR) for end in (30, 70)]


def test_a_cancelled_morph_is_never_finished():
    replay = staged()
    replay.at(10, replay.put, 0, OWN, UnitType.LAIR, done=False)
    replay.at(20, replay.put, 0, OWN, UnitType.HATCHERY)
    assert births(watch(replay.frames(), None).truth) == [(10, "own", UnitType.LAIR, None)]


def test_the_enemy_has_its_own_bank_supply_and_research():
    replay, weapons = staged(130), Upgrade.MELEE_ATTACKS
    replay.set(ENEMY, "hasResearched", True, Tech.DARK_SWARM)  # an ability that needs no research
    for field, value, index in [
        ("minerals", 70, ...),
        ("gatheredGas", 16, ...),
        ("supplyUsed", 8, Race.TERRAN),
        ("supplyTotal", 20, Race.TERRAN),
        ("isUpgrading", True, weapons),
        ("isResearching", True, Tech.LURKER_ASPECT),
    ]:
        replay.at(24, replay.set, ENEMY, field, value, index)
    replay.at(48, replay.set, ENEMY, "isResearching", False, Tech.LURKER_ASPECT)
    replay.at(72, replay.set, ENEMY, "upgradeLevel", 1, weapons)
    truth = watch(replay.frames(), None).truth
    assert truth.status_at(30, "enemy") == (24, 70, 0, 0, 16, 8, 20)
    assert truth.status_at(30, "own") == (24, 0, 0, 0, 0, 0, 0)
    assert truth.research == [
        (24, "enemy", "tech", Tech.LURKER_ASPECT, 1, None),
        (24, "enemy", "upgrade", weapons, 1, 72),
        (72, "enemy", "upgrade", weapons, 2, None),
    ]
    assert [truth.research_at(frame, "enemy") for frame in (71, 72)] == [[], truth.research[1:2]]


def test_the_seat_sees_only_what_its_player_saw():
    replay = staged()
    replay.put(5, ENEMY, UnitType.MARINE)
    for unit in (1, 5):
        replay.at(16, replay.show, unit)
        replay.at(32, replay.show, unit, False)
    recording = watch(replay.frames(), None)

    def enemies(frame):
        units = recording.snapshot_at(frame).units()
        return {unit.id: unit.has(Flag.REMEMBERED) for unit in units if not unit.own}

    assert [enemies(8), enemies(16), enemies(96)] == [{}, {1: False, 5: False}, {1: True}]
    visible, _ = recording.sight_at(50)
    assert [visible[x // 32, y // 32] for x, y in replay.main.values()] == [True, False]


@pytest.mark.parametrize(
    ("wanted", "seated", "result"),
    [
        (None, "Mc Rave", "win"),
        ("mc_rave", "Mc Rave", "win"),
        ("IRON", "Iron", "loss"),
        ("1", "Iron", "loss"),
    ],
)
def test_a_seat_is_chosen_by_race_name_or_number(wanted, seated, result):
    replay = staged(20)
    replay.at(20, replay.set, ENEMY, "leftGame", True)
    recording = watch(replay.frames(), wanted)
    assert (recording.header.player, recording.result.result) == (seated, result)
    assert recording.header.start == replay.main[ENEMY if seated == "Iron" else OWN]


@pytest.mark.parametrize(("wanted", "fault"), [(None, "both .* Zerg"), ("Bob", "neither .*'Bob'")])
def test_an_unclear_seat_lists_the_players(wanted, fault):
    replay = staged()
    replay.set(ENEMY, "race", Race.ZERG)
    with pytest.raises(ReplayError, match=f"{fault}.*1 for Iron .* 2 for Mc Rave"):
        watch(replay.frames(), wanted)


def test_a_game_of_three_is_refused():
    replay = staged()
    replay.set(3, "isParticipating", True)
    replay.put(5, 3, UnitType.SCV)
    with pytest.raises(ReplayError, match="this has 3"):
        watch(replay.frames(), None)


def rich(*sides):
    replay = staged(IDLE_FRAMES + 100)
    for side in sides:
        replay.at(48, replay.set, side, "minerals", 2000)
    return replay


def test_orders_that_stop_taking_effect_mean_a_replay_out_of_sync():
    with pytest.raises(ReplayError, match="out of sync by 0:02"):
        watch(rich(OWN, ENEMY).frames(), None)


def test_one_idle_player_or_two_at_full_supply_do_not():
    maxed = rich(OWN, ENEMY)
    maxed.set(OWN, "supplyUsed", 400, Race.ZERG)
    for replay in (rich(ENEMY), maxed):
        assert watch(replay.frames(), None).result.result == "unfinished"


def test_a_defeat_long_before_the_end_means_a_replay_out_of_sync():
    early, timely = staged(OVERRUN_ALLOWED + 100), staged(100)
    for replay in (early, timely):
        replay.at(50, replay.set, OWN, "isDefeated", True)
    assert watch(timely.frames(), None).result.result == "loss"
    with pytest.raises(ReplayError, match=r"out of sync.* defeated at 0:02"):
        watch(early.frames(), None)

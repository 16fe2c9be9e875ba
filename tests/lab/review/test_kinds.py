"""Each kind fires on a staged mistake, and not on the same scene without the mistake."""

import pytest

from bot.bwapi.ids import UnitType as U
from bot.lab.review.kinds import KINDS
from bot.rules.clock import SECOND
from tests.lab.review.staging import FIELD, HOME, NATURAL, NEVER, THEIR_MAIN, THEIR_THIRD, Stage

FAR_POST = (400, 2000)


def cancelled(kind=U.HATCHERY, killed=False):
    stage = Stage()
    if killed:
        stage.ours(kind, NATURAL, born=20, dies=60, finished=100)
    else:
        stage.cancel(kind, NATURAL, begun=20, cancelled=60)
    return stage


def one_by_one(gap=8, origin=HOME, kills=0):
    stage = Stage()
    stage.theirs(U.DRAGOON, FIELD, 4)
    stage.theirs(U.DRAGOON, FIELD, kills, dies=75)
    for number in range(6):
        dies = 60 + gap * number
        stage.ours(U.HYDRALISK, FIELD, born=dies - 20, dies=dies, origin=origin)
    return stage


def idle_army(army=U.HYDRALISK, number=12, engaged=False, coming=False, going_round=False):
    stage = Stage()
    stage.theirs(U.MUTALISK, HOME, 4, born=50)
    for index, drone in enumerate(stage.drones[:6]):
        drone.dies = 60 + index
    if coming:
        stage.ours(army, HOME, number, born=50, dies=90, origin=FAR_POST)
    elif going_round:
        column = stage.ours(army, (2000, 2000), number, born=50, dies=90, origin=FAR_POST)
        stage.squads.append(("defence", "defend", HOME, [unit.id for unit in column], []))
    else:
        stage.ours(army, FAR_POST, number)
    stage.theirs(U.ZERGLING, FAR_POST, 6 * engaged)
    return stage


def lost_fights(fight=True, kills=1):
    stage = Stage()
    stage.verdict(stage.ours(U.HYDRALISK, FIELD, 8, dies=60), fight, 0.6 if fight else -0.6)
    stage.theirs(U.DRAGOON, FIELD, 6)
    stage.theirs(U.DRAGOON, FIELD, kills, dies=59)
    return stage


def in_transit(kind=U.OVERLORD, place=FIELD):
    stage = Stage()
    stage.ours(kind, place, dies=60)
    return stage


def undefended(guard=U.SUNKEN_COLONY):
    stage = Stage()
    stage.ours(U.OVERLORD, HOME, 3, dies=60)
    stage.ours(guard, HOME, 3)
    stage.theirs(U.CORSAIR, HOME, 2, born=50)
    return stage


def supply_blocks(used=36, total=36, larvae=2, start=120):
    stage = Stage()
    stage.ours(U.LARVA, HOME, larvae)
    blocked = {"supply_used": used, "supply_total": total}
    banks = {start + second: 100 + 10 * second for second in range(31)}
    stage.status = lambda s: blocked | {"minerals": banks[s]} if s in banks else {}
    return stage


def idle_larvae(larvae=3, minerals=300, spire_finished=0):
    stage = Stage()
    stage.ours(U.LARVA, HOME, larvae, born=60)
    stage.ours(U.SPIRE, HOME, finished=spire_finished)
    stage.status = lambda second: {"minerals": minerals}
    return stage


def unspent(until=180, used=24):
    stage = Stage()
    stage.status = lambda s: {"minerals": 1500, "supply_used": used} if 60 <= s <= until else {}
    return stage


def unmined_gas(a_second=0, bank=0, drones=12):
    stage = Stage(seconds=420)
    stage.geysers = [(HOME[0], HOME[1] - 160), THEIR_THIRD]
    del stage.actors[1 : 13 - drones]
    stage.status = lambda second: {"gathered_gas": a_second * second, "gas": bank}
    return stage


def false_alarms(enemies=0, place=NATURAL, drones=0, visitors=0, raiders=0):
    stage = Stage()
    stage.theirs(U.ZERGLING, HOME, raiders)
    stage.theirs(U.ZERGLING, NATURAL, visitors)
    stage.ours(U.DRONE, HOME, drones)
    stage.ours(U.SUNKEN_COLONY, HOME, born=40)
    stage.ours(U.ZERGLING, place, 16, born=60)
    stage.theirs(U.ZEALOT, FIELD, enemies, seen=NEVER)
    return stage


def outmined(probes=20, enemies=12, place=NATURAL):
    stage = false_alarms(enemies, place)
    stage.theirs(U.PROBE, THEIR_MAIN, probes)
    return stage


def late_attacks(seen=58, drones_lost=8):
    stage = Stage()
    stage.theirs(U.ZEALOT, HOME, 6, born=10, dies=181, seen=seen, origin=(400, 900))
    for drone in stage.drones[:drones_lost]:
        drone.dies = 75
    return stage


def late_tech(spire_seen=NEVER):
    stage = Stage()
    stage.theirs(U.SPIRE, THEIR_MAIN, seen=spire_seen)
    stage.theirs(U.MUTALISK, HOME, 6, born=60, seen=80)
    stage.ours(U.OVERLORD, HOME, 3, dies=90)
    return stage


def late_bases(seen=NEVER, losses=4):
    stage = Stage(seconds=240)
    stage.ours(U.HYDRALISK, FIELD, losses, dies=220)
    stage.theirs(U.NEXUS, THEIR_THIRD, born=30, seen=seen)
    stage.theirs(U.PROBE, THEIR_THIRD, 8, born=60, seen=seen)
    return stage


def not_looking(last_look=130, losses=4):
    stage = Stage(seconds=400)
    stage.ours(U.HYDRALISK, FIELD, losses, dies=350)
    stage.their_hall.seen_until = last_look
    stage.theirs(U.PROBE, THEIR_MAIN, 10, born=200, seen=NEVER)
    stage.theirs(U.GATEWAY, THEIR_MAIN, 2, born=200, seen=NEVER)
    return stage


def contained(until=250, place=(1100, 1100), army_at=HOME, base_at=NEVER):
    stage = Stage(seconds=260)
    stage.theirs(U.DRAGOON, place, 6, born=60, dies=until)
    stage.ours(U.HYDRALISK, army_at, 8)
    if base_at < NEVER:
        stage.ours(U.HATCHERY, NATURAL, born=base_at)
    return stage


# The scene, what its mistake costs and where, and the changes that each make it no mistake.
SCENES = [
    (cancelled, 75, NATURAL, [{"killed": True}, {"kind": U.EXTRACTOR}]),
    (one_by_one, 500, FIELD, [{"gap": 0}, {"origin": FIELD}, {"kills": 3}]),
    (
        idle_army,
        300,
        HOME,
        [
            {"army": U.ULTRALISK},
            {"number": 3},
            {"engaged": True},
            {"coming": True},
            {"going_round": True},
        ],
    ),
    (lost_fights, 625, FIELD, [{"fight": False}, {"kills": 4}]),
    (in_transit, 100, FIELD, [{"kind": U.DRONE}, {"place": HOME}, {"kind": U.MUTALISK}]),
    (undefended, 300, HOME, [{"guard": U.SPORE_COLONY}]),
    (
        supply_blocks,
        300,
        HOME,
        [{"used": 30}, {"used": 400, "total": 400}, {"larvae": 0}, {"start": 55}],
    ),
    (idle_larvae, 300, HOME, [{"larvae": 2}, {"minerals": 40}, {"spire_finished": 175}]),
    (unspent, 1000, HOME, [{"until": 80}, {"used": 396}]),
    (unmined_gas, 875, (400, 240), [{"a_second": 5}, {"bank": 400}, {"drones": 7}]),
    (
        false_alarms,
        400,
        NATURAL,
        [{"enemies": 12}, {"place": FIELD}, {"visitors": 1}, {"raiders": 1}, {"drones": 8}],
    ),
    (outmined, 525, NATURAL, [{"probes": 4}, {"enemies": 0}, {"place": FIELD}]),
    (
        contained,
        930,
        (1100, 1100),
        [{"until": 160}, {"place": FIELD}, {"army_at": FIELD}, {"base_at": 150}],
    ),
    (late_attacks, 400, HOME, [{"seen": 10}, {"drones_lost": 0}]),
    (late_tech, 300, HOME, [{"spire_seen": 30}]),
    (late_bases, 200, THEIR_THIRD, [{"seen": 70}, {"losses": 0}]),
    (not_looking, 200, THEIR_MAIN, [{"last_look": 300}, {"losses": 0}]),
]


def test_every_kind_has_a_scene():
    assert {scene.__name__ for scene, *_ in SCENES} == {kind.name for kind in KINDS}


@pytest.mark.parametrize(("scene", "cost", "place"), [row[:3] for row in SCENES])
def test_a_mistake_is_found_with_its_cost_and_place(scene, cost, place):
    stage = scene()
    (mistake,) = stage.mistakes()[scene.__name__]
    assert mistake.cost == pytest.approx(cost, rel=0.05)
    assert mistake.place == pytest.approx(place, abs=400)
    assert 50 * SECOND <= mistake.frame <= stage.seconds * SECOND


@pytest.mark.parametrize(
    ("scene", "change"),
    [pytest.param(row[0], c, id=f"{row[0].__name__}-{c}") for row in SCENES for c in row[3]],
)
def test_a_control_does_not_fire(scene, change):
    assert scene.__name__ not in scene(**change).mistakes()


def test_a_lost_fight_is_told_by_its_odds():
    (mistake,) = lost_fights().mistakes()["lost_fights"]
    assert "odds 4.00" in mistake.text


def test_a_quiet_game_has_no_mistake():
    assert Stage(seconds=600).mistakes() == {}


def test_a_death_is_charged_to_one_kind():
    assert "undefended" in idle_army(number=0).mistakes()
    assert "undefended" not in idle_army().mistakes()


@pytest.mark.parametrize(
    ("result", "loser"), [("win", "enemy"), ("loss", "own"), ("unfinished", "enemy")]
)
def test_nothing_counts_once_the_loser_has_collapsed(result, loser):
    stage = unspent()
    stage.result = result
    assert "unspent" in stage.mistakes()
    for actor in stage.actors:
        if actor.side == loser and actor.type not in (U.HATCHERY, U.NEXUS):
            actor.dies = 55
    assert "unspent" not in stage.mistakes()

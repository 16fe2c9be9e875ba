"""The practice engine has no collisions, so a jam is made by holding a unit where it is."""

from itertools import pairwise
from math import cos, pi

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.bwapi.ids import Action, UnitType
from bot.control import travel
from bot.control.gaps import ways_out
from bot.control.travel import QUEUE_FRAMES, SIDESTEP_TRIES
from bot.rules.geometry import bearing
from bot.world.terrain import Terrain
from tests.ring import Ring, at

WEST = at(-600)


def ring_with(*others):
    ring = Ring()
    (ling,) = ring.bot.add(UnitType.ZERGLING, at())
    for offset in others:
        ring.bot.add(UnitType.ZERGLING, at(*offset))
    ring.settle()
    ring.ling = ring.known(ling)
    return ring


def hold(ring, until, cooldown=0):
    observe = ring.world.observe

    def held():
        observe()
        if not until():
            ring.ling.pos, ring.ling.cooldown = at(), cooldown

    ring.world.observe = held
    held()


def place(order):
    return order.x, order.y


@pytest.mark.parametrize("action", [Action.MOVE, Action.ATTACK_MOVE])
def test_a_unit_frozen_after_a_blow_is_stopped_counted_and_sent_on(action):
    ring = ring_with()
    go = ring.gate.move if action == Action.MOVE else ring.gate.attack_move
    hold(ring, lambda: ring.orders(Action.STOP), cooldown=3)
    ring.play(50, lambda: go(ring.ling, WEST))
    assert [order.action for order in ring.sent] == [action, Action.STOP, action]
    assert ring.sent[-1] == ring.sent[0]
    assert ring.gate.stuck.count == 1


def test_a_unit_held_up_by_another_steps_round_it_and_goes_on_unasked():
    ring = ring_with((-17, 0))
    hold(ring, lambda: len(ring.sent) > 1)
    ring.play(1, lambda: ring.gate.attack_move(ring.ling, WEST))
    ring.play(30)
    first, aside, onwards = ring.sent
    assert aside.action == Action.MOVE
    assert abs(aside.y - at()[1]) > 16
    assert onwards == first


def test_a_sidestep_that_fails_is_tried_another_way_and_then_given_up():
    ring = ring_with()
    hold(ring, lambda: False)
    ring.play(80, lambda: ring.gate.move(ring.ling, WEST))
    first, aside, other, *_, onwards = ring.sent[: SIDESTEP_TRIES + 2]
    assert cos(bearing(at(), place(aside)) - bearing(at(), place(other))) < 0.7
    assert onwards == first


def test_a_sidestep_ends_in_the_newest_trip():
    ring = ring_with((-17, 0))
    hold(ring, lambda: len(ring.sent) > 1)
    ring.play(30, lambda: ring.gate.move(ring.ling, WEST), until=lambda: len(ring.sent) > 1)
    ring.play(1, lambda: ring.gate.move(ring.ling, at(600)))
    ring.play(20)
    assert [place(order) for order in ring.sent[2:]] == [at(600)]


def test_an_urgent_turn_about_does_not_wait_for_a_sidestep():
    ring = ring_with((-17, 0))
    hold(ring, lambda: False)
    ring.play(30, lambda: ring.gate.move(ring.ling, WEST), until=lambda: len(ring.sent) > 1)
    ring.play(1, lambda: ring.gate.move(ring.ling, at(600), urgent=True))
    assert place(ring.sent[-1]) == at(600)


def test_no_way_out_leads_off_the_map():
    ring = ring_with()
    ring.ling.pos = (8, 500)
    ring.row(ring.ling)["angle"] = pi
    ((x, _),) = ways_out(ring.world, [ring.ling], {})
    assert x >= 8


def test_another_order_ends_a_sidestep():
    ring = ring_with((-17, 0))
    hold(ring, lambda: len(ring.sent) > 1)
    ring.play(30, lambda: ring.gate.move(ring.ling, WEST), until=lambda: len(ring.sent) > 1)
    ring.play(1, lambda: ring.gate.burrow(ring.ling))
    ring.play(30)
    assert [order.action for order in ring.sent[2:]] == [Action.BURROW]


def test_a_unit_that_is_boxed_in_is_not_stopped():
    ring = ring_with(*((x, y) for x in (-17, 0, 17) for y in (-17, 0, 17) if x or y))
    hold(ring, lambda: False)
    ring.play(40, lambda: ring.gate.move(ring.ling, WEST))
    assert len(ring.sent) == 1
    assert ring.gate.stuck.was_stuck(ring.ling, 24)


def behind_a_jam(urgent=False):
    """The zergling has stepped aside, and is still held in the gap that it found."""
    ring = ring_with((-17, 0), (-70, 0), (-70, 20), (-70, -20))
    observe = ring.world.observe

    def held():
        observe()
        ring.ling.pos = at(0, 20 * (len(ring.sent) > 1))
        for other in ring.world.units.mine(UnitType.ZERGLING):
            if other is not ring.ling:
                ring.gate.stuck.note_stuck(other)

    ring.world.observe = held
    ring.play(30, lambda: ring.gate.move(ring.ling, WEST, urgent=urgent))
    return ring


def test_a_unit_with_no_gap_does_not_look_for_one_at_every_check(monkeypatch):
    looks, ring = [], ring_with()
    monkeypatch.setattr(travel, "ways_out", lambda world, *_: [looks.append(world.frame)])
    hold(ring, until=lambda: False)
    ring.play(40, lambda: ring.gate.move(ring.ling, WEST))
    assert min(b - a for a, b in pairwise(looks)) == travel.LOOK_AGAIN_FRAMES


def test_a_unit_queues_behind_a_jam_and_then_goes_on():
    ring = behind_a_jam()
    assert len(ring.sent) == 2
    ring.play(QUEUE_FRAMES, until=lambda: len(ring.sent) > 2)
    assert ring.sent[2] == ring.sent[0]


def test_a_unit_in_a_hurry_does_not_queue():
    ring = behind_a_jam(urgent=True)
    assert ring.sent[2] == ring.sent[0]


def test_nobody_queues_in_a_choke(monkeypatch):
    monkeypatch.setattr(Terrain, "room_to_stand", lambda *_: 0)
    ring = behind_a_jam()
    assert ring.sent[2] == ring.sent[0]


def test_a_unit_leaves_its_queue_when_it_can_be_shot():
    ring = behind_a_jam()
    ring.enemy.add(UnitType.PHOTON_CANNON, at(-150, 100))
    ring.play(16)
    assert ring.sent[2] == ring.sent[0]


@pytest.mark.parametrize(("where", "waits"), [(at(-170, 20), True), (at(170, 20), False)])
def test_only_an_attack_beyond_the_jam_waits_in_the_queue(where, waits):
    ring = behind_a_jam()
    ring.bot.add(UnitType.OVERLORD, where)
    (scv,) = ring.enemy.add(UnitType.SCV, where)
    ring.play(6)
    ring.play(1, lambda: ring.gate.attack(ring.ling, ring.known(scv)))
    assert (not ring.orders(Action.ATTACK_UNIT)) == waits


def test_a_unit_that_is_stopped_in_a_queue_does_not_go_on():
    ring = behind_a_jam()
    ring.play(1, lambda: ring.gate.stop(ring.ling))
    ring.play(2 * QUEUE_FRAMES)
    assert ring.sent[0] not in ring.sent[1:]


def test_a_unit_steps_aside_sooner_from_one_at_rest_than_from_one_that_it_follows():
    def frames_until_sidestep(following):
        ring = ring_with((-17, 0))
        (other,) = (u for u in ring.world.units.mine(UnitType.ZERGLING) if u is not ring.ling)
        observe, began = ring.world.observe, ring.world.frame

        def held():
            observe()
            ring.ling.pos, other.pos = at(), at(-17)

        def push():
            for unit in (ring.ling, other)[: 1 + following]:
                ring.gate.move(unit, WEST)

        ring.world.observe = held
        assert ring.play(30, push, until=lambda: ring.gate.stuck.count)
        return ring.world.frame - began

    assert frames_until_sidestep(following=False) < frames_until_sidestep(following=True)


def test_a_drone_that_is_shut_in_by_the_minerals_slips_out_towards_a_patch():
    ring = Ring()
    drone = ring.world.units.mine(UnitType.DRONE)[0]
    nook, observe = drone.pos, ring.world.observe

    def shut_in():
        observe()
        if not ring.orders(Action.RIGHT_CLICK_UNIT):
            drone.pos = nook

    ring.world.observe = shut_in
    ring.play(80, lambda: ring.gate.move(drone, WEST))
    (slip,) = ring.orders(Action.RIGHT_CLICK_UNIT)
    assert ring.world.units.get(slip.target).spec.mineral
    assert place(ring.sent[-1]) == WEST


def test_a_far_goal_that_wavers_is_not_sent_on_every_frame():
    ring = ring_with()
    ring.play(30, lambda: ring.gate.move(ring.ling, at(-600 - 300 * (ring.world.frame % 2))))
    assert len(ring.sent) == 2


def test_a_turn_about_does_not_wait():
    ring = ring_with()
    ring.play(1, lambda: ring.gate.move(ring.ling, WEST))
    ring.play(1, lambda: ring.gate.move(ring.ling, at(600)))
    assert [place(order) for order in ring.sent] == [WEST, at(600)]


@pytest.fixture(scope="module")
def crowd():
    ring = ring_with(*[(100, 20 * row) for row in range(8)])
    return ring, [u for u in ring.world.units.mine(UnitType.ZERGLING) if u is not ring.ling]


beside = st.tuples(st.integers(-50, 50), st.integers(-50, 50)).filter(
    lambda offset: max(map(abs, offset)) > 16
)


@given(offsets=st.lists(beside, min_size=8, max_size=8))
def test_a_way_out_never_ends_in_another_unit(crowd, offsets):
    ring, others = crowd
    for other, offset in zip(others, offsets, strict=True):
        other.pos = at(*offset)
    (end,) = ways_out(ring.world, [ring.ling], {})
    assume(end)
    for other in others:
        assert max(abs(a - b) for a, b in zip(end, other.pos, strict=True)) >= 16

from math import dist

from bot.bwapi.ids import Action, UnitType
from tests.ring import Ring, at


def chase(predictor, runner_kind, chasers=1, way=(900, 0), frames=200, chaser=UnitType.ZERGLING):
    ring = Ring(predictor)
    lings = [ring.bot.add(chaser, at(-500 - 40 * i))[0] for i in range(chasers)]
    for x in range(-500, 1000, 400):
        ring.bot.add(UnitType.OVERLORD, at(x))
    (runner,) = ring.enemy.add(runner_kind, at(-400))
    ring.enemy.move([runner], at(*way))
    ring.settle()
    ring.lings, ring.runner = [*map(ring.known, lings)], ring.known(runner)
    ring.play(frames, lambda: [ring.chase.catch_and_attack(u, ring.runner) for u in ring.lings])
    return ring


def test_without_a_predictor_it_only_attacks():
    ring = chase("none", UnitType.SCV, frames=40)
    assert ring.lings[0].order_target == ring.runner.id
    assert not ring.orders(Action.MOVE)


def test_a_still_target_is_simply_attacked():
    assert not chase("hybrid", UnitType.SCV, way=(-400, 0), frames=40).orders(Action.MOVE)


def test_a_runner_is_headed_off_and_the_second_chaser_aims_further():
    ring = chase("hybrid", UnitType.SCV, chasers=2, frames=20)
    first, second = (ring.chase.aims[ling.id] for ling in ring.lings)
    assert ring.runner.pos[0] < first[0] < second[0]


def test_a_slower_runner_is_hurt_and_not_given_up():
    ring = chase("hybrid", UnitType.MEDIC)
    assert ring.runner.hp < ring.runner.spec.hp
    assert not ring.chase.has_given_up(ring.lings[0], ring.runner)


def test_a_faster_runner_is_given_up():
    ring = chase("hybrid", UnitType.VULTURE, frames=150)
    assert ring.chase.has_given_up(ring.lings[0], ring.runner)


def test_a_ground_unit_is_not_predicted_through_a_wall():
    ring = chase("hybrid", UnitType.SCV, frames=0)
    terrain, runner = ring.world.terrain, ring.runner
    wall = terrain.last_clear_point(at(), (2048, -100))
    runner.pos, runner.velocity = (wall[0], wall[1] + 40), (0, -5)
    ring.row(runner)["targetPositionX"], ring.row(runner)["targetPositionY"] = wall[0], 0
    ring.lings[0].pos = (wall[0], wall[1] + 300)
    ring.chase.catch_and_attack(ring.lings[0], runner)
    aim = ring.chase.aims[ring.lings[0].id]
    assert terrain.is_walkable(aim)
    assert dist(aim, runner.pos) < 60


def test_a_chaser_steers_by_short_hops():
    ring = chase("hybrid", UnitType.SCV, frames=0)
    ling, lengths = ring.lings[0], []

    def step():
        ring.chase.catch_and_attack(ling, ring.runner)
        lengths.append(dist(ling.pos, ring.gate.destination(ling)))

    ring.play(30, step)
    assert 40 < min(lengths) <= max(lengths) < 80


def test_two_chasers_aim_to_either_side_of_the_runner():
    ring = chase("hybrid", UnitType.SCV, chasers=2, frames=20)
    left, right = sorted(ring.chase.aims[ling.id][1] for ling in ring.lings)
    assert left + 10 < ring.runner.pos[1] < right - 10


def test_a_runner_is_expected_to_turn_towards_its_destination():
    ring = chase("hybrid", UnitType.SCV, frames=0)
    ring.row(ring.runner)["targetPositionY"] += 900
    ring.chase.catch_and_attack(ring.lings[0], ring.runner)
    assert ring.chase.aims[ring.lings[0].id][1] > ring.runner.pos[1] + 30

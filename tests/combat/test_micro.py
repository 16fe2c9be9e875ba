"""The practice engine has no spells, so those are judged by the orders that are sent."""

from collections import Counter
from dataclasses import replace
from math import dist
from types import SimpleNamespace

import pytest

from bot.bwapi.ids import Action, BulletType, Order, Race, Tech, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.combat.micro import Scene
from bot.combat.micro.common import advance, worthwhile_target
from bot.combat.squad import Skirmish, Squad, Stance
from bot.combat.targeting import FRONT_RANKS, Targets
from bot.rules.recipes import TECH_RECIPES, UPGRADE_RECIPES
from tests.ring import Ring, at, line


@pytest.fixture
def ring():
    ring = Ring()
    ring.bot.add(U.OVERLORD, at(0, -200))
    return ring


def cast(ring, caster, energy, *techs):
    for tech in techs:
        ring.bot.grant(TECH_RECIPES[tech])
    ring.settle()
    ring.deaf = True
    ring.fight(4, before=lambda: ring.row(caster).__setitem__("energy", energy))
    return ring.orders(Action.USE_TECH_UNIT, Action.USE_TECH_POSITION)


def test_zerglings_fan_out_on_the_way_in(ring):
    lings = line(ring.bot, U.ZERGLING, -250, 8, 16)
    line(ring.enemy, U.MEDIC, 0, 3)
    ring.settle()
    ring.fight(4)
    across = [ring.last_point(ling)[1] for ling in lings]
    assert max(across) - min(across) > 1.5 * 7 * 16


@pytest.mark.parametrize("kind", [U.ZERGLING, U.HYDRALISK, U.MUTALISK])
@pytest.mark.parametrize(("rest_at", "waits"), [(-620, True), (-240, False)])
def test_one_that_would_strike_first_waits_for_the_rest(ring, kind, rest_at, waits):
    line(ring.bot, U.HYDRALISK, rest_at, 8)
    (leader,) = ring.bot.add(kind, at(-230, 130))
    ring.bot.add(U.OVERLORD, at())
    line(ring.enemy, U.MARINE, 0, 8)
    ring.settle()
    ring.fight(6)
    assert (ring.field.doing[leader.id] == "form_up") == waits


def test_zerglings_do_not_fan_out_against_what_is_as_fast(ring):
    line(ring.bot, U.ZERGLING, -250, 8, 16)
    line(ring.enemy, U.ZERGLING, 0, 3)
    ring.settle()
    ring.fight(4)
    assert set(ring.field.doing.values()) == {"close_in"}


@pytest.mark.parametrize(("hydralisks", "waits"), [(12, True), (2, False)])
def test_an_escort_of_mutalisks_does_not_fight_ahead_of_the_army(ring, hydralisks, waits):
    line(ring.bot, U.HYDRALISK, -620, hydralisks)
    flock = line(ring.bot, U.MUTALISK, -100, 4)
    line(ring.enemy, U.MARINE, 0, 12)
    ring.play(2)
    ring.fight(2)
    assert {ring.field.doing[unit.id] == "form_up" for unit in flock} == {waits}


def test_the_rear_of_a_large_battle_decides_less_often(ring):
    front = line(ring.bot, U.HYDRALISK, -300, FRONT_RANKS, 8)
    rear = line(ring.bot, U.HYDRALISK, -500, 16)
    ring.bot.add(U.OVERLORD, at())
    line(ring.enemy, U.MARINE, 0, 3)
    ring.settle()
    ring.fight(4)
    assert all(unit.id in ring.field.doing for unit in front)
    assert 0 < sum(unit.id in ring.field.doing for unit in rear) < len(rear) / 2


def test_a_zergling_that_gets_no_nearer_attacks_the_building_in_its_way(ring):
    (depot,) = ring.enemy.add(U.SUPPLY_DEPOT, at())
    (ling,) = ring.bot.add(U.ZERGLING, (depot.position[0] - 80, depot.position[1]))
    ling.give(Order.HOLD_POSITION)
    ring.enemy.add(U.MEDIC, (depot.position[0] + 70, depot.position[1]))
    ring.settle()
    ring.deaf = True  # so it stands where it is, as at a wall
    ring.fight(20)
    assert depot.id not in {order.target for order in ring.sent}
    ring.fight(40)
    assert ring.sent[-1].target == depot.id


def test_hydralisks_step_back_from_a_zealot_but_not_from_a_dragoon():
    def steps_back(kind):
        ring = Ring()
        (hydra,) = ring.bot.add(U.HYDRALISK, at())
        ring.enemy.attack(ring.enemy.add(kind, at(140)), at(-50))
        hydra.hp = 1000
        ring.bot.grant(UPGRADE_RECIPES[Upgrade.MUSCULAR_AUGMENTS, 1])
        ring.settle()
        ring.fight(30)
        return any(order.x < at(-32)[0] for order in ring.orders(Action.MOVE))

    assert steps_back(U.ZEALOT)
    assert not steps_back(U.DRAGOON)


def test_hydralisks_do_not_all_fire_at_one_dying_enemy(ring):
    line(ring.bot, U.HYDRALISK, -100, 4)
    dying, _ = line(ring.enemy, U.MEDIC, 0, 2)
    ring.settle()
    ring.known(dying).hp = 4
    hydras = ring.world.units.mine(U.HYDRALISK)
    targets = Targets(hydras, ring.world.units.visible_enemies, ring.chase)
    assert [targets.target(hydra).id for hydra in hydras].count(dying.id) == 1


def test_mutalisks_swing_away_between_strikes_and_the_hurt_one_stays_out(ring):
    hurt, *fit = line(ring.bot, U.MUTALISK, -260, 5, 4)
    hurt.hp = 20
    (marine,) = ring.enemy.add(U.MARINE, at())
    marine.hp = 1000
    ring.settle()
    ring.fight(150)
    assert marine.hp < 1000 - 4 * 9
    strikers = {order.unit for order in ring.orders(Action.ATTACK_UNIT)}
    assert strikers == {muta.id for muta in fit}
    assert any(dist((o.x, o.y), at()) > 300 for o in ring.orders(Action.MOVE) if o.unit in strikers)
    assert hurt.alive


def test_lurkers_burrow_in_range_and_fire(ring):
    (lurker,) = ring.bot.add(U.LURKER, at(-350))
    medics = line(ring.enemy, U.MEDIC, 0, 2)
    ring.settle()
    assert ring.fight(200, until=lambda: any(medic.hp < 60 for medic in medics))
    assert ring.known(lurker).burrowed
    assert dist(lurker.position, at()) > 150


def test_scourge_go_two_to_a_wraith_and_none_to_an_overlord_or_a_scourge(ring):
    line(ring.bot, U.SCOURGE, -100, 7, 4)
    wraiths = line(ring.enemy, U.WRAITH, 0, 2)
    ring.enemy.add(U.OVERLORD, at(-60))
    ring.enemy.add(U.SCOURGE, at(-50))
    ring.deaf = True
    ring.play(1)
    ring.fight(4)
    dives = {order.unit: order.target for order in ring.orders(Action.ATTACK_UNIT)}
    assert Counter(dives.values()) == {wraith.id: 2 for wraith in wraiths}


def test_a_diving_scourge_repeats_its_order_on_every_frame(ring):
    ring.bot.add(U.SCOURGE, at(-120))
    ring.enemy.add(U.DROPSHIP, at())
    ring.deaf = True
    ring.settle()
    ring.fight(8)
    assert len(ring.orders(Action.ATTACK_UNIT)) >= 7


@pytest.mark.parametrize(("speed", "stands"), [(10, True), (4, False)])
def test_a_unit_that_is_caught_by_what_it_cannot_outrun_fights_back(ring, speed, stands):
    ring.bot.add(U.ZERGLING, at(-30))
    (enemy,) = ring.enemy.add(U.VULTURE, at())
    ring.settle()

    def aim():
        ring.known(enemy).profile = replace(ring.known(enemy).profile, speed=speed)

    ring.fight(6, goal=at(-600), fight=False, before=aim)
    assert bool(ring.orders(Action.MOVE)) != stands


@pytest.mark.parametrize(("short", "stops"), [(70, True), (400, False)])
def test_a_unit_that_is_held_up_inside_its_crowd_stays_there(ring, short, stops):
    (ling,) = ring.bot.add(U.ZERGLING, at(-short))
    ring.bot.add(U.ZERGLING, at(40), 20)
    ring.settle()
    ring.play(3, lambda: ring.gate.move(ring.known(ling), at(300)))
    observe = ring.world.observe

    def held():
        observe()
        ring.known(ling).pos = at(-short)

    ring.world.observe = held
    units = list(ring.world.units.mine(U.ZERGLING))
    scene = Scene(ring.field, Squad("army", Stance.HOLD, at(), units), Skirmish(units, at()))
    ring.play(12, lambda: advance(ring.known(ling), scene))
    assert bool(ring.orders(Action.STOP)) == stops


def test_a_guardian_backs_away_between_shots(ring):
    (guardian,) = ring.bot.add(U.GUARDIAN, at(-200))
    ring.enemy.add(U.MARINE, at())[0].hp = 1000
    ring.settle()
    ring.fight(20)
    assert ring.last_point(guardian)[0] < at(-200)[0]


def test_two_defilers_cast_one_swarm_on_the_guns(ring):
    line(ring.bot, U.ZERGLING, -230, 6)
    first, second = line(ring.bot, U.DEFILER, -300, 2, 40)
    line(ring.enemy, U.MARINE, 0, 5)
    ring.settle()
    ring.deaf = True
    ring.fight(4, before=lambda: [ring.row(u).__setitem__("energy", 120) for u in (first, second)])
    (order,) = ring.orders(Action.USE_TECH_POSITION)
    assert order.extra == Tech.DARK_SWARM
    assert dist((order.x, order.y), at()) < 64


@pytest.mark.parametrize(
    ("caster", "energy", "known", "enemy", "count", "spell"),
    [
        (U.DEFILER, 200, [Tech.PLAGUE], U.MARINE, 10, Tech.PLAGUE),
        (U.DEFILER, 200, [], U.MARINE, 10, None),
        (U.DEFILER, 200, [Tech.PLAGUE], U.MARINE, 2, None),
        (U.QUEEN, 150, [Tech.SPAWN_BROODLINGS], U.SIEGE_TANK, 1, Tech.SPAWN_BROODLINGS),
        (U.QUEEN, 100, [Tech.ENSNARE], U.MARINE, 12, Tech.ENSNARE),
        (U.QUEEN, 150, [Tech.SPAWN_BROODLINGS], U.SCIENCE_VESSEL, 1, Tech.PARASITE),
    ],
)
def test_a_caster_picks_the_spell_that_pays(ring, caster, energy, known, enemy, count, spell):
    (unit,) = ring.bot.add(caster, at(-300))
    line(ring.enemy, enemy, 0, count, 8)
    assert [order.extra for order in cast(ring, unit, energy, *known)] == ([spell] if spell else [])


def test_a_spent_defiler_eats_a_zergling(ring):
    (defiler,) = ring.bot.add(U.DEFILER, at(-300))
    (ling,) = ring.bot.add(U.ZERGLING, at(-280))
    ring.enemy.add(U.MEDIC, at())
    assert [(o.extra, o.target) for o in cast(ring, defiler, 20, Tech.CONSUME)] == [
        (Tech.CONSUME, ling.id)
    ]


def test_between_fights_a_defiler_walks_to_its_meal(ring):
    (defiler,) = ring.bot.add(U.DEFILER, at(-250))
    (ling,) = ring.bot.add(U.ZERGLING, at())
    ring.bot.grant(TECH_RECIPES[Tech.CONSUME])
    ring.settle()
    ring.deaf = True
    ring.fight(16, before=lambda: ring.row(defiler).__setitem__("energy", 20))
    assert [order.target for order in ring.orders(Action.USE_TECH_UNIT)] == [ling.id]


def eating(ring, defiler, ling, energy):
    def each():
        ring.row(defiler)["energy"] = energy
        known = ring.known(defiler)
        known.order, known.order_target = Order.CAST_CONSUME, ling.id

    ring.bot.grant(TECH_RECIPES[Tech.CONSUME])
    ring.settle()
    ring.deaf = True
    ring.fight(16, before=each)


def test_a_zergling_goes_to_the_defiler_that_is_after_it(ring):
    (defiler,) = ring.bot.add(U.DEFILER, at(-400))
    (ling,) = ring.bot.add(U.ZERGLING, at(-200))
    eating(ring, defiler, ling, energy=20)
    assert dist(ring.last_point(ling), defiler.position) < 16
    assert not ring.orders(Action.USE_TECH_UNIT)


def test_a_swarm_does_not_wait_for_a_meal_to_be_caught(ring):
    (defiler,) = ring.bot.add(U.DEFILER, at(-250))
    ling, *_ = ring.bot.add(U.ZERGLING, at(-150), 8)
    ring.enemy.add(U.MARINE, at(), 8)
    eating(ring, defiler, ling, energy=110)
    assert ring.orders(Action.USE_TECH_POSITION)[0].extra == Tech.DARK_SWARM


def test_a_unit_steps_out_of_a_storm(ring):
    (hydra,) = ring.bot.add(U.HYDRALISK, at(20))
    ring.settle()
    ring.world.enemy_race = Race.PROTOSS

    def storm():
        bullet = ring.world.game.bullets[0]
        bullet["exists"], bullet["type"] = True, BulletType.PSIONIC_STORM
        bullet["positionX"], bullet["positionY"] = at()

    ring.fight(40, before=storm)
    assert dist(hydra.position, at()) > 64


@pytest.mark.parametrize(("order", "follows"), [(Order.MOVE, False), (Order.ATTACK_UNIT, True)])
def test_a_holder_is_not_led_away_from_its_post(ring, order, follows):
    (ling,) = ring.bot.add(U.ZERGLING, at())
    (bait,) = ring.enemy.add(U.ZERGLING, at(100))
    ring.settle()
    unit, enemy = ring.known(ling), ring.known(bait)
    enemy.order = order
    squad, skirmish = Squad("rally", Stance.HOLD, at(-600), []), Skirmish([unit], at(-600))
    scene = SimpleNamespace(target=lambda _: enemy, squad=squad, skirmish=skirmish)
    assert (worthwhile_target(unit, scene) is enemy) == follows

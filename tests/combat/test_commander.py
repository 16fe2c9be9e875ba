from math import dist

import pytest

from bot.bwapi.ids import Order, UnitType
from bot.combat.rally_points import RALLY_ROOM
from bot.rules.geometry import centroid, towards
from bot.world.terrain import Terrain
from bot.world.unit import worth
from tests.combat.field import Field
from tests.rehearsal import Rehearsal, run_plainly


def squad_named(game, prefix):
    return next((s for s in game.brain.commander.squads if s.name.startswith(prefix)), None)


def main_army(game):
    return squad_named(game, ("attack", "rally"))


def test_a_raid_draws_enough_defenders_and_no_more():
    game = Rehearsal(combat={"attack": False}).establish()
    game.bot.add(UnitType.ZERGLING, game.bot.natural, 40)
    game.enemy.add(UnitType.MARINE, game.at_home(), 2)
    assert game.play(60, lambda: squad_named(game, "hold"))
    assert 4 <= len(squad_named(game, "hold").units) <= 16
    assert game.play(600, lambda: not game.enemy.units(UnitType.MARINE))


def test_an_army_between_two_bases_is_met_by_one_defence():
    game = Rehearsal(combat={"attack": False}).establish()
    game.bot.add(UnitType.HYDRALISK, game.bot.main, 30)
    middle = centroid([game.bot.main, game.bot.natural])
    game.bot.add(UnitType.OVERLORD, middle)
    for base in (game.bot.main, game.bot.natural):
        game.enemy.add(UnitType.MARINE, towards(middle, base, 100), 2)
    assert game.play(60, lambda: squad_named(game, "hold"))
    assert sum(s.name.startswith("hold") for s in game.brain.commander.squads) == 1


def test_a_few_zerglings_keep_away_from_an_army():
    game = Rehearsal().establish()
    lings = game.bot.add(UnitType.ZERGLING, game.outside(900), 3)
    game.bot.add(UnitType.OVERLORD, game.outside(1250))
    game.enemy.add(UnitType.ZEALOT, game.outside(1250), 8)
    game.play(400)
    assert all(ling.alive and ling.hp == ling.spec.hp for ling in lings)


def test_a_stronger_army_fights():
    game = Rehearsal().establish()
    game.bot.add(UnitType.HYDRALISK, game.outside(900), 12)
    game.enemy.add(UnitType.ZEALOT, game.outside(1020), 2)
    assert game.play(500, lambda: not game.enemy.units(UnitType.ZEALOT))


def test_an_army_told_not_to_attack_stays_at_home():
    game = Rehearsal(combat={"attack": False}).establish()
    hydras = game.bot.add(UnitType.HYDRALISK, game.bot.natural, 12)
    game.play(600)
    assert max(dist(hydra.position, game.bot.natural) for hydra in hydras) < 500


def test_the_rally_point_draws_back_from_a_choke(monkeypatch):
    game = Rehearsal(combat={"attack": False}).establish()
    game.bot.add(UnitType.ZERGLING, game.bot.natural, 60)
    game.play(50)
    choke = main_army(game).goal
    monkeypatch.setattr(Terrain, "room_to_stand", lambda _, point: dist(point, choke))
    game.play(50)
    rally = main_army(game).goal
    assert dist(rally, choke) >= RALLY_ROOM
    assert dist(rally, game.bot.natural) < dist(choke, game.bot.natural)


def test_a_hidden_last_building_is_hunted_down():
    game = Rehearsal().establish()
    game.bot.add(UnitType.ZERGLING, game.enemy.main, 24)
    far = max(
        game.world.terrain.bases,
        key=lambda b: min(dist(b.center, game.bot.main), dist(b.center, game.enemy.main)),
    )
    game.enemy.add(UnitType.SUPPLY_DEPOT, far.center)
    game.play(5000)
    assert game.engine.won


def test_drones_beat_off_a_worker_rush():
    game = Rehearsal()
    game.bot.add(UnitType.DRONE, count=5)
    game.play(200)
    game.enemy.attack(
        game.enemy.add(UnitType.PROBE, game.at_home(250), 4),
        game.world.territory.start.mineral_line,
    )
    assert game.play(700, lambda: not game.enemy.units(UnitType.PROBE))
    assert len(game.bot.units(UnitType.DRONE)) >= 6
    game.play(100)
    before = game.world.game.me.gathered_minerals
    game.play(300)
    assert game.world.game.me.gathered_minerals >= before + 6 * 8


def test_drones_flee_from_an_army_to_another_base():
    game = Rehearsal().establish(drones=16)
    game.play(700)
    line = game.world.territory.natural.mineral_line
    assert any(dist(drone.position, line) < 200 for drone in game.bot.units(UnitType.DRONE))
    game.enemy.add(UnitType.GOLIATH, game.outside(100), 2)
    game.play(300)
    assert len(game.bot.units(UnitType.DRONE)) >= 13


def test_an_overlord_backs_away_from_a_turret():
    game = Rehearsal()
    [turret] = game.enemy.add(UnitType.MISSILE_TURRET, game.outside(900))
    [overlord] = game.bot.add(UnitType.OVERLORD, (turret.position[0] + 280, turret.position[1]))
    game.play(900)
    assert overlord.alive
    assert dist(overlord.position, turret.position) > 300


def test_an_overlord_comes_to_reveal_a_cloaked_raider():
    game = Rehearsal(combat={"attack": False}).establish()
    game.bot.add(UnitType.HYDRALISK, game.bot.natural, 12)
    game.enemy.add(UnitType.DARK_TEMPLAR, game.outside(100))
    assert game.play(1500, lambda: not game.enemy.units(UnitType.DARK_TEMPLAR))


def test_the_overlay_draws_only_when_asked():
    def shapes(overlay):
        game = Rehearsal(opening="12 hatch", game={"overlay": overlay})
        game.bot.add(UnitType.ZERGLING, count=2)
        game.play(60)
        game.brain.play_frame(run_plainly)
        return int(game.engine.block["shapeCount"])

    assert shapes(False) == 0 < shapes(True)


def test_an_army_is_not_held_up_by_one_enemy_that_it_cannot_see():
    game = Rehearsal().establish()
    game.bot.add(UnitType.HYDRALISK, game.outside(900), 30)
    game.enemy.add(UnitType.DARK_TEMPLAR, game.outside(1000))
    assert game.play(100, lambda: (army := main_army(game)) and army.verdicts)
    assert all(verdict.fight for verdict in main_army(game).verdicts)


@pytest.mark.parametrize(
    ("kind", "sets_out"), [(UnitType.MUTALISK, True), (UnitType.ULTRALISK, False)]
)
def test_only_a_fast_army_sets_out_against_a_larger_guess(kind, sets_out):
    game = Rehearsal()
    game.bot.add(kind, count=4)
    game.play(2)
    army = game.world.units.mine(kind)
    game.world.enemy.unseen_at = lambda frame: {UnitType.MARINE: 3 * worth(army)}
    objectives = game.brain.commander.objectives
    objectives.decide(army)
    assert objectives.attacking == sets_out


def test_drones_go_on_mining_under_a_spore_with_mutalisks_about():
    game = Rehearsal("zerg", combat={"attack": False}).establish()
    start = game.world.territory.start
    game.bot.add(UnitType.SPORE_COLONY, towards(start.center, start.mineral_line, -96))
    game.play(400)
    flock = game.enemy.add(UnitType.MUTALISK, towards(start.center, start.mineral_line, -370), 4)
    before = game.world.game.me.gathered_minerals
    game.play(700, lambda: any(muta.give(Order.HOLD_POSITION) for muta in flock))
    assert game.world.game.me.gathered_minerals > before + 200


def test_a_far_larger_army_counts_its_losses_for_less():
    def price(hydralisks, drones=0):
        game = Rehearsal()
        game.bot.add(UnitType.DRONE, count=drones)
        game.bot.add(UnitType.HYDRALISK, count=hydralisks)
        game.bot.add(UnitType.OVERLORD, game.enemy.natural)
        game.enemy.add(UnitType.PHOTON_CANNON, game.enemy.natural, 4)
        game.play(60)
        return game.brain.commander.objectives.price

    assert price(12) == 1 > price(30) > price(30, drones=8)


def test_a_waiting_crowd_comes_to_rest():
    game = Rehearsal(combat={"attack": False}).establish()
    lings = game.bot.add(UnitType.ZERGLING, game.at_home(200), 40)
    game.play(500)
    known = [game.world.units.get(ling.id) for ling in lings]
    army = [unit for unit in known if unit in main_army(game).units]
    assert not any(unit.moving for unit in army)
    assert max(dist(a.pos, b.pos) for a in army for b in army) > 200


@pytest.mark.parametrize(
    ("raider", "all_come"), [(UnitType.WRAITH, True), (UnitType.DROPSHIP, False)]
)
def test_the_whole_flock_defends_only_against_a_flyer_that_shoots_back(raider, all_come):
    game = Rehearsal(combat={"attack": False}).establish()
    game.bot.add(UnitType.MUTALISK, game.outside(600), 12)
    game.enemy.add(raider, game.at_home())
    assert game.play(60, lambda: squad_named(game, "hold"))
    assert (len(squad_named(game, "hold").units) == 12) == all_come


@pytest.mark.parametrize("micro", [True, False])
def test_with_the_micro_off_soldiers_only_attack_move(micro):
    game = Rehearsal(combat={"micro": micro})
    game.bot.add(UnitType.HYDRALISK, game.at_home(), 8)
    zealots = game.show(UnitType.ZEALOT, game.at_home(260), 2)
    used = set()
    game.play(200, until=lambda: used.update(game.brain.commander.behaviours.values()))
    assert (used <= {"attack_move", "retreat"}) != micro
    assert all(zealot.hp + zealot.shields < 160 for zealot in zealots)


def test_the_side_with_far_fewer_workers_counts_its_losses_for_less():
    def price(drones):
        game = Field()
        game.bot.add(UnitType.DRONE, count=drones)
        game.show(UnitType.PROBE, game.enemy.main, 30)
        game.play(50)
        return game.think().commander.objectives.price

    assert price(4) < price(26)

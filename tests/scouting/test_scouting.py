from math import dist

import pytest

from bot.bwapi.ids import UnitType, Upgrade
from bot.combat.squad import Stance
from bot.rules.clock import MINUTE
from bot.rules.recipes import recipe_for
from tests.rehearsal import Rehearsal

PEACE = {"combat": {"attack": False}}


def has_seen(game, base):
    return game.world.territory.last_seen[base] > 0


def watchers(game):
    return [squad for squad in game.brain.commander.squads if squad.stance is Stance.WATCH]


def without_overlords_abroad(game):
    """So that only what walks can have seen anything."""
    game.brain._overlords.update = lambda: None
    return game


def test_a_drone_looks_round_the_enemys_main_and_comes_home():
    game = without_overlords_abroad(Rehearsal(**PEACE)).knowing_the_enemys_start()
    game.bot.add(UnitType.DRONE, count=8)
    game.skip_to(3 * MINUTE)
    assert game.play(2500, lambda: game.logged("scout.ended", reason="it has seen enough"))
    assert has_seen(game, game.world.territory.enemy_start)


def test_no_drone_scouts_a_zerg_unasked():
    game = Rehearsal("zerg").establish()
    game.play(60)
    assert not game.logged("scout.sent")


@pytest.mark.parametrize("zerglings", [0, 1])
def test_a_drone_goes_again_to_see_the_natural_if_no_zergling_can(zerglings):
    game = without_overlords_abroad(Rehearsal(**PEACE)).knowing_the_enemys_start()
    game.bot.add(UnitType.DRONE, count=8)
    assert game.play(60, lambda: game.logged("scout.sent"))
    game.bot.remove(game.bot.units(UnitType.DRONE))
    game.bot.add(UnitType.DRONE, count=20)
    game.bot.add(UnitType.ZERGLING, count=zerglings)
    assert game.play(60, lambda: game.logged("scout.ended"))
    game.skip_to(4 * MINUTE - 2).play(50)
    assert bool(game.logged("scout.sent", reason="to see whether it has expanded")) != zerglings


def test_zerglings_watch_the_enemys_gate_and_its_natural():
    game = (
        without_overlords_abroad(Rehearsal(**PEACE)).knowing_the_enemys_start().skip_to(4 * MINUTE)
    )
    game.bot.add(UnitType.ZERGLING, count=16)
    natural = game.world.terrain.natural(game.world.territory.enemy_start)
    assert game.play(1200, lambda: has_seen(game, natural))
    assert len(watchers(game)) == 2


def test_no_second_watcher_is_sent_where_one_has_just_died():
    game = Rehearsal(**PEACE)
    zerglings = game.bot.add(UnitType.ZERGLING, count=4)
    assert game.play(100, lambda: watchers(game))
    [post] = watchers(game)
    game.bot.remove([unit for unit in zerglings if unit.id == post.units[0].id])
    game.play(100)
    assert post.goal not in [squad.goal for squad in watchers(game)]


@pytest.mark.parametrize("speed", [False, True])
def test_a_fast_overlord_goes_to_see_the_enemys_tech(speed):
    game = Rehearsal(**PEACE).knowing_the_enemys_start().establish(drones=6).skip_to(6 * MINUTE)
    if speed:
        game.bot.grant(recipe_for(Upgrade.PNEUMATIZED_CARAPACE))
    game.play(500)
    furthest = max(dist(o.position, game.bot.main) for o in game.bot.units(UnitType.OVERLORD))
    assert (furthest > 1300) == speed


def flock_goal(game):
    return next((s.goal for s in game.brain.commander.squads if s.name == "raid"), None)


def test_a_flock_raids_the_mineral_line():
    game = Rehearsal().knowing_the_enemys_start()
    game.bot.add(UnitType.MUTALISK, count=6)
    assert game.play(60, lambda: flock_goal(game))
    assert flock_goal(game) == game.world.territory.enemy_start.mineral_line


def test_a_flock_that_has_no_mineral_line_to_raid_hunts_strays():
    game = Rehearsal(tuning={"attack_edge": 1.01}).knowing_the_enemys_start()
    game.show(UnitType.MISSILE_TURRET, game.world.territory.enemy_start.mineral_line, 5)
    [stray] = game.show(UnitType.VULTURE, game.outside(1500))
    game.bot.add(UnitType.MUTALISK, count=5)
    assert game.play(40, lambda: flock_goal(game))
    assert dist(flock_goal(game), stray.position) < 200


def test_the_first_zerglings_stay_at_home_in_a_rush():
    game = Rehearsal(habits={"early pool": 1}, **PEACE)
    game.bot.add(UnitType.ZERGLING, count=4)
    assert not game.play(100, lambda: watchers(game))


def test_the_first_overlord_sets_out_for_a_start_that_may_be_the_enemys():
    game = Rehearsal(**PEACE)
    game.play(30)
    [overlord] = game.world.units.mine(UnitType.OVERLORD)
    starts = [start.center for start in game.world.territory.possible_enemy_starts]
    assert game.brain.gate.destination(overlord) in starts

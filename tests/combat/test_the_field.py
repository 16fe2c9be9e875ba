"""Against an army that has left its bases."""

from math import dist

import pytest

from bot.bwapi.ids import Race
from bot.bwapi.ids import UnitType as U
from bot.control.directives import Posture
from bot.rules.geometry import TILE, step_on, towards
from tests.combat.field import Field


def on_the_way(game, base, pixels):
    return game.world.terrain.waypoint(base, game.enemy.main, pixels)


@pytest.mark.parametrize(
    ("kind", "count", "hunted"),
    [(U.ZEALOT, 6, True), (U.VULTURE, 8, False), (U.ZEALOT, 1, False), (U.DRAGOON, 30, False)],
)
def test_an_attack_goes_for_an_army_in_our_half_that_it_can_catch_and_beat(kind, count, hunted):
    game = Field(attack=True)
    game.bot.add(U.HYDRALISK, game.bot.natural, 30)
    game.directives.posture = Posture.ATTACK
    place = game.outside(40 * TILE)
    game.show(kind, place, count)
    assert (dist(game.think(3).squad("attack").goal, place) < 6 * TILE) == hunted


def test_an_army_at_its_own_door_does_not_distract_an_attack():
    game = Field(attack=True)
    game.bot.add(U.HYDRALISK, game.bot.natural, 30)
    before = game.think(3).squad("attack").goal
    game.show(U.ZEALOT, game.world.terrain.waypoint(game.enemy.natural, game.bot.main, 300), 5)
    assert game.think(2).squad("attack").goal == before


@pytest.mark.parametrize(("race", "goes"), [(Race.PROTOSS, True), (Race.ZERG, False)])
def test_fast_units_go_and_look_only_if_they_could_get_away(race, goes):
    game = Field(attack=True)
    game.world.enemy_race = race
    game.world.enemy.unseen_at = lambda frame: {U.ZERGLING: 900}
    game.bot.add(U.MUTALISK, game.bot.natural, 2)
    assert game.think(2).commander.objectives.attacking == goes


def test_a_raid_on_an_outpost_draws_fewer_while_the_enemys_army_is_elsewhere():
    def defenders(zealots_elsewhere):
        game = Field()
        third = game.third().center
        game.bot.add(U.HYDRALISK, game.bot.natural, 24)
        game.enemy.add(U.DRAGOON, on_the_way(game, third, 130), 4)
        game.show(U.ZEALOT, game.outside(25 * TILE), zealots_elsewhere)
        return game.think(2).size("hold")

    assert 0 < defenders(16) < defenders(0)


@pytest.mark.parametrize(("tiles", "stays"), [(13, True), (5, False)])
def test_defenders_stay_by_their_sunken_until_the_enemy_is_at_the_drones(tiles, stays):
    game = Field()
    game.bot.add(U.SUNKEN_COLONY, towards(game.bot.main, game.bot.natural, -100))
    game.bot.add(U.ZERGLING, game.bot.main, 8)
    spots = (step_on(game.bot.main, turn / 4, tiles * TILE) for turn in range(25))
    inside = [s for s in spots if game.world.terrain.in_area(game.world.territory.main, s)]
    place = max(inside, key=lambda spot: dist(spot, game.bot.natural))
    game.show(U.ZERGLING, place, 10)
    squad = game.think(2).squad("hold")
    assert (squad.goal == squad.post) == stays


@pytest.mark.parametrize(("unseen", "raids"), [(0, True), (1400, False)])
def test_a_flock_stays_at_home_while_as_large_a_one_is_unaccounted_for(unseen, raids):
    game = Field(attack=True)
    game.world.enemy.unseen_at = lambda frame: {U.MUTALISK: unseen}
    game.bot.add(U.MUTALISK, game.bot.main, 7)
    assert bool(game.think(2).size("raid")) == raids


@pytest.mark.parametrize(("dragoons", "denied"), [(0, True), (11, False)])
def test_no_party_leaves_for_an_expansion_while_an_army_would_beat_the_rest(dragoons, denied):
    game = Field(attack=True)
    game.directives.posture = Posture.HARASS
    base = game.outlying_base(game.enemy.natural)
    game.show(U.NEXUS, base.center)
    game.bot.add(U.ZERGLING, game.bot.natural, 48)
    game.show(U.DRAGOON, game.outside(40 * TILE), dragoons)
    game.world.threat.on_the_way = lambda *places, first: 0  # the party could slip past
    assert bool(game.think(3).size("deny")) == denied


@pytest.mark.parametrize(("unseen", "attacks"), [(0, True), (2400, False)])
def test_unseen_soldiers_are_not_taken_for_more_corsairs(unseen, attacks):
    game = Field(attack=True)
    game.world.enemy.unseen_at = lambda frame: {U.DRAGOON: unseen}
    game.bot.add(U.HYDRALISK, game.bot.natural, 20)
    game.show(U.DRAGOON, game.enemy.natural, 2)
    game.show(U.CORSAIR, game.enemy.natural, 8)
    assert game.think(2).commander.objectives.attacking == attacks


def test_a_defence_that_needs_everything_takes_the_defiler():
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.show(U.NEXUS, game.enemy.main)
    game.bot.add(U.ZERGLING, game.bot.natural, 12)
    game.bot.add(U.DEFILER, game.bot.natural)
    game.think(2).show(U.DRAGOON, game.outside(6 * TILE), 6)
    assert U.DEFILER in [unit.type for unit in game.think(2).squad("hold").units]

from math import dist

import pytest

from bot.bwapi.ids import Tech, Upgrade
from bot.bwapi.ids import UnitType as U
from bot.combat.rally_points import SIEGE_MARGIN
from bot.control.directives import Posture
from bot.rules.geometry import TILE, towards
from bot.rules.recipes import recipe_for
from tests.combat.field import Field
from tests.production.workshop import map_with_islands


def test_a_mission_lasts_keeps_its_units_and_ends():
    game = Field()
    game.bot.add(U.HYDRALISK, game.bot.natural, 20)
    marines = game.enemy.add(U.MARINE, game.at_home(), 2)
    squad = game.think(2).squad("hold")
    units = list(squad.units)
    assert game.think(2).squad("hold") is squad
    assert squad.units == units
    game.enemy.remove(marines)
    assert not game.think(2).squad("hold")
    assert len(game.logged("mission.began", mission=squad.name)) == 1
    assert game.logged("mission.ended", mission=squad.name, reason="it is clear")


def test_a_defence_is_sized_by_the_estimate_and_not_by_cost():
    def defenders(kind, count):
        game = Field()
        game.bot.add(U.ZERGLING, game.bot.natural, 90)
        game.enemy.add(kind, game.at_home(), count)
        return game.think(2).size("hold")

    assert 0 < defenders(U.DRAGOON, 1) < defenders(U.FIREBAT, 2) < 90


@pytest.mark.parametrize(("vultures", "recalled"), [(1, False), (8, True)])
def test_a_raid_is_called_home_only_for_what_the_colonies_cannot_stop(vultures, recalled):
    game = Field(attack=True)
    game.bot.add(U.SUNKEN_COLONY, game.at_home(130))
    game.bot.add(U.MUTALISK, game.enemy.natural, 8)
    assert game.think(2).size("raid") == 8
    game.enemy.add(U.VULTURE, game.at_home(300), vultures)
    assert bool(game.think(2).squad("hold")) == recalled


@pytest.mark.parametrize(("dragoons", "given_up"), [(2, False), (14, True)])
def test_an_outlying_base_that_cannot_be_saved_is_given_up_with_no_all_in(dragoons, given_up):
    game = Field(attack=True)
    game.enemy.add(U.DRAGOON, towards(game.third().center, game.enemy.main, 130), dragoons)
    game.bot.add(U.HYDRALISK, game.bot.natural, 10)
    game.think(4)
    assert bool(game.logged("army.give_up")) == given_up
    assert (game.size("rally") == 10) == given_up


def test_one_corsair_does_not_send_zerglings_into_cannons():
    game = Field(attack=True)
    game.show(U.NEXUS, game.enemy.natural)
    game.show(U.PHOTON_CANNON, towards(game.enemy.natural, game.bot.natural, 130), 6)
    game.show(U.ZEALOT, game.enemy.natural, 2)
    game.show(U.CORSAIR, game.enemy.natural)
    game.bot.add(U.ZERGLING, game.bot.natural, 24)
    assert not game.think(20).size("attack")


@pytest.mark.parametrize(("rivals", "raids"), [(3, True), (8, False)])
def test_a_flock_does_not_raid_past_its_equal(rivals, raids):
    game = Field(attack=True)
    game.show(U.HATCHERY, game.enemy.natural)
    game.show(U.MUTALISK, game.enemy.main, rivals)
    game.bot.add(U.MUTALISK, game.bot.natural, 8)
    assert bool(game.think(2).size("raid")) == raids


@pytest.mark.parametrize(("probes", "recalled"), [(0, True), (30, False)])
def test_a_raid_comes_home_for_an_outpost_unless_it_has_more_to_destroy(probes, recalled):
    game = Field(attack=True)
    third = game.third()
    game.bot.add(U.DRONE, third.mineral_line, 16)
    game.bot.add(U.MUTALISK, game.enemy.main, 8)
    game.enemy.add(U.PROBE, game.enemy.main, probes)
    assert game.think(2).size("raid") == 8
    game.enemy.add(U.ZEALOT, third.mineral_line, 3)
    assert bool(game.think(2).size("hold")) == recalled


def test_a_sunken_that_does_not_reach_the_raiders_keeps_nobody_abroad():
    game = Field(attack=True)
    main = game.world.territory.main
    game.bot.add(U.SUNKEN_COLONY, towards(main.center, main.mineral_line, -300), 3)
    game.bot.add(U.MUTALISK, game.enemy.natural, 8)
    assert game.think(2).size("raid") == 8
    game.enemy.add(U.ZERGLING, main.mineral_line, 3)
    assert game.think(2).size("hold")


@pytest.mark.parametrize(("cannons", "sets_out"), [(0, True), (8, False)])
def test_an_attack_does_not_set_out_for_static_defence_that_would_beat_it(cannons, sets_out):
    game = Field(attack=True)
    game.show(U.PHOTON_CANNON, game.enemy.natural, cannons)
    game.show(U.NEXUS, game.enemy.natural)
    game.think().bot.add(U.HYDRALISK, game.bot.natural, 8)
    assert bool(game.think(3).squad("attack")) == sets_out


def test_the_natural_is_never_given_up():
    game = Field()
    game.enemy.add(U.DRAGOON, game.outside(200), 14)
    game.bot.add(U.HYDRALISK, game.bot.main, 6)
    assert game.think(2).size("hold") == 6


@pytest.mark.parametrize(("hydralisks", "breaks"), [(4, False), (20, True)])
def test_a_contain_is_broken_once_the_army_beats_it_alone(hydralisks, breaks):
    game = Field(attack=True)
    game.directives.posture = Posture.HARASS
    game.bot.add(U.HYDRALISK, game.bot.natural, hydralisks)
    game.show(U.GOLIATH, game.outside(800), 4)
    assert not game.think(3).squad("break the contain")
    assert bool(game.think(8).squad("break the contain")) == breaks


def test_the_army_waits_out_of_the_range_of_a_sieged_tank():
    game = Field()
    game.bot.add(U.ZERGLING, game.bot.main, 1)
    rally = game.think(2).squad("rally").goal
    [tank] = game.show(U.SIEGED_TANK, towards(rally, game.enemy.main, 300))
    posts = game.think(2).commander._briefing.points
    assert dist(posts.rally, tank.position) > 12 * TILE + SIEGE_MARGIN


@pytest.mark.parametrize(("cannons", "denied"), [(0, True), (4, False)])
def test_a_weakly_held_expansion_gets_a_detachment(cannons, denied):
    game = Field(attack=True)
    game.directives.posture = Posture.HARASS
    base = game.outlying_base(game.enemy.natural)
    game.show(U.NEXUS, base.center)
    game.enemy.add(U.PHOTON_CANNON, base.mineral_line, cannons)
    game.bot.add(U.ZERGLING, game.bot.natural, 48)
    assert (0 < game.think(3).size("deny") < 20) == denied


@pytest.mark.parametrize(("zealots", "new", "gather"), [(0, 3, False), (3, 3, True), (3, 9, False)])
def test_reinforcements_gather_while_the_way_is_not_safe(zealots, new, gather):
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.HYDRALISK, game.enemy.natural, 12)
    game.think(3)
    game.show(U.ZEALOT, game.outside(1500), zealots)
    game.bot.add(U.HYDRALISK, game.bot.natural, new)
    assert bool(game.think(2).squad("reinforcements")) == gather
    assert (game.size("attack") > 12) != gather


@pytest.mark.parametrize("sunken", [False, True])
def test_a_mineral_line_with_no_sunken_is_guarded_once_vultures_roam(sunken):
    game = Field()
    base = game.third()
    game.bot.add(U.SUNKEN_COLONY, base.mineral_line, sunken)
    game.bot.add(U.HYDRALISK, game.bot.natural, 40)
    assert not game.think(2).squad("guard")
    game.show(U.VULTURE, game.enemy.natural, 2)
    posts = [s.goal for s in game.think(2).commander.squads if s.name.startswith("guard")]
    assert any(dist(post, base.center) < 5 * TILE for post in posts) != sunken


def test_hydralisks_stand_under_the_overlords_while_corsairs_hunt():
    game = Field()
    game.bot.add(U.HYDRALISK, game.outside(600), 24)
    assert not game.think(2).squad("guard the overlords")
    game.show(U.CORSAIR, game.enemy.natural, 2)
    assert 0 < game.think(2).size("guard the overlords") < 12
    game.directives.posture = Posture.ATTACK
    assert not game.think(2).squad("guard the overlords")


@pytest.mark.parametrize(("kind", "recalled"), [(U.CORSAIR, False), (U.SCOUT, True)])
def test_an_ordered_attack_does_not_turn_back_for_the_overlords(kind, recalled):
    game = Field(attack=True)
    game.directives.posture = Posture.ATTACK
    game.bot.add(U.HYDRALISK, game.enemy.natural, 12)
    assert game.think(2).size("attack") == 12
    game.enemy.add(kind, game.at_home(100), 2)
    assert bool(game.think(2).size("hold")) == recalled


def test_a_blocked_site_gets_soldiers_and_an_overlord_and_they_stand_clear_of_it():
    game = Field()
    site = game.outlying_base(game.bot.natural).center
    game.bot.add(U.HYDRALISK, game.bot.natural, 12)
    game.directives.sites = game.directives.blocked_sites = (site,)
    assert dist(game.think(2).squad("clear").goal, site) > 4 * TILE
    assert site in game.directives.detection
    game.directives.sites = game.directives.blocked_sites = ()
    assert not game.think().squad("clear")


def test_a_builder_is_escorted_only_against_raiders():
    game = Field()
    game.bot.add(U.HYDRALISK, game.bot.natural, 12)
    game.directives.sites = (game.outlying_base(game.bot.natural).center,)
    assert not game.think(2).squad("clear")
    game.show(U.VULTURE, game.enemy.natural)
    assert game.think(2).squad("clear")


def test_a_watcher_burrows_on_the_enemys_next_base():
    game = Field()
    game.world.observe()
    game.skip_to(6000).world.observe()
    game.world.enemy.update()
    game.bot.grant(recipe_for(Tech.BURROWING))
    game.bot.add(
        U.ZERGLING, game.world.terrain.waypoint(game.enemy.natural, game.bot.main, 400), 12
    )
    game.brain._overlords.update = lambda: None
    assert game.play(300, lambda: any(ling.burrowed for ling in game.bot.units(U.ZERGLING)))
    [sentry] = [ling for ling in game.bot.units(U.ZERGLING) if ling.burrowed]
    assert dist(sentry.position, game.enemy.natural) < 4 * TILE


def with_transports(**options):
    game = Field(attack=True, **options)
    for upgrade in (Upgrade.VENTRAL_SACS, Upgrade.PNEUMATIZED_CARAPACE):
        game.bot.grant(recipe_for(upgrade))
    game.directives.posture = Posture.HARASS
    game.bot.add(U.OVERLORD, game.outside(100), 2)
    game.bot.add(U.ZERGLING, game.outside(100), 16)
    return game


@pytest.mark.parametrize(
    ("drops", "asked", "hydralisks", "turrets", "goes"),
    [
        (True, 0, 30, 0, True),
        (False, 0, 30, 0, False),
        (True, 0, 0, 0, False),
        (False, 1, 0, 0, True),
        (True, 1, 30, 4, False),
    ],
)
def test_a_drop_goes_if_it_is_asked_for_or_affordable(drops, asked, hydralisks, turrets, goes):
    game = with_transports(combat={"drops": drops})
    game.bot.add(U.HYDRALISK, game.bot.natural, hydralisks)
    game.show(U.COMMAND_CENTER, game.enemy.main)
    game.enemy.add(U.MISSILE_TURRET, game.world.territory.enemy_start.mineral_line, turrets)
    game.directives.drops_asked = asked
    assert bool(game.think(8).squad("drop")) == goes


def test_a_drop_is_called_off_when_its_target_fills_with_defenders():
    game = with_transports()
    game.brain.production.commands.drops_asked = 1
    game.brain.boss.think = lambda: None
    assert game.play(400, lambda: sum(bool(u.carrier) for u in game.world.units.own.values()) > 8)
    game.show(U.FIREBAT, game.world.territory.enemy_start.mineral_line, 14)
    assert game.play(500, lambda: game.logged("mission.ended", mission="drop"))
    assert game.logged("mission.ended", reason="the target is too well defended")
    assert game.play(600, lambda: not any(u.carrier for u in game.world.units.own.values()))
    assert all(dist(u.position, game.bot.natural) < 900 for u in game.bot.units(U.ZERGLING)[-8:])


def test_a_drop_that_is_shot_down_leaves_nothing_waiting():
    game = with_transports()
    game.brain.production.commands.drops_asked = 1
    assert game.play(100, lambda: game.squad("drop"))
    game.bot.remove(game.bot.units(U.OVERLORD))
    assert game.play(100, lambda: game.logged("mission.ended", mission="drop"))


@pytest.mark.parametrize(("pixels", "stays"), [(520, True), (150, False)])
def test_a_few_zerglings_are_not_lured_from_their_sunken(pixels, stays):
    game = Field()
    game.bot.add(U.SUNKEN_COLONY, game.outside(100))
    game.bot.add(U.ZERGLING, game.bot.natural, 8)
    game.show(U.VULTURE, game.outside(pixels), 2)
    squad = game.think(2).squad("hold")
    assert (squad.goal == squad.post) == stays


@pytest.mark.parametrize(("vultures", "watches"), [(0, True), (1, False)])
def test_no_watcher_is_spared_from_a_small_army_while_vultures_roam(vultures, watches):
    game = Field()
    game.bot.add(U.ZERGLING, game.bot.natural, 8)
    game.show(U.VULTURE, game.enemy.main, vultures)
    assert bool(game.think(2).squad("watch")) == watches


@pytest.mark.parametrize(("posture", "watches"), [(Posture.JUDGE, True), (Posture.ATTACK, False)])
def test_no_watcher_is_spared_from_a_small_army_that_is_ordered_to_attack(posture, watches):
    game = Field(attack=True)
    game.skip_to(6000).world.observe()
    game.world.enemy.update()
    game.directives.posture = posture
    game.bot.add(U.ZERGLING, game.bot.natural, 16)
    assert bool(game.think(3).squad("watch")) == watches


def test_an_enemy_on_an_island_is_finished_off():
    game = with_transports(terrain=map_with_islands())
    island = an_island(game)
    others = game.enemy.units()
    game.show(U.PYLON, island.center)
    game.bot.add(U.OVERLORD, game.enemy.main)  # to see that nothing is left there
    game.play(30)
    game.enemy.remove(others)
    game.bot.remove(game.bot.units(U.ZERGLING))
    game.bot.add(U.HYDRALISK, game.outside(1100), 6)
    game.play(4000)
    assert game.engine.won


def test_soldiers_that_hatch_on_an_island_are_fetched():
    game = with_transports(terrain=map_with_islands(), combat={"drops": False})
    island = an_island(game)
    game.bot.add(U.OVERLORD, island.center)
    [hydralisk] = game.bot.add(U.HYDRALISK, island.center)
    assert game.play(
        200, lambda: game.world.units.own[hydralisk.id].carrier if game.size("cross") else 0
    )


@pytest.mark.parametrize(("kind", "plugs"), [(U.ZEALOT, True), (U.DRAGOON, False)])
def test_zerglings_plug_the_wall_unless_they_would_be_shot_there(kind, plugs):
    game = Field()
    game.directives.wall_gap = gap = game.outside(230)
    game.bot.add(U.SUNKEN_COLONY, game.outside(60))
    game.bot.add(U.ZERGLING, game.bot.natural, 8)
    game.show(kind, game.outside(540), 3)
    assert (dist(game.think(2).squad("hold").goal, gap) < 1.5 * TILE) == plugs


@pytest.mark.parametrize(("marines", "raids"), [(0, True), (8, False)])
def test_two_mutalisks_raid_only_an_enemy_that_cannot_shoot_them(marines, raids):
    game = Field(attack=True)
    game.bot.add(U.MUTALISK, game.bot.natural, 2)
    game.show(U.MARINE, game.enemy.natural, marines)
    assert bool(game.think(2).squad("raid")) == raids


def test_an_ordinary_attack_does_not_begin_with_a_drop():
    game = with_transports(combat={"drops": False})
    game.show(U.COMMAND_CENTER, game.enemy.main)
    game.directives.posture = Posture.ATTACK
    assert game.think(3).squad("attack")
    assert not game.logged("mission.began", mission="drop")


def an_island(game):
    terrain = game.world.terrain
    islands = (b for b in terrain.bases if not terrain.connected(b.center, game.bot.main))
    return min(islands, key=lambda base: dist(base.center, game.bot.main))


def test_a_building_on_an_island_does_not_draw_the_attack_from_one_that_it_can_reach():
    game = Field(attack=True, terrain=map_with_islands())
    game.directives.posture = Posture.ATTACK
    game.show(U.PYLON, an_island(game).center)
    game.show(U.NEXUS, game.enemy.main)
    game.bot.add(U.HYDRALISK, game.bot.natural, 12)
    assert game.think(3).squad("attack").goal == game.world.territory.enemy_start.center


def test_an_island_is_not_defended_by_those_who_cannot_get_there():
    terrain = map_with_islands()
    terrain.resources[:] = [
        patch for patch in terrain.resources if patch.amount > 8
    ]  # none on a site
    game = Field(terrain=terrain)
    island = an_island(game)
    game.bot.add(U.HATCHERY, island.center)
    game.enemy.add(U.MARINE, island.mineral_line, 3)
    game.bot.add(U.HYDRALISK, game.bot.natural, 12)
    game.bot.add(U.MUTALISK, game.bot.natural, 3)
    assert {unit.type for unit in game.think(3).squad("hold").units} == {U.MUTALISK}


def test_detachments_together_leave_most_of_the_army_whole():
    game = Field(attack=True)
    game.directives.posture = Posture.HARASS
    for base in game.world.territory.free_bases():
        game.show(U.NEXUS, base.center)
    game.bot.add(U.ZERGLING, game.bot.natural, 40)
    denying = [s for s in game.think(3).commander.squads if s.name.startswith("deny")]
    assert 0 < sum(len(squad.units) for squad in denying) <= 14


def test_no_watcher_is_sent_through_a_contain():
    game = Field()
    game.bot.add(U.ZERGLING, game.bot.natural, 8)
    game.bot.add(U.SUNKEN_COLONY, game.outside(60))
    game.show(U.SIEGED_TANK, game.outside(620))
    assert not game.think(2).squad("watch")

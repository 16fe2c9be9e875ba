from types import SimpleNamespace

import pytest

from bot.bwapi.ids import Race, UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import MINUTE
from bot.world.enemy.beliefs import SIGNS, Belief
from bot.world.enemy.questions import Topic
from tests.rehearsal import Rehearsal

REVIEW = 50  # frames in which the model is brought up to date


def held(game):
    game.play(REVIEW)
    return [belief.value for belief in game.world.enemy.beliefs]


def unseen(game, ahead=0):
    game.play(REVIEW)
    return game.world.enemy.unseen_at(game.world.frame + ahead)


def cost(army):
    return sum(army.values())


def blind(race, minutes, **options):
    """A game in which nothing has been seen, and in which the enemy has really made nothing."""
    game = Rehearsal(edit=lambda block: block["players"]["race"].__setitem__(1, race), **options)
    return game.skip_to(round(minutes * MINUTE))


ZERG, TERRAN, PROTOSS = 0, 1, 2


@pytest.mark.parametrize(
    ("belief", "kind", "count", "where"),
    [
        ("worker rush", UnitType.SCV, 5, lambda game: game.bot.natural),
        ("early pool", UnitType.ZERGLING, 2, lambda game: game.enemy.natural),
        ("proxy", UnitType.BARRACKS, 1, lambda game: game.outside(300)),
        ("static rush", UnitType.BUNKER, 1, lambda game: game.outside(200)),
        ("one-base pressure", UnitType.GATEWAY, 2, lambda game: game.enemy.main),
        ("one-base pressure", UnitType.MARINE, 4, lambda game: game.outside(400)),
        ("fast expansion", UnitType.COMMAND_CENTER, 1, lambda game: game.enemy.natural),
        ("air", UnitType.CORSAIR, 1, lambda game: game.enemy.natural),
        ("cloak", UnitType.DARK_TEMPLAR, 1, lambda game: game.enemy.natural),
        ("mech", UnitType.VULTURE, 4, lambda game: game.enemy.natural),
        ("bio", UnitType.MEDIC, 4, lambda game: game.enemy.natural),
        ("turtle", UnitType.SUNKEN_COLONY, 4, lambda game: game.enemy.main),
    ],
)
def test_a_build_is_read_from_what_is_seen(belief, kind, count, where):
    game = Rehearsal("zerg" if belief == "turtle" else "idle")
    assert held(game) == []
    for unit in game.enemy.add(kind, where(game), count):
        game.bot.add(UnitType.OVERLORD, unit.position)
    assert held(game) == [belief]


@pytest.mark.parametrize(("dragoons", "bases"), [(1, 2), (6, 1)])
def test_an_army_that_one_base_could_just_pay_for_puts_off_the_presumed_natural(dragoons, bases):
    game = Rehearsal().establish().skip_to(5 * MINUTE + 600)
    game.world.enemy_race = Race.PROTOSS
    game.show(UnitType.DRAGOON, game.outside(500), dragoons)
    game.play(50)
    game.skip_to(7 * MINUTE + 900).play(50)
    assert game.world.enemy.bases == bases


def test_a_nexus_ends_the_belief_in_one_base_pressure_which_is_still_remembered():
    game = Rehearsal()
    game.show(UnitType.GATEWAY, game.enemy.main, 2)
    assert held(game) == ["one-base pressure"]
    game.show(UnitType.NEXUS, game.enemy.natural)
    assert held(game) == ["fast expansion"]
    assert game.brain.enemy_builds == ["one-base pressure", "fast expansion"]


@pytest.mark.parametrize(
    ("belief", "kind"), [("static rush", UnitType.BUNKER), ("proxy", UnitType.GATEWAY)]
)
def test_a_rush_is_over_when_its_building_is(belief, kind):
    game = Rehearsal()
    buildings = game.show(kind, game.outside(250))
    assert held(game) == [belief]
    game.enemy.remove(buildings)
    assert held(game) == []


@pytest.mark.parametrize("tech", [None, UnitType.LAIR, UnitType.MUTALISK])
def test_massed_zerglings_are_pressure_unless_a_lair_is_behind_them(tech):
    game = blind(ZERG, 4.2)
    if tech:
        game.show(tech, game.enemy.natural)
    game.show(UnitType.ZERGLING, game.outside(1500), 18)
    assert "mass zerglings" in held(game)
    assert ("one-base pressure" in held(game)) == (tech is None)


@pytest.mark.parametrize(("minutes", "floods"), [(5.4, False), (9, True)])
def test_zerglings_that_turn_out_to_have_guarded_a_lair_are_not_learned_as_a_flood(minutes, floods):
    game = blind(ZERG, 4.2)
    game.show(UnitType.ZERGLING, game.outside(1500), 18)
    assert "one-base pressure" in held(game)
    game.skip_to(round(minutes * MINUTE)).show(UnitType.MUTALISK, game.outside(1500))
    game.play(2 * REVIEW)
    assert ("one-base pressure" in game.brain.enemy_builds) == floods


def test_a_habit_is_believed_until_the_main_is_scouted_and_is_never_reported_as_seen():
    game = blind(PROTOSS, 2.6, habits={"proxy": 0.9, "air": 0.2})
    assert held(game) == ["proxy"]
    game.show(UnitType.GATEWAY, game.enemy.main)
    assert held(game) == []
    assert game.brain.enemy_builds == []


def test_a_habit_of_rushing_gives_way_to_a_forge_at_the_natural():
    game = blind(PROTOSS, 2, habits={"proxy": 0.9})
    assert held(game) == ["proxy"]
    game.show(UnitType.FORGE, game.enemy.natural)
    assert held(game) == ["fast expansion"]


@pytest.mark.parametrize(("minutes", "learned"), [(6, ["air"]), (12, [])])
def test_only_what_is_shown_early_is_learned_as_a_habit(minutes, learned):
    game = blind(PROTOSS, minutes)
    game.show(UnitType.STARGATE, game.enemy.main)
    assert held(game) == ["air"]
    assert game.brain.enemy_builds == learned


def test_an_expected_rush_brings_the_first_soldiers_sooner():
    usual, primed = blind(ZERG, 1.5), blind(ZERG, 1.5, habits={"early pool": 1})
    assert cost(unseen(primed, MINUTE)) > cost(unseen(usual, MINUTE))


def test_an_enemy_that_is_never_seen_is_taken_to_grow():
    game = blind(PROTOSS, 1)
    assert cost(unseen(game)) == 0
    game.skip_to(5 * MINUTE)
    assert 0 < cost(unseen(game)) < cost(unseen(game, MINUTE))
    assert set(unseen(game)) == {UnitType.ZEALOT}
    assert game.world.enemy.workers > 15
    assert game.skip_to(9 * MINUTE).play(REVIEW, lambda: game.world.enemy.bases == 2)


def test_a_soldier_that_is_seen_is_no_longer_unseen():
    game = blind(PROTOSS, 5)
    before = cost(unseen(game))
    game.show(UnitType.ZEALOT, game.outside(1500), 3)
    assert cost(unseen(game)) <= before - 300
    assert game.world.enemy.army_at(game.world.frame)[UnitType.ZEALOT] >= 300


@pytest.mark.parametrize("spent_on", [UnitType.NEXUS, UnitType.FORGE])
def test_money_seen_in_buildings_is_not_in_soldiers(spent_on):
    plain, builder = blind(PROTOSS, 3.5), blind(PROTOSS, 3.5)
    place = builder.enemy.natural if spent_on == UnitType.NEXUS else builder.outside(2000)
    builder.show(spent_on, place)
    for game in (plain, builder):
        game.play(REVIEW)
    later = 4 * MINUTE
    assert cost(builder.world.enemy.unseen_at(later)) < cost(plain.world.enemy.unseen_at(later))


def test_killing_workers_lowers_the_forecast():
    plain, raided = blind(TERRAN, 5), blind(TERRAN, 5)
    workers = raided.show(UnitType.SCV, raided.outside(1800), 14)
    raided.play(5)
    raided.enemy.remove(workers)
    assert cost(unseen(raided, 2 * MINUTE)) < 0.7 * cost(unseen(plain, 2 * MINUTE))


def test_a_look_at_its_mineral_line_corrects_the_workers():
    game = blind(TERRAN, 4)
    game.play(REVIEW)
    assert game.world.enemy.workers > 15
    game.bot.add(UnitType.OVERLORD, game.enemy.main)
    game.play(2 * REVIEW)
    assert game.world.enemy.workers < 8


def test_unseen_soldiers_are_of_the_kinds_that_its_tech_makes():
    game = blind(TERRAN, 6)
    game.show(UnitType.GOLIATH, game.outside(2000))
    assert {UnitType.VULTURE, UnitType.GOLIATH} <= set(unseen(game))


@pytest.mark.parametrize("den", [False, True])
def test_a_zerg_with_no_den_is_expected_to_make_mutalisks(den):
    game = blind(ZERG, 6)
    if den:
        game.show(UnitType.HYDRALISK, game.outside(2000))
    assert UnitType.MUTALISK not in unseen(game)
    assert (UnitType.MUTALISK in unseen(game, MINUTE)) != den


def test_an_army_that_is_dying_is_expected_to_go_on_dying():
    game = blind(TERRAN, 5)
    medics = game.show(UnitType.MEDIC, game.outside(2000), 20)
    game.play(REVIEW)
    game.enemy.remove(medics[:12])
    game.play(REVIEW)
    model, frame = game.world.enemy, game.world.frame
    unharmed = 8 * 75 + cost(model.unseen_at(frame + MINUTE))
    assert cost(model.army_at(frame + MINUTE)) < 0.8 * unharmed


def test_a_question_is_open_until_somebody_looks():
    game = blind(TERRAN, 4)
    game.play(REVIEW)
    assert {question.topic for question in game.world.enemy.questions} == {Topic.START}
    game.knowing_the_enemys_start()

    def topics():
        game.play(2 * REVIEW)
        return {question.topic for question in game.world.enemy.questions}

    assert topics() >= {Topic.ARMY, Topic.NATURAL, Topic.TECH, Topic.NEW_BASE}
    game.bot.add(UnitType.OVERLORD, game.enemy.natural)
    assert Topic.NATURAL not in topics()
    assert Belief.FAST_EXPANSION not in game.world.enemy.beliefs


def test_an_enemy_that_has_lost_its_main_is_not_taken_to_go_on_growing():
    game = blind(TERRAN, 4).knowing_the_enemys_start()
    game.bot.add(UnitType.OVERLORD, game.enemy.main)
    game.enemy.add(UnitType.SUPPLY_DEPOT, game.outside(2000))
    game.play(2 * REVIEW)
    game.enemy.remove(game.enemy.units(UnitType.COMMAND_CENTER))
    game.play(REVIEW)
    game.skip_to(12 * MINUTE).play(REVIEW)
    assert game.world.enemy.bases == 0


def test_a_spire_that_is_seen_is_worth_a_first_flock_however_poor_its_owner():
    game = Rehearsal("zerg").skip_to(MINUTE)
    game.show(UnitType.SPIRE, game.enemy.main)
    assert unseen(game, MINUTE)[UnitType.MUTALISK] >= 600


def test_an_expected_expansion_is_doubted_at_the_first_gateway():
    game = blind(PROTOSS, 2, habits={"fast expansion": 1})
    assert held(game) == ["fast expansion"]
    game.show(UnitType.GATEWAY, game.enemy.main)
    assert held(game) == []


@pytest.mark.parametrize(("begun", "early"), [(1100, True), (1490, False)])
def test_a_nine_pool_is_not_an_early_pool(begun, early):
    game = blind(ZERG, 1.4)
    evidence = SimpleNamespace(
        buildings=[SimpleNamespace(spec=UNITS[UnitType.SPAWNING_POOL], latest=begun)]
    )
    assert SIGNS[Belief.EARLY_POOL](game.world, evidence, False) == early


def test_a_zerg_that_floods_is_taken_to_have_stopped_its_drones():
    def workers(zerglings):
        game = blind(ZERG, 4.2)
        game.show(UnitType.ZERGLING, game.outside(1500), zerglings)
        game.play(REVIEW)
        return game.world.enemy.workers

    assert workers(18) < workers(0) - 2


@pytest.mark.parametrize(
    ("minutes", "scouted", "zerglings", "floods"),
    [(3.5, True, 8, True), (3.5, True, 6, False), (3.5, False, 12, False), (2.8, True, 8, False)],
)
def test_zerglings_are_a_flood_once_a_lair_is_seen_to_be_missing(
    minutes, scouted, zerglings, floods
):
    game = blind(ZERG, minutes)
    if scouted:
        game.bot.add(UnitType.OVERLORD, game.enemy.main)
    game.show(UnitType.ZERGLING, game.outside(1500), zerglings)
    assert ("one-base pressure" in held(game)) == floods


@pytest.mark.parametrize("kind", [UnitType.FORGE, UnitType.PHOTON_CANNON])
def test_a_forge_or_cannon_at_its_natural_stands_for_an_early_nexus(kind):
    def model(kind, place):
        game = blind(PROTOSS, 3)
        game.show(kind, getattr(game.enemy, place) if place else game.outside(1100))
        game.play(REVIEW)
        game.skip_to(round(3.9 * MINUTE)).play(REVIEW)
        return game.world.enemy, cost(game.world.enemy.unseen_at(5.5 * MINUTE))

    (greedy, few), (_, many) = model(kind, "natural"), model(UnitType.GATEWAY, "natural")
    assert greedy.builds == [Belief.FAST_EXPANSION]
    assert few < many
    assert not model(kind, "main")[0].builds
    assert not model(kind, None)[0].builds


@pytest.mark.parametrize(
    ("at_the_ramp", "apart", "minutes", "wall"),
    [(True, 96, 2, True), (True, -260, 2, False), (False, 96, 2, False), (True, 96, 12, False)],
)
def test_buildings_side_by_side_at_its_entrance_are_a_wall(at_the_ramp, apart, minutes, wall):
    game = Rehearsal().knowing_the_enemys_start().skip_to(minutes * MINUTE)
    ramp = game.world.terrain.entrance(game.world.territory.enemy_start).center
    x, y = ramp if at_the_ramp else game.enemy.main
    for offset in (0, apart):
        [depot] = game.enemy.add(UnitType.SUPPLY_DEPOT, (x + offset, y))
        game.bot.add(UnitType.OVERLORD, depot.position)
    assert ("wall" in held(game)) == wall


def test_flyers_that_cannot_hit_walkers_are_no_backing_against_them():
    game = Rehearsal()
    zealots = game.show(UnitType.ZEALOT, game.outside(900), 6)
    game.play(REVIEW)
    foes = [game.world.units.get(zealot.id) for zealot in zealots]
    before = game.world.enemy.backing(foes)
    game.show(UnitType.CORSAIR, game.enemy.main, 4)
    game.play(REVIEW)
    assert game.world.enemy.backing(foes) <= before < game.world.enemy.backing(foes, air=True)


def test_two_barracks_before_any_gas_mean_more_marines():
    def marines(*more):
        game = blind(TERRAN, 3)
        for kind in (UnitType.BARRACKS, UnitType.BARRACKS, *more):
            game.show(kind, game.enemy.main)
        return cost(unseen(game, MINUTE))

    assert marines() > marines(UnitType.REFINERY) + 1.5 * UNITS[UnitType.REFINERY].minerals


def test_a_zergs_buildings_have_cost_it_drones():
    def workers(*buildings):
        game = blind(ZERG, 6)
        for kind in (UnitType.HATCHERY, *buildings):
            game.show(kind, game.outside(1800))
        game.play(REVIEW)
        return game.world.enemy.workers

    assert workers(*[UnitType.EVOLUTION_CHAMBER] * 2) <= workers() - 1.5


def test_a_nexus_with_no_forge_has_more_soldiers_behind_it():
    def army(building):
        game = blind(PROTOSS, 3.5)
        game.show(UnitType.NEXUS, game.enemy.natural)
        game.show(building, game.enemy.main)
        return cost(unseen(game, 2 * MINUTE))

    assert army(UnitType.GATEWAY) > 1.3 * army(UnitType.FORGE)

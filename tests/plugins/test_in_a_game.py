import sys
from math import dist

import pytest

from bot.api import SECOND, Race, Tech, UnitType, Upgrade
from bot.api.client import Action
from bot.api.testing import Sandbox
from bot.practice.engine import PracticeEngine
from bot.runner.games import play_games
from bot.settings import load_settings
from tests.hosts.practice import end_at


@pytest.fixture(scope="module")
def box():
    return Sandbox()


def test_filters(box):
    game, (x, y) = box.game, box.game.map.main.center
    near, far = (box.add(UnitType.ZERGLING, at=(x + dx, y + 90))[0] for dx in (0, 150))
    marine, wraith = (box.add_enemy(k, at=far)[0] for k in (UnitType.MARINE, UnitType.WRAITH))
    soldiers = game.mine.soldiers
    assert list(soldiers.by_distance(marine)) == [far, near]
    assert list(soldiers.within(100, of=(x, y))) == list(soldiers - [far]) == [near]
    assert (soldiers + soldiers).worth == 50
    assert list(game.enemies.attackable_by(near)) == [marine]
    assert set(game.enemies.threatening(far)) == {marine, wraith}
    assert (len(game.mine.workers), len(game.mine.buildings)) == (4, 1)
    assert game.estimate([near], [wraith]).odds < 1 == game.estimate([near], []).odds
    with pytest.raises(ValueError, match="is not ours"):
        game.move(marine, near)


def test_the_map_and_the_enemy(box):
    ground, enemy = box.game.map, box.game.enemy
    main, natural = ground.main.center, ground.natural.center
    assert ground.natural in ground.free_bases
    assert list(ground.my_bases) == [ground.main]
    assert ground.distance(main, natural) >= 0.9 * dist(main, natural)
    assert 0 < dist(ground.waypoint(main, natural, 200), main) < 250
    assert dist(ground.safe_route(main, natural)[-1], natural) < 64
    assert enemy.race != Race.UNKNOWN
    assert enemy.bases == 1
    assert enemy.workers >= 4
    assert sum(enemy.army(in_frames=2000).values()) >= sum(enemy.army().values())


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        (lambda game: game.move(game.mine.workers, (9, 9)), "expected one unit"),
        (lambda game: game.move(game.mine.workers[0], None), "a base or a point"),
        (lambda game: game.move(game.mine.workers[0], (float("nan"), 0)), "NaN"),
        (lambda game: game.move(game.mine.buildings[0], (9, 9)), "cannot move"),
        (lambda game: game.want(UnitType.MARINE), "Zerg cannot make MARINE"),
        (lambda game: game.want(Upgrade.CARAPACE, 4), "cannot make CARAPACE 4"),
    ],
)
def test_a_wrong_order_fails_in_the_plugin_and_not_later_in_the_bot(box, call, fault):
    with pytest.raises((TypeError, ValueError), match=fault):
        call(box.game)


def test_a_want_is_made_with_what_it_needs_and_no_more():
    box = Sandbox(opening="12 hatch")
    box.add(UnitType.SPAWNING_POOL)
    box.add(UnitType.DRONE, 4)
    box.add(UnitType.OVERLORD, 2)
    box.set_bank(3000, 1000)
    box.game.want(UnitType.SUNKEN_COLONY, 2, urgent=True)
    box.game.want(Tech.BURROWING, urgent=True)
    colonies = UnitType.CREEP_COLONY, UnitType.SUNKEN_COLONY
    assert box.play(70 * SECOND, until=lambda: box.game.has(Tech.BURROWING))
    assert [unit.type for unit in box.game.mine.of_type(*colonies)] == [colonies[1]] * 2


def test_a_want_that_the_queue_keeps_dropping_is_not_queued_without_end():
    box = Sandbox()
    box.game.want(UnitType.EVOLUTION_CHAMBER)
    for _ in range(4):
        box.play(SECOND)
        box._brain.production.queue.items.clear()
    assert [event.get("reason") for event in box._events].count("the test wants it") == 1


def test_a_behaviour_can_aim_a_colony_and_cast_a_spell(project):
    config = project("""
        def snipe(unit, game):
            for medic in game.enemies.of_type(UnitType.MEDIC):
                game.attack(unit, medic)
            return True
        def ensnare(unit, game):
            game.cast(unit, Tech.ENSNARE, game.mine.workers[0])
            return True
        def setup(bot):
            bot.add_behaviour(UnitType.SUNKEN_COLONY, snipe)
            bot.add_behaviour([UnitType.QUEEN], ensnare)
    """)
    box = Sandbox(config)
    (sunken,) = box.add(UnitType.SUNKEN_COLONY)
    box.add_enemy(UnitType.SIEGE_TANK, at=sunken)
    (medic,) = box.add_enemy(UnitType.MEDIC, at=sunken)
    assert box.play(SECOND, until=lambda: sunken.order_target == medic.id)
    box.add(UnitType.QUEEN)
    commands = box._engine.block["unitCommands"]
    assert box.play(2 * SECOND, until=lambda: Action.USE_TECH_POSITION in commands["type"][:9])


def test_a_drone_leaves_its_work_only_while_its_behaviour_acts(project):
    config = project("""
        def wander(unit, game):
            if game.frame < 80:
                game.move(unit, game.map.natural.center)
            return game.frame < 80
        def setup(bot): bot.add_behaviour(UnitType.DRONE, wander)
    """)
    box = Sandbox(config)
    drones, home = box.game.mine.workers, box.game.map.main.center
    box.play(80)
    assert not drones.within(150, of=home)
    assert box.play(20 * SECOND, until=lambda: any(drone.carrying for drone in drones))


def test_a_mission_leads_soldiers_and_gives_them_back(project):
    config = project("""
        class GoOut(Mission):
            stance = Stance.HOLD
            def update(self, game, spare):
                self.goal = game.map.natural
                if self.units.within(3 * TILE, of=self.goal):
                    game.log("there")
                    return Ended("it is there", rest=MINUTE)
                return self.units or game.mine.soldiers[:1]
            def steer(self, unit, game):
                game.log(f"steering {unit.id}")
                return False
        def setup(bot): bot.add_mission(GoOut, when=lambda game: game.frame > SECOND)
    """)
    box = Sandbox(config)
    box.add(UnitType.MUTALISK, 2)
    box.play(SECOND - 1)
    assert not box.notes
    assert box.play(20 * SECOND, until=lambda: "there" in box.notes)
    box.play(3 * SECOND)
    assert len(set(box.notes)) == 2
    assert box.notes.index("there") == len(box.notes) - 1


def test_a_condition_decides_a_branch(project):
    opening = "steps: [if not Doom then drone else overlord]"
    config = project(
        "def setup(bot): bot.add_condition('doom', lambda game: game.minerals > 0)",
        **{"mine.yaml": opening},
    )
    box = Sandbox(config, opening=str(config.with_name("mine.yaml")))
    box.play(SECOND)
    assert box.game.minerals == 50  # saved for the overlord


def play(config, engine=None):
    engine = engine or PracticeEngine("idle")
    end_at(engine, 60, won=True)
    (result,) = play_games(engine, load_settings(config), shed=False)
    return result


def test_hooks(project):
    config = project("""
        heard = []
        def setup(bot):
            bot.on_start(lambda game: heard.append("start"))
            bot.on_frame(lambda game: heard.append(game.frame), every=40)
            for hook in (bot.on_unit_finished, bot.on_enemy_seen, bot.on_unit_died):
                def hear(unit, game, name=hook.__name__):
                    heard.append((name, unit.type, game.is_mine(unit)))
                hook(hear)
            bot.on_end(lambda game, won: heard.append(won))
    """)
    engine = PracticeEngine("idle")
    engine.at(5, lambda: engine.bot.add(UnitType.QUEEN))
    engine.at(10, lambda: engine.enemy.add(UnitType.MEDIC, engine.bot.main))
    engine.at(20, lambda: engine.bot.remove(engine.bot.units(UnitType.QUEEN)))
    assert play(config, engine).errors == 0
    assert sys.modules["hound"].heard == [
        "start",
        0,
        ("on_unit_finished", UnitType.QUEEN, True),
        ("on_enemy_seen", UnitType.MEDIC, False),
        ("on_unit_died", UnitType.QUEEN, True),
        40,
        True,
    ]


def test_faults_are_counted_under_the_plugins_name_and_the_bot_plays_on(project, capsys):
    second_time = """
        calls = []
        def setup(bot):
            calls.append(bot)
            assert len(calls) < 3
    """
    config = project(
        """
        class Lost(Mission):
            def update(self, game, spare): return None
        def setup(bot):
            bot.add_behaviour(UnitType.ZERGLING, lambda unit, game: 1 / 0)
            bot.add_mission(Lost)
            bot.on_frame(lambda game: __import__("sys").exit())
            bot.on_start(lambda game: bot.on_frame(print))
        """,
        "plugins: [hound, fickle, sound]",
        **{"fickle.py": second_time, "sound.py": "def setup(bot): bot.on_frame(lambda game: 0)"},
    )
    engine = PracticeEngine("idle")
    (zergling,) = engine.bot.add(UnitType.ZERGLING)
    began = zergling.position
    result = play(config, engine)
    errors = result.plugin_errors
    assert (errors["fickle"], errors["sound"], sum(errors.values())) == (1, 0, result.errors)
    assert f"{errors['hound']} in plugin hound" in result.sentence()
    assert result.stage_ms["plugin hound"] > 0
    assert zergling.position != began
    told = capsys.readouterr().err
    assert told.count("hound.py:5: plugin hound: ZeroDivisionError") == 1
    for fault in ("Lost.update should return its units", "SystemExit", "only while setup() runs"):
        assert fault in told

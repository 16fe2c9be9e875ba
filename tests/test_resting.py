"""The frames on which the bot does not think."""

from bot.bwapi.ids import UnitType
from bot.combat.commander import CALM_PERIOD, ROUND_FRAMES, ROUND_PERIOD, ROUND_PHASE
from tests.rehearsal import Rehearsal

FRAMES = 240


def thoughts(game):
    """The frames on which each stage ran."""
    frames = {}

    def run(name, work, optional=False, due=True):
        if due:
            work()
            frames.setdefault(name, []).append(game.engine.frame)

    for _ in range(FRAMES):
        game.brain.play_frame(run)
        game.engine.step()
    return frames


def test_most_calm_frames_are_rests_and_no_periodic_work_is_lost():
    frames = thoughts(Rehearsal())
    assert FRAMES / CALM_PERIOD <= len(frames["observe"]) < FRAMES / 3
    assert len(frames["deployment"]) == FRAMES // 24


def test_news_ends_a_rest():
    game = Rehearsal()
    for _ in range(CALM_PERIOD):
        (enemy,) = game.enemy.add(UnitType.PROBE, game.at_home())
        game.play(2)
        assert game.world.units.get(enemy.id)
        game.play(1)


def test_a_fight_and_a_large_army_get_more_thought():
    fighting, large = Rehearsal(), Rehearsal(combat={"attack": False})
    fighting.bot.add(UnitType.ULTRALISK, fighting.at_home(), 4)
    for cannon in fighting.enemy.add(UnitType.PHOTON_CANNON, fighting.at_home(200)):
        cannon.hp = 10_000
    large.bot.add(UnitType.ZERGLING, large.at_home(), 80)
    for game in (fighting, large):
        game.play(24)
    assert len(thoughts(fighting)["observe"]) >= FRAMES / 2
    assert len(thoughts(large)["observe"]) == FRAMES


def test_the_overlay_is_drawn_on_every_frame():
    assert len(thoughts(Rehearsal(game={"overlay": True}))["overlay"]) == FRAMES


def large_battle():
    game = Rehearsal(combat={"attack": False})
    units = game.bot.add(UnitType.HYDRALISK, game.outside(100), 25)
    game.show(UnitType.DRAGOON, game.outside(520), 25)
    for unit in (*units, *game.enemy.units(UnitType.DRAGOON)):
        unit.hp = 10_000
    game.play(24)
    return game


def test_a_large_battle_is_spread_over_every_frame():
    assert large_battle().brain.commander.period == 1


def test_the_planner_keeps_off_the_frames_of_other_slow_work(monkeypatch):
    game = large_battle()
    monkeypatch.setattr(type(game.brain.boss.planner), "busy", True)
    frames = thoughts(game)
    planning = frames["planner"]
    assert len(planning) > FRAMES / ROUND_PERIOD
    assert not set(planning) & set(frames["deployment"])
    assert all((frame - ROUND_PHASE) % ROUND_PERIOD >= ROUND_FRAMES for frame in planning[:8])

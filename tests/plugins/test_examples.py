import runpy
import sys
from contextlib import closing
from threading import Thread

import pytest

from bot.api import SECOND, Race, UnitType
from bot.api.client import Action, Client
from bot.api.testing import Sandbox
from bot.bwapi.game import Game
from bot.practice.engine import PracticeEngine
from tests.hosts.posix import ROOT, PosixServer, needs_linux
from tests.hosts.practice import end_at, engine_on, serve

EXAMPLES = ROOT / "examples"


@pytest.fixture
def box():
    return Sandbox(EXAMPLES / "config.yaml")


def test_mutalisks_pick_off_the_medic(box):
    x, y = box.add(UnitType.MUTALISK, 8).center
    (medic,) = box.add_enemy(UnitType.MEDIC, at=(x + 170, y))
    marines = box.add_enemy(UnitType.MARINE, 3, at=(x - 120, y))
    assert box.play(4 * SECOND, until=lambda: medic not in box.game.enemies)
    assert set(marines) & set(box.game.enemies)
    assert "pick_off_medics" in map(box.behaviour_of, box.game.mine)


def test_overlords_spread_until_the_enemy_has_flyers(box):
    overlords, natural = box.add(UnitType.OVERLORD, 4), box.game.map.natural.center
    assert box.play(60 * SECOND, until=lambda: overlords.within(32, of=natural))
    box.add_enemy(UnitType.QUEEN, at=natural)
    assert box.play(10 * SECOND, until=lambda: not overlords.within(64, of=natural))


def test_the_fourth_tank_makes_many(box):
    box.add_enemy(UnitType.SIEGE_TANK, 3, at=box.game.map.main.center)
    ask = box._brain.world.plugin_conditions["many tanks"]
    assert not (ask() or box.notes)
    box.add_enemy(UnitType.SIEGE_TANK, at=box.game.map.main.center)
    assert ask()
    assert box.notes == ["many tanks"]


@pytest.mark.parametrize("race", [Race.ZERG, Race.TERRAN, Race.PROTOSS])
def test_the_client_reads_the_supply_and_ids_of_every_race(race):
    engine = PracticeEngine("idle")
    engine.step()
    me = engine.block["players"][int(engine.block["self"])]
    me["race"], me["supplyUsed"], me["supplyTotal"] = race, (8, 10, 12), (18, 20, 22)
    engine.block["units"]["id"] = 0
    client = Client(Game(engine.block))
    client._units.observe(0)
    assert (client.supply_used, client.supply_total) == (8 + 2 * race, 18 + 2 * race)
    ids = {unit.id for unit in engine.bot.units()}
    assert {unit.id for unit in client.mine} == {client.row(u)["id"] for u in client.mine} == ids


@needs_linux
def test_the_worker_rush_mines_builds_and_attacks(server_folder, monkeypatch, capsys):
    """The practice engine seats only Zerg, so this looks at the orders and not at their effects."""
    path, orders = EXAMPLES / "worker_rush.py", set()
    assert len(path.read_text().splitlines()) < 50
    with closing(PosixServer()) as server:
        engine, block = engine_on(server.block), server.block
        us = engine.bot
        us.remove(us.units(UnitType.DRONE))
        us.add(UnitType.COMMAND_CENTER, us.natural)
        us.add(UnitType.SCV, count=4)
        us.set_bank(200)
        engine.at(20, lambda: us.add(UnitType.SCV, count=10))
        end_at(engine, 30, won=True)

        def exchange():
            block["units"]["isIdle"], block["hasCreep"] = True, False
            answered = server.exchange()
            rows = block["unitCommands"][: int(block["unitCommandCount"])].tolist()
            orders.update((row[0], row[-1]) for row in rows)
            block["unitCommandCount"] = 0
            return answered

        def host():
            server.accept()
            serve(engine, exchange)
            server.close()

        (thread := Thread(target=host)).start()
        monkeypatch.setattr(sys, "argv", [str(path), str(server.pid)])
        runpy.run_path(str(path), run_name="__main__")
        thread.join()
    assert orders == {
        (Action.GATHER, 0),
        (Action.TRAIN, UnitType.SCV),
        (Action.BUILD, UnitType.SUPPLY_DEPOT),
        (Action.ATTACK_MOVE, 0),
    }
    assert capsys.readouterr().out == "Won on frame 30\n"

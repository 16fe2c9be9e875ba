"""Openings that reach beyond home, in real games against an enemy that does nothing."""

import json
import os
from contextlib import contextmanager
from math import dist
from pathlib import Path

import pytest

from bot.bwapi.ids import UnitType as U
from bot.rules.clock import MINUTE
from bot.strategy.openings.reading import read_opening
from scripts.solo import Solo, openbw, prepare

pytestmark = pytest.mark.skipif(
    "LURCHER_OPENBW" not in os.environ, reason="LURCHER_OPENBW names no gauntlet"
)

MAPS = ["benzene", "tau cross", "spirit"]
MAPS_WITH_ISLANDS = ["python", "andromeda", "empire"]


@pytest.fixture
def play(tmp_path):
    @contextmanager
    def play(map_name, *steps):
        file = Path(os.environ["LURCHER_OPENBW"])
        plan, settings = prepare(file, [map_name])
        path = tmp_path / "mine.yaml"
        path.write_text(json.dumps({"steps": steps}))
        with openbw(plan, plan.maps[0]) as link:
            yield Solo(link, settings, read_opening(path).items, skip=["strategy"])

    return play


def until(solo, condition, minutes):
    met = any(condition() for _ in solo.frames(solo.world.frame + int(minutes * MINUTE)))
    assert met, solo.logged("construction.abandoned", "queue.dropped", "order.refused")


def drones_mining(world, base):
    return sum(d.carrying and dist(d.pos, base.center) < 250 for d in world.units.mine(U.DRONE))


@pytest.mark.parametrize("map_name", MAPS)
def test_gas_is_stolen(play, map_name):
    with play(map_name, "7 steal gas", "9 extractor") as solo:
        world = solo.world
        until(solo, lambda: any(unit.completed for unit in world.units.stolen.values()), 4)
        (extractor,) = world.units.stolen.values()
        assert extractor.tile == world.territory.enemy_start.geysers[0].tile
        assert all(dist(d.pos, extractor.pos) > 1000 for d in world.units.mine(U.DRONE))


@pytest.mark.parametrize("map_name", MAPS)
def test_a_proxy_gets_a_sunken_and_makes_zerglings(play, map_name):
    steps = "9 pool", "11 hatchery @ proxy", "sunken @ proxy", "@100% sunken - 2 zerglings"
    with play(map_name, *steps) as solo:
        world, sites = solo.world, solo.brain.production.construction.sites
        until(solo, lambda: world.units.mine(U.ZERGLING), 8)
        proxy, enemy = sites.proxy.base.center, world.territory.enemy_start.center
        distance = world.terrain.distance
        assert distance(proxy, enemy) < distance(proxy, world.territory.start.center)
        assert all(dist(u.pos, proxy) < 250 for u in world.units.mine(U.SUNKEN_COLONY, U.ZERGLING))


@pytest.mark.parametrize("map_name", MAPS_WITH_ISLANDS)
def test_an_island_is_taken_and_drones_are_ferried_to_it(play, map_name):
    steps = "9 pool", "10 extractor", "drones to 14", "overlord speed", "hatchery @ island"
    with play(map_name, *steps, "drones to 27") as solo:
        world = solo.world
        until(solo, lambda: world.territory.islands, 11)
        (island,) = world.territory.islands
        assert island.blockers
        until(solo, lambda: any(drone.carrier for drone in world.units.mine(U.DRONE)), 3)
        until(solo, lambda: drones_mining(world, island) >= 3, 3)


@pytest.mark.parametrize("map_name", MAPS)
def test_a_nydus_canal_takes_drones_and_soldiers_to_a_distant_base(play, map_name):
    steps = "9 pool", "10 extractor", "drones to 14", "hive", "hatchery @ hidden", "nydus canal"
    with play(map_name, *steps, "zergling") as solo:
        world, gate = solo.world, solo.brain.gate
        until(solo, lambda: world.territory.canals.open, 12)
        solo.skip.add("micro")
        far = max(world.territory.halls, key=lambda b: dist(b.center, world.territory.start.center))
        travellers = world.units.mine(U.ZERGLING)[0], world.units.mine(U.DRONE)[0]
        solo.skip.add("mining")

        def sent(goal):
            for unit in travellers:
                gate.move(unit, goal)
            return all(dist(unit.pos, goal) < 200 for unit in travellers)

        until(solo, lambda: sent(world.territory.start.center), 1)
        on_foot = world.terrain.distance(far.center, world.territory.start.center) / 5.5
        until(solo, lambda: sent(far.center), on_foot / 2 / MINUTE)


AT_HOME, NEVER_ENDS = ("defensive", "9 pool", "10 extractor", "scout location"), "15:00 drone"


@pytest.mark.parametrize("map_name", MAPS)
def test_a_zergling_burrows_on_the_enemys_next_base(play, map_name):
    with play(map_name, *AT_HOME, "burrow", "@100% burrow - 12 zerglings", NEVER_ENDS) as solo:
        world = solo.world
        until(solo, lambda: any(ling.burrowed for ling in world.units.mine(U.ZERGLING)), 8)
        sentry = next(ling for ling in world.units.mine(U.ZERGLING) if ling.burrowed)
        assert any(dist(sentry.pos, base.center) < 128 for base in world.territory.free_bases())


@pytest.mark.parametrize("map_name", MAPS)
def test_a_drop_kills_workers_in_the_enemys_main(play, map_name):
    steps = "drones to 13", "overlord speed", "ventral sacs", "@100% ventral sacs - 14 zerglings"
    with play(map_name, *AT_HOME, *steps, "go drop", NEVER_ENDS) as solo:
        world = solo.world
        until(solo, lambda: any(ling.carrier for ling in world.units.mine(U.ZERGLING)), 11)
        until(
            solo,
            lambda: any(u.spec.worker and u.owner != world.game.me.id for u in world.units.died),
            3,
        )
        [drop] = [squad for squad in solo.brain.commander.squads if squad.name == "drop"]
        assert any(
            world.territory.is_inside(world.territory.enemy_start, u.pos) for u in drop.units
        )

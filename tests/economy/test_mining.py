"""Mining in closed loop, on the practice engine."""

from collections import Counter
from math import dist

import pytest

from bot.bwapi.ids import UnitType as U
from bot.production.items import Command, Verb
from tests.production.workshop import Workshop
from tests.rehearsal import Rehearsal


def crews(shop, base):
    return Counter(len(post.crew) for post in shop.staffing.patches[base])


def on_gas(shop):
    return sum(post.is_gas for post in shop.staffing.posts.values())


def test_every_patch_gets_one_drone_before_any_gets_two():
    shop = Workshop(drones=12)
    main = shop.world.territory.main
    assert set(crews(shop, main)) == {1, 2}
    shop.run(300)
    posts = dict(shop.staffing.posts)
    shop.run(600)
    assert shop.staffing.posts == posts


def test_gas_goes_off_and_on():
    shop = Workshop(drones=9, buildings=[U.EXTRACTOR])
    shop.until(lambda: shop.me.gas >= 24, 400)
    shop.queue(Command(Verb.STOP_GAS))
    shop.run(150)
    stopped_at = shop.me.gas
    shop.run(300)
    assert (shop.me.gas, on_gas(shop)) == (stopped_at, 0)
    shop.queue(Command(Verb.START_GAS))
    shop.until(lambda: shop.me.gas >= stopped_at + 24, 400)
    assert on_gas(shop) == 3


@pytest.mark.parametrize(("bank", "amount", "final"), [(0, 100, 104), (30, 50, 54), (60, 50, 60)])
def test_gas_until_mines_no_load_too_many(bank, amount, final):
    shop = Workshop(drones=9, buildings=[U.EXTRACTOR], gas=bank)
    shop.queue(Command(Verb.GAS_UNTIL, amount))
    shop.run(900)
    assert shop.me.gas == final


def test_gas_leaves_the_last_drones_on_minerals():
    assert on_gas(Workshop(drones=4, buildings=[U.EXTRACTOR])) == 1


def test_transferred_drones_arrive_as_the_hatchery_finishes():
    shop = Workshop(drones=26, minerals=300)
    natural = shop.world.territory.natural
    shop.queue(U.HATCHERY)
    shop.until(lambda: natural in shop.world.territory.working_bases())
    drones = shop.world.units.mine(U.DRONE)
    assert sum(dist(drone.pos, natural.center) < 320 for drone in drones) >= 3
    shop.run(400)
    assert max(crews(shop, shop.world.territory.main)) == 2


def test_drones_of_a_lost_base_go_to_another():
    shop = Workshop()
    hatchery = shop.bot.add(U.HATCHERY, shop.bot.natural)
    shop.bot.add(U.DRONE, shop.bot.natural, 3)
    shop.run(100)
    shop.bot.remove(hatchery)
    shop.run(24)
    assert crews(shop, shop.world.territory.main)[1] == 7


def test_with_the_main_mined_out_drones_haul_from_the_natural():
    shop = Workshop()
    for patch in shop.world.territory.main.minerals:
        shop.world.territory.remove_neutral(patch.id)
    shop.run(24)
    assert {post.base for post in shop.staffing.posts.values()} == {shop.world.territory.natural}


def test_one_drone_is_kept_on_a_patch_that_is_to_be_cleared():
    shop = Workshop(drones=6)
    patch = shop.world.territory.natural.minerals[0]
    shop.brain.directives.minerals_to_clear |= {patch.id}
    shop.run(12)
    posts = shop.staffing.posts
    (clearer,) = (drone for drone, post in posts.items() if post.resource.id == patch.id)
    shop.until(lambda: clearer.carrying and dist(clearer.pos, patch.center) < 64, 900)
    assert posts[clearer].crew == [clearer]


def test_the_forecast_follows_drones_that_hatch_and_go_on_gas():
    shop = Workshop(drones=8, minerals=200)
    shop.queue(U.EXTRACTOR, U.DRONE, U.DRONE)
    shop.run(300)
    minerals, gas = shop.production.accounts.flows()
    before = shop.me.gathered_minerals
    shop.run(1200)
    assert shop.me.gathered_minerals - before == pytest.approx(minerals.gathered_by(1200), rel=0.1)
    assert shop.me.gathered_gas == pytest.approx(gas.gathered_by(1200), rel=0.15)


def test_a_handicap_leaves_a_share_of_the_drones_idle():
    def mined(share):
        game = Rehearsal(game={"mining": share})
        game.play(600)
        return game.world.game.me.gathered_minerals - 50

    assert 0.35 < mined(0.5) / mined(1) < 0.65

"""A Terran bot on the bare client: mine, build a depot, and attack with 14 SCVs.

Start a game as Terran, and then: python worker_rush.py [the server's process id]
"""

import sys

from bot.api import SECOND, UnitType, towards
from bot.api.client import Client, play

RUSHERS = 14


def grow(game: Client) -> None:
    scvs = game.mine.workers.completed
    for scv in scvs.where(game.is_idle):
        if patch := game.mineral_patches.nearest(scv):
            game.gather(scv, patch)
    for hall in game.mine.of_type(UnitType.COMMAND_CENTER):
        if game.supply_used < game.supply_total and game.minerals >= 50 and game.is_idle(hall):
            game.train(hall, UnitType.SCV)
    if scvs and game.minerals >= 100 and not game.mine.of_type(UnitType.SUPPLY_DEPOT):
        forecourt = towards(game.home, game.mineral_patches.within(300, game.home).center, -160)
        if site := game.find_site(UnitType.SUPPLY_DEPOT, near=forecourt):
            game.build(scvs[0], UnitType.SUPPLY_DEPOT, site)


def rush(game: Client) -> None:
    unexplored = [start for start in game.starts if not game.is_explored(start)]
    goals = [building.pos for building in game.enemies.buildings] or unexplored
    for scv in game.mine.workers.where(lambda u: game.is_idle(u) or game.row(u)["isGathering"]):
        if goals:
            game.attack(scv, goals[0])


if __name__ == "__main__":
    rushing = False
    for game in play(int(sys.argv[1]) if sys.argv[1:] else None):
        if game.frame == 0:
            game.set_speed(0)
        if game.frame % (SECOND // 2) == 0:
            rushing = game.frame > 0 and (rushing or len(game.mine.workers.completed) >= RUSHERS)
            (rush if rushing else grow)(game)
        if game.won is not None:
            print("Won" if game.won else "Lost", "on frame", game.frame)

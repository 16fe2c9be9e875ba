"""Games played through the learner alone."""

import numpy as np
import structlog

from bot.bwapi.game import Game
from bot.bwapi.ids import Race
from bot.bwapi.layout import GAME_DATA
from bot.settings import load_settings
from bot.strategy.learning import store
from bot.strategy.openings.book import load_book

BOOK = load_book(load_settings())


def game_against(name=b"Foe", race=Race.ZERG, starts=4):
    block = np.zeros((), GAME_DATA)
    block["enemy"] = 1
    block["players"]["name"][1] = name
    block["players"]["race"][1] = race
    block["startLocationCount"] = starts
    block["mapName"] = b"\xc5\xf5\xc8\xa5"
    return Game(block)


def play(learner, wins=lambda name: True, builds=(), forced=None, **foe):
    name = learner.begin(game_against(**foe), structlog.get_logger(), forced).name
    learner.end(wins(name), 9000, Race.ZERG, builds)
    return name


def learned(folder, name=b"Foe"):
    return store.find(folder, store.file_stem(name)).history

"""The time that each stage of a frame takes, in a battle of 20, 200 and 400 units a side.

    python -m scripts.frames

The practice engine hosts the battle and replaces the dead. Only the bot's processor time counts.
"""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping

import numpy as np

from bot.brain import Brain
from bot.bwapi.game import Game
from bot.bwapi.ids import UnitType
from bot.practice.engine import PracticeEngine
from bot.practice.scenario import Team
from bot.rules.geometry import Point
from bot.runner.garbage import young_collections_only
from bot.runner.log import make_log
from bot.settings import load_settings
from bot.strategy.openings.book import load_book
from bot.world.terrain import Terrain

SIZES = (20, 200, 400)
FRAMES = 720
WAVE_PERIOD = 48
APART = 500
ENDLESS_HP = 10**6  # so that neither side wins
DRONE_SHARE = 0.2
OURS = {UnitType.ZERGLING: 0.4, UnitType.HYDRALISK: 0.3, UnitType.MUTALISK: 0.1}
THEIRS = {UnitType.MARINE: 0.6, UnitType.VULTURE: 0.2, UnitType.GOLIATH: 0.2}


def muster(team: Team, army: Mapping[UnitType, float], size: int, spots: list[Point]) -> None:
    rng = random.Random(size)
    for kind, share in army.items():
        for spot in rng.choices(spots, k=max(round(size * share) - len(team.units(kind)), 0)):
            team.add(kind, spot)


def ground_near(terrain: Terrain, center: Point) -> list[Point]:
    offsets = range(-192, 193, 16)
    spots = ((center[0] + dx, center[1] + dy) for dx in offsets for dy in offsets)
    return [spot for spot in spots if terrain.clear_line(center, spot)]


def battle(size: int) -> dict[str, list[float]]:
    """Each stage's milliseconds on each frame."""
    engine, settings = PracticeEngine("idle"), load_settings()
    engine.step()
    log = make_log(lambda: engine.frame, lambda event: None)
    brain = Brain(Game(engine.block), settings, load_book(settings).find("12 hatch"), log)
    terrain, ours, theirs = brain.world.terrain, engine.bot, engine.enemy
    half_way = terrain.distance(ours.main, theirs.main) / 2
    our_side = terrain.waypoint(ours.main, theirs.main, half_way - APART / 2)
    their_side = terrain.waypoint(ours.main, theirs.main, half_way + APART / 2)
    ours.add(UnitType.DRONE, count=round(size * DRONE_SHARE))
    for hall in (*ours.units(UnitType.HATCHERY), *theirs.units(UnitType.COMMAND_CENTER)):
        hall.hp = ENDLESS_HP
    times: defaultdict[str, list[float]] = defaultdict(lambda: [0.0] * FRAMES)

    def run(
        name: str, work: Callable[[], object], optional: bool = False, due: bool = True
    ) -> None:
        if not due:
            return
        began = time.process_time()
        work()
        times[name][engine.frame] = (time.process_time() - began) * 1000

    with young_collections_only():
        while engine.frame < FRAMES:
            brain.play_frame(run)
            if engine.frame % WAVE_PERIOD == 0:
                muster(ours, OURS, size, ground_near(terrain, our_side))
                muster(theirs, THEIRS, size, ground_near(terrain, their_side))
                theirs.attack([unit for kind in THEIRS for unit in theirs.units(kind)], our_side)
            engine.step()
    return {name: frames[1:] for name, frames in times.items()}


def main() -> None:
    battles = [battle(size) for size in SIZES]
    for times in battles:
        times["whole frame"] = np.sum(list(times.values()), axis=0).tolist()
    print("| ms: mean, p99 |", " | ".join(f"{size} a side" for size in SIZES), "|")
    print("|---|" + "--:|" * len(SIZES))
    for stage in battles[0]:
        cells = (f"{np.mean(b[stage]):.2f}, {np.percentile(b[stage], 99):.1f}" for b in battles)
        print(f"| {stage} |", " | ".join(cells), "|")
    smallest, *larger = (np.mean(times["whole frame"]) for times in battles)
    print("\nMean against the smallest:", ", ".join(f"{t / smallest:.1f} times" for t in larger))


if __name__ == "__main__":
    main()

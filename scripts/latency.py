"""Compare play at latency 3 with play at latency 6, with and without the command optimiser.

    python -m scripts.latency [--games N] [--openbw GAUNTLET_FILE]

Prints tables. Exits 1 if mining is more than 3% off, an order is lost to a
full turn, or a sparring partner is not beaten. With --openbw it measures only mining, there.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Annotated, NamedTuple

import typer

from bot.bwapi.commands import UnitCommand, send_game_command, send_unit_commands
from bot.bwapi.ids import GameCommand
from bot.bwapi.layout import Block
from bot.bwapi.link import Link
from bot.lab.gauntlet.plan import Plan
from bot.lab.timing import keeping_the_peace
from bot.practice.engine import PracticeEngine
from bot.practice.network import LATENCY_3, LATENCY_6, Latency
from bot.rules.clock import MINUTE
from bot.runner.games import play_games
from bot.settings import Settings, load_settings
from bot.strategy.openings.book import load_book
from bot.userfiles import UserError
from scripts.solo import Solo, begin_match, main, openbw, prepare, print_heading, print_row

OPENING = "3 hatch muta"
MINING_FRAMES = 7200
FRAME_LIMIT = 30 * MINUTE
TOLERANCE = 0.03
PARTNERS = ("terran", "protoss", "zerg")


class Host(NamedTuple):
    name: str
    latency: Latency
    optimizer: int


HOSTS = (
    Host("latency 3", LATENCY_3, 0),
    Host("latency 3, optimiser", LATENCY_3, 1),
    Host("latency 6", LATENCY_6, 0),
    Host("latency 6, optimiser", LATENCY_6, 1),
)
_Join = Callable[[Host, int], AbstractContextManager[Link]]


class Delayed:
    """OpenBW's latency is fixed, so this holds commands back to land when a slower host's would."""

    def __init__(self, link: Link, latency: Latency) -> None:
        self._link, self._latency = link, latency
        self._held: defaultdict[int, list[UnitCommand]] = defaultdict(list)
        self._game = begin_match(link)
        self._real = self._game.latency
        self._announce()

    @property
    def block(self) -> Block:
        return self._link.block

    def step(self) -> None:
        block, frame = self.block, self._game.frame
        rows = block["unitCommands"][: int(block["unitCommandCount"])].tolist()
        self._held[frame + self._game.latency - self._real] += [UnitCommand(*row) for row in rows]
        block["unitCommandCount"] = 0
        if due := self._held.pop(frame, None):
            send_unit_commands(block, due)
        self._link.step()
        self._announce()

    def close(self) -> None:
        self._link.close()

    def _announce(self) -> None:
        self.block["latencyFrames"] = self._latency.frames
        self.block["remainingLatencyFrames"] = self._latency.remaining(self._game.frame)


@contextmanager
def _practice(host: Host, seed: int, partner: str = "idle") -> Iterator[PracticeEngine]:
    engine = PracticeEngine(partner, seed, latency=host.latency)
    send_game_command(engine.block, GameCommand.SET_OPTIMIZER_LEVEL, host.optimizer)
    yield engine


@contextmanager
def _openbw(plan: Plan, host: Host, number: int) -> Iterator[Link]:
    with openbw(plan, plan.maps[number % len(plan.maps)]) as link:
        delayed = Delayed(link, host.latency)
        send_game_command(link.block, GameCommand.SET_OPTIMIZER_LEVEL, host.optimizer)
        yield delayed


def _mining(join: _Join, settings: Settings, games: int) -> Iterator[str]:
    """Yields what is amiss."""
    items = load_book(settings).find(OPENING).items

    def gathered(host: Host, number: int) -> int:
        with join(host, number) as link:
            solo = Solo(link, settings, items)
            for _ in solo.frames(MINING_FRAMES):
                pass
            return solo.game.me.gathered_minerals

    print_heading("host", f"minerals at {MINING_FRAMES:,}", "against latency 3")
    means = []
    for host in HOSTS:
        means.append(mean(gathered(host, number) for number in range(games)))
        change = means[-1] / means[0] - 1
        print_row(host.name, f"{means[-1]:,.0f}", f"{change:+.1%}")
        if abs(change) > TOLERANCE:
            yield f"Mining at {host.name} is off by {change:+.1%}."


def _sparring(settings: Settings, games: int) -> Iterator[str]:
    print_heading("host", *(f"wins, {partner}" for partner in PARTNERS), "orders lost")
    for host in (host for host in HOSTS if host.latency == LATENCY_6):
        wins, lost = dict.fromkeys(PARTNERS, 0), 0
        for partner, seed in ((partner, seed) for partner in PARTNERS for seed in range(games)):
            with _practice(host, seed, partner) as engine:
                next(
                    play_games(
                        engine, settings, fatal=True, shed=False, frame_limit=FRAME_LIMIT, seed=seed
                    )
                )
            wins[partner] += bool(engine.won)
            lost += engine.lost
        print_row(host.name, *(f"{won} of {games}" for won in wins.values()), lost)
        if lost or min(wins.values()) < games:
            yield f"At {host.name}, a game was not won or an order was lost."


def compare(
    games: Annotated[int, typer.Option(min=1, help="For each host, and each partner.")] = 3,
    file: Annotated[
        Path | None, typer.Option("--openbw", help="A gauntlet file: where OpenBW and maps are.")
    ] = None,
) -> None:
    """Compare play at latency 3 and 6, with and without the command optimiser."""
    if file:
        plan, settings = prepare(file)
        faults = list(_mining(partial(_openbw, plan), settings, games))
    else:
        faults = list(_mining(_practice, keeping_the_peace(load_settings()), games))
        print()
        faults += _sparring(load_settings(), games)
    if faults:
        raise UserError("\n".join(faults))


if __name__ == "__main__":
    main(compare)

"""What the measuring scripts share: games against an enemy that does nothing, frame by frame."""

import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.brain import Brain
from bot.bwapi.commands import send_game_command
from bot.bwapi.game import Game, read_events
from bot.bwapi.ids import EventType, GameCommand
from bot.bwapi.link import Link
from bot.bwapi.posix import PosixServers
from bot.bwapi.server import ServerLink
from bot.lab.gauntlet.plan import Plan, check_files, load_plan, narrow
from bot.lab.processes import Child
from bot.lab.timing import keeping_the_peace
from bot.production.items import Item
from bot.runner.log import Event, make_log
from bot.settings import Settings, load_settings
from bot.strategy.openings.model import Opening
from bot.strategy.plans.model import Plan as GamePlan
from bot.userfiles import UserError
from scripts.launcher import start_launcher

GauntletFile = Annotated[Path, typer.Argument(help="Says where OpenBW and the maps are.")]
MapNames = Annotated[list[str] | None, typer.Option("--map", help="Part of a map's name.")]

_START_SECONDS = 30


def prepare(file: Path, maps: list[str] | None = None) -> tuple[Plan, Settings]:
    plan = narrow(load_plan(file), (), maps or ())
    check_files(plan, file)
    return plan, keeping_the_peace(load_settings(plan.config))


@contextmanager
def openbw(plan: Plan, map_file: Path) -> Iterator[Link]:
    menu = {
        "AUTO_MENU": "SINGLE_PLAYER",
        "GAME_TYPE": "MELEE",
        "MAP": str(map_file),
        "RACE": "Zerg",
        "ENEMY_RACE": "Terran",
    }
    servers = PosixServers()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="lurcher-")))
        launcher = start_launcher(plan, folder, "launcher", menu, stack)
        yield stack.enter_context(closing(_join(servers, launcher)))


def _join(servers: PosixServers, launcher: Child) -> ServerLink:
    deadline = time.monotonic() + _START_SECONDS
    while not launcher.ended and time.monotonic() < deadline:
        # Its socket appears a moment before it listens.
        with suppress(FileNotFoundError, ConnectionRefusedError):
            return ServerLink(servers.join(launcher.pid))
        time.sleep(0.05)
    raise UserError("The client launcher did not start a server.")


def begin_match(link: Link) -> Game:
    while all(event.type != EventType.MATCH_START for event in read_events(link.block)):
        link.step()
    return Game(link.block)


class Solo:
    """A brain that is given its queue as it stands, and plays without the stages in `skip`."""

    def __init__(
        self,
        link: Link,
        settings: Settings,
        items: Iterable[Item],
        skip: Collection[str] = (),
        then: GamePlan | None = None,
    ) -> None:
        self._link, self.skip = link, set(skip)
        self.game = game = begin_match(link)
        send_game_command(link.block, GameCommand.SET_LOCAL_SPEED, 0)
        self.events: list[Event] = []
        self.seconds: defaultdict[str, float] = defaultdict(float)  # of processor time, by stage
        log = make_log(lambda: game.frame, self.events.append)
        opening = Opening("solo", frozenset(), tuple(items), then=then)
        self.brain = Brain(game, settings, opening, log)
        self.world = self.brain.world
        self.brain.play_frame(self._run)

    def frames(self, until: int) -> Iterator[int]:
        """Play on, yielding after each frame."""
        while self.world.frame < until:
            self._link.step()
            self.brain.play_frame(self._run)
            yield self.world.frame

    def logged(self, *names: str) -> list[Event]:
        return [event for event in self.events if event["event"] in names]

    def _run(
        self, name: str, work: Callable[[], object], optional: bool = False, due: bool = True
    ) -> None:
        if due and name not in self.skip:
            began = time.thread_time()
            work()
            self.seconds[name] += time.thread_time() - began


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_heading(first: str, *figures: str) -> None:
    print_row(first, *figures)
    print_row("---", *["--:"] * len(figures))


def main(command: Callable[..., None]) -> None:
    try:
        typer.run(command)
    except UserError as error:
        sys.exit(str(error))

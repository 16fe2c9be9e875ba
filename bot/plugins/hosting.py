"""The plugins of one game, at work."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.bwapi.ids import UnitType
from bot.combat.repertoire import Repertoire
from bot.combat.squad import Squad
from bot.control.gate import Gate
from bot.control.roster import Roster
from bot.plugins import combat
from bot.plugins.crew import Crew
from bot.plugins.extensions import Additions, Condition, UnitEvent
from bot.plugins.game import Game
from bot.plugins.guard import Guard, Run
from bot.plugins.loading import Plugin
from bot.plugins.wants import Wants
from bot.production.production import Production
from bot.world.unit import Unit
from bot.world.world import World

WANTS_PERIOD, WANTS_PHASE = 12, 4  # production's frame, on which holdings are counted anyway


def set_up(plugins: Sequence[Plugin], run: Run) -> list[Additions]:
    """For one game, which goes on without a plugin whose `setup` fails."""
    added = (Guard(plugin.name, plugin.source.root, run)(plugin.set_up) for plugin in plugins)
    return list(filter(None, added))


class Host:
    def __init__(
        self,
        world: World,
        gate: Gate,
        roster: Roster,
        production: Production,
        squads: Callable[[], Sequence[Squad]],
    ) -> None:
        self._world, self._gate, self._production, self._squads = world, gate, production, squads
        self._crew = Crew(world, roster)
        self._seats: list[tuple[Additions, combat.Seat]] = []
        self._wants: list[Wants] = []
        self._known: dict[Unit, int] = {}  # the type as which each was last reported
        self._started = False
        self._run: Run = lambda name, work: None

    def game_for(self, plugin: str) -> Game:
        self._wants.append(wants := Wants(self._world, self._production, f"{plugin} wants it"))
        return Game(
            plugin,
            self._world,
            self._gate,
            wants,
            lambda unit: combat.is_retreating(self._squads(), unit),
        )

    def add(self, additions: Additions, repertoire: Repertoire) -> None:
        guard = Guard(additions.plugin, additions.source, lambda *work: self._run(*work))
        seat = combat.Seat(self.game_for(additions.plugin), guard, self._crew)
        self._seats.append((additions, seat))
        combat.add_to(repertoire, additions, seat, self._world)
        for name, holds, _ in additions.conditions:
            self._world.plugin_conditions[name] = partial(_ask, holds, seat)

    @property
    def is_needed(self) -> bool:
        return bool(self._wants)

    def begin_frame(self, run: Run) -> None:
        """Once the world is up to date, and before anything is decided."""
        self._run = run
        starting, self._started = not self._started, True
        listening = any(additions.on_unit for additions, _ in self._seats)
        news = self._news(starting) if listening else []
        for additions, (game, guard, _) in self._seats:
            for on_start in additions.on_start if starting else ():
                guard(on_start, game)
            for event, unit in news:
                for hook in additions.on_unit.get(event, ()):
                    guard(hook, unit, game)

    def end_frame(self) -> None:
        """After the bot has given its own orders."""
        world = self._world
        self._crew.update()
        for additions, (game, guard, _) in self._seats:
            for hook, period in additions.on_frame:
                if world.due(period):
                    guard(hook, game)
        if world.due(WANTS_PERIOD, WANTS_PHASE):
            for wants in self._wants:
                wants.update()

    def end_game(self, won: bool | None) -> None:
        for additions, (game, guard, _) in self._seats:
            for hook in additions.on_end:
                guard(hook, game, won)

    def _news(self, starting: bool) -> list[tuple[UnitEvent, Unit]]:
        units, known, game = self._world.units, self._known, self._world.game
        ours = [u for u in units.own.values() if u.completed and known.get(u) != u.type]
        theirs = [u for u in units.visible_enemies if known.get(u) != u.type]
        known.update((unit, unit.type) for unit in ours + theirs)
        made = [] if starting else [u for u in ours if u.type != UnitType.LARVA]
        dead = [u for u in units.died if u.owner == game.me.id or u.owner in game.enemy_ids]
        return [
            *((UnitEvent.FINISHED, unit) for unit in made),
            *((UnitEvent.SEEN, unit) for unit in theirs),
            *((UnitEvent.DIED, unit) for unit in dead),
        ]


def _ask(condition: Condition, seat: combat.Seat) -> bool:
    return bool(seat.guard(lambda: bool(condition(seat.game))))

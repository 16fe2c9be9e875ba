"""The enemy model: one place to ask what the enemy has, is doing and will have."""

from collections.abc import Mapping, Sequence
from math import inf

from structlog.typing import FilteringBoundLogger

from bot.bwapi.ids import Race, UnitType
from bot.rules.clock import MINUTE, SECOND
from bot.rules.geometry import TILE
from bot.world.enemy.beliefs import (
    FROM_ONE_BASE,
    OPENING_WINDOW,
    RUSH_WINDOW,
    SIGNS,
    SOLDIER_RUSHES,
    Belief,
)
from bot.world.enemy.economy import (
    STARTING_WORKERS,
    STYLES,
    Moment,
    play_through,
    style_of,
    surviving_share,
)
from bot.world.enemy.evidence import STEP, Evidence, Known
from bot.world.enemy.questions import Question, Topic, open_questions
from bot.world.enemy.tech import TechTimes, first_batches, infer_tech, likely_mix, usual_form
from bot.world.unit import Unit, within, worth

FORESIGHT = 3.5 * MINUTE
REPORT_PERIOD = 10 * SECOND
HABIT = 0.5  # the share of its past games from which a build is expected again
# By then, a scout in its main would have seen the signs of any of these.
HABITS_SHOW_BY = 2.5 * MINUTE
# By the truth of real games, a fifth of the rest of an army is in the fog behind the part in sight.
CLOSE_BEHIND, MOST_BEHIND = 0.2, 0.4  # the second is of that part
LATELY_NEAR, LINGERING = 25 * TILE, MINUTE  # those seen so near drift away over so long
_EARLY_HABITS = FROM_ONE_BASE | {Belief.FAST_EXPANSION, Belief.WALL}
_LATE_HABITS_UNTIL = 8 * MINUTE

Army = dict[UnitType, float]
"""Minerals and gas, by type."""


class EnemyModel:
    def __init__(
        self, world: Known, log: FilteringBoundLogger, habits: Mapping[str, float]
    ) -> None:
        """`habits` gives the share of this opponent's past games in which each belief was held."""
        self._world, self._log = world, log
        self._habits = [belief for belief in Belief if habits.get(belief.value, 0) >= HABIT]
        self._moments = [Moment(STARTING_WORKERS, 1, 0.0)]
        self._reported = 0
        self.evidence = Evidence(world)
        self.tech: TechTimes = {}
        self.confirmed: list[Belief] = []  # by what we have seen, and not since ended
        self.beliefs: list[Belief] = list(self._habits)  # those, and what its habits suggest
        self.builds: list[Belief] = []  # confirmed early on, and not disproved
        self.questions: list[Question] = []
        self.stakes: Mapping[Topic, float] = {}  # what each answer would change, says the planner
        self.army_cost = 0.0  # seen and unseen

    @property
    def workers(self) -> float:
        return self._at(self._world.frame).workers

    @property
    def bases(self) -> int:
        return max(self._at(self._world.frame).bases, len(self._world.territory.enemy_halls))

    @property
    def may_cloak(self) -> bool:
        return Belief.CLOAK in self.beliefs

    def soldiers(self) -> list[Unit]:
        """Those that were seen, and are not known to be dead."""
        enemies = self._world.units.enemy.values()
        return [e for e in enemies if e.profile.soldier and e.type != UnitType.BROODLING]

    def backing(self, foes: Sequence[Unit], *, air: bool = False) -> float:
        """The share by which these are likely to be reinforced against walkers, or flyers."""
        here = worth(foe for foe in foes if foe.profile.soldier)
        if not here:
            return 0.0
        counted, frame = set(foes), self._world.frame
        others = [enemy for enemy in self.soldiers() if enemy not in counted]
        able = [enemy for enemy in others if (enemy.profile.air if air else enemy.profile.ground)]
        near = sum(
            enemy.profile.value * max(1 - (frame - enemy.last_seen) / LINGERING, 0)
            for enemy in within(able, foes[0].pos, LATELY_NEAR)
            if not enemy.visible
        )
        rest = max(self.army_cost - here - near - worth(others) + worth(able), 0)
        unseen = near + min(CLOSE_BEHIND * rest, MOST_BEHIND * here)
        return unseen / (worth(foes) or 1)

    def unseen_at(self, frame: float) -> Army:
        """The soldiers that it will have by then, beyond those that we have seen."""
        cost = self._at(frame).unseen
        mix = likely_mix(self.evidence, self.tech, frame)
        army = {kind: share * cost for kind, share in mix.items()}
        for kind, least in first_batches(self.evidence, self.tech, frame).items():
            army[kind] = max(army.get(kind, 0), least)
        return army

    def army_at(self, frame: float) -> Army:
        """If it goes on losing soldiers as it has lately."""
        army = self.unseen_at(frame)
        for soldier in self.soldiers():
            kind = usual_form(soldier.type)
            army[kind] = army.get(kind, 0) + soldier.profile.value
        now = self._world.frame
        left = surviving_share(self.evidence, now, frame - now, sum(army.values()))
        return {kind: cost * left for kind, cost in army.items()}

    def update(self) -> None:
        world = self._world
        self.evidence.update()
        self._revise_beliefs()
        # Until a Random enemy shows its race, it is taken for the one that can attack soonest.
        race = world.enemy_race if world.enemy_race in STYLES else Race.ZERG
        rushes = not SOLDIER_RUSHES.isdisjoint(self.beliefs)
        self.tech = infer_tech(self.evidence, race, world.frame, rushes=rushes)
        style = style_of(race, self.evidence, self.confirmed, self.builds, world.frame)
        self._moments = play_through(self.evidence, race, style, self.tech, world.frame, FORESIGHT)
        now = self._at(world.frame)
        self.army_cost = now.unseen + worth(self.soldiers())
        suspects_a_base = now.bases > len(world.territory.enemy_halls)
        self.questions = open_questions(world, self.stakes, suspects_a_base)
        if world.frame // REPORT_PERIOD > self._reported:
            self._reported = world.frame // REPORT_PERIOD
            self._report()

    def _at(self, frame: float) -> Moment:
        return self._moments[min(int(frame // STEP), len(self._moments) - 1)]

    def _revise_beliefs(self) -> None:
        world, before = self._world, self.confirmed
        self.confirmed = [b for b, sign in SIGNS.items() if sign(world, self.evidence, b in before)]
        for belief in Belief:
            if (held := belief in self.confirmed) != (belief in before):
                self._log.info("enemy.belief", belief=belief.value, held=held)
        if world.frame < _LATE_HABITS_UNTIL:  # in a long game, it gets round to everything
            self.builds += [belief for belief in self.confirmed if belief not in self.builds]
        if self.tech.get(UnitType.LAIR, inf) < OPENING_WINDOW:
            # Its zerglings only guarded a lair, and no flood is to be expected in the next game.
            self.builds = [belief for belief in self.builds if belief is not Belief.PRESSURE]
        self._habits = list(filter(self._still_expected, self._habits))
        self.beliefs = self.confirmed + self._habits

    def _still_expected(self, habit: Belief) -> bool:
        """A habit stands in for scouting, and gives way to it."""
        if habit in self.builds:
            return False
        barracks = self._world.units.theirs(UnitType.GATEWAY, UnitType.BARRACKS)
        if habit is Belief.FAST_EXPANSION and barracks:
            return False  # greed is not to be risked on a guess that is already in doubt
        if habit in FROM_ONE_BASE and Belief.FAST_EXPANSION in self.confirmed:
            return False  # its wall may keep the scout from ever seeing its main
        if habit in _EARLY_HABITS:
            scouted = self.evidence.looked_at_main > HABITS_SHOW_BY
            return not scouted and self._world.frame < RUSH_WINDOW
        rivals = {Belief.MECH: Belief.BIO, Belief.BIO: Belief.MECH}
        return rivals.get(habit) not in self.confirmed and self._world.frame < _LATE_HABITS_UNTIL

    def _report(self) -> None:
        frame = self._world.frame
        self._log.info(
            "enemy.estimate",
            army=round(sum(self.army_at(frame).values())),
            army_in_a_minute=round(sum(self.army_at(frame + MINUTE).values())),
            workers=round(self.workers),
            bases=self.bases,
        )

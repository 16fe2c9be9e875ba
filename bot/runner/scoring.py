"""Who won a game that a ladder ended with both sides standing.

The ladder makes a player leave, so BWAPI's word on the winner says only who left first.
"""

from bot.bwapi.game import Player
from bot.bwapi.ids import UnitType
from bot.bwapi.tables import UNITS
from bot.rules.clock import SECOND
from bot.runner.result import Score
from bot.runner.stages import Clock
from bot.world.casualties import casualties
from bot.world.world import World

# An hour: 85,714 frames of 42 ms, or 86,400 at 24 a second. Leaving then takes a moment.
_TIME_LIMIT = range(85_714, 86_400 + 10 * SECOND)
# Of real time without a death, after which SSCAIT ends a game. One that went on was not there.
_STALEMATE_SECONDS = range(5 * 60, 5 * 60 + 15)
# These mostly end themselves, which scores for nobody.
_EXPENDABLE = frozenset(
    {
        UnitType.SCOURGE,
        UnitType.INFESTED_TERRAN,
        UnitType.BROODLING,
        UnitType.SPIDER_MINE,
        UnitType.SCARAB,
    }
)


class Scorekeeper:
    """BWAPI hides the enemy's score, so both are also counted from the deaths that we see."""

    def __init__(self, world: World, clock: Clock) -> None:
        self._world, self._clock = world, clock
        self._ours = self._theirs = 0
        self._last_death = clock()

    def update(self) -> None:
        """On each frame with a death, after the world has been observed."""
        game = self._world.game
        for unit in casualties(self._world.units):
            self._last_death = self._clock()
            points = 0 if unit.type in _EXPENDABLE else UNITS[unit.type].destroy_score
            if unit.owner == game.me.id:
                self._theirs += points
            elif unit.owner in game.enemy_ids:
                self._ours += points

    def deciding_score(self, frame: int) -> Score | None:
        """For a game that has ended at this frame. None if it was not a ladder that ended it."""
        me, enemy = self._world.game.me, self._world.game.enemy
        stalemate = int(self._clock() - self._last_death) in _STALEMATE_SECONDS
        standing = any(unit.spec.building for unit in self._world.units.own.values())
        razed = not standing or (enemy.defeated and not enemy.left)
        if razed or not (frame in _TIME_LIMIT or stalemate):
            return None
        return Score(ours=_shown(me) or self._ours, theirs=_shown(enemy) or self._theirs)


def _shown(player: Player) -> int:
    """0 where it is hidden, and always on OpenBW."""
    return int(player.row["totalKillScore"] + player.row["totalRazingScore"])

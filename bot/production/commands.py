"""What the opening has commanded. The strategy boss passes it on to those whom it concerns."""

from dataclasses import dataclass
from math import inf

from bot.control.directives import Scouting, Target
from bot.production.items import TARGETS, Command, Verb
from bot.world.world import World

SCOUTS = {
    Verb.SCOUT: Scouting.STAY,
    Verb.SCOUT_IF_NEEDED: Scouting.STAY,
    Verb.SCOUT_LOCATION: Scouting.LOCATE,
    Verb.SCOUT_ONCE_AROUND: Scouting.ONCE_AROUND,
}


@dataclass(slots=True)
class Commands:
    gas_target: float = inf  # mine gas until the game's total reaches this
    gas_drones: int | None = None  # None: three to each extractor
    scouting: Scouting = Scouting.NONE
    scouts_asked: int = 0  # each rise asks for one trip of that kind
    aggressive: bool = True
    adaptive: bool = True  # whether the strategy boss may interrupt the opening
    attack: bool = False  # whatever the estimate says
    target: Target = Target.WEAKEST
    drops_asked: int = 0  # each rise asks for one drop
    save_larvae: bool = False

    def obey(self, command: Command, world: World, banked_gas: int) -> None:
        verb, gathered = command.verb, world.game.me.gathered_gas
        self.target = TARGETS.get(verb, self.target)
        if verb in SCOUTS:
            if verb is not Verb.SCOUT_IF_NEEDED or world.territory.enemy_start is None:
                self.scouting = SCOUTS[verb]
                self.scouts_asked += 1
        elif verb is Verb.START_GAS:
            self.gas_target, self.gas_drones = inf, None
        elif verb is Verb.STOP_GAS:
            self.gas_target = 0
        elif verb is Verb.GAS_UNTIL:
            self.gas_target = gathered + command.amount - banked_gas
        elif verb is Verb.DRONES_ON_GAS:
            self.gas_drones = command.amount
            if self.gas_target <= gathered:
                self.gas_target = inf
        elif verb in (Verb.AGGRESSIVE, Verb.DEFENSIVE, Verb.ATTACK):
            self.aggressive, self.attack = verb is not Verb.DEFENSIVE, verb is Verb.ATTACK
        elif verb is Verb.DROP:
            self.drops_asked += 1
        elif verb is Verb.NONADAPTIVE:
            self.adaptive = False
        elif verb in (Verb.SAVE_LARVAE, Verb.SPEND_LARVAE):
            self.save_larvae = verb is Verb.SAVE_LARVAE

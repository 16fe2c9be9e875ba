"""The commander alone, with nobody moving: for tests of what it decides."""

from bot.bwapi.ids import UnitType
from tests.rehearsal import Rehearsal


class Field(Rehearsal):
    def __init__(self, *arguments, attack=False, **options):
        combat = {"attack": attack} | options.pop("combat", {})
        super().__init__(*arguments, combat=combat, **options)
        self.knowing_the_enemys_start().establish()
        self.commander, self.directives = self.brain.commander, self.brain.directives
        self.world.enemy.unseen_at = lambda frame: {}

    def think(self, seconds=1):
        """Units stay where they are, since no order is sent."""
        commander = self.commander
        for _ in range(seconds):
            self.world.observe()
            self.skip_to(self.engine.frame + 22).world.observe()
            self.world.territory.update(self.world.frame)
            commander.decide()
            commander.deploy()
            for _ in commander._skirmishes.assess(commander.squads):
                pass
            commander.ask_for_detection()
            self.engine.step()
        return self

    def squad(self, prefix):
        return next((s for s in self.commander.squads if s.name.startswith(prefix)), None)

    def size(self, prefix):
        return len(squad.units) if (squad := self.squad(prefix)) else 0

    def outlying_base(self, near):
        """The free base nearest to a point, other than the naturals."""
        terrain, territory = self.world.terrain, self.world.territory
        naturals = [terrain.natural(start) for start in terrain.starts]
        free = [b for b in territory.free_bases() if not b.is_start and b not in naturals]
        return min(free, key=lambda base: terrain.distance(base.center, near))

    def third(self):
        base = self.outlying_base(self.bot.natural)
        self.bot.add(UnitType.HATCHERY, base.center)
        return base

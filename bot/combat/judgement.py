"""The one judgement: what a fight is expected to gain, beside waiting and falling back.

Everything is counted in minerals plus gas.
"""

from collections.abc import Mapping, Sequence
from enum import Enum
from math import dist, exp, inf, log, sqrt
from typing import NamedTuple

from bot.bwapi.ids import Order, UnitType
from bot.combat import stakes
from bot.combat.battles import TRIFLE, Battle
from bot.combat.squad import LEASH, LEASHED, Stance
from bot.rules.clock import SECOND
from bot.rules.profile import value_of
from bot.rules.recipes import Recipe
from bot.tuning import Tuning
from bot.world.fight import Outcome, estimate, estimate_pitched
from bot.world.hiding import are_lurkers_hidden
from bot.world.territory import BASE_RADIUS
from bot.world.unit import Unit, within, worth
from bot.world.world import World

# Flyers can always come back later, and lose little time in turning.
FLYERS_PRICE, FLYERS_COMMITMENT = 1.3, 0.25
LAST_STAND = 0.5  # of the usual price, at the least
FORT_WEIGHT = 1.75  # static defence, beside soldiers of its cost
MILITIA = 0.3  # of the enemy's workers at a fight, who join it
WOUNDED = 0.4  # of a unit
SETTLING_FRAMES = 10 * SECOND  # over which a retreat wears off, and so does the hope in a wait
RISE, FALL = 0.3, 0.6  # how much of good news, and of bad, is believed at one look


class Prospect(NamedTuple):
    """What to expect of a fight."""

    odds: float
    killed: float
    lost: float

    @classmethod
    def of(cls, outcome: Outcome) -> "Prospect":
        return cls(outcome.odds, outcome.killed, outcome.lost)

    @property
    def chance(self) -> float:
        """Of winning. Armies crowd, so twice the army has odds of only about 1.4."""
        return 1 - 1 / (1 + self.odds**6)

    @property
    def size(self) -> float:
        return min(self.killed, self.lost)

    def gain(self, price: float, stake: float = 0) -> float:
        """Our losses count `price` times, and the winner has the stake."""
        return self.killed - price * self.lost + self.chance * stake

    def at(self, odds: float) -> "Prospect":
        """The same fight at other odds. The trade goes as their cube."""
        worse = self.odds / odds if odds else 1
        return Prospect(odds, self.killed / worse, self.lost * worse**2)

    def in_whole_units(self, battle: Battle) -> "Prospect":
        """The winner's last wounded unit lives, and is no loss."""
        theirs, ours = (WOUNDED * worth(side) / len(side) for side in (battle.foes, battle.units))
        killed = max(self.killed - theirs * (1 - self.chance), 0)
        return Prospect(self.odds, killed, max(self.lost - ours * self.chance, 0))

    def trading(self, better: float) -> "Prospect":
        """The same fight, if we kill so many times as much for what we lose."""
        return self.at(self.odds * better ** (1 / 3))

    def with_more(self, share: float) -> "Prospect":
        return self.at(self.odds * sqrt(1 + share))

    def against_more(self, share: float) -> "Prospect":
        """With so many more enemies, who come late."""
        return self.at(self.odds / (1 + share) ** 0.33)


UNOPPOSED = Prospect(2, 0, 0)


def pitched(ours: Sequence[Unit], theirs: Sequence[Unit]) -> Prospect:
    """If both sides gathered first."""
    return Prospect.of(estimate_pitched(ours, theirs)) if ours else Prospect(0, 0, 0)


class Choice(Enum):
    FIGHT = "fight"
    WAIT = "wait"  # for allies who are on their way, or for the enemy to come to our colonies
    FALL_BACK = "fall back"


class Judgement(NamedTuple):
    choice: Choice
    odds: float  # infinite if there is no contest
    since: float = -inf  # when it last changed between fighting and not
    fled: bool = False  # from this fight

    @property
    def fight(self) -> bool:
        return self.choice is Choice.FIGHT

    @property
    def edge(self) -> float:
        """The odds on a scale from -1 to 1, where 0 is even."""
        return 1 - 2 / (self.odds + 1)


class Judge:
    def __init__(self, world: World, tuning: Tuning) -> None:
        self._world, self._tuning = world, tuning
        self._last: dict[Unit, Judgement] = {}

    def pays(self, prospect: Prospect, stake: float = 0, *, begun: bool = False) -> bool:
        """For a mission: whether to go to a fight, or to go on with it."""
        tuning, prospect = self._tuning, prospect.trading(self._world.form.trade)
        habit = begun * tuning.commitment * prospect.size
        return prospect.gain(tuning.loss_price, tuning.stake_weight * stake) + habit > 0

    def judge(self, battle: Battle) -> dict[Unit, Judgement]:
        """All fight together, or none does; but flyers may have a fight of their own."""
        walkers = [unit for unit in battle.units if not unit.flying]
        flyers = [unit for unit in battle.units if unit.flying]
        whole = in_the_air = self._choose(battle, walkers or flyers)
        if walkers and flyers and not whole.fight:
            alone = self._choose(battle._replace(units=flyers, militia=[], coming=[]), flyers)
            in_the_air = alone if alone.fight else alone._replace(choice=whole.choice)
        judgements = dict.fromkeys(walkers, whole) | dict.fromkeys(flyers, in_the_air)
        self._last.update(judgements)
        return judgements

    def forget(self, units: Sequence[Unit]) -> None:
        """They are out of contact."""
        for unit in units:
            self._last.pop(unit, None)

    def tidy(self) -> None:
        own = self._world.units.own
        self._last = {unit: last for unit, last in self._last.items() if unit.id in own}

    def _choose(self, battle: Battle, deciding: list[Unit]) -> Judgement:
        world, tuning = self._world, self._tuning
        usual = (race := self._race(battle)) or self._now(battle)
        if usual is None:
            return Judgement(Choice.FIGHT, inf)
        now = self._as_it_goes(battle, usual)
        past = [last for unit in deciding if (last := self._last.get(unit)) and last.odds < inf]
        now = now.at(_settled(past, now.odds)).in_whole_units(battle)
        was_fighting = 2 * sum(last.fight for last in past) >= len(deciding)
        alike = sorted(last.since for last in past if last.fight == was_fighting)
        since = alike[len(alike) // 2] if alike else world.frame
        fled = 2 * sum(last.fled for last in past) >= len(deciding)
        fresh = exp((since - world.frame) / SETTLING_FRAMES)

        force = worth(battle.units) or 1
        in_air = worth(unit for unit in battle.units if unit.flying) / force
        price = tuning.loss_price * battle.price * FLYERS_PRICE**in_air
        at_risk = stakes.ours_at_risk(world, battle.foes, battle.contact)
        stake = tuning.stake_weight * at_risk
        if battle.colonies or (stake and self._is_at_home(battle)):
            last_stand = min(price, max(self._later_trade(battle, now), LAST_STAND * price))
            pressing = 1 if battle.colonies else min(at_risk / value_of(UnitType.HATCHERY), 1)
            price += pressing * (last_stand - price)
        stake += tuning.prize_weight * stakes.theirs_behind(battle.enemies, battle.units)
        # Turning round costs time under fire, and feints would lead an army to and fro.
        habit = tuning.commitment * now.size
        habit *= FLYERS_COMMITMENT**in_air if was_fighting else -fresh * fled
        if not stake and _is_lured(battle):
            now = now._replace(killed=0)
        gains = {Choice.FIGHT: now.gain(price, stake) + habit, Choice.FALL_BACK: 0.0}
        hope = tuning.patience * (1 if was_fighting else fresh)
        # A fight that pays is not broken off for those who will join it anyway.
        could_help = gains[Choice.FIGHT] < (0 if was_fighting else hope * (2 * now.killed + stake))
        if could_help and worth(battle.coming) > TRIFLE * force:
            gains[Choice.WAIT] = hope * self._later(battle, now).gain(price, stake / 2)
        if gains[Choice.FIGHT] < max(gains.values()):
            # A fight that is lost ends in much the same pursuit.
            running = price * min(stakes.pursuit(world, battle), now.lost) * now.chance**0.25
            gains = {c: gain - running * (c is not Choice.FIGHT) for c, gain in gains.items()}

        choice = max(gains, key=gains.__getitem__)
        if choice is Choice.FALL_BACK and self._would_stand(battle, now, price):
            choice = Choice.WAIT
        if choice is Choice.FIGHT and not race:
            world.form.expect(world.frame, battle.contact.pos, usual.killed, usual.lost)
        if (choice is Choice.FIGHT) != was_fighting:
            since = world.frame
            self._report(battle, choice, now.odds, gains)
        return Judgement(choice, now.odds, since, fled or was_fighting)

    def _now(self, battle: Battle) -> Prospect | None:
        """None if there is no contest."""
        world, foes = self._world, battle.foes
        heights = {unit.flying for unit in battle.units}
        guns = (f.profile.air if air else f.profile.ground for f in foes for air in heights)
        if not (any(guns) or any(foe.profile.storms for foe in foes)):
            return None
        ours = battle.units + battle.militia + battle.colonies
        hidden = are_lurkers_hidden(world, ours, foes)
        outcome = estimate(ours, foes, world.terrain, lurkers_hidden=hidden)
        # An army is not held up by one enemy that it cannot see or cannot hit.
        if outcome.lost_share < TRIFLE and worth(foes) < TRIFLE * worth(ours):
            return None
        return Prospect.of(outcome).against_more(self._backing(battle))

    def _race(self, battle: Battle) -> Prospect | None:
        """In a base whose flyers we cannot hit, what counts is what we raze before they kill us."""
        flyers = [foe for foe in battle.foes if foe.flying and foe.profile.ground]
        prize = [enemy for enemy in battle.enemies if enemy.spec.worker or enemy.spec.depot]
        ours = battle.units + battle.colonies
        if not (flyers and len(prize) > 1) or any(unit.profile.air for unit in ours):
            return None
        walkers = [foe for foe in battle.foes if not foe.flying]
        ground = self._now(battle._replace(foes=walkers)) or UNOPPOSED
        wiped = stakes.damage_done(flyers) / sum(map(stakes.life, battle.units))
        alive = 1 - wiped / 2 if wiped < 1 else 1 / (2 * wiped)  # on average, over that time
        killed = ground.killed + ground.chance * alive * stakes.razed(battle.units, prize)
        lost = ground.lost + min(wiped, 1) * worth(battle.units)
        return Prospect(ground.odds * alive, killed, lost)

    def _as_it_goes(self, battle: Battle, usual: Prospect) -> Prospect:
        """Against this enemy, and in this fight so far."""
        world, ours = self._world, battle.units + battle.militia + battle.colonies
        prospect = usual.trading(world.form.trade)
        # A fight that goes far worse than this has met something that the estimate leaves out.
        trade = world.losses.poor_trade(world.frame, battle.contact.pos, worth(ours))
        return prospect.at(min(prospect.odds, sqrt(prospect.odds * trade ** (1 / 3))))

    def _later(self, battle: Battle, now: Prospect) -> Prospect:
        """Once those who are coming have come, or the enemy has come to our colonies."""
        if any(foe.spec.building for foe in battle.foes):  # so the ground will be the same
            coming = worth(unit for unit in battle.coming if not unit.spec.building)
            return now.with_more(coming / (worth(battle.units) or 1))
        ours = battle.units + battle.militia + battle.colonies + battle.coming
        later = pitched(ours, battle.foes).against_more(self._backing(battle))
        return later.trading(self._world.form.trade)

    def _backing(self, battle: Battle) -> float:
        """The share of the foes that is likely to join them, out of the fog or from mining."""
        air = all(unit.flying for unit in battle.units)
        militia = MILITIA * worth(e for e in battle.enemies if e.spec.worker and not air)
        backing = self._world.enemy.backing(battle.foes, air=air)
        return backing + militia / (worth(battle.foes) or inf)

    def _is_at_home(self, battle: Battle) -> bool:
        territory, enemy = self._world.territory, battle.contact.pos
        homes = territory.main, territory.front
        return any(dist(base.center, enemy) < BASE_RADIUS for base in homes)

    def _later_trade(self, battle: Battle, now: Prospect) -> float:
        """An enemy that has come in must be fought. Running only adds those who come or hatch."""
        hatching = sum(_strength(recipe) for recipe, _ in self._world.holdings.unfinished)
        force = worth(battle.units + battle.colonies) or 1
        later = now.with_more((hatching + worth(battle.coming)) / force)
        return later.killed / (later.lost or 1)

    def _would_stand(self, battle: Battle, now: Prospect, price: float) -> bool:
        """Whether the fight will pay once the enemy has come on to a base that is being held."""
        post = next((squad.post for squad in battle.squads if squad.post), None)
        base = post and self._world.territory.own_base_at(post)
        stake = stakes.property_at(self._world, base) if base else 0
        return stake > 0 and now.gain(price, self._tuning.stake_weight * stake) > 0

    def _report(
        self, battle: Battle, choice: Choice, odds: float, gains: Mapping[Choice, float]
    ) -> None:
        squad = max(battle.squads, key=lambda squad: len(squad.units))
        if squad.stance is not Stance.WATCH:
            options = ", ".join(f"{each.value} {gain:+.0f}" for each, gain in gains.items())
            self._world.log.info(
                "combat.fight" if choice is Choice.FIGHT else "combat.flee",
                squad=squad.name,
                units=len(battle.units),
                reason=f"odds {odds:.2f}: {options}",
            )


def _strength(recipe: Recipe) -> float:
    if recipe.unit in (UnitType.CREEP_COLONY, UnitType.SUNKEN_COLONY):
        return FORT_WEIGHT * value_of(UnitType.SUNKEN_COLONY)
    return recipe.cost * (recipe.supply > 0 and recipe.unit != UnitType.DRONE)


def _is_lured(battle: Battle) -> bool:
    """Whether they would have to go after the enemy, far from the posts that they keep."""
    enemy = battle.contact
    stands = enemy.order != Order.MOVE
    if stands and within(battle.units, enemy.pos, enemy.profile.reach + LEASH / 4):
        return False
    return all(
        squad.stance in LEASHED and dist(enemy.pos, squad.post or squad.goal) > LEASH
        for squad in battle.squads
    )


def _settled(past: list[Judgement], odds: float) -> float:
    """Enemies flicker in and out of sight, so news is believed by degrees."""
    if not past:
        return odds
    before = sum(log(last.odds) for last in past) / len(past)
    news = log(odds) - before
    return exp(before + news * (RISE if news > 0 else FALL))

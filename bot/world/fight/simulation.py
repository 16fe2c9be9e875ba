"""A battle played out: who can fire at whom from when, the damage, and the breaking off.

A figure for each group is a row, which `_t` turns into a column. In a table, the attacker is the
row and its target the column. Leading axes are for many battles at once, which makes fitting cheap.
One battle's time goes by the number of array operations, and hardly by their size.
"""

import numpy as np

from bot.rules.clock import SECOND
from bot.rules.geometry import TILE
from bot.world.fight.battle import SUICIDE_FRAMES, Battle, Floats
from bot.world.fight.model import Model

STEPS = SECOND * np.array([1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5], float)
ENDS = STEPS.cumsum()
HORIZON = float(ENDS[-1])
COVER = 8 * TILE  # how near a soldier is to the static defence or the healer that it has with it
REAR = 4 * SECOND  # those further off than this straggle no more for it
_FAR, _TINY = 1e7, 1e-9


def _t(table: Floats) -> Floats:
    return table.swapaxes(-1, -2)


def _least(table: Floats) -> Floats:
    """Of each row, as a column."""
    least: Floats = np.minimum.reduce(table, -1, keepdims=True)
    return least


def _as_share(figures: Floats) -> Floats:
    np.maximum(figures, 0.0, out=figures)
    return np.minimum(figures, 1.0, out=figures)


def _arrivals(battle: Battle, model: Model) -> Floats:
    """The frame from which each group can fire at each other."""
    traits, pairs, apart = battle.traits, battle.pairs, battle.apart
    speed = eager = traits.speed * model.pace
    if np.count_nonzero(traits.building):
        covered = np.sign(traits.building @ (pairs.friends * (apart < COVER)))
        eager = speed * (1 - (1 - model.guarding) * covered)
    gap = np.maximum(apart - pairs.reach, 0)
    # Both close in until the target has something to fire at. Then it comes on only if it must.
    closing = eager * pairs.lures + _t(eager * traits.afoot + _TINY)
    meeting = gap / closing + _FAR * pairs.ignores
    busy = np.minimum(_t(_least(meeting)), HORIZON)
    left = np.maximum(gap - closing * busy, 0)
    drawn = speed * model.pressing * pairs.draws
    if not np.count_nonzero(traits.setup):
        later = left / (_t(speed + _TINY) + drawn)
    else:  # a lurker that is burrowed comes up only for a foe that will not come to it
        walks = np.maximum(_t(traits.afoot), (gap > 0) * (drawn == 0))
        busy = busy * np.maximum(_t(traits.afoot), 1 - walks)
        left = np.maximum(gap - closing * busy, 0)
        later = left / (_t(speed) * walks + drawn + _TINY) + _t(traits.setup) * walks
    arrivals: Floats = np.minimum(meeting, busy) + later + _FAR * pairs.ignores
    return arrivals


def _rates(battle: Battle, model: Model) -> Floats:
    """The share of its hit points that each whole group would take from each other in a frame."""
    traits, pairs, size = battle.traits, battle.pairs, battle.size
    victims = model.splash * pairs.splash + model.spines * pairs.spines
    victims += model.bounce * pairs.bounces
    hit = 1 + np.minimum(victims, np.maximum(size @ pairs.beside - 1, 0) / 2)
    hit /= 1 + model.kiting * pairs.kited + model.darting * pairs.darted
    hit *= 1 + (model.stim - 1) * pairs.stimmed
    uptime = _t(model.uptimes.take(traits.uptime.astype(np.intp)))
    hit *= np.where(pairs.dogfight, model.dogfight_uptime, uptime)
    rates: Floats = pairs.rate * hit * _t(size) / battle.hp
    return rates


def _crowding(battle: Battle, model: Model) -> Floats:
    """Each group's width over the room that each has. Near 1, a crowd gets in its own way."""
    traits, pairs, size = battle.traits, battle.pairs, battle.size
    front = np.minimum(battle.choke * model.choke_spill, battle.frontage)
    front = np.minimum(front, model.open_frontage)
    around = model.contact * np.sqrt(size @ pairs.bitten + _TINY)
    room = np.where(traits.melee, np.minimum(front, around), front / model.row_depth)
    crowding: Floats = pairs.blocks * _t(size) / room
    return crowding


def _fight(battle: Battle, arrivals: Floats, model: Model) -> Floats:
    """The share of each group that is left after each step, if nobody runs."""
    traits, pairs, size = battle.traits, battle.pairs, battle.size
    shape = (-1,) + (1,) * arrivals.ndim
    steps, ends = STEPS.reshape(shape), ENDS.reshape(shape)
    first = _least(arrivals)
    straggle = model.straggle + np.minimum(arrivals, REAR) * (
        model.stringing + model.chasing * pairs.upwards
    )
    firing = _as_share((ends - arrivals) / (steps + straggle))
    engaged = _as_share((ends - first) / (steps + model.straggle))
    if np.count_nonzero(pairs.too_near):  # a tank that they have reached is left to its neighbours
        alone = pairs.too_near / np.maximum(size @ pairs.too_near, 1)
        firing *= 1 - alone * _as_share((ends - _t(arrivals)) / steps)
    appeal = np.sign(pairs.rate) * (1 - (1 - model.harmless_appeal) * _t(pairs.ignores)) * size
    aim = firing * (appeal / np.square(arrivals - first + model.nearness))
    blows = firing * _rates(battle, model)
    blows *= aim
    blows *= steps
    crowdings = engaged * _crowding(battle, model)
    spent = mending = sharing = None
    if np.count_nonzero(traits.suicidal):
        strikes = _t(traits.suicidal) * np.maximum(steps / SUICIDE_FRAMES, 1)
        blows /= np.maximum(strikes, 1)
        spent = _t(engaged) * traits.suicidal * np.minimum(steps / SUICIDE_FRAMES, 1)
    if np.count_nonzero(pairs.heals):
        heals = pairs.heals * (battle.apart < COVER) * _t(size)
        mending = heals * model.healing * steps
        sharing = np.sign(_t(heals) @ heals) * _t(battle.hp) * model.most_healed

    # The wounded fight on, and the fewer there are, the more of the damage is in wounds.
    wounded = (model.spread_fire + 1 / (size @ pairs.friends + _TINY)) * (1 - traits.suicidal)
    power, zero = 1 / (1 + wounded), size * 0
    left = one = zero + 1
    tiny, history, aim = zero + _TINY**2, np.empty((len(STEPS), *size.shape)), _t(aim)
    dot = np.matmul if size.ndim > 2 else np.ndarray.dot  # which is twice as quick
    for step, after in enumerate(history):
        alive = left**power
        targets = dot(alive, aim[step])
        fire = alive / (np.hypot(one, dot(alive, crowdings[step])) * (targets + tiny))
        damage = alive * dot(fire, blows[step])
        if not (np.count_nonzero(damage) or np.count_nonzero(alive * dot(alive, aim[-1]))):
            history[step:] = left  # nobody is left who will ever have a target
            break
        if mending is not None and sharing is not None:
            healing = dot(alive, mending[step])
            damage *= one - model.most_healed * healing / (healing + dot(damage, sharing) + tiny)
        if spent is not None:
            damage += left * spent[step] * np.sign(targets)
        left = np.maximum(left - damage, zero, out=after)
    # As units are worth to the square law, between their hit points and their number.
    return history ** ((1 + power) / 2)


def _breaking_off(
    battle: Battle, sides: Floats, hurt: Floats, shares: Floats, model: Model
) -> Floats:
    """The value that each side loses, when either may have had enough at any time."""
    traits, final = battle.traits, shares[-1]
    worth = sides * _t(battle.size * traits.value)
    portions = worth / (np.add.reduce(worth, -2, keepdims=True) + _TINY)
    nerve = 1 + model.cornered * traits.building - (1 - model.flyer_resolve) * traits.flying
    resolve = nerve @ portions * model.resolve + _TINY
    # The weaker side, and the slower, is still under fire as it runs.
    speed = traits.speed @ portions + 1
    strength = np.log(speed) * model.outrun - final * model.pursuit
    haste = np.exp(strength - strength[..., ::-1]) @ _t(sides)
    haste *= 1 - (1 - model.rooted) * traits.building
    strain = np.maximum.reduce(shares / resolve, -1, keepdims=True)
    strain += (ENDS / model.patience).reshape((-1,) + (1,) * sides.ndim)
    strain[1:] += strain[:-1].copy()  # twice what it is in the middle of each step
    staying = np.exp(strain * (haste / -2))
    staying[:-1] -= staying[1:].copy()  # now the chance that this step is the last
    spared = model.flyers_spared * traits.flying
    dead = hurt * (1 - spared + spared * hurt)
    values: Floats = np.add.reduce(dead * staying) @ worth
    return values


def play(battle: Battle, model: Model) -> Floats:
    """The fields of an `Outcome`, along the last axis."""
    traits = battle.traits
    sides = _t(np.concatenate([traits.ours, 1 - traits.ours], -2))
    arrivals = _arrivals(battle, model)
    hurt = 1 - _fight(battle, arrivals, model)
    # Those who would neither fire nor be fired at until the end count for less, and then nothing.
    joins = _least(np.minimum(arrivals, _t(arrivals)))
    weights = sides * (_as_share(3 - joins * (3 / HORIZON)) * _t(battle.size * traits.value))
    shares = hurt @ weights / np.maximum(np.add.reduce(weights, -2, keepdims=True), _TINY)
    values = _breaking_off(battle, sides, hurt, shares, model)
    return np.concatenate([values, shares[-1]], -1)[..., 0, :]

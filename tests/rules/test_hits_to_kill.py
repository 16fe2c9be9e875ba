from statistics import fmean

from bot.bwapi.ids import UnitType as U
from bot.rules.profile import volleys_to_kill
from tests.on_openbw import needs_openbw
from tests.rules import duels

TABLE = duels.read_table()


def ours(attacker, target, upgrades):
    attack = duels.attack_of(attacker, target, upgrades)
    return volleys_to_kill(attack, duels.profile(target, upgrades))


def test_the_table_has_every_pair():
    assert [(a, t) for a, t, upgrades, _ in TABLE if upgrades == "none"] == duels.pairs()


def test_hits_to_kill_agree_with_the_engines():
    assert fmean(ours(*row) == hits for *row, hits in TABLE) >= 0.95


@needs_openbw
def test_zerg_heal_between_blows_and_plasma_shields_count_on_openbw():
    plain = {(U.ZEALOT, U.HYDRALISK): 6, (U.VULTURE, U.DRONE): 3, (U.ZERGLING, U.ZERGLING): 8}
    assert duels.measure(list(plain), "none") == plain
    pair = U.ULTRALISK, U.ARCHON
    assert duels.measure([pair], "full") == {pair: ours(*pair, "full")}

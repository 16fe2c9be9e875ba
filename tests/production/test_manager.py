"""The queue manager is pure, so its promises are checked on made-up queues and budgets."""

from collections import Counter
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bwapi.ids import UnitType, Upgrade
from bot.production.forecast import Budget, Cause, Change, Errand, Flow
from bot.production.items import Command, Make, Urgency, Verb
from bot.production.manager import choose
from bot.rules.recipes import ALL_RECIPES, recipe_for

POLICIES = ("strict", "classic", "forecast")
WINDOW = 4
DRONE, OVERLORD, ZERGLING, SCOURGE, HYDRALISK, POOL, LAIR, SPIRE, DEN, EXTRACTOR, HATCHERY = (
    recipe_for(UnitType[name])
    for name in (
        *("DRONE", "OVERLORD", "ZERGLING", "SCOURGE", "HYDRALISK"),
        *("SPAWNING_POOL", "LAIR", "SPIRE", "HYDRALISK_DEN", "EXTRACTOR", "HATCHERY"),
    )
)
SPEED = recipe_for(Upgrade.METABOLIC_BOOST)
COMMON = (DRONE, DRONE, OVERLORD, ZERGLING, SCOURGE, HYDRALISK, LAIR, SPIRE, EXTRACTOR, SPEED)
PRODUCERS = sorted({recipe.producer for recipe in ALL_RECIPES})
NEEDS = sorted({need for recipe in ALL_RECIPES for need in recipe.requires}, key=str)


def budget(minerals=0, gas=0, supply=20, larvae=(0, 0, 0), ready_in=None, gas_rate=0.2):
    producers = dict.fromkeys((UnitType.HATCHERY, UnitType.SPAWNING_POOL), (0,))
    producers |= {UnitType.LARVA: larvae, UnitType.DRONE: (0,) * 9}
    flows = Flow(minerals, 0.5), Flow(gas, gas_rate), Flow(supply)
    return Budget(*flows, producers, {POOL: 0, HATCHERY: 0, **(ready_in or {})})


def started(queue, funds, policy, window=WINDOW):
    return [start.item for start in choose(queue, funds, policy, window)]


@st.composite
def situations(draw):
    """A seeded generator fills in the detail, which is far quicker than drawing every value."""
    rng = draw(st.randoms(use_true_random=True))

    def moment():
        return rng.choice((0, 0, 0, rng.randint(1, 900)))

    def flow(most, rate):
        changes = [Change(rng.randint(1, 600), rng.uniform(0, rate)) for _ in range(2)]
        debts = ((rng.randint(1, 400), rng.randint(1, most // 3)),) * (rng.random() < 0.3)
        return Flow(rng.randint(0, most), rng.choice((0, rate)), tuple(sorted(changes)), debts)

    def item():
        if rng.random() < 0.08:
            return Command(rng.choice(list(Verb)))
        recipe = rng.choice(COMMON if rng.random() < 0.8 else ALL_RECIPES)
        return Make(recipe, urgency=rng.choice((Urgency.NORMAL, *Urgency)))

    queue = [item() for _ in range(draw(st.integers(1, 14)))]
    buildings = (i for i in queue if isinstance(i, Make) and i.recipe.producer == UnitType.DRONE)
    return queue, Budget(
        flow(700, 0.6),
        flow(150, 0.2),
        Flow(rng.randint(-2, 12), changes=(Change(rng.randint(1, 600), lump=16),)),
        {kind: tuple(sorted(moment() for _ in range(rng.randint(0, 4)))) for kind in PRODUCERS},
        {need: moment() for need in NEEDS if rng.random() < 0.85},
        {building: Errand(moment(), moment()) for building in buildings},
        rng.choice((0, 3)),
    )


def with_every_policy(test):
    return pytest.mark.parametrize("policy", POLICIES)(given(situation=situations())(test))


@with_every_policy
def test_no_item_is_lost_or_started_twice(policy, situation):
    queue, funds = situation
    before = list(queue)
    starts = started(queue, funds, policy)
    assert queue == before
    assert not Counter(starts) - Counter(queue)


@with_every_policy
def test_nothing_crosses_a_command(policy, situation):
    queue, funds = situation
    for item in started(queue, funds, policy):
        assert not any(isinstance(ahead, Command) for ahead in queue[: queue.index(item)])


@with_every_policy
def test_dependencies_are_met_by_the_time_an_item_is_paid_for(policy, situation):
    queue, funds = situation
    starts = started(queue, funds, policy)
    ready_in = dict(funds.ready_in)
    for item in starts:
        walk, site_in = funds.errands.get(item, Errand())
        assert site_in == 0
        assert all(ready_in.get(need, inf) <= walk for need in item.recipe.requires)
        ready_in[item.recipe] = min(ready_in.get(item.recipe, inf), walk + item.recipe.frames)
    for producer, used in Counter(item.recipe.producer for item in starts).items():
        assert used <= funds.producers[producer].count(0)


@with_every_policy
def test_nothing_is_overspent(policy, situation):
    queue, funds = situation
    starts = started(queue, funds, policy)
    walks = {item: funds.errands.get(item, Errand()).walk for item in starts}
    for name in ("minerals", "gas"):
        flow = getattr(funds, name)
        prices = [(walks[item], getattr(item.recipe, name)) for item in starts]
        assert sum(price for due, price in prices if due == 0) <= flow.bank
        for moment in (due for due, price in prices if price):
            # What is started now brings nothing in before 300 frames, and little soon after.
            owed = sum(price for due, price in (*prices, *flow.debts) if due <= moment)
            slack = 0.25 * len(starts) * max(moment - 300, 0)
            assert owed <= flow.bank + flow.gathered_by(moment) + slack + 1e-6
    at_once = sum(item.recipe.supply for item in starts if not walks[item])
    assert at_once <= max(funds.supply.bank, 0)


@given(situations())
def test_strict_starts_only_the_front_of_the_queue(situation):
    queue, funds = situation
    starts = started(queue, funds, "strict")
    assert starts == queue[: len(starts)]


@given(situations())
def test_forecast_never_makes_the_predicted_start_of_the_head_later(situation):
    queue, funds = situation
    in_order = started(queue, funds, "strict")
    starts = started(queue, funds, "forecast")
    assert starts[: len(in_order)] == in_order
    for item in in_order:
        funds = funds.after(item)
    for item in starts[len(in_order) :]:
        head, left = queue[len(in_order)], funds.after(item)
        assert left.wait(head).frames <= funds.wait(head).frames
        funds = left


@with_every_policy
def test_a_more_urgent_item_keeps_its_producer(policy, situation):
    queue, funds = situation
    starts = started(queue, funds, policy)
    for item in starts:
        producer = item.recipe.producer
        funds = funds.after(item)
        passed = (other for other in queue[: queue.index(item)] if other not in starts)
        claims = sum(o.urgency > item.urgency and o.recipe.producer == producer for o in passed)
        assert funds.free(producer) >= claims


@pytest.mark.parametrize("policy", POLICIES)
def test_several_items_start_in_one_frame(policy):
    queue = [Make(DRONE), Make(ZERGLING), Make(OVERLORD), Make(DRONE)]
    assert started(queue, budget(minerals=500), policy) == queue[:3]


def test_classic_passes_a_head_that_lacks_gas_only_if_the_bank_covers_both():
    queue = [Make(LAIR), Make(HYDRALISK), Make(DRONE)]
    funds = {"gas": 50, "ready_in": {DEN: 0}}
    assert started(queue, budget(200, **funds), "classic") == [queue[2]]
    assert started(queue, budget(199, **funds), "classic") == []


@pytest.mark.parametrize(
    ("head", "funds"),
    [(ZERGLING, budget(100, ready_in={POOL: 300})), (DRONE, budget(100, larvae=(200,)))],
    ids=["unfinished tech", "no free producer"],
)
def test_classic_passes_a_head_that_money_cannot_help(head, funds):
    queue = [Make(head), Make(EXTRACTOR)]
    assert started(queue, funds, "classic") == [queue[1]]


def test_classic_looks_no_further_than_its_window():
    queue = [Make(LAIR), *(Make(SPEED) for _ in range(WINDOW)), Make(DRONE)]
    assert started(queue, budget(900), "classic") == []
    assert started(queue, budget(900), "classic", WINDOW + 1) == [queue[-1]]


def test_forecast_spends_minerals_that_will_be_back_before_the_gas_is_in():
    queue = [Make(LAIR), Make(DRONE)]
    assert started(queue, budget(50), "forecast") == [queue[1]]
    assert started(queue, budget(50, gas=60), "forecast") == []


def test_a_drone_does_not_take_the_larva_of_a_scourge():
    queue = [Make(SCOURGE, urgency=Urgency.EMERGENCY), Make(DRONE)]
    for policy in POLICIES:
        assert started(queue, budget(500, larvae=(0, 90), ready_in={SPIRE: 0}), policy) == []


def test_forecast_saves_the_larvae_of_all_the_zerglings_that_wait_for_a_pool():
    queue = [Make(ZERGLING), Make(ZERGLING), Make(ZERGLING), Make(DRONE)]
    soon = budget(500, larvae=(0, 0, 0, 340), ready_in={POOL: 200})
    later = budget(500, larvae=(0, 0, 0, 340), ready_in={POOL: 400})
    assert started(queue, soon, "forecast") == []
    assert started(queue, later, "forecast") == [queue[3]]


def test_a_wait_is_blamed_on_what_comes_last():
    assert budget(100, 50).wait(Make(LAIR)) == (250, Cause.GAS)
    assert budget(0, 100).wait(Make(LAIR)) == (300, Cause.MINERALS)
    assert budget(500, supply=0).wait(Make(DRONE)) == (inf, Cause.SUPPLY)


def test_a_purchase_never_makes_a_debt_late():
    flow = Flow(100, 1.0).paying(150, due=100)
    assert flow.affordable_in(50) == 0
    assert flow.affordable_in(60) == 110


def test_gas_beyond_the_limit_never_comes():
    flow = Flow(20, 0.2, limit=80)
    assert (flow.affordable_in(100), flow.affordable_in(101)) == (400, inf)


def test_an_openings_second_extractor_does_not_pass_a_head_that_it_would_not_help():
    funds = budget(minerals=400, gas=60, ready_in={EXTRACTOR: 0})
    lair, written, asked = Make(LAIR, step=0), Make(EXTRACTOR, step=1), Make(EXTRACTOR)
    assert started([lair, written], funds, "forecast") == []
    assert started([lair, asked], funds, "forecast") == [asked]

import gc

import pytest

from bot.runner.garbage import young_collections_only
from bot.runner.log import make_log
from bot.runner.stages import MOST_SKIPS_IN_A_ROW, Stages


class Bench:
    """Stages whose work takes exactly as long as it is told to."""

    def __init__(self, **options):
        self.now, self.ran, self.events = 0.0, [], []
        log = make_log(lambda: 0, self.events.append)
        self.stages = Stages(log, clock=lambda: self.now, **options)

    def frame(self, needed_ms, optional_ms=1, due=True):
        self.ran = []
        self.stages.begin_frame()
        self.stages.run("needed", lambda: self._spend("needed", needed_ms))
        self.stages.run("extra", lambda: self._spend("extra", optional_ms), optional=True, due=due)
        self.stages.run("flush", lambda: self._spend("flush", 0))
        self.stages.end_frame()
        return self.ran

    def _spend(self, name, ms):
        self.now += ms / 1000
        self.ran.append(name)


def test_only_optional_work_is_shed_and_only_past_the_budget():
    bench = Bench(budget_ms=25)
    assert bench.frame(900) == ["needed", "extra", "flush"]  # the first frame is let off
    assert bench.frame(24) == ["needed", "extra", "flush"]
    assert bench.frame(26) == ["needed", "flush"]
    assert bench.frame(1) == ["needed", "extra", "flush"]
    assert bench.stages.shed == 1


def test_optional_work_is_never_starved():
    bench = Bench(budget_ms=25)
    bench.frame(0)
    ran = ["extra" in bench.frame(30) for _ in range(2 * MOST_SKIPS_IN_A_ROW + 2)]
    assert ran == ([False] * MOST_SKIPS_IN_A_ROW + [True]) * 2


def test_a_periodic_stage_that_was_shed_runs_once_on_the_next_frame_with_time():
    bench = Bench(budget_ms=25)
    frames = [(0, False), (1, True), (30, True), (30, False), (1, False), (1, False), (30, False)]
    ran = ["extra" in bench.frame(ms, due=due) for ms, due in frames]
    assert ran == [False, True, False, False, True, False, False]
    assert bench.stages.shed == 2


def test_times_leave_out_the_first_frame():
    bench = Bench()
    for ms in (899, 1, 1, 10):
        bench.frame(ms)
    times = bench.stages.frame_times()
    assert (times.first, times.mean, times.max) == (900, 5, 11)
    assert 10 < times.p99 <= 11
    assert bench.stages.stage_means() == {"needed": 4, "extra": 1, "flush": 0}


def test_a_fault_is_counted_each_time_and_logged_once():
    bench = Bench()
    for divisor in (0, 0, "zero", 0):
        bench.stages.run("maths", lambda divisor=divisor: 1 / divisor)
    assert bench.stages.errors == 4
    assert [event["error"].partition("(")[0] for event in bench.events] == [
        "ZeroDivisionError",
        "TypeError",
    ]
    assert "test_stages.py" in bench.events[0]["traceback"]


def test_a_fault_can_be_made_fatal():
    with pytest.raises(ZeroDivisionError):
        Bench(fatal=True).stages.run("maths", lambda: 1 / 0)


def test_young_garbage_is_collected_but_never_the_whole_heap():
    before = gc.get_threshold()
    with young_collections_only():
        young, _, old = (generation["collections"] for generation in gc.get_stats())
        survivors = [[] for _ in range(600_000)]
        assert gc.get_stats()[2]["collections"] == old
        assert gc.get_stats()[0]["collections"] > young
    assert len(survivors) == 600_000
    assert gc.get_threshold() == before

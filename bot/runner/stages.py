"""Running the stages of a frame: timed, within a budget, and with their faults contained."""

import math
import time
import traceback
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np
from structlog.typing import FilteringBoundLogger

from bot.runner.result import FrameTimes

Clock = Callable[[], float]
"""Seconds, from any origin."""

# On a machine that is always over budget, optional work is made rare rather than stopped.
MOST_SKIPS_IN_A_ROW = 8


class Stages:
    def __init__(
        self,
        log: FilteringBoundLogger,
        *,
        budget_ms: float = math.inf,
        fatal: bool = False,
        clock: Clock = time.perf_counter,
    ) -> None:
        self.faults: Counter[str] = Counter()  # by stage
        self.shed = 0
        self._log = log
        self._budget = budget_ms / 1000
        self._fatal = fatal
        self._clock = clock
        self._deadline = math.inf
        self._frame_began = self._cpu_began = 0.0
        self._frame_seconds = array("d")
        self._frame_cpu_seconds = array("d")
        self._stage_seconds: defaultdict[str, float] = defaultdict(float)
        self._skips: defaultdict[str, int] = defaultdict(int)
        self._known_faults: set[tuple[object, ...]] = set()

    @property
    def errors(self) -> int:
        return self.faults.total()

    def begin_frame(self) -> None:
        self._frame_began = self._clock()
        self._cpu_began = time.process_time()
        if self._frame_seconds:  # ladders allow one long frame, and the first needs all its stages
            self._deadline = self._frame_began + self._budget

    def end_frame(self) -> None:
        if not self._frame_seconds:
            self._stage_seconds.clear()
        self._frame_cpu_seconds.append(time.process_time() - self._cpu_began)
        self._frame_seconds.append(self._clock() - self._frame_began)

    def run(
        self, name: str, work: Callable[[], object], optional: bool = False, due: bool = True
    ) -> None:
        """Call it at every thought, `due` or not: a stage that was shed stays due until it runs."""
        if not due and not self._skips[name]:
            return
        began = self._clock()
        if optional:
            if began > self._deadline and self._skips[name] < MOST_SKIPS_IN_A_ROW:
                self._skips[name] += 1
                self.shed += 1
                return
            self._skips[name] = 0
        self.contain(name, work)
        self._stage_seconds[name] += self._clock() - began

    def contain(self, name: str, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            if self._fatal:
                raise
            self.faults[name] += 1
            *_, (origin, line) = traceback.walk_tb(error.__traceback__)
            fault = (name, type(error), origin.f_code, line)
            if fault not in self._known_faults:
                self._known_faults.add(fault)
                trace = "".join(traceback.format_exception(error))
                self._log.error("stage.failed", stage=name, error=repr(error), traceback=trace)

    def frame_times(self) -> FrameTimes:
        return _summarise(self._frame_seconds)

    def frame_cpu_times(self) -> FrameTimes:
        return _summarise(self._frame_cpu_seconds)

    def stage_means(self) -> dict[str, float]:
        frames = max(1, len(self._frame_seconds) - 1)
        return {name: _ms(total / frames) for name, total in self._stage_seconds.items()}


def _ms(seconds: float) -> float:
    return round(float(seconds) * 1000, 3)


def _summarise(seconds: "array[float]") -> FrameTimes:
    later = np.array(seconds[1:] or [0.0])
    return FrameTimes(
        first=_ms(seconds[0] if seconds else 0),
        mean=_ms(later.mean()),
        p99=_ms(np.percentile(later, 99)),
        max=_ms(later.max()),
    )

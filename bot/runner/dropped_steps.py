"""The steps of the opening that were given up one by one, for the game's result."""

from bot.runner.log import Event
from bot.runner.result import DroppedStep


class DroppedSteps:
    def __init__(self) -> None:
        self._by_step: dict[tuple[int, str], DroppedStep] = {}
        self._left = False

    @property
    def all(self) -> list[DroppedStep]:
        return list(self._by_step.values())

    def note(self, event: Event) -> None:
        name = event["event"]
        self._left |= name == "strategy.left_opening"  # which the result tells by itself
        if self._left or event.get("step") is None:
            return
        key = event["step"], event["item"]
        if name in ("queue.dropped", "construction.abandoned"):
            self._by_step[key] = DroppedStep(
                frame=event["frame"], item=event["item"], reason=event["reason"]
            )
        elif name == "production.started":  # another try
            self._by_step.pop(key, None)

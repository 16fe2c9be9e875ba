"""An opening's steps as a tree of branches, and each way through that tree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.production.conditions import Condition
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.model import MAX_STEPS
from bot.strategy.openings.steps import Decision, Step
from bot.strategy.openings.triggers import parse_step
from bot.strategy.openings.vocabulary import PhraseError
from bot.userfiles import Origins, UserError

MAX_WAYS = 32
MOST_FAULTS = 50

_ONE_LINE = re.compile(
    r"if (?P<condition>.+?)(?:,? then |, )(?P<then>.+?)(?:[,;]? (?:else|otherwise) (?P<else>.+))?",
    re.IGNORECASE,
)
_LONGEST_LINE = 300


@dataclass(frozen=True, slots=True)
class Fork:
    line: int
    condition: Condition
    then: "list[Step | Fork]"
    otherwise: "list[Step | Fork]"


class StepReader:
    """Reads a file's plain data, so that its steps are checked even if its keys have faults."""

    def __init__(self, origins: Origins) -> None:
        self._origins = origins
        self._count = 0
        self.faults: list[str] = []

    def read(self, entries: Any, *address: str | int) -> list[Step | Fork]:
        entries = [entries] if isinstance(entries, str) else entries
        steps: list[Step | Fork] = []
        for index, entry in enumerate(entries if isinstance(entries, list) else []):
            line = self._origins.line(*address, index)
            self._count += 1
            if self._count > MAX_STEPS:
                raise UserError(line.says(f"an opening has at most {MAX_STEPS} steps"))
            if len(self.faults) >= MOST_FAULTS:
                continue
            try:
                if isinstance(entry, str):
                    steps.append(_line(entry, line.number))
                elif isinstance(entry, dict) and isinstance(entry.get("if"), str):
                    sides = [self.read(entry.get(k), *address, index, k) for k in ("then", "else")]
                    if not (entry.get("then") or entry.get("else")):
                        raise PhraseError(
                            "this branch has no steps: indent 'then:' under its 'if:'"
                        )
                    steps.append(Fork(line.number, parse_condition(entry["if"]), *sides))
                elif isinstance(entry, dict) and not self._is_branch(*address, index):
                    raise PhraseError("a colon makes this line a key: write a dash in its place")
            except PhraseError as error:
                self.faults.append(line.says(str(error)))
        return steps

    def _is_branch(self, *address: str | int) -> bool:
        return any((*address, key) in self._origins.lines for key in ("if", "then", "else"))


def _line(text: str, line: int) -> Step | Fork:
    branch = _ONE_LINE.fullmatch(" ".join(text.split())) if len(text) < _LONGEST_LINE else None
    if branch is None:
        return parse_step(text, line)
    sides: list[list[Step | Fork]] = [
        [parse_step(branch[side], line)] if branch[side] else [] for side in ("then", "else")
    ]
    return Fork(line, parse_condition(branch["condition"]), *sides)


def ways(steps: Sequence[Step | Fork]) -> Iterator[list[Step]]:
    """Each list of steps that may be played, with its decisions among them. `then` comes first."""
    before: list[Step] = []
    for index, step in enumerate(steps):
        if isinstance(step, Fork):
            for holds, side in ((True, step.then), (False, step.otherwise)):
                decided = Step(step.line, None, decision=Decision(step.condition, holds))
                for rest in ways([*side, *steps[index + 1 :]]):
                    yield [*before, decided, *rest]
            return
        before.append(step)
    yield before

"""An opening's steps as a tree of branches, and each way through that tree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from bot.production.conditions import Condition
from bot.production.items import Verb
from bot.strategy.openings.conditions import parse_condition
from bot.strategy.openings.model import MAX_STEPS, BranchFile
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
_BRANCH = ("if", "then", "else")
_AS_STEPS = {"sunkens": "sunkens to", "spores": "spores to", "target": "target", "attack": "attack"}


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
                elif isinstance(entry, dict):
                    steps += self._keys(entry, *address, index)
            except PhraseError as error:
                self.faults.append(line.says(str(error)))
        return steps

    def _keys(self, entry: dict[str, Any], *address: str | int) -> list[Step | Fork]:
        """A branch, or a stage's keys that stand alone."""
        written = {key for key in (*_BRANCH, *_AS_STEPS) if (*address, key) in self._origins.lines}
        if not written:
            raise PhraseError("a colon makes this line a key: write a dash in its place")
        then, otherwise = (self.read(entry.get(key), *address, key) for key in ("then", "else"))
        asked = self._as_steps(entry, *address)
        if not isinstance(entry.get("if"), str):
            if entry.get("if") is None and written & set(_BRANCH):
                raise PhraseError("this branch has no condition: begin it with 'if: CONDITION'")
            return asked
        if not (entry.get("then") or entry.get("else") or written & set(_AS_STEPS)):
            raise PhraseError("this branch has no steps: indent 'then:' under its 'if:'")
        line = self._origins.line(*address).number
        return [Fork(line, parse_condition(entry["if"]), asked + then, otherwise)]

    def _as_steps(self, entry: dict[str, Any], *address: str | int) -> list[Step | Fork]:
        try:
            file = BranchFile.model_validate({k: entry[k] for k in _AS_STEPS if k in entry})
        except ValidationError:
            return []  # it is reported with the faults of the other keys
        steps: list[Step | Fork] = []
        for key, wording in _AS_STEPS.items():
            line = self._origins.line(*address, key)
            try:
                if key == "attack" and file.attack:
                    steps.append(
                        Step(line.number, Verb.ATTACK, trigger=parse_condition(file.attack))
                    )
                elif value := getattr(file, key):
                    steps.append(parse_step(f"{wording} {value}", line.number))
            except PhraseError as error:
                self.faults.append(line.says(str(error)))
        return steps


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

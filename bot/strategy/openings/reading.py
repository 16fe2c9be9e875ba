"""From a file to an `Opening`."""

from collections.abc import Set
from dataclasses import replace
from functools import partial, reduce
from itertools import islice
from operator import or_
from pathlib import Path
from typing import NamedTuple

from bot.bwapi.ids import Race
from bot.production.conditions import Condition, Constant
from bot.production.items import Branch, Item
from bot.strategy.openings.branches import MAX_WAYS, StepReader, ways
from bot.strategy.openings.colonies import pair_colonies
from bot.strategy.openings.expansion import Expansion, Remark
from bot.strategy.openings.model import RACES, Opening, OpeningFile
from bot.strategy.openings.never import Made, why_never, why_not_against
from bot.strategy.openings.overlords import with_overlords
from bot.strategy.openings.steps import Decision, Step
from bot.strategy.openings.vocabulary import SUFFIX, PhraseError, one_line
from bot.strategy.plans.check import Findings, check_plan, made_after
from bot.strategy.plans.file import StageFile
from bot.strategy.plans.model import NO_PLANS, Plan, Plans
from bot.strategy.plans.reading import plan_named, read_stages
from bot.userfiles import Line, Origins, UserError, read_document


class _Way(NamedTuple):
    """One way through the branches, followed on paper."""

    decisions: list[Decision]
    items: list[Item]  # each branch is there, with its sides empty
    remarks: list[Remark]
    faults: list[Remark]
    dead_ends: list[Remark]
    forks: list[tuple[int, Condition, Made]]
    made: Made


def read_opening(path: Path, plans: Plans = NO_PLANS) -> Opening:
    """`plans` are those that its `then` may name."""
    document = read_document(path, OpeningFile)
    reader = StepReader(document.origins)
    listed = document.data.get("steps")
    steps = reader.read(listed if isinstance(listed, list) else [], "steps")
    try:
        file = document.validate(OpeningFile)
    except UserError as error:
        raise UserError("\n".join([str(error), *reader.faults])) from None

    name = one_line(file.name or SUFFIX.sub("", path.name))
    against = frozenset(RACES[race] for race in file.against)
    faults, all_in, then = reader.faults.copy(), None, None
    try:
        all_in, then = _plans_of(file, name, against, path, document.origins, plans)
    except UserError as error:
        faults.append(str(error))
    # With a step missing, the supply and tech of the rest would draw false complaints.
    if reader.faults:
        raise UserError("\n".join(faults))

    listings = list(islice(ways(steps), MAX_WAYS + 1))
    if len(listings) > MAX_WAYS:
        limit = f"the branches give more than the limit of {MAX_WAYS} ways through the opening"
        raise UserError(document.origins.line("steps").says(limit))
    followed = [_follow(listing) for listing in listings]
    if faults := _messages(path, followed, [way.faults for way in followed]) + faults:
        raise UserError("\n".join(faults))
    notes = _messages(path, followed, [way.remarks for way in followed], "note: ")
    dead_ends = _messages(path, followed, [way.dead_ends for way in followed])
    findings = [_check_forks(path, followed, against)]
    made = reduce(or_, (way.made for way in followed))
    if all_in:
        findings.append(check_plan(all_in, made, shared=False))
        made = made_after(all_in, made)
    if then and (then.path == path or not then.weight):
        findings.append(check_plan(then, made, shared=then.path != path))
    elif then:
        dead_ends += then.dead_ends
    for found in findings:
        notes += found.notes
        dead_ends += found.dead_ends
    return Opening(
        name=name,
        against=against,
        items=_joined(followed, 0),
        description=one_line(file.description),
        good_against=frozenset(file.good_against),
        bad_against=frozenset(file.bad_against),
        path=path,
        notes=tuple(notes),
        then=then,
        dead_ends=tuple(dead_ends),
        all_in=all_in,
    )


def _plans_of(
    file: OpeningFile,
    name: str,
    against: frozenset[Race],
    path: Path,
    origins: Origins,
    plans: Plans,
) -> tuple[Plan | None, Plan | None]:
    """Its `all_in` and its `then`."""

    def own(title: str, written: list[StageFile], key: str) -> Plan:
        stages = read_stages(written, origins, key)
        return Plan(title, "", against, 1.0, stages, path, origins.within(key), ends=key != "then")

    all_in = own(f"{name} all-in", file.all_in, "all_in") if file.all_in else None
    if isinstance(file.then, str):
        return all_in, plan_named(file.then, plans, origins.line("then"))
    return all_in, own(name, file.then, "then") if file.then else None


def _follow(steps: list[Step]) -> _Way:
    steps = pair_colonies(steps)
    expansion, faults = Expansion(steps), []
    for step in steps:
        try:
            expansion.add(step)
        except PhraseError as error:
            faults.append(Remark(step.line, str(error)))
        if expansion.full:
            break
    entries, overlord_remarks = with_overlords(expansion.entries)
    decisions = [step.decision for step in steps if step.decision]
    items = [entry.item for entry in entries]
    remarks = expansion.remarks + overlord_remarks
    return _Way(
        decisions, items, remarks, faults, expansion.dead_ends, expansion.forks, expansion.made
    )


def _check_forks(path: Path, followed: list[_Way], against: Set[Race]) -> Findings:
    """One is a dead end if its condition holds on no way to it."""
    most: dict[tuple[int, Condition], Made] = {}
    for line, condition, made in (fork for way in followed for fork in way.forks):
        if not isinstance(condition, Constant):
            most[line, condition] = most.get((line, condition), made) | made
    never, notes = [], []
    for (line, condition), made in most.items():
        if reason := why_never(condition, made.why_out_of_reach):
            ours = " (it asks about our side, not the enemy's)" * (not why_never(condition))
            never.append(Line(path, line).says(f"'{condition}' can never hold: {reason}{ours}"))
        elif reason := why_never(condition, partial(why_not_against, against)):
            notes.append(Line(path, line).says(f"note: '{condition}' may never hold: {reason}"))
    return Findings(tuple(notes), tuple(never))


def _joined(followed: list[_Way], decided: int, number: int = 0) -> tuple[Item, ...]:
    """The items after so many decisions, which these ways share, numbered on from `number`."""
    items = followed[0].items
    starts = [0, *(i + 1 for i, item in enumerate(items) if isinstance(item, Branch))]
    joined: list[Item] = []
    for step, item in enumerate(items[starts[decided] :], number):
        if isinstance(item, Branch):
            then, otherwise = (
                _joined(
                    [w for w in followed if w.decisions[decided].holds is side],
                    decided + 1,
                    step + 1,
                )
                for side in (True, False)
            )
            return (*joined, Branch(item.condition, then, otherwise, step))
        joined.append(replace(item, step=step))
    return tuple(joined)


def _messages(
    path: Path, followed: list[_Way], remarks: list[list[Remark]], prefix: str = ""
) -> list[str]:
    """Each once, with the decisions that lead to it."""
    messages = []
    for remark in dict.fromkeys(remark for of_way in remarks for remark in of_way):
        having = [
            way.decisions for way, of_way in zip(followed, remarks, strict=True) if remark in of_way
        ]
        shared = [d for d in having[0] if all(d in decisions for decisions in having)]
        when = f" (when {' and '.join(map(str, shared))})" if shared else ""
        messages.append((remark.line, Line(path, remark.line).says(prefix + remark.text + when)))
    return [text for _, text in sorted(messages, key=lambda message: message[0])]

"""From a file to an `Opening`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.production.items import Branch, Item
from bot.strategy.openings.branches import MAX_WAYS, StepReader, ways
from bot.strategy.openings.colonies import pair_colonies
from bot.strategy.openings.expansion import Expansion, Remark
from bot.strategy.openings.model import RACES, Opening, OpeningFile
from bot.strategy.openings.overlords import with_overlords
from bot.strategy.openings.steps import Decision, Step
from bot.strategy.openings.vocabulary import SUFFIX, PhraseError, one_line
from bot.strategy.plans.model import Plan
from bot.strategy.plans.reading import plan_named, read_stages
from bot.userfiles import Line, UserError, read_document


class _Way(NamedTuple):
    """One way through the branches, followed on paper."""

    decisions: list[Decision]
    items: list[Item]  # each branch is there, with its sides empty
    remarks: list[Remark]
    faults: list[Remark]


def read_opening(path: Path, plans: Sequence[Plan] = ()) -> Opening:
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
    faults, then = reader.faults.copy(), None
    try:
        if isinstance(file.then, str):
            then = plan_named(file.then, plans, document.origins.line("then"))
        elif file.then:
            stages = read_stages(file.then, document.origins, "then")
            then = Plan(name, "", against, 1.0, stages, path)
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
    return Opening(
        name=name,
        against=against,
        items=_joined(followed, 0),
        description=one_line(file.description),
        good_against=frozenset(file.good_against),
        bad_against=frozenset(file.bad_against),
        path=path,
        notes=tuple(_messages(path, followed, [way.remarks for way in followed], "note: ")),
        then=then,
    )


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
    return _Way(decisions, items, expansion.remarks + overlord_remarks, faults)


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

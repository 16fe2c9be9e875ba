"""From a file to an `Opening`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bot.strategy.openings.colonies import pair_colonies
from bot.strategy.openings.expansion import Expansion
from bot.strategy.openings.model import RACES, Opening, OpeningFile
from bot.strategy.openings.overlords import with_overlords
from bot.strategy.openings.steps import Step, parse_step
from bot.strategy.openings.vocabulary import SUFFIX, PhraseError, one_line
from bot.strategy.plans.model import Plan
from bot.strategy.plans.reading import plan_named, read_stages
from bot.userfiles import Line, UserError, read_document


def read_opening(path: Path, plans: Sequence[Plan] = ()) -> Opening:
    """`plans` are those that its `then` may name."""
    document = read_document(path, OpeningFile)
    faults: list[str] = []
    try:
        file = document.validate(OpeningFile)
    except UserError as error:
        faults.append(str(error))

    steps: list[Step] = []
    texts = document.data.get("steps")
    for index, text in enumerate(texts if isinstance(texts, list) else []):
        line = document.origins.line("steps", index)
        try:
            if isinstance(text, str):
                steps.append(parse_step(text, line.number))
        except PhraseError as error:
            faults.append(line.says(str(error)))
    # With a step missing, the supply and tech of the rest would draw false complaints.
    if faults:
        raise UserError("\n".join(faults))

    expansion = _expand(path, pair_colonies(steps))
    entries, overlord_remarks = with_overlords(expansion.entries)
    remarks = sorted(expansion.remarks + overlord_remarks, key=lambda remark: remark.line)
    name = one_line(file.name or SUFFIX.sub("", path.name))
    against = frozenset(RACES[race] for race in file.against)
    then = None
    if isinstance(file.then, str):
        then = plan_named(file.then, plans, document.origins.line("then"))
    elif file.then:
        then = Plan(name, "", against, 1.0, read_stages(file.then, document.origins, "then"), path)
    return Opening(
        name=name,
        against=against,
        then=then,
        items=tuple(replace(entry.item, step=index) for index, entry in enumerate(entries)),
        description=one_line(file.description),
        good_against=frozenset(file.good_against),
        bad_against=frozenset(file.bad_against),
        path=path,
        notes=tuple(Line(path, line).says(f"note: {text}") for line, text in remarks),
    )


def _expand(path: Path, steps: list[Step]) -> Expansion:
    expansion = Expansion(steps)
    faults = []
    for step in steps:
        try:
            expansion.add(step)
        except PhraseError as error:
            faults.append(Line(path, step.line).says(str(error)))
        if expansion.full:
            break
    if faults:
        raise UserError("\n".join(faults))
    return expansion

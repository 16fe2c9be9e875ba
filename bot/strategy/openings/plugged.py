"""The conditions that plugins add to the language."""

from collections.abc import Iterable

from bot.plugins.extensions import AddedCondition
from bot.plugins.loading import Plugin
from bot.production.conditions import FromPlugin
from bot.strategy.openings.conditions import knowing, parse_condition
from bot.strategy.openings.vocabulary import PhraseError, plain
from bot.userfiles import refusal


def added_conditions(plugins: Iterable[Plugin]) -> tuple[str, ...]:
    """Their names. Raises `UserError` for one that an opening could not use."""
    taken: dict[str, AddedCondition] = {}
    faults = []
    for added in (added for plugin in plugins for added in plugin.trial.conditions):
        first = taken.setdefault(plain(added.name), added)
        if first is not added:
            fault = f"was added already, at {first.line.path}:{first.line.number}"
        elif meaning := _reading(added.name, []):
            fault = f"is a condition already, and means '{meaning}': choose another name"
        elif _reading(added.name, [added.name]) != FromPlugin(added.name):
            fault = (
                "would not be read as one name: use plain words, with no number spelt out "
                "and none such as 'and', 'or', 'not', 'no' or 'under'"
            )
        else:
            continue
        faults.append(added.line.says(f"the condition '{added.name[:60]}' {fault}"))
    if faults:
        raise refusal(faults)
    return tuple(added.name for added in taken.values())


def _reading(text: str, names: Iterable[str]) -> object:
    try:
        with knowing(names):
            return parse_condition(text)
    except PhraseError:
        return None

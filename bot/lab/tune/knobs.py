"""The `tuning` values that a search turns, and the configs that it tries."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import yaml
from annotated_types import Ge, Le
from pydantic import ValidationError

from bot.settings import Settings, load_settings
from bot.tuning import Tuning
from bot.userfiles import UserError, name_key, printable, suggestion

_RANGE = re.compile(r"\s*(-?\d{1,9}(?:\.\d+)?)\s*(?:\.\.|:| to )\s*(-?\d{1,9}(?:\.\d+)?)\s*")


class Knob(NamedTuple):
    name: str
    low: float
    high: float
    whole: bool

    def rounded(self, value: float) -> float:
        return round(value) if self.whole else float(f"{value:.3g}")


def read_knobs(words: Sequence[str]) -> list[Knob]:
    """Each is a name, or `name=LOW..HIGH` to search less than all that the config allows."""
    knobs = [_knob(word) for word in words]
    if len({knob.name for knob in knobs}) < len(knobs):
        raise UserError("Name each value once.")
    return knobs


def _knob(word: str) -> Knob:
    written, _, span = word.partition("=")
    name = name_key(written).replace(" ", "_").removeprefix("tuning.")
    if (field := Tuning.model_fields.get(name)) is None:
        hint = suggestion(name, Tuning.model_fields, "; config.yaml lists them")
        raise UserError(printable(f"No tuning value is named {written!r}{hint}"))
    least = next(float(str(bound.ge)) for bound in field.metadata if isinstance(bound, Ge))
    most = next(float(str(bound.le)) for bound in field.metadata if isinstance(bound, Le))
    found, whole = _RANGE.fullmatch(span), field.annotation is int
    low, high = map(float, found.groups()) if found else (least, most)
    fractional = whole and not (low.is_integer() and high.is_integer())
    if (span and not found) or fractional or not least <= low < high <= most:
        raise UserError(printable(f"{word}: give a range within {name}={least:g}..{most:g}"))
    return Knob(name, low, high, whole)


def is_allowed(base: Settings, values: Mapping[str, float]) -> bool:
    """Some values bound each other."""
    try:
        Tuning.model_validate(base.tuning.model_dump() | dict(values))
    except ValidationError:
        return False
    return True


def config_text(base: Settings, values: Mapping[str, float]) -> str:
    """All in which `base`, with these values, differs from the shipped config."""
    config = _changes(base.model_dump(mode="json"), load_settings().model_dump(mode="json"))
    config["tuning"] = config.get("tuning", {}) | dict(values)
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)


def _changes(ours: dict[str, Any], shipped: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _changes(value, shipped.get(key, {})) if isinstance(value, dict) else value
        for key, value in ours.items()
        if value != shipped.get(key)
    }

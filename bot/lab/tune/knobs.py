"""The values that a search turns, and the configs that it tries."""

import re
from collections.abc import Mapping, Sequence
from math import inf, isinf
from typing import Any, NamedTuple

import yaml
from annotated_types import Ge, Le
from pydantic import BaseModel, ValidationError

from bot.plugins.loading import load_plugins
from bot.settings import Settings, load_settings
from bot.tuning import Tuning
from bot.userfiles import UserError, name_key, printable, suggestion

_TUNING = ""  # the prefix of its names
_RANGE = re.compile(r"\s*(-?\d{1,9}(?:\.\d+)?)\s*(?:\.\.|:| to )\s*(-?\d{1,9}(?:\.\d+)?)\s*")


class Knob(NamedTuple):
    name: str
    low: float
    high: float
    whole: bool

    def rounded(self, value: float) -> float:
        return round(value) if self.whole else float(f"{value:.3g}")


class Tunables:
    """The values of a config that can be searched: `attack_edge`, or a plugin's `spread.reach`."""

    def __init__(self, base: Settings) -> None:
        self._base = base
        self._sections: dict[str, BaseModel] = {_TUNING: base.tuning}
        for plugin in load_plugins(base):
            if plugin.trial.options:
                self._sections[f"{plugin.name}."] = plugin.trial.options
        self._fields = {
            prefix + key: (prefix, key)
            for prefix, section in self._sections.items()
            for key in type(section).model_fields
        }

    def knobs(self, words: Sequence[str]) -> list[Knob]:
        """Each is a name, or `name=LOW..HIGH` to search less than all that the config allows."""
        knobs = [self._knob(word) for word in words]
        if len({knob.name for knob in knobs}) < len(knobs):
            raise UserError("Name each value once.")
        return knobs

    def value(self, name: str) -> float:
        prefix, key = self._fields[name]
        value: float = getattr(self._sections[prefix], key)
        return value

    def allows(self, values: Mapping[str, float]) -> bool:
        """Some values bound each other."""
        try:
            for prefix, section in self._sections.items():
                type(section).model_validate(section.model_dump() | self._part(values, prefix))
        except ValidationError:
            return False
        return True

    def config_text(self, values: Mapping[str, float]) -> str:
        """All in which the config, with these values, differs from the shipped one."""
        ours = self._base.model_dump(mode="json")
        ours["plugin_settings"] = {
            prefix.removesuffix("."): section.model_dump(mode="json", exclude_unset=True)
            | self._part(values, prefix)
            for prefix, section in self._sections.items()
            if prefix != _TUNING
        }
        config = _changes(ours, load_settings().model_dump(mode="json"))
        if tuning := config.get("tuning", {}) | self._part(values, _TUNING):
            config["tuning"] = tuning
        return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)

    def _part(self, values: Mapping[str, float], prefix: str) -> dict[str, float]:
        places = ((self._fields[name], value) for name, value in values.items())
        return {key: value for (section, key), value in places if section == prefix}

    def _knob(self, word: str) -> Knob:
        written, _, span = word.partition("=")
        spelt = name_key(written).removeprefix("tuning.").removeprefix("plugin settings.")
        name = next((name for name in self._fields if name_key(name) == spelt), None)
        if name is None and (advice := Tuning.retired.get(spelt.replace(" ", "_"))):
            raise UserError(printable(f"{written!r} is gone: {advice}"))
        if name is None:
            others = "; config.yaml lists them, and a plugin's is PLUGIN.NAME, with its --config"
            hint = suggestion(spelt.replace(" ", "_"), self._fields, "")
            own = [name for name, (_, key) in self._fields.items() if name_key(key) == spelt]
            hint = f"; did you mean '{own[0]}'?" if own else hint or others
            raise UserError(printable(f"No tuning value is named {written!r}{hint}"))
        prefix, key = self._fields[name]
        field = type(self._sections[prefix]).model_fields[key]
        if field.annotation not in (int, float):
            raise UserError(printable(f"{name} is not a number, so it cannot be searched."))
        least = next((float(str(b.ge)) for b in field.metadata if isinstance(b, Ge)), -inf)
        most = next((float(str(b.le)) for b in field.metadata if isinstance(b, Le)), inf)
        found, whole = _RANGE.fullmatch(span), field.annotation is int
        low, high = map(float, found.groups()) if found else (least, most)
        if isinf(high - low):
            raise UserError(printable(f"{name} has no bounds: give a range, as {name}=0..100"))
        fractional = whole and not (low.is_integer() and high.is_integer())
        if (span and not found) or fractional or not least <= low < high <= most:
            raise UserError(printable(f"{word}: give a range within {name}={least:g}..{most:g}"))
        return Knob(name, low, high, whole)


def _changes(ours: dict[str, Any], shipped: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _changes(value, shipped.get(key, {})) if isinstance(value, dict) else value
        for key, value in ours.items()
        if value != shipped.get(key)
    }

"""A plugin's own settings: its part of the config, checked against its own model."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from bot.userfiles import Document, Line, Origins, UserError, name_key, suggestion
from bot.userfiles.document import Address
from bot.userfiles.kinds import Kind
from bot.userfiles.spelling import AmbiguityError, meaning


class PluginSettings(BaseModel):
    """A pydantic model. `lurcher tune` can search any number in it that has `ge` and `le`."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def read_options(
    model: type[PluginSettings], name: str, written: dict[str, Any], origins: Origins
) -> PluginSettings:
    """The config was read before the model was known, so keys and numbers are respelt here."""
    fields = Kind(model).fields
    keys = {name_key(key): key for key in fields}
    data, faults = {}, []
    lines: dict[Address, Line] = {(): origins.line()}
    for spelt, value in written.items():
        line, key = origins.line(spelt), keys.get(name_key(spelt))
        if key is None:
            hint = suggestion(spelt, fields, f"; its settings are {', '.join(fields)}")
            faults.append(line.says(f"plugin {name} has no setting '{spelt[:60]}'{hint}"))
            continue
        try:
            kind = Kind(fields[key].annotation)
            data[key] = meaning(value, kind) if isinstance(value, str) else value
        except AmbiguityError as error:
            raise UserError(line.says(str(error))) from None
        lines[name, key] = line
    # Under the plugin's name, so that a fault gives that too.
    holder = create_model("Holder", options=(model, Field(alias=name)))
    whole = Document({name: data}, Origins(lines), faults, {}).validate(holder)
    options: PluginSettings = dict(whole)["options"]
    return options

"""A file as plain data: laid over another, and validated."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticCustomError

from bot.userfiles.kinds import Kind
from bot.userfiles.messages import Line, refusal, suggestion
from bot.userfiles.spelling import name_key

Model = TypeVar("Model", bound=BaseModel)
Address = tuple[str | int, ...]
"""The keys and list indices that lead to a value."""

_CLASH = "clash"
_SHAPES = {
    "list_type": "should be a list: start each entry with '- ', or write [one, two]",
    "dict_type": "should be 'key: value' lines",
    "model_type": "should be 'key: value' lines",
    "string_type": "should be one piece of text (quote it if it holds ': ')",
    "missing": "is missing or empty",
}


def clash(other: str, message: str) -> PydanticCustomError:
    """For a validator to raise when its value does not go with that of another key beside it."""
    return PydanticCustomError(_CLASH, "{message}", {"other": other, "message": message})


@dataclass(slots=True)
class Origins:
    """Where each value was written. It takes no part in comparing what was read."""

    lines: dict[Address, Line] = field(default_factory=dict, compare=False)

    def line(self, *address: str | int) -> Line:
        """The line of this value, or else of the nearest one that encloses it."""
        while address and address not in self.lines:
            address = address[:-1]
        return self.lines.get(address, Line(Path("settings"), 1))

    def within(self, key: str) -> "Origins":
        """Of the values under one key, by their addresses from there."""
        return Origins({at[1:]: line for at, line in self.lines.items() if at[:1] == (key,)})


@dataclass(frozen=True, slots=True)
class Document:
    data: dict[str, Any]
    origins: Origins
    faults: list[str]  # unknown and repeated keys, and those with no value
    unions: dict[Address, Kind]  # the places that may hold one of several types
    overriding: frozenset[Address] = frozenset()  # what the uppermost file wrote

    def overridden_by(self, other: "Document") -> "Document":
        return Document(
            _merged(self.data, other.data),
            Origins(self.origins.lines | other.origins.lines),
            self.faults + other.faults,
            self.unions | other.unions,
            frozenset(other.origins.lines),
        )

    def validate(self, model: type[Model]) -> Model:
        try:
            value = model.model_validate(self.data)
        except ValidationError as error:
            raise refusal(self.faults + self._faults_in(error)) from None
        if self.faults:
            raise refusal(self.faults)
        return value

    def _faults_in(self, error: ValidationError) -> list[str]:
        faults: dict[Address, str] = {}
        for detail in map(dict, error.errors()):
            address = self._address(detail["loc"])
            # A misspelt key has been reported already, with the one that it stands for.
            if self.faults and detail["type"] == "missing":
                continue
            if detail["type"] == _CLASH:
                faults[address] = self._clash(address, detail)
            elif not (
                address in self.unions and _is_for_another_shape(detail, self.unions[address])
            ):
                fault = self.origins.line(*address).says(_explain(address, detail))
                faults.setdefault(address, fault)
        return list(faults.values()) or ([] if self.faults else [self._misfit(error)])

    def _clash(self, address: Address, detail: dict[str, Any]) -> str:
        """At whichever of the two keys the user wrote, rather than at a default."""
        other = (*address[:-1], detail["ctx"]["other"])
        if other in self.overriding and address not in self.overriding:
            return self.origins.line(*other).says(f"{detail['msg']}: set {address[-1]} here too")
        return self.origins.line(*address).says(detail["msg"])

    def _misfit(self, error: ValidationError) -> str:
        """For a value of a union's shape that still suits none of its types."""
        detail = dict(error.errors()[-1])
        address = self._address(detail["loc"])
        return self.origins.line(*address).says(_explain(address, detail))

    def _address(self, location: Any) -> Address:
        """Pydantic's location, without the type that it names on entering each union."""
        address: Address = ()
        parts = iter(location)
        for part in parts:
            address = (*address, part)
            if address in self.unions:
                next(parts, None)
        return address


def _is_for_another_shape(detail: dict[str, Any], union: Kind) -> bool:
    """Pydantic has each of a union's types complain. That a list is not text is no news."""
    written, fault = detail["input"], str(detail["type"])
    if isinstance(written, str):
        return fault.endswith("_type")
    fits = union.takes_lists if isinstance(written, list) else union.takes_keys
    return fits and (fault.endswith("_type") or fault in ("literal_error", "enum"))


def _merged(base: Any, override: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(override, dict)):
        return override
    spellings = {name_key(key): key for key in override}
    respelt = {spellings.get(name_key(key), key): value for key, value in base.items()}
    return respelt | {key: _merged(respelt.get(key), value) for key, value in override.items()}


def _explain(address: Address, detail: dict[str, Any]) -> str:
    name = ".".join(part for part in address if isinstance(part, str) and part != "[key]")
    if address and isinstance(address[-1], int):
        name = f"this entry of {name}"
    if detail["type"] in _SHAPES:
        return f"{name} {_SHAPES[detail['type']]}"
    message = detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    written = detail["input"]
    if not isinstance(written, str):
        return f"{name}: {message}" if name else message
    near = ""
    if detail["type"] == "literal_error":
        near = suggestion(written, detail["ctx"]["expected"].split("'")[1::2])
    return f"{name} is '{written[:60]}': {message}{near}"

"""YAML files that people write, read into pydantic models, with the file and line of each fault.

The model guides the reading: it says which keys exist, so their letter case does not matter, and
what each value is, so `name: 973` stays text and an opponent may be called `No`.
"""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

MAX_BYTES = 64 * 1024
MAX_DEPTH = 12

Model = TypeVar("Model", bound=BaseModel)
Address = tuple[str | int, ...]
"""The keys and list indices that lead to a value."""

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_SHAPES = {
    "list_type": "should be a list: start each entry with '- ', or write [one, two]",
    "dict_type": "should be 'key: value' lines",
    "model_type": "should be 'key: value' lines",
    "string_type": "should be one piece of text (quote it if it holds ': ')",
    "missing": "is missing or empty",
}
_PASTING_SLIPS = {
    rb"^```": "remove this line: it is a Markdown fence, copied along with the text",
    rb"^ *(-|[\w ]+:)?\xc2\xa0(?!\s*$)": "retype the non-breaking spaces here as plain ones",
}


class UserError(Exception):
    """Something that the user can put right. `str()` is the whole message, one fault a line."""


class Line(NamedTuple):
    path: Path
    number: int

    def says(self, message: str) -> str:
        return printable(f"{self.path}:{self.number}: {message}")


def printable(text: str) -> str:
    """Outside text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        c if c.isprintable() or c == "\N{ZERO WIDTH JOINER}" else ascii(c)[1:-1] for c in text
    )


def name_key(name: str) -> str:
    """What two spellings of an opening's or opponent's name have in common."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(plain.replace("_", " ").replace("-", " ").split())


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    near = difflib.get_close_matches(word.casefold(), list(known), n=1)
    return f"; did you mean '{near[0]}'?" if near else otherwise


@dataclass(slots=True)
class Origins:
    """Where each value was written. It takes no part in comparing what was read."""

    lines: dict[Address, Line] = field(default_factory=dict, compare=False)

    def line(self, *address: str | int) -> Line:
        """The line of this value, or else of the nearest one that encloses it."""
        while address and address not in self.lines:
            address = address[:-1]
        return self.lines.get(address, Line(Path("settings"), 1))


@dataclass(frozen=True, slots=True)
class Document:
    data: dict[str, Any]
    origins: Origins
    faults: list[str]  # unknown and repeated keys

    def overridden_by(self, other: "Document") -> "Document":
        origins = Origins(self.origins.lines | other.origins.lines)
        return Document(_merged(self.data, other.data), origins, self.faults + other.faults)

    def validate(self, model: type[Model]) -> Model:
        faults = list(self.faults)
        try:
            value = model.model_validate(self.data)
        except ValidationError as error:
            for detail in error.errors():
                # A misspelt key has been reported already, with the one that it stands for.
                if not (self.faults and detail["type"] == "missing"):
                    faults.append(self.origins.line(*detail["loc"]).says(_explain(dict(detail))))
        if faults:
            raise UserError("\n".join(faults))
        return value


def load_model(path: Path, model: type[Model]) -> Model:
    return read_document(path, model).validate(model)


def read_document(path: Path, model: type[BaseModel]) -> Document:
    top = Line(path, 1)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(top.says(f"cannot be read: {error.strerror}")) from None
    if len(raw) > MAX_BYTES:
        raise UserError(top.says(f"is larger than the limit of {MAX_BYTES // 1024} KB"))
    for slip, advice in _PASTING_SLIPS.items():
        if found := re.search(slip, raw, re.MULTILINE):
            raise UserError(Line(path, raw.count(b"\n", 0, found.start()) + 1).says(advice))
    try:
        return _Reader(path, yaml.parse(raw, yaml.CBaseLoader)).document(model)
    except yaml.reader.ReaderError as error:
        line = Line(path, raw.count(b"\n", 0, error.position) + 1)
        raise UserError(line.says(f"{error.reason}: save the file as UTF-8 text")) from None
    except yaml.MarkedYAMLError as error:
        raise UserError(_syntax_fault(path, error)) from None


def _syntax_fault(path: Path, error: yaml.MarkedYAMLError) -> str:
    number = error.problem_mark.line + 1 if error.problem_mark else 1
    context = ""
    if error.context and error.context_mark and error.context_mark.line + 1 != number:
        context = f" {error.context} from line {error.context_mark.line + 1}"
    advice = "indent with plain spaces, and quote text that holds ': ' or starts with a symbol"
    return Line(path, number).says(f"not valid YAML: {error.problem}{context} ({advice})")


def _merged(base: Any, override: Any) -> Any:
    if isinstance(base, dict) and isinstance(override, dict):
        return base | {key: _merged(base.get(key), value) for key, value in override.items()}
    return override


def _explain(detail: dict[str, Any]) -> str:
    name = ".".join(part for part in detail["loc"] if isinstance(part, str) and part != "[key]")
    if detail["loc"] and isinstance(detail["loc"][-1], int):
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


def _bare(annotation: Any) -> Any:
    """The type itself, without its constraints or `| None`."""
    origin = get_origin(annotation)
    parts = [part for part in get_args(annotation) if part is not NoneType]
    if origin is Annotated or (origin in (Union, UnionType) and len(parts) == 1):
        return _bare(parts[0])
    return annotation


def _fields(kind: Any) -> dict[str, FieldInfo]:
    if isinstance(kind, type) and not get_origin(kind) and issubclass(kind, BaseModel):
        return {info.alias or name: info for name, info in kind.model_fields.items()}
    return {}


def _text(written: str, kind: Any) -> Any:
    """Trimmed text, or the choice that it names. Pydantic makes numbers and truth values of it."""
    written = written.strip()
    choices = get_args(kind) if get_origin(kind) is Literal else ()
    plain = " ".join(written.casefold().split())
    return next((choice for choice in choices if str(choice).casefold() == plain), written)


class _Reader:
    """Builds plain data from the parser's events, noting lines and checking keys on the way."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path = path
        self._events = events
        self._lines: dict[Address, Line] = {(): Line(path, 1)}
        self._faults: list[str] = []

    def document(self, model: type[BaseModel]) -> Document:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, model, ())
                if value is None:
                    continue
                if data is not None:
                    raise self._refusal(event, "a second YAML document: remove the '---' above it")
                if not isinstance(value, dict):
                    keys = ", ".join(f"'{key}:'" for key in model.model_fields)
                    raise self._refusal(event, f"expected lines that start with a key: {keys}")
                data = value
        return Document(data or {}, Origins(self._lines), self._faults)

    def _line(self, event: Any) -> Line:
        return Line(self._path, event.start_mark.line + 1)

    def _refusal(self, event: Any, message: str) -> UserError:
        return UserError("\n".join([*self._faults, self._line(event).says(message)]))

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _value(self, event: Any, annotation: Any, address: Address) -> Any:
        kind = _bare(annotation)
        if len(address) > MAX_DEPTH:
            raise self._refusal(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            raise self._refusal(event, "YAML aliases (*name) are not read: write the value out")
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else _text(event.value, kind)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(kind, address)
        entry_kind = next(iter(get_args(kind)), None)
        entries: list[Any] = []
        for child in self._children():
            self._lines[*address, len(entries)] = self._line(child)
            if (entry := self._value(child, entry_kind, (*address, len(entries)))) is not None:
                entries.append(entry)
        return entries

    def _mapping(self, kind: Any, address: Address) -> dict[str, Any]:
        fields = _fields(kind)
        key_kind, value_kind = get_args(kind) if len(get_args(kind)) == 2 else (None, None)
        data: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "a key should be plain text")
            key, line = str(_text(event.value, _bare(key_kind))), self._line(event)
            needs_value = _bare(value_kind) in (str, int, float)
            if fields:
                key = "_".join(key.casefold().replace("-", " ").split())
                info = fields.get(key, FieldInfo())
                value_kind = info.annotation
                needs_value = info.is_required() and not _fields(value_kind)
            self._lines[*address, key] = line
            value = self._value(next(self._events), value_kind, (*address, key))
            if fields and key not in fields:
                hint = suggestion(key, fields, f"; the keys here are {', '.join(fields)}")
                self._faults.append(line.says(f"unknown key '{event.value[:60]}'{hint}"))
            elif first := seen.get(key.casefold()):
                self._faults.append(line.says(f"repeated key '{key}', first on line {first}"))
            elif value is not None:
                data[key] = value
            elif needs_value:
                self._faults.append(line.says(f"'{key}' has no value"))
            seen.setdefault(key.casefold(), line.number)
        return data

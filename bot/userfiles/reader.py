"""From a file's bytes to plain data, noting lines and checking keys on the way."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from bot.userfiles.document import Address, Document, Model, Origins
from bot.userfiles.kinds import Kind
from bot.userfiles.messages import MAX_FAULTS, Line, UserError, refusal, suggestion
from bot.userfiles.spelling import AmbiguityError, as_typed, meaning, name_key

MAX_BYTES = 64 * 1024
MAX_DEPTH = 12
MAX_ENTRIES = 1000  # in all of a file's lists: callers spend a millisecond on a wrong one

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_PASTING_SLIPS = {
    rb"^```": "remove this line: it is a Markdown fence, copied along with the text",
    rb"^( *-?|[\w ]+:)\xc2\xa0(?![ \t\r]*$)": "retype the non-breaking spaces here as plain ones",
}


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
    advice = (
        "indent with plain spaces, and put straight quotes round text "
        "that holds ': ' or starts with a symbol"
    )
    return Line(path, number).says(f"not valid YAML: {error.problem}{context} ({advice})")


class _Reader:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path = path
        self._events = events
        self._lines: dict[Address, Line] = {(): Line(path, 1)}
        self._unions: dict[Address, Kind] = {}
        self._faults: list[str] = []
        self._entries = 0

    def document(self, model: type[BaseModel]) -> Document:
        data, kind = None, Kind(model)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, kind, ())
                if value is None:
                    continue
                if data is not None:
                    raise self._refusal(event, "a second YAML document: remove the '---' above it")
                if not isinstance(value, dict):
                    keys = ", ".join(f"'{key}:'" for key in kind.fields)
                    raise self._refusal(event, f"expected lines that start with a key: {keys}")
                data = value
        return Document(data or {}, Origins(self._lines), self._faults, self._unions)

    def _line(self, event: Any) -> Line:
        return Line(self._path, event.start_mark.line + 1)

    def _refusal(self, event: Any, message: str) -> UserError:
        return refusal([*self._faults, self._line(event).says(message)])

    def _fault(self, event: Any, message: str) -> None:
        self._faults.append(self._line(event).says(message))
        if len(self._faults) > MAX_FAULTS:
            raise refusal(self._faults)

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _value(self, event: Any, kind: Kind, address: Address) -> Any:
        if len(address) > MAX_DEPTH:
            raise self._refusal(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            raise self._refusal(event, "YAML aliases (*name) are not read: write the value out")
        if (event.tag or "").startswith("!"):
            advice = "write 'not' in its place, or put the text in quotes"
            raise self._refusal(event, f"YAML takes a leading '!' for a tag: {advice}")
        if len(kind.types) > 1:
            self._unions[address] = kind
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else self._scalar(event, kind)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(kind, address)
        return self._list(kind.entry, address)

    def _scalar(self, event: Any, kind: Kind) -> Any:
        try:
            return meaning(event.value if event.style else as_typed(event.value), kind)
        except AmbiguityError as error:
            raise self._refusal(event, str(error)) from None

    def _list(self, kind: Kind, address: Address) -> list[Any]:
        entries: list[Any] = []
        for event in self._children():
            self._entries += 1
            if self._entries > MAX_ENTRIES:
                limit = f"the file's lists pass the limit of {MAX_ENTRIES} entries here"
                raise self._refusal(event, limit)
            self._lines[*address, len(entries)] = self._line(event)
            if (entry := self._value(event, kind, (*address, len(entries)))) is not None:
                entries.append(entry)
        return entries

    def _mapping(self, kind: Kind, address: Address) -> dict[str, Any]:
        fields = kind.fields
        key_kind, value_kind = kind.key_and_value
        # An entry of a table is only its value, unless that is a table which may be empty.
        needs_value = bool(value_kind.types) and not _may_be_empty(value_kind)
        data: dict[str, Any] = {}
        seen: dict[str, tuple[str, int]] = {}
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "a key should be plain text")
            key, line = str(self._scalar(event, key_kind)), self._line(event)
            if fields:
                key = name_key(key).replace(" ", "_")
                info = fields.get(key, FieldInfo())
                value_kind = Kind(info.annotation)
                needs_value = info.is_required() and not value_kind.fields
            self._lines[*address, key] = line
            value = self._value(next(self._events), value_kind, (*address, key))
            if fields and key not in fields and (advice := kind.retired.get(key)):
                self._fault(event, f"'{key}' is gone: {advice}")
            elif fields and key not in fields:
                hint = suggestion(key, fields, f"; the keys here are {', '.join(fields)}")
                self._fault(event, f"unknown key '{event.value[:60]}'{hint}")
            elif first := seen.get(name_key(key)):
                spelling = "" if first[0] == key else f" as '{first[0][:60]}'"
                self._fault(event, f"repeated key '{key[:60]}', first on line {first[1]}{spelling}")
            elif value is not None:
                data[key] = value
            elif needs_value:
                self._fault(event, f"'{key[:60]}' has no value")
            seen.setdefault(name_key(key), (key, line.number))
        return data


def _may_be_empty(kind: Kind) -> bool:
    required = any(info.is_required() for info in kind.fields.values())
    return (kind.takes_keys or kind.takes_lists) and not required

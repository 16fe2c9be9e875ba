"""What a model's annotations say may stand at one place in a file."""

from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo


class Kind:
    """The types that a value may have: one, or a union's several, or none if it is unknown."""

    def __init__(self, *annotations: Any) -> None:
        self.types = [each for annotation in annotations for each in _alternatives(annotation)]

    def is_only(self, *types: type) -> bool:
        return bool(self.types) and all(each in types for each in self.types)

    @property
    def takes_lists(self) -> bool:
        return bool(self._containers(Sequence, Set))

    @property
    def takes_keys(self) -> bool:
        return bool(self.fields or self._containers(Mapping))

    @property
    def choices(self) -> list[Any]:
        literals = [get_args(each) for each in self.types if get_origin(each) is Literal]
        enums = [[member.value for member in each] for each in self._classes(Enum)]
        return [choice for choices in (*literals, *enums) for choice in choices]

    @property
    def fields(self) -> dict[str, FieldInfo]:
        """Of the models among them, by the key that a file uses."""
        return {
            info.alias or name: info
            for model in self._classes(BaseModel)
            for name, info in model.model_fields.items()
        }

    @property
    def retired(self) -> dict[str, str]:
        """The keys that those models once had, each with what to do instead."""
        tables = (getattr(model, "retired", {}) for model in self._classes(BaseModel))
        return {key: advice for table in tables for key, advice in table.items()}

    @property
    def entry(self) -> "Kind":
        return Kind(*(get_args(each)[0] for each in self._containers(Sequence, Set)))

    @property
    def key_and_value(self) -> tuple["Kind", "Kind"]:
        pairs = [get_args(each) for each in self._containers(Mapping)]
        return Kind(*(key for key, _ in pairs)), Kind(*(value for _, value in pairs))

    def _classes(self, base: type) -> list[Any]:
        plain = (each for each in self.types if isinstance(each, type) and not get_origin(each))
        return [each for each in plain if issubclass(each, base)]

    def _containers(self, *bases: type) -> list[Any]:
        return [
            each
            for each in self.types
            if isinstance(origin := get_origin(each), type) and issubclass(origin, bases)
        ]


def _alternatives(annotation: Any) -> Iterator[Any]:
    """The types themselves, without their constraints or `| None`."""
    origin = get_origin(annotation)
    if origin is Annotated:
        yield from _alternatives(get_args(annotation)[0])
    elif origin in (Union, UnionType):
        for part in get_args(annotation):
            yield from _alternatives(part)
    elif annotation not in (None, NoneType):
        yield annotation

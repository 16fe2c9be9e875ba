"""YAML files that people write, read into pydantic models, with the file and line of each fault.

The model guides the reading: it says which keys exist, so their letter case does not matter, and
what each value is, so `name: 973` stays text and an opponent may be called `No`.
"""

from bot.userfiles.document import Document, Origins, clash
from bot.userfiles.messages import Line, UserError, printable, refusal, suggestion
from bot.userfiles.reader import MAX_BYTES, load_model, read_document
from bot.userfiles.spelling import name_key

__all__ = [
    "MAX_BYTES",
    "Document",
    "Line",
    "Origins",
    "UserError",
    "clash",
    "load_model",
    "name_key",
    "printable",
    "read_document",
    "refusal",
    "suggestion",
]

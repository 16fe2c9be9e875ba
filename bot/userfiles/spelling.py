"""One name, number or choice, however it was typed."""

import re
import unicodedata
from typing import Any

from bot.userfiles.kinds import Kind

_DOUBLE, _SINGLE = "\u201c\u201d\u201e\u00ab\u00bb", "\u2018\u2019\u201a"
_CURLY_QUOTED = re.compile(f"[{_DOUBLE}]([^{_DOUBLE}]*)[{_DOUBLE}\"]|[{_SINGLE}](.*)[{_SINGLE}']")
_CURLY_LEFT_OPEN = re.compile(f"[{_DOUBLE}][^{_DOUBLE}\"]*|[\u2018\u201a][^{_SINGLE}']*")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([.,]\d{3})+")
_SPACED_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([\s'\u2019]\d{3})+(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+")


class AmbiguityError(Exception):
    """Text that could be read in two ways."""


def name_key(name: str) -> str:
    """What two spellings of an opening's or opponent's name have in common."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(plain.replace("_", " ").replace("-", " ").split())


def as_typed(written: str) -> str:
    """Unquoted text, less the curly quotes and no-break spaces of word processors and web pages."""
    written = written.replace("\N{NO-BREAK SPACE}", " ").strip()
    if quoted := _CURLY_QUOTED.fullmatch(written):
        return quoted[1] or quoted[2] or ""
    if _CURLY_LEFT_OPEN.fullmatch(written):
        raise AmbiguityError('retype the curly quotes here as straight ones (")')
    return written


def meaning(written: str, kind: Kind) -> Any:
    """Trimmed text, or the choice that it names. Pydantic makes numbers and truth values of it."""
    written = written.strip()
    if kind.is_only(int, float):
        return _number(written, whole=kind.is_only(int))
    key = name_key(written)
    for choice in kind.choices:
        if written == str(choice) or (isinstance(choice, str) and key == name_key(choice)):
            return choice
    return written


def _number(written: str, *, whole: bool) -> str:
    # Where a fraction makes sense, one point is YAML's decimal point.
    if _THOUSANDS.fullmatch(written) and (whole or "," in written or written.count(".") > 1):
        digits = re.sub("[.,]", "", written)
        raise AmbiguityError(
            f"'{written[:60]}' could be thousands or a fraction: "
            f"write {digits[:60]}{'' if whole else ', or a fraction such as 2.5'}"
        )
    if _SPACED_THOUSANDS.fullmatch(written):
        return re.sub(r"[\s'\u2019]", "", written)
    return written.replace(",", ".") if _DECIMAL_COMMA.fullmatch(written) else written

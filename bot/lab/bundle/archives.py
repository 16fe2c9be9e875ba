"""The ZIPs that `bundle` writes, and how it knows them again."""

import io
import re
import zipfile
from pathlib import Path, PureWindowsPath

from bot.userfiles import UserError, printable

MAX_ZIP_BYTES = 100_000_000

_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"|?*\\\ud800-\udfff]')  # the last: not text at all


def windows_allows(name: str) -> bool:
    return not (_NOT_IN_A_NAME.search(name) or PureWindowsPath(name).is_reserved())


def pack(root: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(root.rglob("*")):
            if not windows_allows(path.name):
                raise UserError(printable(f"Windows cannot unpack a file named {path.name}."))
            archive.write(path, path.relative_to(root))
    if (size := content.tell()) >= MAX_ZIP_BYTES:
        limit = MAX_ZIP_BYTES // 10**6
        raise UserError(f"The bundle would be {size / 1e6:.0f} MB, and must be under {limit} MB.")
    return content.getvalue()


def is_bundle(path: Path) -> bool:
    names = _names(path)
    marks = ("run_proxy.bat", "bot/runner/ladder.py")
    return all(any(name.endswith(mark) for name in names) for mark in marks)


def is_learned_files(path: Path) -> bool:
    names = _names(path)
    return bool(names) and all(name.endswith(".json") and "/" not in name for name in names)


def _names(path: Path) -> list[str]:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.namelist()
    except zipfile.BadZipFile:
        return []

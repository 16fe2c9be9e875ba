"""Windows programs and libraries, and the archives that they come in."""

import hashlib
import zipfile
import zlib
from pathlib import Path

from bot.userfiles import UserError

BWAPI_MD5 = "cf7a19fe79fad87f88177c6e327eaedc"  # of the official 4.4.0, by which ladders know it
BWAPI_SOURCE = "Release_Binary/Starcraft/bwapi-data/ in BWAPI.7z, at https://github.com/bwapi/bwapi/releases/tag/v4.4.0"

_MAX_UNPACKED_BYTES = 300_000_000
_BINARY_SUFFIXES = (".exe", ".dll", ".pyd")
_HEADER_POINTER = 0x3C
_ARCHITECTURES = {
    b"PE\0\0\x4c\x01": "32-bit",
    b"PE\0\0\x64\x86": "64-bit",
    b"PE\0\0\x64\xaa": "ARM",
}


def architecture(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(_HEADER_POINTER)
        file.seek(int.from_bytes(file.read(4), "little"))
        return _ARCHITECTURES.get(file.read(6), "not a Windows binary")


def unpack(archive: Path, folder: Path, bits: int) -> list[str]:
    """The names in it. Every binary among them is checked to be for `bits`."""
    try:
        with zipfile.ZipFile(archive) as source:
            if sum(entry.file_size for entry in source.infolist()) > _MAX_UNPACKED_BYTES:
                raise UserError(f"{archive}: unpacks to over {_MAX_UNPACKED_BYTES // 10**6} MB")
            paths = [Path(source.extract(entry, folder)) for entry in source.infolist()]
            names = source.namelist()
    except (zipfile.BadZipFile, zlib.error) as error:
        raise UserError(f"{archive}: not a ZIP file, or a damaged one ({error})") from error
    for path in paths:
        if path.suffix.lower() in _BINARY_SUFFIXES and architecture(path) != f"{bits}-bit":
            raise UserError(
                f"{archive}: {path.name} is {architecture(path)}, and this bundle is {bits}-bit"
            )
    return names


def check_bwapi(dll: Path) -> None:
    with dll.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
    if digest != BWAPI_MD5:
        raise UserError(
            f"{dll}: its MD5 is {digest}, and the official BWAPI 4.4.0 has {BWAPI_MD5}. "
            f"Take BWAPI.dll from {BWAPI_SOURCE}"
        )

"""Windows programs and libraries, and the archives that they come in."""

import hashlib
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import pefile

from bot.userfiles import UserError, printable

BWAPI_MD5 = "cf7a19fe79fad87f88177c6e327eaedc"  # of the official 4.4.0, by which ladders know it
BWAPI_SOURCE = "Release_Binary/Starcraft/bwapi-data/ in BWAPI.7z, at https://github.com/bwapi/bwapi/releases/tag/v4.4.0"

_MAX_UNPACKED_BYTES = 300_000_000
_MAX_ENTRIES = 20_000
_BINARY_SUFFIXES = (".exe", ".dll", ".pyd")
_ARCHITECTURES = {0x14C: "32-bit", 0x8664: "64-bit"}


@dataclass(frozen=True)
class Binary:
    name: str
    imports: dict[str, set[str]]  # functions, by their library's name in lower case


def unpack(archive: Path, folder: Path) -> list[Path]:
    try:
        with zipfile.ZipFile(archive) as source:
            entries = source.infolist()
            if sum(entry.file_size for entry in entries) > _MAX_UNPACKED_BYTES:
                raise UserError(f"{archive}: unpacks to over {_MAX_UNPACKED_BYTES // 10**6} MB")
            if len(entries) > _MAX_ENTRIES:
                raise UserError(f"{archive}: holds over {_MAX_ENTRIES:,} files")
            return [Path(source.extract(entry, folder)) for entry in entries]
    # zipfile raises RuntimeError for a password, and for a compression method that it lacks.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{archive}: not a ZIP file, or a damaged one ({error})") from error


def read_binaries(source: str, paths: list[Path], bits: int) -> list[Binary]:
    """The binaries among those files, each checked to be for `bits`. `source` is for messages."""
    return [
        _read(source, path, bits)
        for path in paths
        if path.suffix.lower() in _BINARY_SUFFIXES and path.is_file()
    ]


def _read(source: str, path: Path, bits: int) -> Binary:
    where = printable(f"{source}: {path.name}")
    try:
        image = pefile.PE(data=path.read_bytes(), fast_load=True)
        image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
    except pefile.PEFormatError as error:
        raise UserError(f"{where} is not a Windows binary, or a damaged one ({error})") from error
    architecture = _ARCHITECTURES.get(image.FILE_HEADER.Machine, "for another processor")
    if architecture != f"{bits}-bit":
        raise UserError(f"{where} is {architecture}, and this bundle is {bits}-bit")
    imports: dict[str, set[str]] = {}
    for library in getattr(image, "DIRECTORY_ENTRY_IMPORT", []):
        functions = (entry.name.decode("latin-1") for entry in library.imports if entry.name)
        imports.setdefault(library.dll.decode("latin-1").lower(), set()).update(functions)
    return Binary(path.name, imports)


def check_bwapi(dll: Path) -> None:
    with dll.open("rb") as file:
        digest = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
    if digest != BWAPI_MD5:
        raise UserError(
            f"{dll}: its MD5 is {digest}, and the official BWAPI 4.4.0 has {BWAPI_MD5}. "
            f"Take BWAPI.dll from {BWAPI_SOURCE}"
        )

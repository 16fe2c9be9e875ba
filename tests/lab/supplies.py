"""What a user brings to `lurcher bundle`, in miniature."""

import hashlib
import struct
import sys
import zipfile

from bot.lab.bundle import binaries, runtime
from tests.lab.arena import lurcher

MINOR = sys.version_info.minor
X86, X64 = 0x14C, 0x8664
_SECTION = 0x1000  # its place, both in the file and in memory


def binary(imports=None, machine=X86):
    """A PE file with no code. `imports` has the names of functions, by library."""
    imports = imports or {"KERNEL32.dll": ["Sleep"]}
    directory, rest = b"", bytearray()

    def put(data):
        address = _SECTION + 20 * (len(imports) + 1) + len(rest)
        rest.extend(data + bytes(4 - len(data) % 4))
        return address

    for library, functions in imports.items():
        names = [put(b"\0\0" + function.encode()) for function in functions]
        table = put(struct.pack(f"<{len(names)}I", *names))
        directory += struct.pack("<5I", table, 0, 0, put(library.encode()), table)
    section = (directory + bytes(20) + rest).ljust(_SECTION, b"\0")
    options = struct.pack("<H26x3I16x2I28xI", 0x10B, 0x400000, 0x1000, 0x200, 0x2000, 0x200, 16)
    options += struct.pack("<8x2I112x", _SECTION, len(directory) + 20)
    header = b"MZ".ljust(0x3C, b"\0") + b"\x40\0\0\0PE\0\0"
    header += struct.pack("<2H12x2H", machine, 1, len(options), 0x2102) + options
    header += struct.pack("<8s4I12xI", b".idata", *[_SECTION] * 4, 0x40000040)
    return header.ljust(_SECTION, b"\0") + section


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def write_python(path, core=None, minor=MINOR, **more):
    files = dict.fromkeys(("python.exe", "pythonw.exe"), binary())
    files |= {f"python3{minor}.dll": core or binary(), f"python3{minor}._pth": ""}
    write_zip(path, files | more)


class Supplies:
    def __init__(self, folder, monkeypatch):
        self.folder, self.out = folder, folder / "out" / "bundle.zip"
        self.python, self.bwapi = folder / "embed.zip", folder / "BWAPI.dll"
        self.wheels = folder / "wheels"
        self.bwapi.write_bytes(binary())
        monkeypatch.setattr(binaries, "BWAPI_MD5", hashlib.md5(binary()).hexdigest())
        write_python(self.python)
        self.wheels.mkdir()
        for name in runtime.PINS:
            self.write_wheel(name, {"core.pyd": binary()})

    def write_wheel(self, name, files):
        files = {f"{name}/{file}": content for file, content in files.items()}
        write_zip(self.wheels / f"{name}-1-cp3{MINOR}-cp3{MINOR}-win32.whl", files)

    def bundle(self, ladder, *options):
        given = ("--python", self.python, "--bwapi", self.bwapi, "--wheels", self.wheels)
        lurcher("bundle", "--ladder", ladder, "--out", self.out, *given, *options)
        return self.out

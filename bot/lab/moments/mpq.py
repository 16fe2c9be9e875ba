"""Writing the archive that a map comes in: one file, stored as it is."""

import struct
from functools import cache

_WORD = 0xFFFFFFFF
_HEADER = struct.Struct("<4sIIHHIIII")
_SECTOR_SHIFT = 12  # one sector of 2 MB holds any scenario
_EXISTS, _IN_SECTORS = 0x80000000, 0x200


@cache
def _crypt_table() -> list[int]:
    table, seed = [0] * 0x500, 0x00100001
    for low in range(0x100):
        for index in range(low, 0x500, 0x100):
            for _ in range(2):
                seed = (seed * 125 + 3) % 0x2AAAAB
                table[index] = table[index] << 16 | seed & 0xFFFF
    return table


def _hash(name: str, kind: int) -> int:
    first, second = 0x7FED7FED, 0xEEEEEEEE
    for letter in name.upper().encode():
        first = (_crypt_table()[kind * 0x100 + letter] ^ (first + second)) & _WORD
        second = (letter + first + second * 33 + 3) & _WORD
    return first


def _encrypt(words: list[int], table_name: str) -> bytes:
    key, seed, result = _hash(table_name, 3), 0xEEEEEEEE, []
    for word in words:
        seed = (seed + _crypt_table()[0x400 + (key & 0xFF)]) & _WORD
        result.append((word ^ (key + seed)) & _WORD)
        key = (((~key << 21) + 0x11111111) | key >> 11) & _WORD
        seed = (word + seed * 33 + 3) & _WORD
    return struct.pack(f"<{len(result)}I", *result)


def archive(name: str, content: bytes) -> bytes:
    body = struct.pack("<II", 8, 8 + len(content)) + content
    hashes = _encrypt([_hash(name, 1), _hash(name, 2), 0, 0], "(hash table)")
    blocks = _encrypt(
        [_HEADER.size, len(body), len(content), _EXISTS | _IN_SECTORS], "(block table)"
    )
    hashes_at = _HEADER.size + len(body)
    blocks_at = hashes_at + len(hashes)
    size = blocks_at + len(blocks)
    header = _HEADER.pack(
        b"MPQ\x1a", _HEADER.size, size, 0, _SECTOR_SHIFT, hashes_at, blocks_at, 1, 1
    )
    return header + body + hashes + blocks

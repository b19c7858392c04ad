"""A game's state, as the log keeps it."""

import zlib

from msgspec import DecodeError, Struct, json

from games.core.game import AnyGame

DAMAGE = (zlib.error, DecodeError)
"""What unpacking a damaged state raises."""


def pack(state: Struct) -> bytes:
    return zlib.compress(json.encode(state), level=3)


def unpack(game: AnyGame, packed: bytes) -> Struct:
    state: Struct = game.load(zlib.decompress(packed))
    return state

"""A game's state, as the log keeps it."""

import zlib

from msgspec import Struct, json

from games.core.game import AnyGame


def pack(state: Struct) -> bytes:
    return zlib.compress(json.encode(state), level=3)


def unpack(game: AnyGame, packed: bytes) -> Struct:
    state: Struct = game.load(zlib.decompress(packed))
    return state

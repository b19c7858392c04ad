"""Dice and draws, from a keyed hash: the same on every machine and Python version."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b, sha256
from typing import TypeVar

T = TypeVar("T")

# Spare bits kept in the pool, which hold the bias of a remainder under 2**-64.
_MARGIN = 64


class Chance:
    """The stream of chance that `key` gives at one `place`, such as an entry of the log."""

    def __init__(self, key: bytes, place: int | str = 0) -> None:
        self._key = key
        self._place = place
        self._blocks = 0
        self._pool = 0
        self._span = 1

    @property
    def used(self) -> bool:
        return self._blocks > 0

    def below(self, limit: int) -> int:
        while self._span < limit << _MARGIN:
            block = blake2b(f"{self._place}/{self._blocks}".encode(), key=self._key)
            self._blocks += 1
            self._pool = self._pool << 512 | int.from_bytes(block.digest())
            self._span <<= 512
        self._span //= limit
        self._pool, number = divmod(self._pool, limit)
        return number

    def die(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def draw(self, bag: list[T]) -> T:
        """Take a card out of a deck. Decks have no order: the card is decided only now."""
        return bag.pop(self.below(len(bag)))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        bag = list(items)
        return [self.draw(bag) for _ in range(len(bag))]


def derived_key(key: bytes, purpose: str) -> bytes:
    """A key that tells its holder nothing about `key` or its dice."""
    return blake2b(purpose.encode(), key=key, person=b"derived", digest_size=32).digest()


def fingerprint(key: bytes) -> str:
    """What a table publishes at its start, to show later that its key was never changed."""
    return sha256(key).hexdigest()

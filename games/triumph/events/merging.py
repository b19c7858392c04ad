"""Joining the like events of one move, so that they are told in one line."""

from collections.abc import Iterable
from typing import Any

from msgspec import structs

from games.core.events import Event
from games.triumph.printed.events import Played


class Mergeable(Event, frozen=True):
    """Several of one kind become one line if one move makes them, as shots do."""

    parts: tuple[Any, ...]


def merged(events: Iterable[Event]) -> list[Event]:
    """The events, with each mergeable one joined to the first of its kind.

    None is moved back past a card, so that a card is told before whatever it changes.
    """
    told: list[Event] = []
    places: dict[type, int] = {}
    for event in events:
        if isinstance(event, Played):
            places.clear()
        place = places.setdefault(type(event), len(told))
        if place < len(told) and isinstance(event, Mergeable):
            first = told[place]
            assert isinstance(first, Mergeable)
            told[place] = structs.replace(first, parts=first.parts + event.parts)
        else:
            told.append(event)
    return told

"""Whom an offer or a whisper is for, from typed names."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from bot.handlers.context import narrowed
from bot.model.table import Table
from games.core.ask import Choice
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.words import listed

_EVERY_SEAT = "every seat"
_ANYONE = (_EVERY_SEAT, "anyone", "anybody", "everyone", "everybody", "all", "any")
_BETWEEN_NAMES = re.compile(r"[,;&+]|\band\b|\bor\b|(?<=>)", re.IGNORECASE)


def seats_meant(table: Table, seats: Sequence[Seat], text: str) -> list[Seat]:
    """The seats named by a text such as 'paris', 'Paris and Hector', '@paris' or 'anyone'."""
    if any(words_in(text) == words_in(table.names[seat]) for seat in seats):
        return [seat_meant(table, seats, text)]
    if seats and " ".join(words_in(text)) in _ANYONE:
        return [*seats]
    parts = [*filter(words_in, _BETWEEN_NAMES.split(text))] or [text]
    return sorted({seat_meant(table, seats, part.strip()) for part in parts})


def seat_meant(table: Table, seats: Sequence[Seat], text: str) -> Seat:
    if not seats:
        raise Refused("You have nobody to deal with just now: deals begin once the table is set.")
    exact = [seat for seat in seats if text in (f"seat {seat}", table.names[seat])]
    meant = exact or best_matches(text, seats, partial(_spellings, table))
    if len(meant) != 1:
        names = listed((table.names[seat] for seat in meant or seats), "or")
        raise Refused(f"Who is “{text}”? Choose {names}.")
    return meant[0]


def completions(table: Table, seats: Sequence[Seat], text: str, *, several: bool) -> list[Choice]:
    """Suggest names for a half-typed option. After a comma, each suggestion adds one more name."""
    earlier, _, last = text.rpartition(",") if several else ("", "", text)
    named = seats_meant(table, seats, earlier) if earlier else []
    left = [seat for seat in seats if seat not in named]
    fitting = narrowed(last, left, partial(_spellings, table))
    choices = [
        Choice(", ".join(f"seat {s}" for s in each), ", ".join(table.names[s] for s in each))
        for each in ([*named, seat] for seat in fitting)
    ]
    begun = any(word.startswith(text.strip().lower()) for word in _ANYONE)
    if several and begun and len(seats) > 1:
        choices.append(Choice(_EVERY_SEAT, "Everyone"))
    return choices


def seats_in(values: Iterable[str]) -> list[Seat]:
    """The seat numbers among the values of a menu or a button. Other values are ignored."""
    return sorted({int(value) for value in values if re.fullmatch("[0-9]{1,2}", value)})


def _spellings(table: Table, seat: Seat) -> list[str]:
    people = [player for player in table.seating.people if player.seat == seat]
    return [table.names[seat], *(each for p in people for each in (p.name, str(p.user_id)))]

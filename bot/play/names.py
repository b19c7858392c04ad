"""What people are called at a table."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from bot.model.people import Account
from bot.model.table import Table
from games.core.fuzzy import best_matches
from games.core.refusal import Refused
from games.core.seats import Seat, who, with_names
from games.core.words import listed
from renderers.kit.text import drawable


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())[:32]


def name_at(table: Table, account: Account) -> str:
    others = [*(player.name for player in table.seating.players), *table.refereeing.guests]
    return name_among(others, account)


def name_among(others: Iterable[str], account: Account) -> str:
    """Their display name or, if that cannot be drawn or is taken, their username."""
    display = tidy_name(account.display_name)
    numbered = (f"{account.username} {number}" for number in count(2))
    names = chain([display] if drawable(display) else [], [account.username], numbered)
    taken = {name.casefold() for name in others}
    return next(name for name in names if name.casefold() not in taken)


def seat_named(table: Table, seats: list[Seat], text: str) -> Seat:
    names = {seat: with_names(who(seat), table.names) for seat in seats}
    meant = best_matches(text, seats, lambda seat: [names[seat]])
    if len(meant) != 1:
        raise Refused(f"Who is “{text}”? Choose {listed(names.values(), 'or')}.")
    return meant[0]

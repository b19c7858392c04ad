"""What people are called at a table."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from bot.model.people import Account
from bot.model.table import Table
from bot.play.batch import Batch
from bot.play.typed_text import one_line
from bot.store import leagues, names
from bot.store.database import Transaction
from games.core.fuzzy import best_matches
from games.core.refusal import Refused
from games.core.seats import Seat, who, with_names
from games.core.words import listed
from renderers.kit.text import drawable


def tidy_name(text: str) -> str:
    return one_line(unicodedata.normalize("NFKC", text))[:32]


def name_at(table: Table, account: Account) -> str:
    others = [*(player.name for player in table.seating.players), *table.refereeing.guests]
    return name_among(others, account)


def name_among(others: Iterable[str], account: Account) -> str:
    """Their display name or, if that cannot be drawn or is taken, their username."""
    display = tidy_name(account.display_name)
    numbered = (f"{account.username} {number}" for number in count(2))
    candidates = chain([display] if drawable(display) else [], [account.username], numbered)
    taken = {name.casefold() for name in others}
    return next(name for name in candidates if name.casefold() not in taken)


async def any_outdated(tx: Transaction, guild_id: int, account: Account) -> bool:
    """Whether a game or league of this server knows them by a name that they no longer have."""
    return bool(await _changes(tx, guild_id, account))


async def bring_up_to_date(batch: Batch, guild_id: int, account: Account) -> None:
    for use, name in await _changes(batch.tx, guild_id, account):
        await names.rename(batch.tx, account.user_id, use, name)
        if use.league_id:
            await leagues.set_due(batch.tx, use.league_id, 0)
            batch.leagues.add(use.league_id)


async def _changes(
    tx: Transaction, guild_id: int, account: Account
) -> list[tuple[names.NameInUse, str]]:
    uses = await names.other_than(tx, guild_id, account.user_id, name_among([], account))
    wanted = ((use, name_among(use.others, account)) for use in uses)
    return [(use, name) for use, name in wanted if name != use.name]


def seat_named(table: Table, seats: list[Seat], text: str) -> Seat:
    called = {seat: with_names(who(seat), table.names) for seat in seats}
    meant = best_matches(text, seats, lambda seat: [called[seat]])
    if len(meant) != 1:
        raise Refused(f"Who is “{text}”? Choose {listed(called.values(), 'or')}.")
    return meant[0]

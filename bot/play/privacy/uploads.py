"""Taking the words of someone's rosters, decks and goals out of a game, from first to last.

The rules play with those words, so they are not dropped but renamed, alike in every action, state
and line. The game can then go on, and its export still verifies.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import product
from string import ascii_lowercase
from typing import Any

from msgspec import Struct, json, structs

from bot.model.ids import TableId, UserId
from bot.model.table import Table
from bot.play.batch import Batch
from bot.store import deals, log, scrubbing, uploads
from bot.store.states import DAMAGE, pack, unpack
from games.core.chance import Chance
from games.core.fuzzy import words_in
from games.core.log import Entry

_LONGEST_START = 36

_CUT_SHORT = range(30, 60)
"""The lengths at which a game may have cut a long name, in a line that it told."""


async def cancel_loads(batch: Batch, author: UserId) -> None:
    """Cancel the unconfirmed loads of this author's files, which would bring their words back."""
    for table_id, user_id in await uploads.awaiting_a_yes(batch.tx, author):
        async with batch.changing(table_id) as change:
            if loader := change.table.seating.record_of(user_id):
                loader.ask_anew()


async def blank_uploads(batch: Batch, table_id: TableId, user_id: UserId) -> None:
    async with batch.changing(table_id) as change:
        tx, table, game = change.tx, change.table, change.table.game
        entries = await log.all_entries(tx, table)
        packed = await log.packed_states(tx, table.id)
        authors = await uploads.authors(tx, table.id)
        actions = {n: game.load_action(entries[n].action or "") for n in authors}
        theirs = [action for n, action in actions.items() if user_id in authors[n]]
        others = [
            action for n, action in actions.items() if user_id not in authors[n] and any(authors[n])
        ]
        taken = {*_texts([*actions.values()])}
        rename = await asyncio.to_thread(_renaming, table, theirs, others, taken)

        def renamed_action(saved: str) -> str:
            return json.encode(_renamed(game.load_action(saved), rename)).decode()

        def renamed_entry(entry: Entry) -> tuple[Entry, bytes]:
            state = packed[entry.number]
            with suppress(*DAMAGE):
                state = pack(_renamed(unpack(game, state), rename))
            action = entry.action and renamed_action(entry.action)
            return structs.replace(entry, action=action, lines=_renamed(entry.lines, rename)), state

        for entry, state in await asyncio.to_thread(list, map(renamed_entry, entries)):
            await log.rewrite(tx, table.id, entry, state)
        await scrubbing.owe(tx, "log")
        for offer in await deals.at_table(tx, table.id):
            offer.terms, offer.paid = _renamed(offer.terms, rename), _renamed(offer.paid, rename)
            offer.recorded = _renamed(offer.recorded, rename)
            await deals.save(tx, offer)
        for player in table.seating.players:
            player.picks = _renamed(player.picks, rename)
            player.told.forget_hand()
            if held := player.held:
                player.held = structs.replace(held, action=renamed_action(held.action))


def _renaming(
    table: Table, theirs: list[object], others: list[object], taken: set[str]
) -> Callable[[str], str]:
    """A function that replaces this person's words in a text.

    A word that the game or another person also uses is not theirs alone, and is kept.
    """
    game = table.game
    state, _ = game.begin(table.seating.size, table.options, Chance(table.key))
    stock = _texts([state, table.trading.wares(game.view(state, 0))])
    common = "".join(map(_spelling, [*stock, *_texts([others, game.rulebook])]))
    words = [*dict.fromkeys(_texts(theirs))]
    own = [word for word in words if any(map(str.isalpha, word)) and _spelling(word) not in common]
    names = _stand_ins(own, {*stock, *words} - {*own}, taken)
    names |= {f"{w[:n]}…": name for w, name in names.items() for n in _CUT_SHORT if n < len(w)}
    escaped = map(re.escape, sorted(names, key=len, reverse=True))
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(escaped)})(?!\w)")
    return cache(lambda text: pattern.sub(lambda found: names[found[0]], text) if names else text)


def _stand_ins(words: list[str], kept: set[str], taken: set[str]) -> dict[str, str]:
    """A replacement for each word.

    The replacements sort as the words did, also among the `kept` words, because a deck's order
    decides draws. So each keeps its first letter, or as many as tell it from a kept word. Two
    spellings of one name, such as a commodity and a goal's need for it, still match each other.
    """
    spellings: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: word[0].upper() + word[1:]):
        spellings.setdefault(_spelling(word), []).append(word)
    endings = (f" (deleted {''.join(count)})" for count in product(ascii_lowercase, repeat=3))
    unused = (ending for ending in endings if not any(each.endswith(ending) for each in taken))
    names: dict[str, str] = {}
    for alike, ending in zip(spellings.values(), unused, strict=False):
        length = max(_telling_length(word, kept) for word in alike)
        names |= {word: word[:length] + ending for word in alike}
    return names


def _telling_length(word: str, kept: set[str]) -> int:
    lengths = range(1, _LONGEST_START)
    telling = (n for n in lengths if not any(other.startswith(word[:n]) for other in kept))
    return next(telling, _LONGEST_START)


def _spelling(text: str) -> str:
    """The text without its letter case, accents and punctuation."""
    return f" {' '.join(words_in(text))} "


def _texts(value: object) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    _renamed(value, note)
    return found


def _renamed(value: Any, rename: Callable[[str], str]) -> Any:
    """A copy of a value with `rename` applied to each text in it, apart from tags and enums."""
    if type(value) is str:
        return rename(value)
    if isinstance(value, Struct):
        return structs.replace(
            value, **{name: _renamed(v, rename) for name, v in structs.asdict(value).items()}
        )
    if isinstance(value, dict):
        return {_renamed(key, rename): _renamed(v, rename) for key, v in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_renamed(each, rename) for each in value)
    return value

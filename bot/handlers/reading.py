"""Reading and searching the rulebooks."""

from bot.handlers.visit import Visit
from bot.messages.ids import Press, number_in
from bot.messages.rules import found, rules_page, shelf
from bot.store import tables
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.rulebook import Rule, search
from games.core.steps import PREVIEW_MARK
from games.registry import EVERY, GAMES


async def rules(visit: Visit, key: str | None, text: str | None) -> None:
    await visit.begin()
    games = await _games_meant(visit, key)
    if text:
        await visit.show(found(text, _hits(games, text)))
    else:
        await visit.show(rules_page(games[0]) if len(games) == 1 else shelf())


async def turn_page(visit: Visit, press: Press) -> None:
    page = number_in(visit.selected) if visit.selected else press.number
    game = EVERY.get(press.value)
    await visit.show(rules_page(game, page, press.table_id) if game else shelf())


async def complete(visit: Visit, key: str | None, text: str) -> list[Choice]:
    games = await _games_meant(visit, key)
    everything = [(game, rule) for game in games for rule in game.rulebook.rules()]
    named = {
        f"{rule.title}{PREVIEW_MARK}{game.title}, {rule.source}": rule.title
        for game, rule in (_hits(games, text) if text.strip() else everything)
    }
    return [Choice(title, label) for label, title in named.items()]


async def _games_meant(visit: Visit, key: str | None) -> list[AnyGame]:
    if key in EVERY:
        return [EVERY[key]]
    async with visit.hall.database.reading() as tx:
        table = await tables.in_thread(tx, visit.interaction.channel_id)
    return [table.rules] if table else list(GAMES.values())


def _hits(games: list[AnyGame], text: str) -> list[tuple[AnyGame, Rule]]:
    books = {rule: game for game in games for rule in game.rulebook.rules()}
    return [(books[rule], rule) for rule in search(text.partition(PREVIEW_MARK)[0], list(books))]

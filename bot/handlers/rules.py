"""Reading and searching the rulebooks."""

from bot.handlers.context import Context
from bot.handlers.finding import in_thread
from bot.handlers.offered import game_named, offered_games
from bot.messages.ids import Press, number_in
from bot.messages.rules import found, list_of_games, rules_page
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.rulebook import Rule, search
from games.core.steps import PREVIEW_MARK
from games.registry import EVERY


async def rules(ctx: Context, key: str | None, text: str | None) -> None:
    await ctx.begin()
    games = await _games_meant(ctx, key)
    if text:
        await ctx.show(found(text, _hits(games, text), await offered_games(ctx)))
    else:
        await ctx.show(rules_page(games[0]) if len(games) == 1 else list_of_games(games))


async def turn_page(ctx: Context, press: Press) -> None:
    page = number_in(ctx.selected) if ctx.selected else press.number
    game = EVERY.get(press.value)
    await ctx.show(
        rules_page(game, page, press.table_id) if game else list_of_games(await offered_games(ctx))
    )


async def complete(ctx: Context, key: str | None, text: str) -> list[Choice]:
    games = await _games_meant(ctx, key)
    everything = [(game, rule) for game in games for rule in game.rulebook.rules()]
    named = {
        f"{rule.title}{PREVIEW_MARK}{game.title}, {rule.source}": rule.title
        for game, rule in (_hits(games, text) if text.strip() else everything)
    }
    return [Choice(title, label) for label, title in named.items()]


async def _games_meant(ctx: Context, key: str | None) -> list[AnyGame]:
    if key:
        return [await game_named(ctx, key, or_mode=True)]
    table = await in_thread(ctx)
    return [table.game] if table else await offered_games(ctx)


def _hits(games: list[AnyGame], text: str) -> list[tuple[AnyGame, Rule]]:
    books = {rule: game for game in games for rule in game.rulebook.rules()}
    return [(books[rule], rule) for rule in search(text.partition(PREVIEW_MARK)[0], list(books))]

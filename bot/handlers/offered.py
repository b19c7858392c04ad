"""The games that a server offers. A command's fixed choices would be the same in every server."""

from collections.abc import Sequence

from bot.handlers.context import Context, narrowed
from bot.play.moderation.setup import setup_of
from games.core.ask import Choice
from games.core.fuzzy import best_matches
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES, MODES


async def offered_games(ctx: Context) -> list[AnyGame]:
    """In a DM that is all of them."""
    return (await ctx.read(setup_of, ctx.member.guild_id)).offered


async def game_choices(ctx: Context, text: str) -> list[Choice]:
    return _choices(await offered_games(ctx), text)


async def mode_choices(ctx: Context, text: str) -> list[Choice]:
    offered = [game.key for game in await offered_games(ctx)]
    return _choices([mode for mode in MODES.values() if mode.online_key in offered], text)


async def game_and_mode_choices(ctx: Context, text: str) -> list[Choice]:
    return [*await game_choices(ctx, text), *await mode_choices(ctx, text)]


async def game_named(ctx: Context, text: str, *, or_mode: bool = False) -> AnyGame:
    """Whether the server offers it is for the use case to say."""
    meant = best_matches(text, [*GAMES.values(), *(MODES.values() if or_mode else ())], _names)
    if len(meant) != 1:
        offered = listed((game.title for game in await offered_games(ctx)), "or")
        raise Refused(f"Which game is “{text}”? Choose {offered}.")
    return meant[0]


def mode_named(game: AnyGame, text: str) -> AnyGame:
    meant = best_matches(text, list(MODES.values()), _names)
    if len(meant) != 1:
        raise Refused(f"Which mode is “{text}”? Choose one from the list, or leave it out.")
    if meant[0].online_key != game.key:
        raise Refused(f"{meant[0].title} is a mode of {GAMES[meant[0].online_key].title}.")
    return meant[0]


def _choices(games: Sequence[AnyGame], text: str) -> list[Choice]:
    return [Choice(game.key, game.title) for game in narrowed(text, games, _names)]


def _names(game: AnyGame) -> list[str]:
    return [game.key, game.title]

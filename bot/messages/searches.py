"""Find a game, and what someone who is looking is told."""

from discord import ButtonStyle

from bot import utc
from bot.messages.blocks import Button, Buttons, Lead, Menu, Message, main_button
from bot.messages.ids import Press, Route
from bot.messages.lobbies.lengths import players_and_days
from bot.messages.text import plain
from bot.model.searches import Search
from bot.play.openings import Openings
from bot.play.searches.matching import quick_lobbies
from games.core.ask import Choice
from games.core.game import AnyGame


def find_page(openings: Openings, search: Search | None, guild_id: int, where: str) -> Message:
    """`openings` leave out the reader's own search. `where` names the server, if in a DM."""
    choices = [Choice(game.key, game.title, _prospects(openings, game)) for game in openings.games]
    ticked = [game for game in openings.games if search and game.key in search.games]
    menu = Menu(
        "Tick games to play",
        _press(Route.LOOK_FOR, guild_id),
        choices,
        tuple(game.key for game in ticked),
        fewest=0 if search else 1,
        most=len(choices),
    )
    place = f" in {plain(where)}" if where else ""
    if search is None:
        return [
            f"### Find a game{place}",
            "I seat you in an open quick game, or start one as soon as enough people want the "
            "same. You get one game, and I DM you when it is your turn.",
            "-# I look for three days, and one tap stops that. Anyone who has waited a day can "
            "have computers fill the empty seats.",
            menu,
            Buttons([main_button("Any of them", _press(Route.LOOK_FOR, guild_id, any_game=True))]),
        ]
    may_fill = search.computers_from <= utc.now()
    offer = "" if may_fill else f"From <t:{search.computers_from}:f> you can add computers. "
    return [
        f"### You are looking for a game{place}",
        "A quick game starts by itself as soon as it has its players.",
        "\n".join(f"- {game.title} needs {_needed(openings, game)} more" for game in ticked),
        f"-# More ticks find a game sooner. {offer}I look until <t:{search.ends}:f>.",
        menu,
        _buttons(guild_id, may_fill=may_fill),
    ]


def stopped(guild_id: int) -> Message:
    return [
        "You are not looking for a game now. Any seat that you have is in **My games**.",
        _again(guild_id),
    ]


def still_looking(search: Search, where: str, mention: str = "") -> Message:
    return [
        Lead(f"{mention}No game has been found yet"),
        f"Too few people in **{plain(where)}** want your games so far. Computers can fill the "
        f"empty seats now, for an unrated game. Or wait: I look until <t:{search.ends}:f>.",
        _buttons(search.guild_id, may_fill=True),
    ]


def none_found(guild_id: int, where: str) -> Message:
    news = f"I found you no game in **{plain(where)}**, and have stopped looking."
    return [news, _again(guild_id)]


def _prospects(openings: Openings, game: AnyGame) -> str:
    if any(lobby.game is game for lobby in quick_lobbies(openings)):
        return f"A lobby is open · {players_and_days(game)}"
    looking = openings.looking_for(game)
    return f"{looking} looking · {players_and_days(game)}" if looking else players_and_days(game)


def _needed(openings: Openings, game: AnyGame) -> int:
    """Some of those who look may be kept apart, as by a block, so it is never less than one."""
    return max(game.seats[0] - 1 - openings.looking_for(game), 1)


def _buttons(guild_id: int, *, may_fill: bool) -> Buttons:
    stop = Button("Stop looking", _press(Route.STOP_LOOKING, guild_id))
    if not may_fill:
        return Buttons([stop, Button("Learn meanwhile", Press(Route.LEARN))])
    fill = Button("Add computers", _press(Route.TAKE_COMPUTERS, guild_id), ButtonStyle.success)
    return Buttons([fill, stop])


def _again(guild_id: int) -> Buttons:
    find = Button("Find a game", _press(Route.FIND, guild_id))
    return Buttons([find, Button("My games", Press(Route.GAMES))])


def _press(route: Route, guild_id: int, *, any_game: bool = False) -> Press:
    """It names its server, since a DM has none."""
    return Press(route, number=int(any_game), value=str(guild_id))

"""What a newcomer meets first: the hello, a home post, and the games to learn."""

from collections.abc import Sequence

from bot import utc
from bot.messages.blocks import Beside, Button, Buttons, Lead, Link, Message, main_button
from bot.messages.board import play_button
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.leagues import league_link
from bot.messages.links import channel_url, title_link
from bot.messages.lobbies.lengths import players_and_days
from bot.messages.puzzles import puzzle_button
from bot.messages.text import plain
from bot.model.leagues import League
from bot.model.table import Table
from bot.play.openings import Openings, players_needed
from games.core.game import AnyGame
from games.core.words import counted, listed
from renderers.covers import cover, shelf

TITLE = "## Polemos\nAncient-war board games, played a turn at a time over days."
MOST_TABLES, MOST_SIGN_UPS = 6, 3
BEST_FIRST = ("phalanx", "deu", "herald", "iliad", "triumph")
"""The games in the order in which they suit a newcomer. A duel needs only one opponent."""


def ways_in() -> Buttons:
    return Buttons(
        [
            main_button("Learn", Press(Route.LEARN)),
            main_button("Find a game", Press(Route.FIND)),
            Button("My games", Press(Route.GAMES)),
        ]
    )


def hello(games: Sequence[AnyGame]) -> Message:
    return [
        TITLE,
        shelf(tuple(games)),
        "Learn one against the computer, or find people to play with.",
        ways_in(),
        Beside("-# Moderators: choose where games go.", Button("Set up", Press(Route.SET_UP))),
    ]


def home(openings: Openings) -> Message:
    nothing = "Nothing is open just now. Press **Find a game**, and I seat you when others do."
    lines = what_is_open(openings)
    news = f"**Open now**\n{lines}" if lines else nothing
    has_puzzles = any(game.puzzling for game in openings.games)
    puzzle = Beside("A new puzzle comes every day.", puzzle_button("Puzzle")) if has_puzzles else ""
    return [TITLE, shelf(tuple(openings.games)), news, ways_in(), puzzle]


def players_wanted(openings: Openings, role_id: int) -> Message:
    """It is never edited, so it says when it was true."""
    return [
        Lead(f"<@&{role_id}> who wants a game?"),
        what_is_open(openings._replace(sign_ups=[])),
        f"-# As of <t:{utc.now()}:f>",
        Buttons([main_button("Find a game", Press(Route.FIND))]),
    ]


def what_is_open(openings: Openings) -> str:
    tables = [
        *map(_lobby, openings.lobbies),
        *(f"{title_link(table)} needs a substitute" for table in openings.short_handed),
    ]
    sign_ups = [*map(sign_up_line, openings.sign_ups)]
    lines = [*tables[:MOST_TABLES], *_looking(openings), *sign_ups[:MOST_SIGN_UPS]]
    if len(tables) > MOST_TABLES or len(sign_ups) > MOST_SIGN_UPS:
        lines.append(clickable("and more, in /games"))
    return "\n".join(f"- {line}" for line in lines)


def sign_up_line(league: League) -> str:
    has_date = league.starts and league.starts > utc.now()
    until = f", to start on <t:{league.starts}:f>" if has_date else ""
    return f"{league_link(league)}, a league of {league.game.title}, takes entries{until}"


def learn(games: Sequence[AnyGame]) -> Message:
    """The advice comes last, since a phone shows the foot of a long message first."""
    message: Message = ["### Learn a game"]
    for game in games:
        about = f"**{plain(game.title)}.** {plain(game.blurb)}\n-# {players_and_days(game)}"
        press = Press(Route.PRACTISE, value=game.key)
        message += [cover(game), Beside(about, Button("Practise", press))]
    first = min(games, key=_suitability)
    # Its number keeps this button's id apart from that of the game's own.
    start = main_button(f"Practise {first.title}", Press(Route.PRACTISE, number=1, value=first.key))
    return [
        *message,
        f"⭐ **{first.title} is a good first game.** Practice is private and starts at once, "
        "against the computer, with lessons as you go.",
        Buttons([start]),
    ]


def practice_news(table: Table, dm_id: int | None, *, is_new: bool) -> Message:
    """`dm_id` is None if they have asked in their DMs, where its panel then is."""
    news = "has begun" if is_new else "was still running, and goes on"
    if dm_id is None:
        return [f"-# Your practice of {table.game.title} {news}."]
    link = Link("Go to your DMs", channel_url(None, dm_id))
    return [
        f"Your practice of **{table.game.title}** {news} in your DMs. Nobody else sees it.",
        Buttons([link, *play_button(table).buttons]),
    ]


def _suitability(game: AnyGame) -> int:
    return BEST_FIRST.index(game.key) if game.key in BEST_FIRST else len(BEST_FIRST)


def _lobby(table: Table) -> str:
    needed = players_needed(table)
    return f"{title_link(table)} {f'needs {needed} more' if needed else 'has room'}"


def _looking(openings: Openings) -> list[str]:
    if not openings.searches:
        return []
    games = listed((game.title for game in openings.games if openings.looking_for(game)), "or")
    return [f"{counted(len(openings.searches), 'person is', 'people are')} looking for {games}"]

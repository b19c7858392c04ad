"""The answer to /help."""

from typing import NamedTuple

from bot.messages.blocks import Menu, Message
from bot.messages.commands import clickable
from bot.messages.front_door import TITLE, ways_in
from bot.messages.ids import Press, Route
from bot.release import version
from games.core.ask import Choice


class Topic(NamedTuple):
    title: str
    text: str


HOW_IT_WORKS = """**Learn** starts private practice. **Find a game** seats you with other people.
When it is your turn I DM you the board, your hand and your moves. Tap one, and you are done."""

TOPICS = {
    "starting": Topic(
        "To start a game",
        """/find other people to play with
/learn a game, in private practice
/puzzle gives you a position to win, a new one each day
/new opens a lobby that anyone can join
/challenge opens one with seats kept for friends
/invite keeps another seat in yours
/games lists yours, and those to join or watch
/rules teaches a game, or looks up a card""",
    ),
    "playing": Topic(
        "For players in a game",
        """/play opens your panel
/board, /hand and /log show the table, your cards and the story
/plan makes your next moves ahead of time
/undo takes back a move
/deal offer and /whisper bargain, in games that have deals
/resign gives up your seat
Each game also has a command for typing moves, such as /iliad deploy.
-# In a game's thread, commands mean that game. Elsewhere they mean the one that waits for you.""",
    ),
    "results": Topic(
        "For results and leagues",
        """/replay shows a game move by move, and its **Review** your mistakes in Phalanx or Iliad
/ladder has the ratings, and /stats anyone's titles and latest games
/league standings and /league games follow your league
/export gives a game's ledger as a spreadsheet""",
    ),
    "you": Topic(
        "For your own settings",
        """/settings has quiet hours, reminders, pings and text-only boards
/away stops your clocks for a holiday
/block stops someone pestering you, until you /unblock them
/privacy shows, exports or deletes your data""",
    ),
    "referees": Topic(
        "For referees",
        """/new with a **mode** keeps the books of a game in a room
/template gives a blank roster or deck, and /upload reads yours, or an app’s army list
/saved list shows the uploads that this server keeps""",
    ),
    "moderators": Topic(
        "For moderators",
        """/admin setup chooses channels, games and pings
/admin home posts the buttons above in a channel
/admin tables lists the games, the stalled ones first
/admin audit shows what moderators have done
/league create opens a league's sign-up
Others pause, skip, replace, end and ban, such as /admin pause.""",
    ),
}


def help_page(key: str | None = None) -> Message:
    topic = TOPICS.get(key or "")
    choices = [Choice(key, each.title) for key, each in TOPICS.items()]
    return [
        TITLE,
        ways_in(),
        clickable(topic.text) if topic else HOW_IT_WORKS,
        Menu("Commands…", Press(Route.HELP), choices, (key,) if key and topic else ()),
        f"-# Polemos {version()}",
    ]

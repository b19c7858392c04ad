"""A server with one of everything going on, and the ids that its people were sent."""

import sqlite3
from contextlib import closing
from typing import NamedTuple

from simcord.components import walk_components

from bot.messages.ids import Press, Route
from tests.cogs.refereed import tabletop_lobby, tap
from tests.limits import MENU

WORDS = {"offer": "Xanthic", "deal": "Yestreen", "draft": "Zugzwang", "whisper": "Quiddity"}
"""What Helen and Paris have written to each other."""


class Specimen(NamedTuple):
    press: Press
    chosen: str | None = None
    """The value that is picked, if it is a menu."""


class World:
    """Helen hosts everything, and deals with Paris. Hector sits beside them."""

    def __init__(self, server):
        self.server = server
        self.helen, self.paris, self.hector = self.people = server.people(3)
        self.stranger, self.solon = server.person("thersites"), server.moderator()
        self.places = {}
        """By table, a message that anyone can press. For ids with no table it is the league's."""

    async def build(self):
        await self._cards()
        await self._deals()
        await self._lobbies()
        await self._front_door()
        await self._league()
        await tap(self.helen, await self.helen.slash(None, "privacy"), "Delete…")
        self.sent = _sent(self.server.env.http_requests)

    def specimens(self, route):
        """The route's real ids or, if none was sent, its id with each number that is in use."""
        if found := [each for each in self.sent if each.press.route is route]:
            return found
        prompts = "SELECT table_id, prompt FROM players WHERE user_id = ? AND prompt"
        numbers = self.server.sql(prompts, self.helen.id)
        numbers += self.server.sql("SELECT table_id, id FROM offers")
        return [Specimen(Press(route, table_id, number)) for table_id, number in numbers]

    async def press(self, person, specimen):
        """Gives all that they are answered with, as one text."""
        since, place = len(self.server.env.http_requests), self.places[specimen.press.table_id]
        await person.press(place, specimen.press, specimen.chosen)
        answers = (r for r in self.server.env.http_requests[since:] if "/channels/" not in r.path)
        return str([request.json for request in answers])

    def save(self):
        self._saved = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(self.server.database)) as database:
            database.backup(self._saved)

    def go_back(self):
        """To when it was saved, so that one press does not hide what the next would do."""
        with closing(sqlite3.connect(self.server.database)) as database:
            self._saved.backup(database)

    async def _cards(self):
        """Helen has been late, has taken back a pass, and now has a half-made move."""
        helen = self.helen
        self.cards = cards = await self.server.start(self.people, choices=["12"])
        self.places[cards.id] = cards.posts[0]
        await self.server.wait(12.1)
        await self.paris.click(cards.posts[-1], "Give a day")
        await tap(helen, helen.panel(cards), "Pass", "Yes, pass", "More", "Undo", "More", "Resign")
        await tap(helen, await helen.slash(cards.thread, "play"), "Play a card")
        await helen.slash(cards.thread, "replay")

    async def _deals(self):
        helen, paris = self.helen, self.paris
        self.market = market = await self.server.start(self.people, "herald")
        self.places[market.id] = market.posts[0]
        await helen.slash(market.thread, "deal offer", to="paris", promise=WORDS["deal"])
        await paris.click(paris.dms[-1], "Accept")
        await helen.slash(market.thread, "deal offer", to="paris", promise=WORDS["offer"])
        await paris.slash(market.thread, "whisper", to="helen", text=WORDS["whisper"])
        await helen.click(helen.dms[-1], "Report")
        editor = await helen.slash(market.thread, "deal offer", to="paris")
        await helen.fill(editor, "Add words…", promise=WORDS["draft"])
        await helen.choose(editor, "Talents")
        await tap(helen, await helen.slash(market.thread, "deal list"), "History")

    async def _lobbies(self):
        plain = await self.server.lobby([self.helen, self.paris], computers=1)
        await self.hector.click(plain, "Join")
        self.places[self.server.newest] = plain
        refereed = await tabletop_lobby(self.server, self.helen, self.people[1:], ["Cassandra"])
        self.places[self.server.newest] = refereed

    async def _front_door(self):
        await self.helen.slash(self.server.channel, "learn")
        await self.helen.slash(self.server.channel, "find")
        await self.solon.slash(self.server.channel, "admin setup")

    async def _league(self):
        await self.solon.slash(self.server.channel, "league create", name="Winter", game="tricks")
        self.places[0] = post = self.server.messages(self.server.channel)[-1]
        for person in self.people:
            await person.click(post, "Join")


def _sent(requests):
    """For each route and table, the last two ids that were sent in a message or a form."""
    latest = {}
    for request in requests:
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        for part in [body, *walk_components(body.get("components") or [])]:
            if press := Press.parse(part.get("custom_id", "")):
                chosen = part["options"][0]["value"] if part.get("type") == MENU else None
                found = latest.setdefault((press.route, press.table_id), {})
                found.pop(press, None)
                found[press] = Specimen(press, chosen)
    return [each for found in latest.values() for each in [*found.values()][-2:]]


def stored(server):
    """Every row of the database, by table, apart from the bot's own upkeep."""
    upkeep = ("heartbeat", "sqlite_sequence", "people", "live_messages")
    with closing(sqlite3.connect(server.database)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        database.execute("UPDATE players SET shown_until = 0")  # Looking at a panel sets that.
        rows = {
            name: database.execute(f"SELECT * FROM {name}").fetchall()
            for (name,) in names
            if name not in upkeep
        }
        database.rollback()
        return rows


def all_specimens(world):
    return [specimen for route in Route for specimen in world.specimens(route)]

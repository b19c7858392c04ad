"""The people of a whole server, and the test's own record of what they have done."""

import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.model.table import Status

PEOPLE = 12


@dataclass
class Record:
    """What the bot should remember too. A restore takes both back."""

    blocks: set = field(default_factory=set)
    """Pairs of ids: who has blocked whom."""
    mutes: set = field(default_factory=set)
    declined: dict = field(default_factory=dict)
    """When each invitee last declined each host."""
    banned: set = field(default_factory=set)
    only_a_loss: set = field(default_factory=set)
    """The games from which the moderator has removed a rival."""
    no_title: set = field(default_factory=set)
    """The leagues from which they have removed someone level or ahead."""
    moves_chosen: Counter = field(default_factory=Counter)
    """How many moves each person has made in each duel, by the table's id and theirs."""


class Town:
    def __init__(self, server, seed):
        self.server, self.rng = server, random.Random(seed)
        self.moderator = server.moderator("archon")
        self.owner = server.moderator("owner")
        """A moderator who does not play."""
        self.people, self._serial = [self.moderator], 0
        self.place = server.channel
        """Where new games go. If it is a forum, `server.channel` is one of its posts."""
        self.record = Record()
        self.backup = None
        """A file, with the record as it was then."""
        self.departed = []
        """They have left the server, and still have their DMs."""
        self.timed_out = {}
        self.deleted = {}
        """The names that each had, and the DMs that they had been sent, when they deleted."""
        self.names = {}
        self.bot_is_in = True
        self.tables = []
        self.looking = set()
        """The ids of those who had a search when the searches were last checked."""
        self.ever_seated = defaultdict(set)
        """The ids of all who had sat at each table by then."""
        while len(self.people) < PEOPLE:
            self.newcomer()

    def unique(self, word):
        self._serial += 1
        return f"{word}{self._serial:06}"

    def newcomer(self):
        self.people.append(person := self.server.person(self.unique("citizen")))
        self.names[person] = [str(person)]

    def may_write(self, person):
        silenced = person in self.departed or self.timed_out.get(person, 0) > self.server.now
        return self.bot_is_in and not silenced

    def members(self):
        """Those who can use commands in the server."""
        return [person for person in self.people if self.may_write(person)]

    def someone(self, among=None):
        """The moderator is chosen more often than the others."""
        among = self.members() if among is None else among
        if self.moderator in among and self.rng.random() < 0.3:
            return self.moderator
        return self.rng.choice(among)

    def person(self, user_id):
        return next((each for each in self.people + self.departed if each.id == user_id), None)

    def seated_at(self, table):
        return [self.person(player.user_id) for player in table.seating.people]

    async def look(self):
        """Read the lobbies and running games, and the latest finished ones."""
        ids = self.server.sql(
            """SELECT id FROM tables WHERE status IN ('lobby', 'running')
               UNION SELECT * FROM (SELECT id FROM tables WHERE status = 'over'
                                    ORDER BY ended DESC LIMIT 5)"""
        )
        self.tables = [await self.server.transactions.table(table_id) for (table_id,) in ids]

    def some_table(self, status=Status.RUNNING, such_that=lambda _table: True):
        fitting = [table for table in self.tables if table.status is status and such_that(table)]
        return self.rng.choice(fitting) if fitting else None

    def league(self, stage):
        """The id of the newest league at this stage, or None."""
        return self.server.sql("SELECT max(id) FROM leagues WHERE stage = ?", stage)[0][0]

    def standing(self, league_id, person):
        """The last round that an entrant is in, and their points in it. None if they are out."""
        sql = "SELECT number FROM entrants WHERE league_id = ? AND user_id = ? AND NOT withdrawn"
        points = {}
        for (number,) in self.server.sql(sql, league_id, person.id):
            games = "SELECT round, entrants, points, void FROM fixtures WHERE league_id = ?"
            for round, entrants, scored, void in self.server.sql(games, league_id):
                if number in (entrants := json.loads(entrants)):
                    won = json.loads(scored)[entrants.index(number)] if scored and not void else 0
                    points[round] = points.get(round, 0) + won
        return max(points.items(), default=None)

    async def types(self, person, command, /, **options):
        """In the server if they can, and otherwise in their DMs."""
        channel = self.server.channel if self.may_write(person) else None
        return self._heard(await person.slash(channel, command, **options))

    async def presses(self, person, press, chosen=None):
        return self._heard(await person.press(await self.types(person, "help"), press, chosen))

    def sent_to(self, person, since):
        """The bodies of the DMs and pings that they have been sent since that request."""
        dms = f"/channels/{person.member.user.dm_channel.id}/"
        requests = self.server.rate_limited(since)
        sent = ((request.path, json.dumps(request.json)) for request in requests if request.json)
        return [body for path, body in sent if path.startswith(dms) or f"<@{person.id}>" in body]

    @property
    def requests(self):
        return len(self.server.env.http_requests)

    def _heard(self, answer):
        assert "reference" not in answer.text, "a fault"
        return answer

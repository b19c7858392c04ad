"""A league on the simulated server, and a count of its standings that uses none of the bot's."""

import csv
import json
import random
from collections import Counter
from io import StringIO

from bot.model.table import Status
from bot.play.leagues.rounds import PAUSE
from bot.play.turns import move_in_person
from games.core.chance import Chance


async def play_until_it_waits_for(server, table, absentee, rng):
    """As `easy` would, in one transaction for each run of people's moves."""

    def present_and_up(now):
        up = (player for player in now.seating.people if now.is_up(player))
        return [player for player in up if not absentee or player.user_id != absentee.id]

    while present_and_up(await server.transactions.table(table.id)):
        async with (
            server.as_the_bot(),
            server.transactions.changing(table.id) as change,
        ):
            now = change.table
            while up := present_and_up(now):
                whim = Chance(rng.randbytes(8))
                action = now.game.think("easy", change.view(up[0].seat), whim)
                await move_in_person(change, up[0], action)


class Club:
    def __init__(self, server, size):
        self.server, self.moderator = server, server.moderator()
        self.people = [server.person(f"player{number}") for number in range(size)]
        self.post = None

    async def sign_up(self, game, **options):
        """It is a league of duels, unless `seats` says otherwise."""
        options = {"seats": 2} | options
        await self.moderates("league create", name="Winter", game=game, **options)
        self.post = self.server.messages(self.server.channel)[-1]
        for person in self.people:
            assert "You are in" in (await person.click(self.post, "Join")).text

    async def start(self, game, **options):
        await self.sign_up(game, **options)
        assert "has started" in (await self.moderates("league start")).text
        await self.let_games_open()

    async def moderates(self, command, **options):
        return await self.moderator.slash(self.server.channel, command, **options)

    async def let_games_open(self):
        before = None
        while before != (before := self.server.newest):
            await self.server.wait((PAUSE + 2) / 3600)

    async def running(self):
        ids = self.server.sql("SELECT id FROM tables WHERE status = ? ORDER BY id", Status.RUNNING)
        return [await self.server.transactions.table(table_id) for (table_id,) in ids]

    def person(self, player):
        return next(person for person in self.people if person.id == player.user_id)

    async def play_out(self, table):
        await play_until_it_waits_for(self.server, table, None, random.Random(table.id))

    async def decide(self, table, player):
        winner = self.person(player).member
        await self.moderates("admin end", table=str(table.id), winner=winner, reason="x")

    async def games_of(self, *people):
        """The running games that all these people are in."""
        running = await self.running()
        return [table for table in running if all(table.seating.find(p.id) for p in people)]

    async def beats(self, winner, loser):
        """Their duel must be running. The loser resigns it."""
        (table,) = await self.games_of(winner, loser)
        await loser.resign(self.server.thread_of(table))
        await self.let_games_open()
        return table

    @property
    def champions(self):
        ((crowned,),) = self.server.sql("SELECT crowned FROM leagues ORDER BY id DESC LIMIT 1")
        return [self.people[number - 1] for number in json.loads(crowned)]

    async def finish(self, play):
        while tables := await self.running():
            for table in tables:
                await play(table)
            await self.let_games_open()

    async def sheets(self):
        files = (await self.moderates("league export")).message.attachments
        return [[*csv.DictReader(StringIO((await f.read()).decode("utf-8-sig")))] for f in files]

    async def standings(self, round=1):
        rows = (row for row in (await self.sheets())[0] if row["round"] == str(round))
        return {row["player"]: (int(row["points"]), float(row["Sonneborn-Berger"])) for row in rows}

    def count(self, table_ids, leaver):
        """Points and Sonneborn–Berger, from the games' own results and who was still seated."""
        results = []
        for table_id in table_ids:
            ((result, size),) = self.server.sql(
                "SELECT result, size FROM tables WHERE id = ?", table_id
            )
            seated = self.server.sql(
                "SELECT seat, name, status FROM players WHERE table_id = ?", table_id
            )
            winners = json.loads(result)["winners"]
            stayed = [(seat, name) for seat, name, status in seated if status == "playing"]
            won = [name for seat, name in stayed if seat in winners]
            scorers = dict.fromkeys(won or [name for _, name in stayed], 1)
            scorers |= dict.fromkeys(won, 2) if len(winners) == 1 else {}
            results.append((scorers, [*(name for _, name, _ in seated), str(leaver)][:size]))
        points, tiebreaks = Counter(), Counter()
        for scorers, _ in results:
            points.update(scorers)
        for scorers, names in results:
            for name, score in scorers.items():
                tiebreaks[name] += (
                    score / 2 * sum(points[rival] for rival in names if rival != name)
                )
        return {str(p): (points[str(p)], tiebreaks[str(p)]) for p in self.people}

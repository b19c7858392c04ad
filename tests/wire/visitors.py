"""Newcomers who come in by the front door: they find a game, practise, or solve the puzzle."""

import asyncio
import itertools
import random

from bot.messages.ids import Press, Route
from bot.messages.setup import CHANNELS
from games.registry import GAMES
from tests.puzzles import right_move
from tests.tapping import taps_to
from tests.wire.crowd import click, command, went_well
from tests.wire.forum import FORUM
from tests.wire.loopback import DMS
from tests.wire.process import PATIENCE, until
from tests.wire.stock import ORGANISER, THREADS, position

FIRST_VISITOR = 10**6
MOVES_BEFORE_RESIGNING = 2
A_PERSON = """INSERT INTO people (user_id, dm_id, dms_closed, zone, prefers_pings, text_only,
                                  holidays)
              VALUES (?, ?, 0, 'UTC', 0, 0, '[]')"""


def choose(press, values):
    return {"component_type": 3, "custom_id": str(press), "values": values}


class Visitors:
    """Each visitor has one errand. It ends when the bot has told them what they came for."""

    def __init__(self, crowd, seed):
        self.bot = crowd.bot
        self.discord = crowd.discord
        self.seekers = set()
        """Each has made one search."""
        self.blocks = set()
        """Who blocked whom, before either began to search."""
        self.solvers = set()
        self.learners = set()
        """Each has practised, and has been shown the review of it."""
        self.reviews_cut_off = 0
        """How many were asked for before a kill, and had after it."""
        self._crowd = crowd
        self._rng = random.Random(f"{seed} visitors")
        self._users = itertools.count(FIRST_VISITOR)

    async def come(self):
        """Set the server up, and then do each kind of errand for as long as the crowd plays."""
        set_up = choose(Press(Route.SET_UP, value=CHANNELS), [str(FORUM)])
        await self._insist(ORGANISER.user_id, set_up)
        await until(self.discord.home_posts, every=0.2)
        async with asyncio.TaskGroup() as errands:
            for errand in (self._find_games, self._learn, self._solve_the_puzzle):
                errands.create_task(self._repeat(errand))

    async def _repeat(self, errand):
        """The rests grow, so that a long run does not fill the server."""
        for rest in itertools.count(1):
            await errand()
            for _ in range(rest):
                if not self._crowd.playing:
                    return
                await asyncio.sleep(1)

    async def _find_games(self):
        """Three people want the same duel, and the first has blocked the second."""
        first, second, _ = people = [self._newcomer() for _ in range(3)]
        block = command("block", None, {})
        block["options"] = [{"name": "player", "type": 6, "value": str(second)}]
        block["resolved"] = {"users": {str(second): self.discord.account(second)}}
        await self._insist(first, block)
        self.blocks.add((first, second))
        duel = self._rng.choice([key for key, game in GAMES.items() if game.seats[0] == 2])
        for user in people:
            await self._insist(user, click(Press(Route.FIND)))
            await self._search(user, duel)

    async def _search(self, user, game_key):
        """With no answer they look before they ask again, as a second search gets a second game."""
        known = "SELECT user_id FROM searches UNION SELECT user_id FROM players"
        while not went_well(await self._ask(user, choose(Press(Route.LOOK_FOR), [game_key]))):
            if (user,) in self.bot.sql(known):
                break
        self.seekers.add(user)

    async def _learn(self):
        """Practise a game for a few moves, resign, and ask for the review until it is shown."""
        user = self._newcomer()
        game = self._rng.choice([game for game in GAMES.values() if game.reviewer])
        await self._insist(user, click(Press(Route.LEARN)))
        await self._insist(user, click(Press(Route.PRACTISE, value=game.key)))
        table_id = self._table_of(user)
        own_moves = "SELECT 1 FROM log WHERE table_id = ? AND mover = 'person'"
        while len(self.bot.sql(own_moves, table_id)) < MOVES_BEFORE_RESIGNING:
            await self._crowd.take_a_turn(table_id, self._rng)
        while self._is_running(table_id):
            await self._ask(user, click(Press(Route.CONFIRM_RESIGN, table_id)))
        review = click(Press(Route.REVIEW, table_id))
        answer, life = await self._insist(user, review), self.bot.starts
        while "To the game" not in str(answer.components):
            await asyncio.sleep(1)
            answer = await self._insist(user, review)
        self.learners.add(user)
        self.reviews_cut_off += self.bot.starts > life

    async def _solve_the_puzzle(self):
        user, puzzle = self._newcomer(), command("puzzle", None, {})
        while "You have solved" not in (await self._insist(user, puzzle)).text:
            table_id = self._table_of(user)
            while self._is_running(table_id):
                await self._make_the_right_move(user, table_id)
        self.solvers.add(user)

    async def _make_the_right_move(self, user, table_id):
        """Or wait a little, if the computer is to move."""
        at = position(self.bot.database, table_id)
        for seat, first_prompt in at.prompts.items():
            view = at.game.view(at.state, seat)
            taps = taps_to(at.game, view, right_move(at.game, view))
            for prompt, tap in enumerate(taps, start=first_prompt):
                while position(self.bot.database, table_id).prompts.get(seat) == prompt:
                    await self._ask(user, click(Press(Route.PICK, table_id, prompt, tap.value)))
        await asyncio.sleep(0.2)

    def _newcomer(self):
        """Their DMs are open already, since the bot can open none in these trials."""
        user = next(self._users)
        self.bot.sql(A_PERSON, user, DMS + user)
        return user

    def _table_of(self, user):
        return self.bot.sql("SELECT max(table_id) FROM players WHERE user_id = ?", user)[0][0]

    def _is_running(self, table_id):
        return self.bot.sql("SELECT status FROM tables WHERE id = ?", table_id) == [("running",)]

    async def _insist(self, user, data):
        """Ask until the answer is a good one."""
        answer = None
        try:
            async with asyncio.timeout(PATIENCE):
                while not went_well(answer := await self._ask(user, data)):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
        except TimeoutError:
            raise AssertionError(f"{data} still gets {answer and answer.text}") from None
        return answer

    async def _ask(self, user, data):
        """In the home post, once there is one."""
        await self.discord.gateway.ready()
        channel = next(iter(self.discord.home_posts()), THREADS)
        interaction = await self.discord.interact(
            user, channel, data, private="custom_id" in data, manager=user == ORGANISER.user_id
        )
        return await self._crowd.outcome(interaction)

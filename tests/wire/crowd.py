"""People who play, deal and whisper whatever happens, and remember what they were told."""

import asyncio
import random
from collections import defaultdict
from dataclasses import dataclass

from msgspec import json

from bot.messages.ids import Press, Route
from games.core.referees import Worded
from tests.games.walking import typed_move
from tests.wire.process import PATIENCE, until
from tests.wire.stock import A_LOBBY, THREADS, position, user_at

LONGEST_SILENCE = 8
"""Seconds. discord.py waits up to 7 to repeat a request, and the move may still follow that."""


@dataclass
class Attempt:
    action: str
    confirmed: bool = False


@dataclass
class Whisper:
    """Or the note on an offer."""

    author: int
    readers: set
    confirmed: bool = False


def command(name, subcommand, options):
    given = [{"name": k, "type": 5 if v is True else 3, "value": v} for k, v in options.items()]
    if subcommand:
        given = [{"type": 1, "name": subcommand, "options": given}]
    return {"id": "9", "type": 1, "name": name, "options": given}


def click(press):
    return {"component_type": 2, "custom_id": str(press)}


def went_well(answer):
    return answer is not None and "⚠️" not in answer.text


def named(seats):
    return ", ".join(f"seat {seat}" for seat in seats)


class Crowd:
    def __init__(self, bot, seed):
        self.bot = bot
        self.discord = bot.discord
        self.attempts = defaultdict(list)
        """By table and seat, in order."""
        self.promises = {}
        """The people who may read each."""
        self.whispers = {}
        """By their words."""
        self.deals_confirmed = set()
        self.playing = True
        self._seed = seed

    async def start_in_forum(self, table_id):
        """Have the lobby posted, and press Start on it until the game has begun."""
        self.bot.sql(A_LOBBY, table_id)
        await self.bot.wake()
        await until(lambda: self._post_of(table_id), patience=2 * PATIENCE, every=0.2)
        first_seat = "SELECT min(user_id) FROM players WHERE table_id = ?"
        [(host,)], start = self.bot.sql(first_seat, table_id), click(Press(Route.START, table_id))
        async with asyncio.timeout(PATIENCE):
            while not self._has_begun(table_id):
                await self.discord.gateway.ready()
                pressed = await self.discord.interact(host, self._post_of(table_id), start)
                await self.outcome(pressed)
                await asyncio.sleep(0.2)

    async def play(self, table_id):
        rng = random.Random(f"{self._seed} {table_id}")
        await until(lambda: self._has_begun(table_id), patience=None, every=0.2)
        is_running = True
        while self.playing and is_running:
            is_running = await self.take_a_turn(table_id, rng)

    async def take_a_turn(self, table_id, rng):
        """After a short pause, move or deal if anyone can. False if the game is over."""
        await self.discord.gateway.ready()
        await asyncio.sleep(rng.random() / 5)
        at = position(self.bot.database, table_id)
        if not at.game.waiting(at.state):
            return False
        if at.game.trading and not at.game.referee and rng.random() < 0.4:
            await self._negotiate(table_id, rng)
        elif at.prompts:
            await self._move(table_id, at, rng)
        return True

    async def ask(self, table_id, seat, data, dm=None):
        """The bot's answer, or None if none came."""
        user, thread = self._user_at(table_id, seat), self._post_of(table_id) or THREADS + table_id
        private = "custom_id" in data
        interaction = await self.discord.interact(user, thread, data, private=private, dm=dm)
        return await self.outcome(interaction)

    async def outcome(self, interaction):
        """The answer, or None. Until a request has failed, only a kill can leave one unanswered."""
        async with asyncio.timeout(PATIENCE):
            while not (interaction.answer.done() or self.discord.has_failed):
                await asyncio.wait([interaction.answer], timeout=1)
        return await interaction.outcome(LONGEST_SILENCE)

    async def whisper(self, table_id, author, seats):
        words, whisper = self._new_whisper(table_id, author, seats)
        typed = command("whisper", None, {"to": named(seats), "text": words})
        whisper.confirmed = went_well(await self.ask(table_id, author, typed))

    async def offer(self, table_id, maker, takers):
        """A promise, with a note."""
        words, note = self._new_whisper(table_id, maker, takers)
        promise = f"promise {len(self.promises)} of ours"
        self.promises[promise] = {note.author, *note.readers}
        typed = command("deal", "offer", {"to": named(takers), "promise": promise, "note": words})
        note.confirmed = went_well(await self.ask(table_id, maker, typed))

    def open_offers(self, table_id):
        """The id and the taker of each copy."""
        still_open = "SELECT id, taker FROM offers WHERE table_id = ? AND stage = 'open'"
        return self.bot.sql(still_open, table_id)

    async def answer(self, table_id, offer_id, seat, verb):
        answer = await self.ask(table_id, seat, click(Press(verb, table_id, offer_id)))
        if went_well(answer) and "accepted" in answer.text:
            self.deals_confirmed.add(offer_id)

    def _user_at(self, table_id, seat):
        sql = "SELECT user_id FROM players WHERE table_id = ? AND seat = ?"
        return self.bot.sql(sql, table_id, seat)[0][0]

    def _post_of(self, table_id):
        [(thread,)] = self.bot.sql("SELECT thread_id FROM tables WHERE id = ?", table_id)
        return thread if thread in self.discord.posts else None

    def _has_begun(self, table_id):
        return bool(self.bot.sql("SELECT 1 FROM tables WHERE id = ? AND entries", table_id))

    async def _move(self, table_id, at, rng):
        seat = rng.choice(sorted(at.prompts))
        move = typed_move(at.game, at.game.view(at.state, seat), rng)
        if isinstance(move.action, Worded) and move.action.needs_words:
            return
        attempt = Attempt(json.encode(move.action).decode())
        self.attempts[table_id, seat].append(attempt)
        user = self._user_at(table_id, seat)
        [(picks,)] = self.bot.sql("SELECT picks FROM players WHERE user_id = ?", user)
        if picks != "[]" or rng.random() < 0.5:
            typed = command(at.game.key, move.verb, move.options)
            attempt.confirmed = went_well(await self.ask(table_id, seat, typed))
            return
        # In the thread, or on a DM that may well be removed while they tap.
        dm = rng.choice([None, *self.discord.panels(user)])
        for prompt, value in enumerate(move.picks, start=at.prompts[seat]):
            press = click(Press(Route.PICK, table_id, prompt, value))
            # Someone who gets no answer presses again.
            if not went_well(await self.ask(table_id, seat, press, dm)):
                if at.game.referee:  # There an old button still works, and would lead astray.
                    return
                await self.discord.gateway.ready()
                if not went_well(await self.ask(table_id, seat, press, dm)):
                    return
        attempt.confirmed = True

    async def _negotiate(self, table_id, rng):
        """With one of the others or both. Open offers are all answered at the same moment."""
        seat, *others = rng.sample(range(3), rng.choice([2, 3]))
        if rng.random() < 0.3:
            await self.whisper(table_id, seat, others)
            return
        await self.offer(table_id, seat, others)
        verbs = [Route.ACCEPT, Route.ACCEPT, Route.ACCEPT, Route.DECLINE]
        await asyncio.gather(
            *(
                self.answer(table_id, *copy, rng.choice(verbs))
                for copy in self.open_offers(table_id)
            )
        )

    def _new_whisper(self, table_id, author, seats):
        words = f"whisper {len(self.whispers)} of ours"
        readers = {user_at(table_id, seat) for seat in seats}
        self.whispers[words] = Whisper(user_at(table_id, author), readers)
        return words, self.whispers[words]

"""A Discord server on simcord, driven the way people use it."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from functools import partial
from unittest.mock import patch

import discord
from simcord.backend.serializers import guild_create_payload
from simcord.components import walk_components

from bot.client import create_bot
from bot.messages.ids import Press, Route
from bot.play.turns import move_in_person
from bot.store import log, tables
from games.core.chance import Chance
from games.core.game import Game
from games.registry import GAMES
from tests.limits import BUTTON, GALLERY, MENU, SILENT, TEXT
from tests.tapping import tap_on, wanted_taps

PANEL_ROUTES = {Route.MORE, Route.PICK, Route.BACK, Route.PAGE, Route.FINISH, Route.WORDS}
"""Every panel has one of these, and no other message has."""


def panel_of(components):
    """The id of the table whose panel has these components, or None if it is no panel."""
    presses = (Press.parse(part.get("custom_id", "")) for part in walk_components(components))
    return next((p.table_id for p in presses if p and p.route in PANEL_ROUTES), None)


class Shown:
    """A message, as someone looking at it would describe it."""

    def __init__(self, env, message):
        self.message = message
        self._env = env
        self.channel_id = getattr(message, "channel_id", None) or message.channel.id

    @property
    def stored(self):
        return self._env.backend.get_message(self.channel_id, self.message.id)

    @property
    def exists(self):
        return self.message.id in self._env.backend.messages[self.channel_id]

    def parts(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def text(self):
        texts = [self.stored.content, *(part["content"] for part in self.parts(TEXT))]
        return "\n".join(filter(None, texts))

    @property
    def words(self):
        """With those of its pictures."""
        return "\n".join([self.text, *self.pictures])

    @property
    def rang(self):
        return not (self.stored.flags & SILENT or self.private)

    @property
    def lead(self):
        """Its first line, which is what a phone shows if it rings."""
        return self.text.splitlines()[0].strip("*")

    def pings(self, person):
        return self.rang and f"<@{person.id}>" in self.lead

    @property
    def labels(self):
        return [part["label"] for part in self.parts(BUTTON)]

    @property
    def links(self):
        return [part["url"] for part in self.parts(BUTTON) if part.get("url")]

    @property
    def pictures(self):
        return [item["description"] for part in self.parts(GALLERY) for item in part["items"]]

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def in_dm(self):
        return self._env.backend.get_channel(self.channel_id).guild_id is None

    @property
    def picks(self):
        """Each answer on offer, as its control's id and, for a menu, its value."""
        buttons = [(part.get("custom_id", ""), None) for part in self.parts(BUTTON)]
        menus = [
            (part["custom_id"], o["value"]) for part in self.parts(MENU) for o in part["options"]
        ]
        return [pick for pick in buttons + menus if pick[0].startswith(f"{Route.PICK}:")]

    def can_press(self, label):
        return any(
            part["label"] == label and not part.get("disabled") for part in self.parts(BUTTON)
        )

    def id_of(self, label):
        return next(part["custom_id"] for part in self.parts(BUTTON) if part["label"] == label)


class Person:
    def __init__(self, server, member):
        self.server = server
        self.member = member
        self.id = member.id

    def __repr__(self):
        return self.member.name

    @property
    def all_dms(self):
        return self.server.messages(self.member.user.dm_channel)

    @property
    def dms(self):
        """Without the line that greeted them when they first joined something."""
        return [dm for dm in self.all_dms if not dm.text.startswith("You have joined")]

    def panels(self, seated):
        """Those in their DMs."""
        return [dm for dm in self.dms if panel_of(dm.stored.components) == seated.id]

    def panel(self, seated):
        (only,) = self.panels(seated)
        return only

    def close_dms(self, code=50007):
        path = f"/channels/{self.member.user.dm_channel.id}/messages"
        self.server.env.inject_error("POST", path, status=403, code=code, times=None)

    def rename(self, nick):
        self.server.env.backend.edit_member(self.server.guild.id, self.id, {"nick": nick})

    def time_out(self, hours):
        until = (self.server.env.now() + timedelta(hours=hours)).isoformat()
        self.server.env.backend.edit_member(
            self.server.guild.id, self.id, {"timed_out_until": until}
        )

    async def delete_data(self):
        warning = await self.click(await self.slash(None, "privacy"), "Delete…")
        return await self.click(warning, "Delete my data")

    async def read_help(self):
        """Every page of it."""
        page = await self.slash(None, "help")
        topics = [option["value"] for option in page.parts(MENU)[0]["options"]]
        return "\n".join([(await self.choose(page, topic)).text for topic in topics])

    async def resign(self, channel):
        return await self.click(await self.slash(channel, "resign"), "Resign")

    async def slash(self, channel, name, /, **options):
        """With no channel, the command is typed in the DM."""
        if channel is None:
            return self._answer(await self.member.user.slash(name, **options))
        return self._answer(await self.member.slash(channel, name, **options))

    async def complete(self, channel, name, option, text="", /, **filled):
        return await self.member.autocomplete(channel, name, option, text, **filled)

    async def click(self, shown, label):
        return self._answer(await self._hands(shown).click(shown.message, label=label), shown)

    async def pick(self, shown, pick, fill=None):
        """If a form opens, `fill` is given it and returns its fields."""
        custom_id, value = pick
        hands = self._hands(shown)
        if value is None:
            result = await hands.click(shown.message, custom_id=custom_id)
        else:
            result = await hands.select(shown.message, [value], custom_id=custom_id)
        if fill and result.modal:
            result = await hands.submit_modal(result, fill(result.modal))
        return self._answer(result, shown)

    async def choose(self, shown, value):
        """Take `value` from whichever menu offers it."""
        menu = next(m for m in shown.parts(MENU) if value in [o["value"] for o in m["options"]])
        return await self.pick(shown, (menu["custom_id"], value))

    async def tick(self, shown, values, menu=None):
        """Set a menu, which is its first unless an id is given, to all of `values`."""
        menu = str(menu or shown.parts(MENU)[0]["custom_id"])
        return self._answer(
            await self._hands(shown).select(shown.message, values, custom_id=menu), shown
        )

    async def look_for(self, *games, channel=None):
        return await self.tick(await self.slash(channel or self.server.channel, "find"), games)

    async def fill(self, shown, label, **fields):
        """Press a button that opens a form, and send the form."""
        hands = self._hands(shown)
        form = await hands.click(shown.message, label=label)
        return self._answer(await hands.submit_modal(form, fields), shown)

    async def press(self, shown, custom_id, chosen=None):
        """Send an id that the message no longer has, as a slow or altered client would.

        With a `chosen` value it is a menu's id.
        """
        control = {"type": BUTTON, "style": 2, "label": "Gone"}
        if chosen is not None:
            control = {"type": MENU, "options": [{"label": "Gone", "value": chosen}]}
        stored = shown.stored
        kept = stored.components
        planted = [{"type": 1, "components": [control | {"custom_id": str(custom_id)}]}]
        stored.components = planted
        answer = await self.pick(shown, (str(custom_id), chosen))
        if stored.components is planted:
            stored.components = kept
        return answer

    def _hands(self, shown):
        return self.member.user if shown.in_dm else self.member

    def _answer(self, result, pressed=None):
        """A DM that has made way for a newer one leaves the person looking at that."""
        assert result.acknowledged
        if message := result.followups[-1] if result.followups else result.response:
            return Shown(self.server.env, message)
        return pressed if pressed is None or pressed.exists else self.dms[-1]


class Seated:
    """A game that has started, and its people by seat."""

    def __init__(self, server, lobby, people):
        """For a game with no lobby, `lobby` is any message that has its Play button."""
        self.server = server
        self.lobby = lobby
        self.people = people
        self.id = Press.parse(lobby.id_of("Play")).table_id

    @property
    def thread(self):
        ((thread_id,),) = self.server.sql("SELECT thread_id FROM tables WHERE id = ?", self.id)
        channels = self.server.guild.channels.values()
        return next(t for channel in channels for t in channel.threads if t.id == thread_id)

    @property
    def posts(self):
        return self.server.messages(self.thread)

    @property
    def moves(self):
        sql = "SELECT count(*) FROM log WHERE table_id = ? AND kind = 'move'"
        return self.server.sql(sql, self.id)[0][0]

    async def table(self):
        return await self.server.transactions.table(self.id)

    async def scene(self, person):
        return await self.server.transactions.scene(self.id, person.id)

    async def up(self):
        """A person whom the game waits for, or None when it is over."""
        table = await self.table()
        return next((person for person in self.people if table.waits_for(person.id)), None)

    async def player(self, person):
        return (await self.table()).seating.record_of(person.id)

    async def state(self):
        async with self.server.transactions.reading() as tx:
            table = await tables.load(tx, self.id)
            return await log.state_after(tx, table, table.entries - 1)

    async def move_as_easy(self, person, rng):
        await self.server.move_as_easy(self.id, person, rng)

    async def tap_as_easy(self, person, rng, panel=None):
        """Make one sensible move by its buttons."""
        panel = panel or await person.click(self.posts[-1], "Play")
        scene = await self.scene(person)
        for tap in wanted_taps(scene.table.game, scene.view, rng):
            panel, _ = await tap_on(person, panel, tap)
            assert "⚠️" not in panel.text
        return panel

    async def move_by_buttons(self, person, rng, panel=None):
        """Tap at random until one move is made."""
        panel = panel or await person.click(self.posts[-1], "Play")
        before = self.moves
        while self.moves == before:
            rows = [(panel.id_of(label), None) for label in panel.labels if label[1:] == "…"]
            panel = await person.pick(panel, rng.choice(panel.picks + rows))
            assert "⚠️" not in panel.text
        return panel


def _create_forum_post(backend, forum_id, name, starter, **details):
    """Give a post the id of its first message, as Discord does and simcord does not."""
    with_that_id = partial(backend.create_thread, message_id=starter.id)
    with patch.object(backend, "create_thread", with_that_id):
        return type(backend).create_forum_post(backend, forum_id, name, starter, **details)


class Server:
    def __init__(self, env, database):
        self.env = env
        self.database = database
        self.guild = env.create_guild("Troy")
        self.channel = self.guild.create_text_channel("games")
        self.expects_faults = False
        env.backend.create_forum_post = partial(_create_forum_post, env.backend)

    @property
    def transactions(self):
        return self.env.bot.service.transactions

    def person(self, username, nick=None):
        return Person(self, self.guild.add_member(self.env.create_user(username), nick=nick))

    def people(self, count):
        return [
            self.person(name) for name in ("helen", "paris", "hector", "hecuba", "aeneas")[:count]
        ]

    def moderator(self, username="solon"):
        role = self.guild.create_role("Archons", permissions=discord.Permissions(manage_guild=True))
        return Person(self, self.guild.add_member(self.env.create_user(username), roles=[role]))

    def forum(self, name, tags):
        forum, backend = self.guild.create_forum_channel(name), self.env.backend
        plain = {"moderated": False, "emoji_id": None, "emoji_name": None}
        available = [plain | {"id": str(backend.snowflake()), "name": tag} for tag in tags]
        backend.edit_channel(forum.id, {"available_tags": available})
        return forum

    def tags_on(self, post):
        """The names of a forum post's tags, sorted."""
        stored = self.env.backend.get_channel(post.id)
        available = self.env.backend.get_channel(stored.parent_id).available_tags
        applied = {int(tag_id) for tag_id in stored.applied_tags}
        return sorted(tag["name"] for tag in available if int(tag["id"]) in applied)

    async def move_as_easy(self, table_id, person, rng):
        """Straight into the store: far quicker than tapping, for tests about something else."""
        async with self.as_the_bot(), self.transactions.changing(table_id) as change:
            player = change.player(person.id)
            view = change.view(player.seat)
            action = change.table.game.think("easy", view, Chance(rng.randbytes(8)))
            await move_in_person(change, player, action)

    async def delete_channel(self, channel):
        for each in (*channel.threads, channel):
            self.env.backend.delete_channel(each.id)
        await self.env.settle()

    async def kick_the_bot(self):
        """Discord then refuses its posts, and its DMs too, since it shares no server."""
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        for channel in self.env.backend.channels.values():
            code = 50001 if channel.guild_id else 50278
            path = f"/channels/{channel.id}/messages"
            self.env.inject_error("POST", path, status=403, code=code, times=None)
        await self.env.settle()

    async def add_the_bot_again(self):
        backend = self.env.backend
        backend.faults.clear()
        joined = dict(guild_create_payload(backend, backend.get_guild(self.guild.id)))
        joined.pop("unavailable", None)  # Discord gives that only for a server that the bot was in.
        backend.emit("GUILD_CREATE", joined)
        await self.env.settle()

    def thread_of(self, table):
        """None if it has none now."""
        threads = (thread for channel in self.guild.channels.values() for thread in channel.threads)
        return next((thread for thread in threads if thread.id == table.delivery.thread_id), None)

    def url(self, channel, shown=None):
        url = f"https://discord.com/channels/{self.guild.id}/{channel.id}"
        return f"{url}/{shown.message.id}" if shown else url

    async def hidden_channel(self, name, but_from=()):
        """A text channel that only these people and the bot can see."""
        sees = discord.PermissionOverwrite(view_channel=True)
        overwrites = {person.member: sees for person in but_from} | {self.env.bot.user: sees}
        overwrites[self.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        channel = self.guild.create_text_channel(name, overwrites=overwrites)
        await self.env.settle()
        return channel

    async def wait(self, hours):
        await self.env.advance_time(hours * 3600)

    def messages(self, channel):
        """What everyone in the channel can see, apart from Discord's own notices."""
        return [Shown(self.env, m) for m in channel.history() if not m.is_system()]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    @property
    def now(self):
        return int(self.env.now().timestamp())

    @property
    def newest(self):
        return self.sql("SELECT max(id) FROM tables")[0][0]

    @asynccontextmanager
    async def as_the_bot(self):
        """Run the bot's own code from a test, on simcord's clock and with its tasks awaited."""
        with self.env.time_context(), self.env._bot_scope():
            yield self.env.bot
        await self.env.settle()

    async def restart(self, down_for=0, meanwhile=lambda: None):
        async with self.as_the_bot() as bot:
            await bot.service.stop()
        meanwhile()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot())
        await self.env.settle()

    async def lobby(self, people, game="tricks", computers=0, choices=()):
        host, *guests = people
        answer = await host.member.slash(self.channel, "new", game=game)
        lobby = Shown(self.env, answer.response)
        for guest in guests:
            await guest.click(lobby, "Join")
        for _ in range(computers):
            await host.click(lobby, "Add computer")
        if computers and "strong" in GAMES[game].levels:
            await host.choose(lobby, "easy")
        for value in choices:
            await host.choose(lobby, value)
        return lobby

    async def start(self, people, game="tricks", computers=0, choices=()):
        return await self.begin(await self.lobby(people, game, computers, choices), people)

    async def begin(self, lobby, people):
        await people[0].click(lobby, "Start")
        return Seated(self, lobby, people)

    async def start_at(self, state, people, game, computers=0):
        """Start a game whose first position is `state`."""
        with patch.object(Game, "begin", return_value=(state, [])):
            return await self.start(people, game, computers)

    def rate_limited(self, since=0):
        """The bot's requests, apart from its answers to interactions."""
        exempt = ("/interactions/", "/webhooks/")
        return [r for r in self.env.http_requests[since:] if not r.path.startswith(exempt)]

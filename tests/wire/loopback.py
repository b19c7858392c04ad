"""Discord's HTTP API on 127.0.0.1, with nonces, a rate limit, a forum, and faults on demand."""

import asyncio
import itertools
import json
import math
import random
import re
import time
from collections import Counter, defaultdict, deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from aiohttp import web
from discord.utils import time_snowflake, utcnow
from simcord.components import walk_components

from bot.messages.forum_posts import HOME
from tests.limits import SILENT
from tests.server import panel_of
from tests.wire.forum import FORUM, Post
from tests.wire.gateway import BOT, CHANNEL, GUILD, Gateway

FAULTS = {
    **dict.fromkeys(["429", "500", "503", "dropped", "done, then 500", "done, then dropped"], 5),
    "long 429": 1,
}
"""Each with its weight."""
LONG_WAIT = 6
REQUESTS_A_SECOND = 50
NONCE_LIFE = 180
DMS = 10**12
"""A DM channel's id is this much more than its user's."""
EPHEMERAL, COMPONENTS = 1 << 6, 1 << 15
BODY, SENT = web.RequestKey("body"), web.RequestKey("sent")


@dataclass
class Sent:
    """What one request would have shown, whether or not it was let through."""

    reader: int | None
    """The one person who can see it, or None for a whole channel."""
    channel: int
    components: list
    nonce: str | None = None
    content: str = ""
    attachments: list = field(default_factory=list)
    name: str = ""
    """Of a thread or a post."""
    rang: bool = False
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self):
        texts = [self.content, *(part.get("content") for part in walk_components(self.components))]
        return "\n".join(filter(None, texts))

    @property
    def words(self):
        """With those of its pictures, and any name."""
        items = [
            item for part in walk_components(self.components) for item in part.get("items", ())
        ]
        descriptions = [each.get("description") or "" for each in items + self.attachments]
        return "\n".join(filter(None, [self.name, self.text, *descriptions]))


@dataclass
class Interaction:
    user: int
    channel: int
    private: bool
    message: int | None = None
    """The DM that was pressed."""
    on_lobby: bool = False
    """Whether it was the first message of a post that was pressed."""
    made: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    last_request: float = field(default_factory=time.monotonic)
    """When the bot last made one about it, even one that failed."""

    async def outcome(self, patience):
        """The answer, or None once the bot has been silent about it for so many seconds."""
        while not self.answer.done():
            if (left := self.last_request + patience - time.monotonic()) <= 0:
                return None
            await asyncio.wait([self.answer], timeout=left)
        return self.answer.result()


def reply(body, status=200, **headers):
    # discord.py takes a charset for an error page, and a 429 without Via for a ban.
    headers |= {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def rate_limit(seconds, *, is_global=False):
    headers = {"Retry-After": str(math.ceil(seconds))}
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    return reply({"retry_after": seconds, "global": is_global}, 429, **headers)


def refusal(status, code):
    return reply({"code": code, "message": "refused"}, status)


class Loopback:
    def __init__(self, seed=0, shards=1):
        self.gateway = Gateway(shards, self._active_posts)
        self.fault_rate = 0
        self.faults = Counter()
        self.post_faults = deque()
        """What befalls the next requests to make a post, whatever the fault rate."""
        self.closed_dms = set()
        self.quarantined = False
        """No DM can be opened."""
        self.dms_asked_for = []
        self.converts = True
        """Whether a plain message can be edited into components."""
        self.limited = {}
        """By channel, until when each request about it is rate-limited."""
        self.rate_limited = Counter()
        self.logins_left = 1000
        self.traffic = []
        self.messages = []
        """All that were ever made in a channel or a DM, with the components that they first had."""
        self.standing = {}
        """Those that have not been deleted, as they now are, by id."""
        self.members = defaultdict(set)
        """By thread, the people who have been mentioned in it."""
        self.on_send = None
        """Awaited when a message has been made, before the bot hears so."""
        self.posts = {}
        """Those of the forum, by id. Each has its first message in `standing`, by the same id."""
        self.on_post = None
        """Awaited when a post has been made, before the bot hears so."""
        self.interactions = {}
        self.counted = 0
        """Requests that count towards the rate limit, which answers to interactions do not."""
        self.over_the_limit = 0
        self.busiest_second = 0
        self._rng = random.Random(seed)
        self._ids = itertools.count(time_snowflake(utcnow()))
        self._nonces = {}
        self._threads = set()
        self._recent = deque()

    @asynccontextmanager
    async def serving(self):
        app = web.Application(middlewares=[self._interfere], client_max_size=2**24)
        api, hook = "/api/v10", "/api/v10/webhooks/{app}/{token}"
        channel = f"{api}/channels/{{channel}}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get(f"{api}/gateway/bot", self._where_to_connect),
                web.get(f"{api}/users/@me", self._constant(BOT)),
                web.get(f"{api}/oauth2/applications/@me", self._constant(APPLICATION)),
                web.put(f"{api}/applications/{{app}}/commands", self._constant([])),
                web.post(f"{api}/users/@me/channels", self._open_dm),
                web.get(channel, self._fetch_thread),
                web.patch(channel, self._edit_thread),
                web.post(f"{channel}/threads", self._make_post),
                web.get(f"{api}/guilds/{{guild}}/threads/active", self._list_active),
                web.get(f"{channel}/messages", self._latest),
                web.get(f"{api}/guilds/{{guild}}/members/{{user}}", self._member),
                web.post(f"{channel}/messages", self._send),
                web.patch(f"{channel}/messages/{{message}}", self._edit),
                web.delete(f"{channel}/messages/{{message}}", self._delete),
                web.post(f"{channel}/messages/{{message}}/threads", self._thread),
                web.post(f"{api}/interactions/{{id}}/{{token}}/callback", self._acknowledge),
                web.patch(f"{hook}/messages/@original", self._answer),
                web.delete(f"{hook}/messages/@original", self._delete_answer),
                web.post(hook, self._answer),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    @property
    def has_failed(self):
        """Whether any request has met a fault."""
        return any(self.faults)

    def panels(self, user):
        """The ids of those in their DMs."""
        theirs = ((n, sent) for n, sent in self.standing.items() if sent.channel == DMS + user)
        return [number for number, sent in theirs if panel_of(sent.components)]

    def home_posts(self):
        return [number for number, post in self.posts.items() if post.name == HOME.name]

    def account(self, user):
        names = {"username": f"user{user}", "global_name": f"P{user}"}
        return {"id": str(user), **names, "discriminator": "0", "avatar": None}

    async def interact(
        self, user, channel, data, *, private=False, dm=None, guild=GUILD, manager=False
    ):
        """Press a button (`data` has a custom_id) or type a command.

        The button is on a message that is `private` or not, or else on the `dm` with that id.
        In a forum post, a message that is not private is its first.
        """
        number = next(self._ids)
        channel, private = (DMS + user, True) if dm else (channel, private)
        self.interactions[str(number)] = interaction = Interaction(user, channel, private, dm)
        interaction.on_lobby = "custom_id" in data and channel in self.posts and not private
        account = self.account(user)
        payload = {
            "id": str(number),
            "token": str(number),
            "application_id": BOT["id"],
            "type": 3 if "custom_id" in data else 2,
            "version": 1,
            "data": data,
            "attachment_size_limit": 10**7,
            "guild_id": str(guild),
            "channel": self._thread_at(channel),
            "member": {"user": account, "roles": [], "flags": 0, "permissions": str(32 * manager)},
            "app_permissions": str(2**50 - 1),
        }
        if "custom_id" in data:
            payload["message"] = self._message(channel) | {"flags": EPHEMERAL * private}
        if interaction.on_lobby:
            payload["message"]["id"] = str(channel)
        if dm:
            del payload["guild_id"], payload["member"]
            payload["user"] = account
            payload["channel"] = {"id": str(channel), "type": 1, "recipients": [account]}
            payload["message"] |= {"id": str(dm), "flags": 0}
        shard = self.gateway.shard_of(None if dm else guild)
        if not await shard.dispatch("INTERACTION_CREATE", payload):
            interaction.answer.set_result(None)
        return interaction

    @web.middleware
    async def _interfere(self, request, handler):
        if not self.gateway.shards[0].ready.is_set() and request.method in ("GET", "PUT"):
            return await handler(request)
        if request.path == "/gateway":
            return await handler(request)
        try:
            request[BODY] = await body_of(request)
        except ConnectionResetError:  # The bot was killed as it spoke.
            return refusal(400, 0)
        request[SENT] = self._note(request)
        fault = self._fault_for(request)
        self.faults[fault] += 1
        is_exempt, channel = "token" in request.match_info, request[SENT].channel
        if not is_exempt and self._over_the_limit():
            return rate_limit(1, is_global=True)
        if not is_exempt and (wait := self.limited.get(channel, 0) - time.monotonic()) > 0:
            self.rate_limited[channel] += 1
            return rate_limit(wait)
        if fault in ("429", "long 429"):
            return rate_limit(0.2 if is_exempt or fault == "429" else LONG_WAIT)
        if fault == "dropped":
            request.transport.abort()
        if fault in ("500", "503", "dropped"):
            return refusal(503 if fault == "503" else 500, 0)
        response = await handler(request)
        if fault == "done, then dropped" and request.transport:
            request.transport.abort()
        return refusal(500, 0) if fault else response

    def _fault_for(self, request):
        if self.post_faults and request.path.endswith(f"/channels/{FORUM}/threads"):
            return self.post_faults.popleft()
        if self._rng.random() < self.fault_rate:
            return self._rng.choices([*FAULTS], [*FAULTS.values()])[0]
        return None

    def _over_the_limit(self):
        now = time.monotonic()
        self.counted += 1
        self._recent.append(now)
        while self._recent[0] <= now - 1:
            self._recent.popleft()
        self.busiest_second = max(self.busiest_second, len(self._recent))
        self.over_the_limit += (over := len(self._recent) > REQUESTS_A_SECOND)
        return over

    def _note(self, request):
        body = request[BODY].get("data") or request[BODY]
        body = body | body.get("message", {})  # A new post holds its first message.
        if interaction := self.interactions.get(request.match_info.get("token")):
            interaction.last_request = time.monotonic()
            original = request.method == "PATCH"
            private = interaction.private if original else body.get("flags", 0) & EPHEMERAL
            reader = interaction.user if private or interaction.message else None
            channel = interaction.channel
        else:
            channel = int(request.match_info.get("channel", 0))
            reader = channel - DMS if DMS < channel < 2 * DMS else None
        shown = {key: body[key] for key in ("content", "attachments", "name") if body.get(key)}
        sent = Sent(reader, channel, body.get("components", []), body.get("nonce"), **shown)
        assert not body.get("embeds"), "people can turn embeds off"
        if sent.components or shown:
            self.traffic.append(sent)
        return sent

    def _constant(self, body):
        async def handler(_request):
            return reply(body)

        return handler

    async def _where_to_connect(self, request):
        url, shards = f"ws://{request.host}/gateway", len(self.gateway.shards)
        logins = {"total": 1000, "remaining": self.logins_left, "max_concurrency": 1}
        logins["reset_after"] = 3_600_000
        return reply({"url": url, "shards": shards, "session_start_limit": logins})

    async def _open_dm(self, request):
        self.dms_asked_for.append(request[BODY]["recipient_id"])
        if self.quarantined:
            return refusal(403, 20026)
        user = BOT | {"id": str(request[BODY]["recipient_id"])}
        return reply({"id": str(DMS + int(user["id"])), "type": 1, "recipients": [user]})

    async def _send(self, request):
        sent = request[SENT]
        if sent.reader in self.closed_dms:
            return refusal(403, 50007)
        if sent.channel == FORUM:
            return refusal(400, 40058)
        if self._is_archived(sent.channel):  # A new message opens it again.
            await self._change_post(sent.channel, replace(self.posts[sent.channel], archived=False))
        first, number = self._nonces.get(sent.nonce, (-NONCE_LIFE, None))
        if not (number and request[BODY].get("enforce_nonce") and sent.at < first + NONCE_LIFE):
            number = self._make(sent, request[BODY])
            if self.on_send:
                await self.on_send(self.standing[number])
        return self._stored(number)

    def _make(self, sent, body):
        number, made = next(self._ids), replace(sent, rang=not body.get("flags", 0) & SILENT)
        self._nonces[sent.nonce] = sent.at, number
        self.messages.append(made)
        self.standing[number] = made
        mentioned = {int(user) for user in re.findall(r"<@(\d+)>", sent.text)}
        self.members[sent.channel] |= mentioned & {
            *map(int, body["allowed_mentions"].get("users", ()))
        }
        return number

    def _stored(self, number):
        if not (sent := self.standing.get(number)):
            return refusal(404, 10008)
        flags = COMPONENTS if sent.components else 0
        return reply(self._message(sent.channel) | {"id": str(number), "flags": flags})

    async def _edit(self, request):
        number, sent = int(request.match_info["message"]), request[SENT]
        if self._is_archived(sent.channel):
            return refusal(400, 50083)
        if number in self.posts and sent.channel != number:  # It is in its post, not in the forum.
            return refusal(404, 10008)
        if (line := self.standing.get(number)) and not line.components:
            cleared = (request[BODY].get("content", "kept"), request[BODY].get("embeds")) == (
                None,
                [],
            )
            if not (self.converts and cleared):
                return refusal(400, 50035)
            line.components, line.attachments = sent.components, sent.attachments
        return self._replace(number, sent)

    def _replace(self, number, sent):
        if old := self.standing.get(number):
            self.standing[number] = replace(sent, nonce=old.nonce)
        return self._stored(number)

    async def _delete(self, request):
        if self._is_archived(request[SENT].channel):
            return refusal(400, 50083)
        gone = self.standing.pop(int(request.match_info["message"]), None)
        return web.Response(status=204) if gone else refusal(404, 10008)

    async def _delete_answer(self, request):
        self.standing.pop(self.interactions[request.match_info["token"]].message, None)
        return web.Response(status=204)

    async def _fetch_thread(self, request):
        return reply(self._thread_at(int(request.match_info["channel"])))

    async def _make_post(self, request):
        """It takes no nonce, so each request makes another."""
        body, sent = request[BODY], request[SENT]
        post = Post(body["name"], body.get("applied_tags", []))
        if sent.channel != FORUM:
            return refusal(400, 50024)
        if not (sent.components or sent.content or sent.attachments):
            return refusal(400, 50006)
        if post.error:
            return refusal(400, post.error)
        number = next(self._ids)
        self.posts[number], self.standing[number] = post, replace(sent, channel=number, name="")
        thread = self._thread_at(number)
        shard = self.gateway.shard_of(GUILD)
        await shard.announce("THREAD_CREATE", thread | {"newly_created": True})
        if self.on_post:
            await self.on_post()
        first = self._message(number) | {"id": str(number), "flags": COMPONENTS}
        return reply(thread | {"message": first}, 201)

    async def _edit_thread(self, request):
        """Only what happens to a post is remembered."""
        number, changes = request[SENT].channel, request[BODY]
        if self._is_archived(number) and changes.get("archived") is not False:
            return refusal(400, 50083)
        if number in self.posts:
            post = replace(self.posts[number], **changes)
            if post.error:
                return refusal(400, post.error)
            await self._change_post(number, post)
        return reply(self._thread_at(number))

    async def _change_post(self, number, post):
        self.posts[number] = post
        await self.gateway.shard_of(GUILD).announce("THREAD_UPDATE", self._thread_at(number))

    async def _list_active(self, request):
        threads = self._active_posts(int(request.match_info["guild"]))
        return reply({"threads": threads, "members": []})

    def _active_posts(self, guild):
        """The newest comes first."""
        active = [number for number in reversed(self.posts) if not self._is_archived(number)]
        return [self._thread_at(number) for number in active] if guild == GUILD else []

    def _is_archived(self, channel):
        return channel in self.posts and self.posts[channel].archived

    def _thread_at(self, number):
        thread = {"id": str(number), **THREAD}
        if post := self.posts.get(number):
            thread |= {"parent_id": str(FORUM), "name": post.name}
            thread["applied_tags"] = post.applied_tags
            thread["thread_metadata"] = THREAD["thread_metadata"] | {"archived": post.archived}
        return thread

    async def _latest(self, request):
        channel = int(request.match_info["channel"])
        ids = [number for number, sent in self.standing.items() if sent.channel == channel]
        return reply([self._message(channel) | {"id": str(number)} for number in ids[-1:]])

    async def _member(self, request):
        account = self.account(request.match_info["user"])
        return reply({"user": account, "roles": [], "flags": 0})

    async def _thread(self, request):
        if (thread := request.match_info["message"]) in self._threads:
            return refusal(400, 160004)
        self._threads.add(thread)
        bucket = {  # It has room, but resets only after minutes.
            "X-RateLimit-Bucket": "threads",
            "X-RateLimit-Limit": "50",
            "X-RateLimit-Remaining": "49",
            "X-RateLimit-Reset-After": "300",
        }
        return reply({"id": thread, **THREAD}, **bucket)

    async def _acknowledge(self, request):
        interaction, body = self.interactions[request.match_info["token"]], request[BODY]
        if interaction.acknowledged:
            return refusal(400, 40060)
        interaction.acknowledged = time.monotonic()
        if body["type"] in (4, 5):
            interaction.private = bool((body.get("data") or {}).get("flags", 0) & EPHEMERAL)
        if body["type"] == 4:
            self._deliver(interaction, request[SENT])
        return reply({"interaction": {"id": request.match_info["id"], "type": 3}})

    async def _answer(self, request):
        interaction = self.interactions[request.match_info["token"]]
        if not interaction.acknowledged:
            return refusal(404, 10015)
        self._deliver(interaction, sent := request[SENT])
        if interaction.message and request.method == "PATCH":
            return self._replace(interaction.message, sent)
        if interaction.on_lobby and request.method == "PATCH" and not interaction.private:
            return self._replace(interaction.channel, sent)
        message = self._message(interaction.channel)
        if interaction.message and not request[BODY].get("flags", 0) & EPHEMERAL:
            self.standing[int(message["id"])] = sent
        return reply(message)

    def _deliver(self, interaction, sent):
        if not interaction.answer.done():
            interaction.answer.set_result(sent)

    def _message(self, channel):
        return {"id": str(next(self._ids)), "channel_id": str(channel), **MESSAGE}


async def body_of(request):
    if request.content_type.startswith("multipart"):
        parts = [await part.read() async for part in await request.multipart()]
        return json.loads(parts[0])
    body = await request.json() if request.can_read_body else {}
    return body if isinstance(body, dict) else {}


APPLICATION = BOT | {
    "name": "Polemos",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "",
}
THREAD = {
    "type": 11,
    "guild_id": str(GUILD),
    "parent_id": str(CHANNEL),
    "owner_id": BOT["id"],
    "name": "A game",
    "message_count": 0,
    "member_count": 1,
    "thread_metadata": {
        "archived": False,
        "auto_archive_duration": 10080,
        "archive_timestamp": "2026-01-01T00:00:00+00:00",
    },
}
MESSAGE = {"type": 0, "author": BOT, "content": ""}

"""Discord's gateway, as far as one bot with a server on each of its shards needs it."""

import asyncio
import itertools

from aiohttp import WSMsgType, web
from discord import Permissions

from tests.wire.forum import FORUM_CHANNEL

BOT = {"id": "1", "username": "Polemos", "discriminator": "0", "avatar": None, "bot": True}
GUILD, CHANNEL = 2, 3

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


def guild_on(shard):
    return GUILD + (shard << 22)


def guild(guild_id):
    """Everyone may write in it. The first has a forum."""
    everyone = {
        "id": str(guild_id),
        "name": "@everyone",
        "permissions": str((Permissions.text() | Permissions(view_channel=True)).value),
    }
    return {
        "id": str(guild_id),
        "name": "Troy",
        "member_count": 1,
        "members": [{"user": BOT, "roles": [], "flags": 0}],
        "roles": [everyone],
        "channels": [FORUM_CHANNEL] if guild_id == GUILD else [],
    }


class Shard:
    def __init__(self, number, count, active_threads):
        self.ready = asyncio.Event()
        self.open = asyncio.Event()
        """While it is clear, a bot that connects is kept waiting."""
        self.open.set()
        self.socket = None
        self.guilds = [guild_on(number)]
        self._number, self._count = number, count
        self._sequence = itertools.count(1)
        self._active_threads = active_threads
        self._missed = []

    async def dispatch(self, event, data):
        """False if no bot is there to hear it."""
        try:
            await self.socket.send_json(
                {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
            )
        except (ConnectionError, AttributeError):
            return False
        return True

    async def announce(self, event, data):
        """As `dispatch`, but a bot that is not there hears it when it resumes."""
        if not await self.dispatch(event, data):
            self._missed.append((event, data))

    async def drop(self):
        self.ready.clear()
        if self.socket is not None:
            await self.socket.close(code=4000)

    async def end_session(self):
        """The bot must then identify itself again, and cannot resume."""
        self.ready.clear()
        await self.socket.send_json({"op": INVALID_SESSION, "d": False})

    async def connect(self, socket, op, host):
        await self.open.wait()
        self.socket = socket
        missed, self._missed = self._missed, []
        if op == RESUME:
            for event, data in missed:
                await self.announce(event, data)
            await self.dispatch("RESUMED", {})
        else:
            ready = {
                "user": BOT,
                "guilds": [{"id": str(each), "unavailable": True} for each in self.guilds],
                "session_id": str(self._number),
                "shard": [self._number, self._count],
                "resume_gateway_url": f"ws://{host}/gateway",
                "application": {"id": BOT["id"], "flags": 0},
            }
            await self.dispatch("READY", ready)
            for each in self.guilds:
                state = {"unavailable": False, "threads": self._active_threads(each)}
                await self.dispatch("GUILD_CREATE", guild(each) | state)
            await asyncio.sleep(0.1)
        self.ready.set()


class Gateway:
    def __init__(self, shards, active_threads):
        """`active_threads` gives those of a server, from its id."""
        self.shards = [Shard(number, shards, active_threads) for number in range(shards)]

    def shard_of(self, guild_id):
        """DMs, which have no server, come by the first."""
        return self.shards[((guild_id or 0) >> 22) % len(self.shards)]

    async def ready(self):
        for shard in self.shards:
            await shard.ready.wait()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._answer(socket, frame.json(), request.host)
        for shard in self.shards:
            if shard.socket is socket:
                shard.ready.clear()
        return socket

    async def _answer(self, socket, frame, host):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif op in (IDENTIFY, RESUME):
            number = data["shard"][0] if op == IDENTIFY else int(data["session_id"])
            await self.shards[number].connect(socket, op, host)

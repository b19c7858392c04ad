"""Discord's gateway, as far as one bot in one server needs it."""

import asyncio
import itertools

from aiohttp import WSMsgType, web

BOT = {"id": "1", "username": "Polemos", "discriminator": "0", "avatar": None, "bot": True}
GUILD, CHANNEL = 2, 3

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self):
        self.ready = asyncio.Event()
        self._socket = None
        self._sequence = itertools.count(1)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                await self._answer(socket, frame.json()["op"], request.host)
        if socket is self._socket:
            self.ready.clear()
        return socket

    async def dispatch(self, event, data):
        """False if no bot is there to hear it."""
        try:
            await self._socket.send_json(
                {"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data}
            )
        except (ConnectionError, AttributeError):
            return False
        return True

    async def drop(self):
        self.ready.clear()
        if self._socket is not None:
            await self._socket.close(code=4000)

    async def _answer(self, socket, op, host):
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        if op not in (IDENTIFY, RESUME):
            return
        self._socket = socket
        if op == RESUME:
            await self.dispatch("RESUMED", {})
        else:
            ready = {
                "user": BOT,
                "guilds": [{"id": str(GUILD), "unavailable": True}],
                "session_id": "session",
                "resume_gateway_url": f"ws://{host}/gateway",
                "application": {"id": BOT["id"], "flags": 0},
            }
            await self.dispatch("READY", ready)
            guild = {"id": str(GUILD), "name": "Troy", "member_count": 1, "unavailable": False}
            await self.dispatch("GUILD_CREATE", guild)
            await asyncio.sleep(0.1)
        self.ready.set()

"""The demo's web server, which passes on simcord's page with the bar above it."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import DecodeError, Meta, Struct, json

from bot import utc
from bot.cli.demo.visit import Visit
from games.core.refusal import Refused

SECRET_HEADER = "X-Simcord-Capability"
"""simcord's script sends the fragment of the page's address in this, and so does the bar's."""

_STATIC = Path(__file__).parent / "static"
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_LARGEST_UPLOAD = 2**25

Body = TypeVar("Body")


class _GoTo(Struct):
    place: int
    message: int | None = None


class _ViewAs(Struct):
    name: str


class _Skip(Struct):
    hours: Annotated[int, Meta(ge=1, le=24)]


@asynccontextmanager
async def served(visit: Visit, port: int) -> AsyncIterator[str]:
    """Serve the page on loopback and yield its address, which holds a secret."""
    secret = secrets.token_urlsafe(32)
    async with aiohttp.ClientSession() as session:
        site = _Site(visit, secret, session)
        runner = web.AppRunner(site.app(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            site.port = runner.addresses[0][1]
            yield f"http://127.0.0.1:{site.port}/#{secret}"
        finally:
            await runner.cleanup()


class _Site:
    """Each page of simcord's has its own port and secret, so the browser is given this site's."""

    def __init__(self, visit: Visit, secret: str, session: aiohttp.ClientSession) -> None:
        self.port = 0
        self._visit = visit
        self._secret = secret
        self._session = session

    def app(self) -> web.Application:
        app = web.Application(client_max_size=_LARGEST_UPLOAD, middlewares=[self._guard])
        app.add_routes(
            [
                web.static("/demo", _STATIC),
                web.get("/api/demo/bar", self._bar),
                web.post("/api/demo/go-to", self._go_to),
                web.post("/api/demo/view-as", self._view_as),
                web.post("/api/demo/skip", self._skip),
                web.post("/api/action", self._act),
                web.route("*", "/{path:.*}", self._forward),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Make the checks that simcord makes: the host always, and more for anything but files."""
        if request.headers.get("Host") not in self._hosts:
            raise web.HTTPForbidden
        if request.path.startswith("/api/") and not self._is_trusted(request):
            raise web.HTTPUnauthorized
        try:
            return await handler(request)
        except Refused as refusal:
            raise web.HTTPBadRequest(text=str(refusal)) from None

    @property
    def _hosts(self) -> list[str]:
        """Browsers leave out port 80."""
        return [f"{name}:{self.port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]

    def _is_trusted(self, request: web.Request) -> bool:
        # simcord's page sends no referrer, for which some browsers give its origin as "null".
        origins = [None, "null", *(f"http://{host}" for host in self._hosts)]
        given = request.headers.get(SECRET_HEADER, "")
        has_secret = given.isascii() and secrets.compare_digest(given, self._secret)
        return has_secret and request.headers.get("Origin") in origins

    async def _bar(self, _request: web.Request) -> web.Response:
        return web.json_response(body=json.encode(self._visit.bar()), headers=_HEADERS)

    async def _go_to(self, request: web.Request) -> web.Response:
        asked = await _read(request, _GoTo)
        await self._visit.go_to(asked.place, asked.message)
        return await self._bar(request)

    async def _view_as(self, request: web.Request) -> web.Response:
        asked = await _read(request, _ViewAs)
        await self._visit.view_as(asked.name)
        return await self._bar(request)

    async def _skip(self, request: web.Request) -> web.Response:
        asked = await _read(request, _Skip)
        await self._visit.skip(asked.hours * utc.HOUR)
        return await self._bar(request)

    async def _act(self, request: web.Request) -> web.Response:
        async with self._visit.acting():
            return await self._forward(request)

    async def _forward(self, request: web.Request) -> web.Response:
        body = await request.read()
        if self._visit.url is None:
            raise web.HTTPServiceUnavailable
        inner = urlsplit(self._visit.url)
        passed_on = ("Content-Type", "X-Simcord-Context")
        headers = {name: request.headers[name] for name in passed_on if name in request.headers}
        if self._is_trusted(request):
            headers[SECRET_HEADER] = inner.fragment
        url = f"http://{inner.netloc}{request.rel_url}"
        try:
            async with self._session.request(
                request.method, url, headers=headers, data=body
            ) as answer:
                content = await answer.read()
        except aiohttp.ClientError:  # That page has just been closed.
            raise web.HTTPServiceUnavailable from None
        if request.path == "/":
            content = content.replace(b"<body>", b"<body>" + (_STATIC / "bar.html").read_bytes())
        kept = {name: value for name, value in answer.headers.items() if name != "Content-Length"}
        if request.path.startswith("/fonts/") and answer.ok:
            # They are many megabytes, and every move to another place loads the page again.
            kept["Cache-Control"] = f"max-age={utc.DAY}"
        return web.Response(body=content, status=answer.status, headers=kept)


async def _read(request: web.Request, shape: type[Body]) -> Body:
    try:
        return json.decode(await request.read(), type=shape, strict=False)
    except DecodeError as error:
        raise Refused(str(error)) from None

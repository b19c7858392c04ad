"""simcord's page, passed on with two additions: a phone's width, and staying at the foot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

_ADDED = {
    "/preview.css": "#channel-message-list { max-width: 390px; }",
    # Its own scrolling loses its place when one message replaces another.
    "/app.js": """{
        const timeline = document.getElementById("channel-timeline");
        const follow = () => {
            if (document.getElementById("history-newer").hidden) {
                timeline.scrollTop = timeline.scrollHeight;
            }
        };
        const resized = () => [0, 150, 600].forEach((ms) => setTimeout(follow, ms));
        new ResizeObserver(resized).observe(document.getElementById("channel-message-list"));
    }""",
}
_LARGEST_UPLOAD = 2**25


@asynccontextmanager
async def served(inner_url: str, port: int) -> AsyncIterator[str]:
    """Serve simcord's page and yield its address.

    simcord still checks each request's origin and secret.
    """
    inner = urlsplit(inner_url)

    async def forward(request: web.Request) -> web.Response:
        headers = request.headers.copy()
        for name in {"Host", "Origin"} & {name.title() for name in headers}:
            headers[name] = headers[name].replace(f":{port}", f":{inner.port}")
        url, body = f"http://{inner.netloc}{request.raw_path}", await request.read()
        async with session.request(request.method, url, headers=headers, data=body) as answer:
            content = await answer.read() + _ADDED.get(request.path, "").encode()
        kept = {name: value for name, value in answer.headers.items() if name != "Content-Length"}
        return web.Response(body=content, status=answer.status, headers=kept)

    app = web.Application(client_max_size=_LARGEST_UPLOAD)
    app.router.add_route("*", "/{path:.*}", forward)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    async with aiohttp.ClientSession() as session:
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            port = runner.addresses[0][1]
            yield inner._replace(netloc=f"127.0.0.1:{port}").geturl()
        finally:
            await runner.cleanup()

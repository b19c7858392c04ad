"""Who is looking at the server, where, and when."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from msgspec import Struct
from simcord.preview import Preview

from bot.cli.demo.clock import RunningClock
from bot.cli.demo.places import Place, Places
from bot.cli.demo.server import Server
from games.core.refusal import Refused


class Bar(Struct):
    """All that the bar above the page shows."""

    page: int
    """Counts the pages that have been opened. A browser with an earlier one must load again."""
    people: list[str]
    viewer: str
    places: list[Place]
    place: str
    at_a_message: bool
    """Whether a link led to one message, so that the page should not scroll to its foot."""
    now: float


class Visit:
    """simcord shows one place at a time, so each move to another opens a new page."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._clock = RunningClock(server.env)
        self._people = {person.name: Places(server.env, person) for person in server.people}
        self._viewer = self._people[server.people[0].name]
        self._place = server.general
        self._at_a_message = False
        self._pages = 0
        self._preview: Preview | None = None
        self._closing = AsyncExitStack()
        self._published = ""
        # simcord refuses to begin anything while something else is under way.
        self._lock = asyncio.Lock()

    @property
    def url(self) -> str | None:
        """The address of simcord's page, with its secret. There is none between two pages."""
        return self._preview.url if self._preview else None

    def bar(self) -> Bar:
        self._viewer.mark_read(self._place.id)
        return Bar(
            page=self._pages,
            people=list(self._people),
            viewer=self._viewer.person.name,
            places=self._viewer.listed(),
            place=str(self._place.id),
            at_a_message=self._at_a_message,
            now=self._server.env.now().timestamp(),
        )

    async def go_to(self, place_id: int, message_id: int | None = None) -> None:
        async with self._lock:
            place = self._viewer.handle(place_id)
            if place is None:
                raise Refused(f"{self._viewer.person.name} cannot open that place.")
            self._place = place
            await self._open_page(message_id)

    async def view_as(self, name: str) -> None:
        """Stay in the same place if that person can see it. From DMs, go to their own."""
        if name not in self._people:
            raise Refused(f"Nobody here is called “{name}”.")
        async with self._lock:
            self._viewer = self._people[name]
            if self._place.guild is None:
                self._place = self._viewer.person.user.dm_channel
            await self._open_page()

    async def skip(self, seconds: int) -> None:
        async with self._lock:
            await self._clock.catch_up(skipping=seconds)
            await self._open_page()

    async def pass_time(self) -> None:
        """Let the clock catch up, and show what the bot has sent by itself meanwhile."""
        async with self._lock:
            await self._clock.catch_up()
            # simcord refuses a click from before its last refresh, so none is made without need.
            if self._preview and self._contents() != self._published:
                await self._preview.refresh()
                self._published = self._contents()

    @asynccontextmanager
    async def acting(self) -> AsyncIterator[None]:
        """Hold the clock while the page acts. simcord then shows the outcome by itself."""
        async with self._lock:
            yield
            self._published = self._contents()

    async def aclose(self) -> None:
        self._preview = None
        await self._closing.aclose()

    async def _open_page(self, message_id: int | None = None) -> None:
        await self.aclose()
        self._place = self._viewer.handle(self._place.id) or self._server.general
        person = self._viewer.person
        viewer = person if self._place.guild else person.user
        preview = self._server.env.preview(self._place, viewers=[viewer], layout="channel")
        await self._closing.enter_async_context(preview)
        history = self._place.history(viewer=viewer) if message_id else []
        linked = next((message for message in history if message.id == message_id), None)
        if linked:
            await preview.show(linked)
        self._preview, self._at_a_message = preview, linked is not None
        self._published = self._contents()
        self._pages += 1

    def _contents(self) -> str:
        return repr((self._place.name, self._viewer.messages(self._place.id)))

"""`/settings`, `/away` and `/privacy`."""

from msgspec import json

from bot import privacy
from bot.clocks import stopping
from bot.clocks.quiet import read_quiet_hours, read_zone, zones_like
from bot.handlers.visit import Visit
from bot.messages import personal
from bot.messages.blocks import Download
from bot.messages.ids import Press
from bot.store import people, tables
from games.core.ask import Choice


async def settings(
    visit: Visit, zone: str | None, quiet: str | None, notify: str | None, text_only: bool | None
) -> None:
    await visit.begin()
    changes: dict[str, object] = {}
    if zone:
        changes["zone"] = read_zone(zone)
    if quiet:
        changes["quiet"] = read_quiet_hours(quiet)
    if notify:
        changes |= {"prefers_pings": notify == "ping", "dms_closed": False}
    if text_only is not None:
        changes["text_only"] = text_only
    async with visit.hall.round() as visits:
        person = await people.load(visits.tx, visit.user_id)
        if changes:
            person = await people.change(visits.tx, visit.user_id, **changes)
            for table in await tables.of_person(visits.tx, visit.user_id, None):
                async with visits.at(table.id):
                    pass  # Leaving a table sets its alarm, by the new quiet hours.
    await visit.show(personal.settings(person))


async def zones(_visit: Visit, text: str) -> list[Choice]:
    return [Choice(zone, zone) for zone in zones_like(text or "UTC", unfinished=True)]


async def away(visit: Visit, days: int) -> None:
    await visit.begin()
    async with visit.hall.round() as visits:
        until = await stopping.go_away(visits, visit.user_id, days)
    stopped = f"Your clocks are stopped until <t:{until}:f>. To come back sooner: /away days: 0."
    await visit.show([stopped if days else "Welcome back. Your clocks are running again."])


async def stored(visit: Visit, _press: Press | None = None) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        records = await privacy.gather(tx, visit.user_id)
    await visit.show(personal.stored(records))


async def export(visit: Visit, _press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        records = await privacy.gather(tx, visit.user_id)
    file = Download("polemos-data.json", json.format(json.encode(records)))
    await visit.show([*personal.stored(records), file])


async def erase(visit: Visit, press: Press) -> None:
    await visit.begin()
    if not press.value:
        await visit.show(personal.erasure_warning())
        return
    async with visit.hall.round() as visits:
        await privacy.erase(visits, visit.user_id)
    await visit.hall.database.scrub()
    await visit.show(["Your data has been deleted."])

"""A person's settings, and what is stored about them."""

from collections.abc import Mapping, Sized

from discord import ButtonStyle

from bot import clock
from bot.clocks.quiet import told_quiet_hours
from bot.messages.blocks import Button, Buttons, Message
from bot.messages.ids import Press, Verb
from bot.messages.text import plain
from bot.store.people import Person
from games.core.words import counted


def settings(person: Person) -> Message:
    closed = " (yours were closed: choose DM again once they are open)" if person.dms_closed else ""
    lines = [
        "### Your settings",
        f"- **Time zone:** {plain(person.zone)}",
        f"- **Quiet hours:** {told_quiet_hours(person.quiet)}",
        f"- **Notify by:** {'a ping in the thread' if person.prefers_pings else f'DM{closed}'}",
        f"- **Boards:** {'text only' if person.text_only else 'pictures'}",
    ]
    if person.away_until > clock.now():
        lines.append(f"- **Away** until <t:{person.away_until}:f>")
    return ["\n".join([*lines, "-# Change them with the options of /settings."])]


def stored(records: Mapping[str, Sized]) -> Message:
    count = {kind: len(rows) for kind, rows in records.items()}
    lines = [
        "### What I store about you",
        f"- Your Discord id, DM channel and settings: {'yes' if count['settings'] else 'no'}",
        f"- Your name and seat in {counted(count['seats'], 'game')}",
        f"- {counted(count['offers'], 'offer')} that you wrote, with their promises",
        f"- {counted(count['notes'], 'note')} that you wrote at refereed tables",
        f"- {counted(count['moderation'], 'act')} of moderation by you or about you",
        f"- {counted(count['bans'], 'ban')}",
        "Games' logs hold seats and moves, never names. Whoever runs this bot can read all of it.",
    ]
    delete = Button("Delete…", Press(Verb.ERASE), ButtonStyle.danger)
    return ["\n".join(lines), Buttons([Button("Export", Press(Verb.EXPORT)), delete])]


def erasure_warning() -> Message:
    delete = Button("Delete my data", Press(Verb.ERASE, value="confirmed"), ButtonStyle.danger)
    return [
        "Delete everything about you? You leave all your games, which go on with an anonymous "
        "computer in your seat. This cannot be undone. A server's ban stays, and so do messages "
        "already posted on Discord.",
        Buttons([delete, Button("Keep it", Press(Verb.PRIVACY))]),
    ]

"""A person's settings."""

from bot import utc
from bot.messages.blocks import Message
from bot.messages.commands import clickable
from bot.messages.text import plain
from bot.model.people import Person, Reminders
from bot.play.timing.quiet_hours import told_quiet_hours
from bot.play.timing.time_zones import told_zone

_REMINDERS = {
    Reminders.MORE: "more: at each quarter of a turn's time, and near its end",
    Reminders.USUAL: "at half of a turn's time, and near its end",
    Reminders.FEWER: "fewer: only near the end of a turn's time",
}


def settings(person: Person) -> Message:
    closed = " (yours were closed: choose DM again once they are open)" if person.dms_closed else ""
    zone = told_zone(person.zone)
    fixed = " (all year: name a city to follow summer time)" if zone != person.zone else ""
    lines = [
        "### Your settings",
        f"- **Time zone:** {plain(zone)}{fixed}",
        f"- **Quiet hours:** {told_quiet_hours(person.quiet)}",
        f"- **Notify by:** {'a ping in the thread' if person.prefers_pings else f'DM{closed}'}",
        f"- **Reminders:** {_REMINDERS[person.reminders]}",
        f"- **Boards:** {'text only' if person.text_only else 'pictures'}",
    ]
    if person.away_until > utc.now():
        lines.append(f"- **Away** until <t:{person.away_until}:f>")
    return ["\n".join([*lines, clickable("-# Change them with the options of /settings.")])]


def greeting(joined: str) -> Message:
    return [
        f"You have joined **{plain(joined)}**. Your hands and turns will come here.",
        clickable("-# /settings has quiet hours, or pings in place of DMs."),
    ]


def dms_closed() -> Message:
    return [
        "⚠️ **I cannot DM you.** You can still play: I ping you in the game's thread, and "
        "**Play** there shows your hand to you alone.",
        clickable(
            "-# To get DMs, allow them in this server's Privacy Settings, and then choose "
            "`notify: dm` in /settings."
        ),
    ]

"""A server's setup: one screen, with menus for what most servers choose."""

from collections.abc import Mapping
from typing import NamedTuple

from discord import ChannelType

from bot import utc
from bot.messages.blocks import ChannelMenu, Message, RoleMenu
from bot.messages.commands import clickable
from bot.messages.ids import Press, Route
from bot.messages.links import channel_url
from bot.messages.text import notice
from bot.model.front_door import Home
from bot.model.moderation import Setup
from bot.model.table import PACES
from bot.play.moderation.setup import MOST_CHANNELS
from games.core.words import listed

CHANNELS, PING, LOG = "channels", "ping", "log"
"""The values of the three menus."""
MOST_FAULTS = 10

_TEXT = (ChannelType.text, ChannelType.news)


class Checkup(NamedTuple):
    """How a setup compares with the server as it is."""

    missing: Mapping[int, list[str]]
    """The permissions that the bot lacks, by channel."""
    gone: set[int]
    """Its channels and roles that have been deleted."""
    can_ping: bool


def setup_page(setup: Setup, checkup: Checkup) -> Message:
    def existing(*ids: int | None) -> list[int]:
        return [each for each in ids if each and each not in checkup.gone]

    return [
        "### Set up Polemos",
        "**Where games go**\n-# A text channel or a forum. Each gets a home post to pin.",
        ChannelMenu(
            "Any channel",
            Press(Route.SET_UP, value=CHANNELS),
            (*_TEXT, ChannelType.forum),
            existing(*setup.channels),
            MOST_CHANNELS,
        ),
        "**Who is pinged when players are wanted**\n-# At most once an hour.",
        RoleMenu("Nobody", Press(Route.SET_UP, value=PING), existing(setup.ping_role_id)),
        "**Log channel**\n-# For moderators' acts, stalled games and reports.",
        ChannelMenu("None", Press(Route.SET_UP, value=LOG), _TEXT, existing(setup.log_channel_id)),
        "\n".join(_faults(setup, checkup)[:MOST_FAULTS])
        or "✅ I have every permission that I need. Choices are saved as you make them.",
        _the_rest(setup),
    ]


def home_put(home: Home) -> Message:
    posted = home.posted
    if not posted.digest:
        why = "Discord has not taken it. Here I need View Channel and Send Messages"
        return [notice(f"There is no home post yet: {why}. Then use /admin home again.")]
    url = channel_url(home.guild_id, posted.place(home.channel_id), posted.message_id)
    return [f"The [home post]({url}) is up. I keep it current, so you can pin it."]


def _the_rest(setup: Setup) -> str:
    role = f", and <@&{setup.role_id}>" if setup.role_id else ""
    lines = [
        f"**Games:** {listed(game.title for game in setup.offered)}",
        f"**New lobbies:** {setup.length or 'full'} game, time for a turn: {PACES[setup.pace]}",
        f"**Games at a time:** {setup.most_tables}, and {setup.most_each} for each person",
        f"**Moderators:** anyone with Manage Server{role}",
        clickable("The options of /admin setup change these."),
    ]
    if setup.holiday > utc.now():
        lines.append(f"**On holiday** until <t:{setup.holiday}:f>")
    return "\n".join(f"-# {line}" for line in lines)


def _faults(setup: Setup, checkup: Checkup) -> list[str]:
    faults = []
    if setup.channels and checkup.gone.issuperset(setup.channels):
        faults.append("⚠️ The games' channel has been deleted. Choose another.")
    if setup.log_channel_id in checkup.gone:
        faults.append("⚠️ The log channel has been deleted. Choose another.")
    if setup.ping_role_id in checkup.gone:
        faults.append("⚠️ The role to ping has been deleted. Choose another.")
    if not checkup.can_ping:
        faults.append(
            f"⚠️ I cannot ping <@&{setup.ping_role_id}>. Fix: in Server Settings › Roles, allow "
            "anyone to mention it."
        )
    return faults + [
        f"⚠️ In <#{channel}> I lack **{listed(names)}**. Fix: Edit Channel › Permissions, add my "
        "role, and allow each."
        for channel, names in checkup.missing.items()
        if names
    ]

"""Making a forum's post exactly once, and keeping its first message, name and tags current."""

from collections.abc import Awaitable, Iterable, Sequence
from typing import Any, Final, NamedTuple

import discord

from bot.messages.blocks import Message
from bot.messages.components import sendable
from bot.messages.forum_posts import STATES, Heading, meaningful_tags
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import NAME_REFUSED
from bot.service.delivery.sending import NOBODY, unless_refused, with_files_if_allowed
from games.core.fuzzy import words_in

A_WEEK: Final = 10080
"""In minutes: the longest that Discord lets a quiet thread stay open."""
MOST_TAGS = 5


class ForumPost(NamedTuple):
    id: int
    first_message_id: int


def forum_at(courier: Courier, guild_id: int, channel_id: int) -> discord.ForumChannel | None:
    """None if the channel is of another kind, or is gone."""
    channel = courier.guild(guild_id).get_channel(channel_id)
    return channel if isinstance(channel, discord.ForumChannel) else None


async def own_threads(guild: discord.Guild, channel_id: int, title: str, after: int) -> list[int]:
    """The bot's active threads or posts in a channel that have this title and a later id."""
    return [
        thread.id
        for thread in await guild.active_threads()
        if (thread.parent_id, thread.owner_id) == (channel_id, guild.me.id)
        and thread.id > after
        and thread.name.partition(":")[0] == title
    ]


async def make_post(
    courier: Courier, forum: discord.ForumChannel, heading: Heading, message: Message, after: int
) -> ForumPost:
    """Make a post, unless an earlier attempt has.

    A post has no nonce. So one with this title that is newer than the id `after` is taken for an
    earlier attempt, and is used instead.
    """
    for post_id in await own_threads(forum.guild, forum.id, heading.title, after):
        earlier = ForumPost(post_id, first_message_id=post_id)  # Discord gives both the same id.
        if await update_post(courier, earlier, heading, message):
            return earlier
    try:
        return await _create(forum, heading.name, heading.tags, message)
    except discord.HTTPException as error:
        if error.code not in NAME_REFUSED:
            raise
    return await _create(forum, heading.title, heading.tags, message)


async def update_post(
    courier: Courier, made: ForumPost, heading: Heading, message: Message
) -> bool:
    """False if Discord refuses to edit its first message, as it does if that is gone."""
    if (post := await courier.reopen(made.id)) is None:
        return False
    edited = await courier.edit(made.id, made.first_message_id, message)
    await _relabel(post, heading)
    return edited


async def _create(
    forum: discord.ForumChannel, name: str, tag_names: Sequence[str], message: Message
) -> ForumPost:
    def request(shown: Message) -> Awaitable[discord.channel.ThreadWithMessage]:
        view, files = sendable(shown)
        return forum.create_thread(
            name=name,
            view=view,
            files=files,
            applied_tags=_tags(forum, tag_names, []),
            auto_archive_duration=A_WEEK,
            allowed_mentions=NOBODY,
            silent=True,
        )

    post, first_message = await with_files_if_allowed(message, request)
    return ForumPost(post.id, first_message.id)


async def _relabel(post: discord.Thread, heading: Heading) -> None:
    """A name that someone has given the post stays, and so do tags that they have added."""
    changes: dict[str, Any] = {}
    if post.name == heading.title != heading.name:
        changes["name"] = heading.name
    if isinstance(forum := post.parent, discord.ForumChannel):
        tags = _tags(forum, heading.tags, post.applied_tags)
        if set(tags) != set(post.applied_tags):
            changes["applied_tags"] = tags
    if changes and not await unless_refused(post.edit(**changes)):
        changes.pop("name", None)  # AutoMod may have objected to a player's name.
        if changes:
            await unless_refused(post.edit(**changes))


def _tags(
    forum: discord.ForumChannel, names: Sequence[str], had: Sequence[discord.ForumTag]
) -> list[discord.ForumTag]:
    """The tags for a post. If the forum needs one and none fits, it gets the least misleading."""
    may_moderate = forum.permissions_for(forum.guild.me).manage_threads
    usable = [tag for tag in forum.available_tags if may_moderate or not tag.moderated]
    kept = [tag for tag in had if not _is_named(tag, STATES)]
    tags = list(dict.fromkeys([*(tag for tag in usable if _is_named(tag, names)), *kept]))
    if tags or not forum.flags.require_tag:
        return tags[:MOST_TAGS]
    neutral = [tag for tag in usable if not _is_named(tag, meaningful_tags())]
    return [*neutral, *had, *usable][:1]


def _is_named(tag: discord.ForumTag, names: Iterable[str]) -> bool:
    return words_in(tag.name) in map(words_in, names)

"""Messages that stay in a channel and are edited in place, so that they can be pinned."""

from hashlib import blake2b
from typing import NamedTuple

from msgspec import msgpack

from bot.messages.blocks import Message
from bot.messages.forum_posts import Heading
from bot.model.delivery import Posted
from bot.service.delivery import forums
from bot.service.delivery.courier import Courier


def digest(*parts: object) -> str:
    """A short hash, which can also serve as a nonce."""
    return blake2b(msgpack.encode(parts), digest_size=12).hexdigest()


class StandingMessage(NamedTuple):
    guild_id: int
    channel_id: int
    heading: Heading
    """For its post, if the channel is a forum."""
    not_before: int
    posted: Posted

    async def edit(self, courier: Courier, message: Message) -> bool:
        """False if it has not been posted, or Discord refuses, as it does if it is gone."""
        message_id = self.posted.message_id
        if not message_id:
            return False
        if post_id := self.posted.post_id:
            post = forums.ForumPost(post_id, message_id)
            return await forums.update_post(courier, post, self.heading, message)
        return await courier.edit(self.channel_id, message_id, message)

    async def post(self, courier: Courier, message: Message) -> None:
        """Post it anew, and note where in `posted`."""
        posted = self.posted
        if forum := forums.forum_at(courier, self.guild_id, self.channel_id):
            after = max(self.not_before, posted.post_id or 0)
            made = await forums.make_post(courier, forum, self.heading, message, after)
            posted.post_id, posted.message_id = made
        else:
            nonce = digest(self.heading.title, self.channel_id, self.not_before, posted.message_id)
            sent = await courier.send(self.channel_id, message, nonce)
            posted.message_id = sent or posted.message_id

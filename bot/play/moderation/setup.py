"""Changing a server's setup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import structs

from bot.model.front_door import FrontDoor, Home
from bot.model.moderation import Member, Setup
from bot.play.authority import authorised, record
from bot.play.batch import Batch
from bot.play.front_door import put_home
from bot.store import front_door, moderation, outbox
from bot.store.database import Transaction
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES

MOST_CHANNELS = 25


@dataclass(frozen=True)
class Changes:
    settings: Mapping[str, object] = field(default_factory=dict)
    """New values for fields of `Setup`."""
    allow: Sequence[int] = ()
    """Channels to add to those where games go."""
    disallow: Sequence[int] = ()
    games: str | None = None
    """The games on offer, as they were typed."""


async def setup_of(tx: Transaction, guild_id: int) -> Setup:
    return await moderation.setup_of(tx, guild_id)


async def change_setup(batch: Batch, member: Member, changes: Changes, not_before: int) -> Setup:
    """Each channel that it names for games gets a home post, if that has none."""
    old = await authorised(batch.tx, member)
    if "role_id" in changes.settings and not member.manages_server:
        raise Refused("Only someone with Manage Server can choose the moderators' role.")
    new = structs.replace(old, **changes.settings)
    channels = dict.fromkeys([*new.channels, *changes.allow])
    new.channels = [channel for channel in channels if channel not in changes.disallow]
    new.games = _games_named(changes.games) if changes.games else old.games
    if len(new.channels) > MOST_CHANNELS:
        raise Refused(f"Games can be kept to at most {MOST_CHANNELS} channels.")
    if new.ping_role_id == new.guild_id:  # That is the id of a server's @everyone.
        raise Refused("I never ping everyone. Choose a role that people can take or leave.")
    if changed := [key for key, v in structs.asdict(new).items() if v != getattr(old, key)]:
        await moderation.save(batch.tx, new)
        await outbox.retry_log_now(batch.tx, new.guild_id)  # Its channel may be another now.
        told = listed(key.removesuffix("_id").replace("_", " ") for key in changed)
        await record(batch, member, f"changed the setup: {told}", "")
        await front_door.add(batch.tx, FrontDoor(new.guild_id))
    named = new.channels if "channels" in changes.settings else changes.allow
    for channel_id in set(named) & set(new.channels):
        await put_home(batch, member, Home(channel_id, new.guild_id, None, not_before))
    await batch.openings_changed(new.guild_id)  # A missing permission may have been granted, too.
    return new


def _games_named(text: str) -> list[str]:
    if words_in(text) == ["all"]:
        return []
    keys = []
    for part in filter(words_in, text.split(",")):
        meant = best_matches(part, list(GAMES), lambda key: [key, GAMES[key].title])
        if len(meant) != 1:
            raise Refused(
                f"Which game is “{part.strip()}”? List some of {listed(GAMES)}, or say all."
            )
        keys += meant
    return list(dict.fromkeys(keys))

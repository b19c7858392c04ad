"""One interaction: who it is from, how to run a use case for it, and how to answer it."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot import faults
from bot.messages.blocks import Form, Message
from bot.messages.components import MENU, modal, sendable
from bot.messages.text import notice
from bot.messages.text_only import without_pictures
from bot.model.deals import Offer
from bot.model.ids import TableId, UserId
from bot.model.moderation import Member
from bot.model.people import Account
from bot.model.table import Table
from bot.play import names, people
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.scene import Scene
from bot.play.telling import live
from bot.service.delivery.errors import Code
from bot.service.delivery.sending import rewrite, unless_refused, with_files_if_allowed
from bot.service.scheduler import Service
from bot.store.database import Transaction
from games.core.ask import Choice
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.steps import PREVIEW_MARK
from games.core.words import clipped
from renderers.renderer import Picture

POSTED = discord.InteractionResponseType.channel_message

P = ParamSpec("P")
T = TypeVar("T")
Completions: TypeAlias = list[app_commands.Choice[str]]


def account_of(user: discord.User | discord.Member) -> Account:
    return Account(UserId(user.id), user.display_name, user.name)


def completion(choice: Choice) -> str:
    """What autocomplete shows. A client sometimes submits this in place of the value."""
    return clipped(PREVIEW_MARK.join(filter(None, [choice.label, choice.preview])), 100)


def narrowed(text: str, items: Sequence[T], spellings: Callable[[T], Iterable[str]]) -> Sequence[T]:
    """The items that fit a half-typed option, or all of them if nothing has been typed yet."""
    return best_matches(text, items, spellings, unfinished=True) if words_in(text) else items


class Context:
    def __init__(self, interaction: discord.Interaction, service: Service) -> None:
        self.interaction = interaction
        self.service = service
        self.user_id = UserId(interaction.user.id)
        self.postscript: Message = []
        """Added to whatever answer is shown, a refusal too."""
        self._in_place: bool | None = None
        self._answered = False
        self._data: Mapping[str, Any] = interaction.data or {}

    @property
    def account(self) -> Account:
        return account_of(self.interaction.user)

    @property
    def member(self) -> Member:
        interaction, user = self.interaction, self.interaction.user
        roles = user.roles if isinstance(user, discord.Member) else []
        role_ids = frozenset(role.id for role in roles if not role.is_default())
        manages = interaction.permissions.manage_guild
        return Member(interaction.guild_id or 0, self.user_id, manages, role_ids)

    @property
    def in_place(self) -> bool:
        return bool(self._in_place)

    @property
    def has_posted(self) -> bool:
        """Whether the answer was given by `post`, for all to see."""
        return self.interaction.response.type is POSTED

    @property
    def pressed_dm(self) -> int | None:
        """The id of the lasting DM that was pressed, if the answer will change it."""
        message = self.interaction.message
        lasting = message and not (message.flags.ephemeral or self.interaction.guild_id)
        return message.id if message and lasting and self._in_place else None

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id", ""))

    @property
    def selected(self) -> str | None:
        """The value that was chosen, if this interaction came from a menu."""
        return next(iter(self.all_selected), None)

    @property
    def all_selected(self) -> list[str]:
        return list(self._data.get("values", ()))

    @property
    def entered(self) -> dict[str, str]:
        """What was typed in each field of a form. A menu's values have commas between them."""
        fields = [label.get("component", {}) for label in self._data.get("components", ())]
        return {f.get("custom_id"): f.get("value") or ",".join(f.get("values", ())) for f in fields}

    async def read(
        self,
        use_case: Callable[Concatenate[Transaction, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self.service.transactions.reading() as tx:
            return await use_case(tx, *args, **kwargs)

    async def write(
        self,
        use_case: Callable[Concatenate[Batch, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self.service.transactions.writing() as batch:
            return await use_case(batch, *args, **kwargs)

    async def change(
        self,
        table_id: TableId,
        use_case: Callable[Concatenate[Change, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self.service.transactions.changing(table_id) as change:
            return await use_case(change, *args, **kwargs)

    async def table(self, table_id: TableId) -> Table:
        return await self.service.transactions.table(table_id)

    async def scene(self, table_id: TableId) -> Scene:
        return await self.service.transactions.scene(table_id, self.user_id)

    async def serve(
        self,
        handler: Callable[Concatenate["Context", P], Awaitable[None]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run a handler, and see that the person gets an answer whatever becomes of it."""
        try:
            await handler(self, *args, **kwargs)
        except Exception as error:
            await self.fail(error)

    async def complete(
        self,
        suggest: Callable[Concatenate["Context", P], Awaitable[list[Choice]]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Completions:
        """Run an autocomplete handler.

        Autocomplete cannot refuse, so a refusal suggests nothing.
        """
        try:
            choices = await suggest(self, *args, **kwargs)
        except Refused:
            return []
        fitting = [choice for choice in choices if len(choice.value) <= 100][:MENU]
        return [app_commands.Choice(name=completion(c), value=c.value) for c in fitting]

    async def ask(self, form: Form) -> None:
        """Open a form. It must be the first answer, so call this in place of `begin`."""
        await self.interaction.response.send_modal(modal(form))

    async def post(self, message: Message) -> int | None:
        """Answer for all to see, in place of `begin`. Gives the message's id."""
        try:
            sent = await self.interaction.response.send_message(view=sendable(message).view)
        except discord.HTTPException as error:
            if error.code != Code.ALREADY_ACKNOWLEDGED:
                raise
            return (await self.interaction.original_response()).id
        return sent.message_id

    async def begin(self) -> None:
        """Meet Discord's three-second deadline, with an answer that only this person will see.

        A press in a private message changes that message; anything else gets a new one.
        """
        message = self.interaction.message
        private = message and (message.flags.ephemeral or self.interaction.guild_id is None)
        await self._begin(in_place=bool(private))

    async def begin_in_place(self) -> None:
        """Answer by changing the message that was pressed, whoever can see it."""
        await self._begin(in_place=True)

    async def begin_apart(self) -> None:
        """Answer with a new private message, leaving the one that was pressed as it is."""
        await self._begin(in_place=False)

    async def begin_in_public(self) -> None:
        """Answer with a new message that everyone sees."""
        await self._begin(in_place=False, private=False)

    async def _begin(self, *, in_place: bool, private: bool = True) -> None:
        if self._in_place is None:
            await self._acknowledge(in_place=in_place, private=private)
            await self._learn_names()

    async def _learn_names(self) -> None:
        """Follow any change of name by this person, or by a member whom their command names.

        Without the members intent, interactions are where the bot hears of those.
        """
        named = (value for _, value in self.interaction.namespace)
        for member in (self.interaction.user, *named):
            if isinstance(member, discord.Member):
                guild_id, account = member.guild.id, account_of(member)
                if await self.read(names.any_outdated, guild_id, account):
                    await self.write(names.bring_up_to_date, guild_id, account)

    async def _acknowledge(self, *, in_place: bool, private: bool = True) -> None:
        if self._in_place is not None or self.interaction.response.is_done():
            return
        try:
            await self.interaction.response.defer(
                ephemeral=private and not in_place, thinking=not in_place
            )
        except discord.HTTPException as error:
            # discord.py repeats a request after a server error, even if the first one worked.
            if error.code != Code.ALREADY_ACKNOWLEDGED:
                raise
        self._in_place = in_place

    async def show(self, message: Message, offer: Offer | None = None) -> None:
        """Answer with this message.

        If it is about an offer, pass that, so that it is kept current.
        """
        await self.begin()
        if self.pressed_dm and offer:
            await self.change(
                offer.table_id, live.track_offer, self.user_id, self.pressed_dm, offer
            )
        elif self.pressed_dm and (
            table_id := await self.read(live.table_of_offer_in, self.pressed_dm)
        ):
            await self.change(table_id, live.forget, self.pressed_dm)
        self._answered = True
        message = [*message, *self.postscript]
        try:
            # Unlike a follow-up, an edit is safe for discord.py to repeat after a server error.
            await rewrite(self.interaction.edit_original_response, await self._suited(message))
        except discord.NotFound as error:
            if error.code != Code.UNKNOWN_MESSAGE:  # A newer panel has taken its place.
                raise
            if self.pressed_dm and (table_id := await self.read(live.table_of, self.pressed_dm)):
                await self.change(table_id, live.forget_and_replace, self.user_id, self.pressed_dm)

    async def show_anew(self, messages: list[Message]) -> None:
        """Answer at the foot of the chat, in place of the first answer."""
        if self._in_place or self._answered:
            await self.follow_up(messages)
            await unless_refused(self.interaction.delete_original_response())
        else:
            # Until the first answer has been given, Discord takes a follow-up for it.
            await self.show(messages[0])
            await self.follow_up(messages[1:])

    async def follow_up(self, messages: list[Message]) -> None:
        """Add private messages under the answer."""

        def request(message: Message) -> Awaitable[None]:
            view, files = sendable(message)
            followup = self.interaction.followup
            return followup.send(view=view, files=files, ephemeral=True, silent=True)

        for message in messages:
            await with_files_if_allowed(await self._suited(message), request)

    async def _suited(self, message: Message) -> Message:
        has_pictures = any(isinstance(block, Picture) for block in message)
        text_only = has_pictures and (await self.read(people.person, self.user_id)).text_only
        return without_pictures(message) if text_only else message

    async def fail(self, error: BaseException) -> None:
        if isinstance(error, Refused):
            text = clipped(str(error), 600)
        else:
            text = faults.apology(faults.report(error, "answering someone"))
            with suppress(*faults.OUTSIDE):
                await self._refresh_pressed_dm()
        with suppress(discord.HTTPException, aiohttp.ClientError):
            await self.tell_apart([notice(text)])

    async def _refresh_pressed_dm(self) -> None:
        """Redraw their panel after a fault, since the game may have changed before the fault."""
        if self.pressed_dm and (table_id := await self.read(live.table_of, self.pressed_dm)):
            await self.change(table_id, live.refresh_if_panel, self.user_id, self.pressed_dm)

    async def tell_apart(self, message: Message) -> None:
        """Tell this person alone, leaving the message that they pressed as it is."""
        if self._in_place or self.has_posted:
            await self.interaction.followup.send(view=sendable(message).view, ephemeral=True)
        else:
            await self._acknowledge(in_place=False)
            await self.show(message)

"""`/deal` and `/whisper`, in every game that has deals."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import whispers
from bot.handlers.context import Completions
from bot.handlers.deals import commands as deals
from bot.messages.ids import Route
from bot.model.deals import LONGEST_HOURS, LONGEST_PROMISE
from bot.model.whispers import LONGEST_WHISPER
from bot.play.deals.drafts import TypedTerms
from cogs.base import Interaction, Typed, context

Promise = Range[str, 1, LONGEST_PROMISE] | None
Hours = Range[int, 1, LONGEST_HOURS] | None
Words = Range[str, 1, LONGEST_WHISPER] | None

TERMS = {
    "give": "What you give, such as: 100 coins, Ambush",
    "get": "What you get, such as: a card",
    "promise": "What you promise, in your own words. It is never enforced",
    "request": "What they promise by accepting",
    "public": "Show the terms to the whole table",
    "hours": "Let the offer lapse after this many hours",
    "note": "A few words to go with it, for their eyes only",
}


class DealCommands(commands.GroupCog, name="deal", description="Bargain with another player"):
    @app_commands.command(description="Offer another player a deal")
    @app_commands.describe(to="A player, several with commas between them, or: anyone", **TERMS)
    async def offer(
        self,
        interaction: Interaction,
        to: Typed = None,
        give: Typed = None,
        get: Typed = None,
        promise: Promise = None,
        request: Promise = None,
        public: bool | None = None,
        hours: Hours = None,
        note: Words = None,
    ) -> None:
        typed = TypedTerms(give, get, promise, request, public, hours, note)
        await context(interaction).serve(deals.offer, to, typed)

    @app_commands.command(description="Answer an offer with other terms; what you leave out stays")
    @app_commands.describe(offer="The offer to answer", **TERMS)
    async def counter(
        self,
        interaction: Interaction,
        offer: Typed = None,
        give: Typed = None,
        get: Typed = None,
        promise: Promise = None,
        request: Promise = None,
        public: bool | None = None,
        hours: Hours = None,
        note: Words = None,
    ) -> None:
        typed = TypedTerms(give, get, promise, request, public, hours, note)
        await context(interaction).serve(deals.counter, offer, typed)

    @app_commands.command(
        description="As referee, write down a deal for its two players to confirm"
    )
    @app_commands.describe(
        first="One of the two players",
        second="The other",
        gives="What the first gives, such as: 100 coins",
        gets="What the first gets, such as: a card",
        promise="What the first promises",
        request="What the second promises",
    )
    async def record(
        self,
        interaction: Interaction,
        first: Range[str, 1, 100],
        second: Range[str, 1, 100],
        gives: Typed = None,
        gets: Typed = None,
        promise: Promise = None,
        request: Promise = None,
    ) -> None:
        typed = TypedTerms(gives, gets, promise, request)
        await context(interaction).serve(deals.record, first, second, typed)

    @app_commands.command(description="Accept an offer: everything changes hands at once")
    @app_commands.describe(
        offer="The offer to accept", cards="Your choice, if it asks for any card"
    )
    async def accept(
        self, interaction: Interaction, offer: Typed = None, cards: Typed = None
    ) -> None:
        await context(interaction).serve(deals.answer, Route.ACCEPT, offer, cards)

    @app_commands.command(description="Turn an offer down")
    @app_commands.describe(offer="The offer to decline")
    async def decline(self, interaction: Interaction, offer: Typed = None) -> None:
        await context(interaction).serve(deals.answer, Route.DECLINE, offer)

    @app_commands.command(description="Take back an offer of yours")
    @app_commands.describe(offer="The offer to withdraw")
    async def withdraw(self, interaction: Interaction, offer: Typed = None) -> None:
        await context(interaction).serve(deals.answer, Route.WITHDRAW, offer)

    @app_commands.command(description="Call off a recorded deal, as a referee or as a party to it")
    @app_commands.describe(offer="The recorded deal to cancel")
    async def cancel(self, interaction: Interaction, offer: Typed = None) -> None:
        await context(interaction).serve(deals.answer, Route.CANCEL_DEAL, offer)

    @app_commands.command(name="list", description="See the offers that are open")
    async def list_(self, interaction: Interaction) -> None:
        await context(interaction).serve(deals.browse, Route.DEALS)

    @app_commands.command(description="Read your offers and whispers, and mark promises")
    async def history(self, interaction: Interaction) -> None:
        await context(interaction).serve(deals.browse, Route.DEAL_HISTORY)

    @app_commands.command(description="Stop or allow a player's offers and whispers")
    @app_commands.describe(player="The other player", muted="False to hear from them again")
    async def mute(
        self, interaction: Interaction, player: Range[str, 1, 100], muted: bool = True
    ) -> None:
        await context(interaction).serve(deals.mute, player, muted)

    @offer.autocomplete("to")
    async def _partners(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(deals.partners, text, several=True)

    @record.autocomplete("first")
    @record.autocomplete("second")
    async def _players(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(deals.players, text)

    @mute.autocomplete("player")
    async def _partner(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(deals.partners, text, several=False)

    @offer.autocomplete("give")
    @counter.autocomplete("give")
    @accept.autocomplete("cards")
    async def _own_wares(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(deals.lots, text, own=True)

    @record.autocomplete("gives")
    @record.autocomplete("gets")
    @offer.autocomplete("get")
    @counter.autocomplete("get")
    async def _any_wares(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(deals.lots, text, own=False)

    @accept.autocomplete("offer")
    async def _to_accept(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(deals.answerable, Route.ACCEPT)

    @counter.autocomplete("offer")
    async def _to_counter(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(deals.answerable, Route.COUNTER)

    @decline.autocomplete("offer")
    async def _to_decline(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(deals.answerable, Route.DECLINE)

    @cancel.autocomplete("offer")
    async def _to_cancel(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(deals.answerable, Route.CANCEL_DEAL)

    @withdraw.autocomplete("offer")
    async def _to_withdraw(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(deals.answerable, Route.WITHDRAW)


class WhisperCommands(commands.Cog):
    @app_commands.command(description="Say something in private to other players of your game")
    @app_commands.describe(
        to="A player, several with commas between them, or: everyone", text="What to say"
    )
    async def whisper(self, interaction: Interaction, to: Typed = None, text: Words = None) -> None:
        await context(interaction).serve(whispers.command, to, text)

    @whisper.autocomplete("to")
    async def _listeners(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(whispers.complete, text)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(DealCommands())
    await bot.add_cog(WhisperCommands())

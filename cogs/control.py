"""`/control`"""

from discord import app_commands

from bot.client import Polemos
from bot.handlers import referees
from bot.play.timing.round_timers import LONGEST_ROUND
from cogs.base import GameCog, Interaction, Typed, context
from games.herald.control.game import CONTROL
from games.herald.control.state import Phase

_GUEST = "Control only: act for a faction that has no people"
_REASON = "Why. The whole room reads it"
_PLAN_REASON = "Why. Only the plan's faction reads it, and any that rolls against it"
_TYCHE = "Tyche to spend in secret, each for one more die"
_RULING = "For a plan: approve, reject or dice"
_AGAINST = "For the dice: who opposes it, or nobody"
_FACTIONS = "One or several, with commas between, or all"
_AMOUNT = "How many of each, if what has no numbers"

_of_a_grant = app_commands.describe(
    faction=_FACTIONS,
    what="Such as: 3 gold, 2 wine, 1 Arête",
    amount=_AMOUNT,
    reason="Why. Only the factions that you name read it",
)


class Control(GameCog, name="control", description="Act at a Herald megagame's table"):
    game = CONTROL

    @app_commands.command(description="Complete a Trade Goal at the present Hunger")
    @app_commands.describe(goal="The goal", guest=_GUEST)
    async def deliver(
        self, interaction: Interaction, goal: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Feed a Hunger track without a goal")
    @app_commands.describe(commodity="The track", guest=_GUEST)
    async def feed(
        self, interaction: Interaction, commodity: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Buy Special Action cards or an extra goal")
    @app_commands.describe(what="A number of cards, or goal", pay="What pays first", guest=_GUEST)
    async def buy(
        self, interaction: Interaction, what: Typed = None, pay: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play a Special Action card")
    @app_commands.describe(card="The card", target="Its target", tyche=_TYCHE, guest=_GUEST)
    async def play(
        self,
        interaction: Interaction,
        card: Typed = None,
        target: Typed = None,
        tyche: Typed = None,
        guest: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Answer a roll that waits for your faction")
    @app_commands.describe(tyche=_TYCHE, roll="Which, if several wait", guest=_GUEST)
    async def roll(
        self, interaction: Interaction, tyche: Typed = None, roll: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Place a Colossus or a Megaproject on the map")
    @app_commands.describe(work="The work", guest=_GUEST)
    async def place(
        self, interaction: Interaction, work: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Put a creative action to Control")
    @app_commands.describe(text="Your plan, in your own words", guest=_GUEST)
    async def propose(
        self, interaction: Interaction, text: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="See your faction's treasury; Control sees each one")
    async def treasuries(self, interaction: Interaction) -> None:
        await self.browse(interaction)

    @app_commands.command(description="Control: preview and do the upkeep that begins a round")
    @app_commands.describe(act="Same or next", confirm="Skip the preview")
    async def upkeep(
        self, interaction: Interaction, act: Typed = None, confirm: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: open the Action Round")
    @app_commands.describe(waiting="If Arête is still suggested: award or drop")
    async def open(self, interaction: Interaction, waiting: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: close the Action Round")
    async def close(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: grant goods, Talents, Arête or anything else")
    @_of_a_grant
    async def grant(
        self,
        interaction: Interaction,
        faction: Typed = None,
        what: Typed = None,
        amount: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: take anything away")
    @_of_a_grant
    async def take(
        self,
        interaction: Interaction,
        faction: Typed = None,
        what: Typed = None,
        amount: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: set what a faction is paid at every upkeep")
    @app_commands.describe(
        faction=_FACTIONS,
        what="The whole harvest, such as: 3 gold, 2 wine. Or none",
        amount=_AMOUNT,
    )
    async def harvest(
        self,
        interaction: Interaction,
        faction: Typed = None,
        what: Typed = None,
        amount: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: set Stasis or a Hunger track")
    @app_commands.describe(
        track="Stasis or a commodity", level="Its new level", mood="Hungry or Happy", reason=_REASON
    )
    async def track(
        self,
        interaction: Interaction,
        track: Typed = None,
        level: Typed = None,
        mood: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: certify a goal that is met on the map")
    @app_commands.describe(faction="Whose goal", goal="The goal", reason=_REASON)
    async def certify(
        self,
        interaction: Interaction,
        faction: Typed = None,
        goal: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: the cards, plans and rolls that wait for you")
    @app_commands.describe(
        item="What to deal with", ruling=_RULING, against=_AGAINST, reason=_PLAN_REASON
    )
    async def queue(
        self,
        interaction: Interaction,
        item: Typed = None,
        ruling: Typed = None,
        against: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: rule on a creative action")
    @app_commands.describe(plan="Its number", ruling=_RULING, against=_AGAINST, reason=_PLAN_REASON)
    async def rule(
        self,
        interaction: Interaction,
        plan: Typed = None,
        ruling: Typed = None,
        against: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: roll for a side that does not answer")
    @app_commands.describe(roll="The roll that waits")
    async def proceed(self, interaction: Interaction, roll: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: tick off a success without applying it")
    @app_commands.describe(card="What you have carried out by hand, or all")
    async def done(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: see and award the suggested Arête")
    @app_commands.describe(merit="A suggestion, or all")
    async def award(self, interaction: Interaction, merit: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: outlaw slavery")
    @app_commands.describe(reason=_REASON)
    async def outlaw(self, interaction: Interaction, reason: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: enter the Stasis battle's result")
    @app_commands.describe(
        victors="With commas between, or none",
        arete="Arête for each victor",
        stasis="Where Stasis now stands",
        reason="What happened. The whole room reads it",
    )
    async def battle(
        self,
        interaction: Interaction,
        victors: Typed = None,
        arete: Typed = None,
        stasis: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Control: end the game, and rank the factions")
    @app_commands.describe(
        waiting="If anything waits: award or drop", confirm="Do not ask again, if nothing waits"
    )
    async def finish(
        self, interaction: Interaction, waiting: Typed = None, confirm: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Time the rounds on the live board; it ends nothing itself")
    @app_commands.describe(
        diplomacy="Minutes for each Diplomacy Round; 0 for no timer",
        action="Minutes for each Action Round; 0 for no timer",
    )
    async def timer(
        self,
        interaction: Interaction,
        diplomacy: app_commands.Range[int, 0, LONGEST_ROUND] | None = None,
        action: app_commands.Range[int, 0, LONGEST_ROUND] | None = None,
    ) -> None:
        minutes = {Phase.DIPLOMACY.value: diplomacy, Phase.ACTION.value: action}
        await context(interaction).serve(referees.set_timer, self.game, minutes)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Control())

"""`/tabletop`"""

from functools import partial

from discord import app_commands

from bot.client import Polemos
from bot.handlers import referees
from bot.handlers.context import Completions
from cogs.base import GameCog, Interaction, Typed, context
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.rosters import typed_roster

_FOR_A_GUEST = "Scorekeeper: the guest to do this for"


class Tabletop(GameCog, name="tabletop", description="Keep score for Triumph & Treachery"):
    game = TABLETOP

    @app_commands.command(description="List your army, or add to it once the battle has begun")
    @app_commands.describe(
        text="Each unit and its points: 2x Spearmen 120, Archers 90",
        player="Scorekeeper: whose army it is",
    )
    @app_commands.rename(text="units")
    async def roster(
        self, interaction: Interaction, text: app_commands.Range[str, 1, 3000], player: Typed = None
    ) -> None:
        read = partial(typed_roster, text)
        await context(interaction).serve(referees.bring, self.game, player, read)

    @roster.autocomplete("player")
    async def _players(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(referees.every_seat)

    @app_commands.command(description="Scorekeeper: deal the cards and draw the first turn card")
    async def start(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(name="next", description="Begin the next phase, and pick its enemy")
    @app_commands.describe(enemy="The enemy player")
    async def next_phase(self, interaction: Interaction, enemy: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Go on from Combat to Battleshock")
    async def battleshock(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="End the turn, and draw the next turn card")
    async def done(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Go on to a later phase or the turn's end, with one enemy")
    @app_commands.describe(to="The phase, or End turn")
    async def skip(self, interaction: Interaction, to: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(name="enemy", description="Go on to a later phase, with a new enemy")
    @app_commands.describe(phase="The phase in which the enemy changes", enemy="The new enemy")
    async def new_enemy(
        self, interaction: Interaction, phase: Typed = None, enemy: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Record a unit that is slain or has fled")
    @app_commands.describe(
        unit="The unit",
        by="Scorekeeper: who earns it, if that is not plain",
        confirm="Yes, another unit of this name has fallen in this phase too",
    )
    async def kill(
        self, interaction: Interaction, unit: Typed = None, by: Typed = None, confirm: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Record a laurel, in Field of Blood")
    @app_commands.describe(
        player="Scorekeeper: who has earned it",
        confirm="Yes, this is another laurel in the same phase",
    )
    async def laurel(
        self, interaction: Interaction, player: Typed = None, confirm: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play a Treachery card")
    @app_commands.describe(card="The card", guest=_FOR_A_GUEST)
    async def play(self, interaction: Interaction, card: Typed = None, guest: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="See the hand that your Spy was played for")
    @app_commands.describe(guest=_FOR_A_GUEST)
    async def look(self, interaction: Interaction, guest: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Discard down to five cards")
    @app_commands.describe(cards="The cards, with commas between them", guest=_FOR_A_GUEST)
    async def discard(
        self, interaction: Interaction, cards: Typed = None, guest: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Scorekeeper: put a slip right, with a reason")
    @app_commands.describe(
        what="A kill, a laurel, the phase, coins to give or take, or a unit to strike off",
        player="Whose coins, kill or laurel it is, or the phase's enemy",
        amount="How many coins",
        unit="The unit",
        instead="The unit that was really destroyed",
        phase="The phase that it really is, or that the kill or laurel was in",
        reason="Why. Everyone sees this",
    )
    async def correct(
        self,
        interaction: Interaction,
        *,
        what: Typed = None,
        player: Typed = None,
        amount: Typed = None,
        unit: Typed = None,
        instead: Typed = None,
        phase: Typed = None,
        reason: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Scorekeeper: pay the prizes and count the Paychests")
    @app_commands.describe(
        holders="Who holds the objective, a name for each territory, or none",
        confirm="Yes, end the game before its last turn",
    )
    async def finish(
        self, interaction: Interaction, holders: Typed = None, confirm: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Look through the rosters and the Treachery cards")
    async def rosters(self, interaction: Interaction) -> None:
        await self.browse(interaction)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Tabletop())

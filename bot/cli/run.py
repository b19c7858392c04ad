"""`polemos run`"""

import gc

import aiohttp
import discord
import typer

from bot.cli.arguments import give_up, read_settings, token_trouble
from bot.cli.stopping import run_until_stopped
from bot.client import Polemos
from bot.permissions import invite_link
from bot.store.files import UnusableDatabase

TOKEN_STEPS = """
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page press Reset Token, and copy it. No privileged intent is needed.
  3. In the folder where you run Polemos, save a file named .env with the line
       DISCORD_TOKEN=your-token
  4. Start `polemos run` again. It prints the link that adds the bot to a server."""

_UNREACHABLE = (
    aiohttp.ClientError,
    discord.DiscordServerError,
    discord.GatewayNotFound,
    TimeoutError,
)


def run() -> None:
    """Run the bot. Needs DISCORD_TOKEN, in the environment or in .env."""
    settings = read_settings()
    if trouble := token_trouble(settings):
        give_up(f"{trouble}\n{TOKEN_STEPS}")
    discord.utils.setup_logging()
    try:
        run_until_stopped(_serve(Polemos(settings), settings.token))
    except discord.LoginFailure:
        give_up(f"Discord does not accept the token in DISCORD_TOKEN.\n{TOKEN_STEPS}")
    except discord.ConnectionClosed as error:
        give_up(f"Discord has closed the connection for good, with code {error.code}. Start again.")
    except UnusableDatabase as error:
        give_up(str(error))
    except _UNREACHABLE as error:
        give_up(f"Discord cannot be reached: {error}")


async def _serve(bot: Polemos, token: str) -> None:
    async with bot:
        await bot.login(token)
        assert bot.application_id is not None
        typer.echo(f"Games are kept in {bot.settings.polemos_database}")
        typer.echo(f"Add the bot to a server: {invite_link(bot.application_id)}")
        # The collector would otherwise block the loop to look through all that has been loaded.
        gc.freeze()
        await bot.connect()

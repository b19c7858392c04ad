"""`polemos run`"""

import asyncio
import gc
import logging

import aiohttp
import discord
import typer

from bot.cli.arguments import give_up, read_settings, token_trouble
from bot.cli.stopping import run_until_stopped
from bot.client import Polemos
from bot.permissions import invite_link
from bot.service.health import PortUnusable, serving_health
from bot.store.files import UnusableDatabase

log = logging.getLogger(__name__)

LOGINS_KEPT = 50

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
    discord.RateLimited,
    TimeoutError,
)


def run() -> None:
    """Run the bot. Needs DISCORD_TOKEN, in the environment or in .env."""
    settings = read_settings()
    if trouble := token_trouble(settings):
        give_up(f"{trouble}\n{TOKEN_STEPS}")
    _set_up_logging(settings.polemos_log_level)
    try:
        run_until_stopped(_serve(Polemos(settings), settings.token))
    except discord.LoginFailure:
        give_up(f"Discord does not accept the token in DISCORD_TOKEN.\n{TOKEN_STEPS}")
    except discord.ConnectionClosed as error:
        give_up(f"Discord has closed the connection for good, with code {error.code}. Start again.")
    except (UnusableDatabase, PortUnusable) as error:
        give_up(str(error))
    except _UNREACHABLE as error:
        give_up(f"Discord cannot be reached: {error}")


def _set_up_logging(level: str) -> None:
    """Only the bot's own lines go below INFO. discord.py's would hold whole messages."""
    number = logging.getLevelNamesMapping()[level]
    discord.utils.setup_logging(level=max(number, logging.INFO))
    logging.getLogger("bot").setLevel(number)


async def _serve(bot: Polemos, token: str) -> None:
    async with bot:
        await bot.login(token)
        assert bot.application_id is not None
        typer.echo(f"Add the bot to a server: {invite_link(bot.application_id)}")
        # The collector would otherwise block the loop to look through all that has been loaded.
        gc.freeze()
        async with serving_health(bot.service, bot.settings):
            await _wait_if_logins_run_low(bot)
            await bot.connect()


async def _wait_if_logins_run_low(bot: Polemos) -> None:
    """Discord resets the token of a bot that uses up its day's logins, as a crashing one can."""
    logins = await bot.fetch_session_start_limits()
    if logins.remaining < LOGINS_KEPT:
        wait = logins.reset_after / 1000
        log.error(
            "Only %d of today's %d logins are left, so something keeps restarting this bot. It "
            "waits %d minutes for Discord to renew them.",
            logins.remaining,
            logins.total,
            wait // 60,
        )
        await asyncio.sleep(wait)

"""`polemos run`, with an unmodified discord.py pointed at a loopback server: launcher.py PORT."""

import signal
import sys


def only_loopback(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        host = arguments[1][0] if event == "socket.connect" else arguments[0]
        if host != "127.0.0.1":
            raise PermissionError(f"the bot reached for {host}")


if __name__ == "__main__":
    sys.addaudithook(only_loopback)
    # As a shell starts a background job. SIGTERM must stop the bot all the same.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    import discord
    import yarl

    from bot.cli import app
    from bot.client import Polemos

    address = f"127.0.0.1:{sys.argv[1]}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    set_up = Polemos.setup_hook

    async def without_waiting_for_guilds(bot):
        bot._connection.guild_ready_timeout = 0.05
        await set_up(bot)

    Polemos.setup_hook = without_waiting_for_guilds
    app(["run"])

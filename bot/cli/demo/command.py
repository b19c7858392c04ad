"""`polemos demo`"""

import webbrowser
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.arguments import LengthOption, LobbyOptions, chosen_options, game_named, give_up
from bot.cli.demo.setup import DemoSetup
from bot.cli.stopping import run_until_stopped
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES, MODES, UNLISTED

SERVER = "server"
_PEOPLE_IN_A_SERVER = 4

_GAME = f"One of {listed(GAMES | MODES, 'or')}. Or {SERVER}, for one that the bot has just joined."
_PEOPLE = f"People to switch between: 1, or {_PEOPLE_IN_A_SERVER} in the server."


def demo(
    game: Annotated[str, typer.Argument(help=_GAME)] = "iliad",
    practice: Annotated[bool, typer.Option(help="With lessons and hints, against easy.")] = False,
    people: Annotated[int | None, typer.Option(min=1, help=_PEOPLE)] = None,
    option: LobbyOptions = None,
    length: LengthOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page by itself.")] = True,
) -> None:
    """Try the bot in your browser, on a simulated Discord. Needs no account."""
    played = None if game.lower() == SERVER else game_named(game, GAMES | MODES)
    people = people or (1 if played else _PEOPLE_IN_A_SERVER)
    try:
        setup = DemoSetup(played, people, practice, chosen_options(length, option))
        setup.check()
    except Refused as refusal:
        give_up(str(refusal), code=2)
    if not find_spec("simcord"):
        give_up('The demo needs the `demo` extra. In the project\'s folder: pip install ".[demo]"')
    from bot.cli.demo.running import run

    if played and played.key in UNLISTED:
        GAMES[played.key] = played  # So that this process's bot offers it.

    def opened(url: str) -> None:
        what = f"game of {played.title}" if played else "server"
        typer.echo(f"Your {what} is at {url}")
        typer.echo("Ctrl-C here ends the demo; nothing is kept.")
        if browser:
            webbrowser.open(url)

    try:
        run_until_stopped(run(setup, port, opened))
    except OSError as error:
        give_up(f"The demo cannot start: {error}")

"""`polemos demo`"""

import webbrowser
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.arguments import game_named, give_up
from bot.cli.stopping import run_until_stopped
from games.core.words import listed
from games.registry import GAMES, MODES, UNLISTED


def demo(
    game: Annotated[str, typer.Argument(help=f"One of {listed(GAMES | MODES, 'or')}.")] = "iliad",
    practice: Annotated[bool, typer.Option(help="With lessons and hints, against easy.")] = False,
    people: Annotated[int, typer.Option(min=1, help="Seats for people, to switch between.")] = 1,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page by itself.")] = True,
) -> None:
    """Play against computers in your browser, on a simulated Discord. Needs no account."""
    played = game_named(game, GAMES | MODES)
    most = played.seats[-1] + bool(played.referee)
    if people > most:
        give_up(f"{played.title} has room for {most} people, not {people}.", code=2)
    if practice and (people > 1 or played.referee):
        give_up("Practice is one person against computers, at a table with no referee.", code=2)
    if not find_spec("simcord"):
        give_up('The demo needs the `demo` extra. In the project\'s folder: pip install ".[demo]"')
    from bot.cli.demo_server import serve

    if played.key in UNLISTED:
        GAMES[played.key] = played  # So that this process's bot offers it.

    def opened(url: str) -> None:
        typer.echo(f"Your game of {played.title} is at {url}")
        typer.echo("Ctrl-C here ends the demo; nothing is kept.")
        if browser:
            webbrowser.open(url)

    try:
        run_until_stopped(serve(played, people, practice, port, opened))
    except OSError as error:
        give_up(f"The demo cannot start: {error}")

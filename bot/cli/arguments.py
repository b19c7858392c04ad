"""What several commands take, and how they all give up."""

from typing import NoReturn

import typer

from games.core.game import AnyGame
from games.core.words import listed
from games.registry import GAMES

GAME_HELP = f"One of {listed(GAMES, 'or')}."


def game_named(name: str) -> AnyGame:
    if name.lower() not in GAMES:
        give_up(f"There is no game “{name}”. Choose {listed(GAMES, 'or')}.", code=2)
    return GAMES[name.lower()]


def give_up(message: str, code: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(code)

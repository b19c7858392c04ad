"""`polemos simulate`"""

from pathlib import Path
from typing import Annotated

import typer
from msgspec import json
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.arguments import LengthOption, LobbyOptions, chosen_options, game_named, give_up
from bot.cli.simulation import Simulation, Tally
from bot.model.tenures import COMPUTER_NAMES
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES
from renderers.renderer import hand_picture, renderer_for


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of {listed(GAMES, 'or')}.")],
    seats: Annotated[
        str, typer.Option(help="A player for each seat, such as easy,random,random.")
    ] = "",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    option: LobbyOptions = None,
    length: LengthOption = None,
    plans: Annotated[bool, typer.Option(help="Each leaves a plan after moving.")] = False,
    images: Annotated[
        Path | None, typer.Option(help="A folder for pictures of the first game.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer against computer, with the seats rotated from game to game."""
    played = game_named(game)
    levels = seats.lower().replace(",", " ").split() or ["easy"] * played.seats[0]
    try:
        options = chosen_options(length, option)
        planners = range(len(levels) if plans else 0)
        simulation = Simulation(played, levels, options, seed, planners)
        if images:
            _draw_first_game(simulation, images)
    except Refused as refusal:
        give_up(str(refusal), code=2)
    except OSError as error:
        give_up(f"Pictures cannot be saved in {images}: {error.strerror}.")
    bar = Console(stderr=True)
    numbers = track(
        range(games), "Playing", console=bar, transient=True, disable=not bar.is_terminal
    )
    tally = simulation.play(numbers)
    if as_json:
        typer.echo(json.encode(tally))
    else:
        _report(tally)


def _draw_first_game(simulation: Simulation, folder: Path) -> None:
    """Save the spectators' board after every move, and the hand of whoever is up."""
    folder.mkdir(parents=True, exist_ok=True)
    renderer, names = renderer_for(simulation.game), COMPUTER_NAMES[: len(simulation.levels)]
    match = simulation.match(0)
    while True:
        stem = f"{simulation.game.key}-{match.moves:04}"
        (folder / f"{stem}-board.png").write_bytes(renderer.board(match.view(None), names).png)
        if not match.waiting:
            return
        seat = match.waiting[0]
        hand = hand_picture(simulation.game, match.view(seat), names)
        (folder / f"{stem}-hand.png").write_bytes(hand.png)
        match.play_next(simulation.levels)


def _report(tally: Tally) -> None:
    table = Table("Player", "Wins", "95% interval")
    for level, share, (low, high) in zip(tally.seats, tally.wins, tally.intervals, strict=True):
        table.add_row(level, f"{share:.1%}", f"{low:.1%} to {high:.1%}")
    shares = ", ".join(f"{share:.1%}" for share in tally.wins_by_position)
    console = Console(highlight=False)
    console.print(table)
    console.print(f"Wins by seat, from the first to move: {shares}")
    console.print(
        f"{tally.finished} of {tally.games} games ended, {tally.draws} of them drawn. "
        f"Median hand-offs: {tally.median_handoffs:g}. "
        f"Median days, at two visits a day: {tally.median_days:g}. "
        f"Moves a second: {tally.moves_per_second:,}."
    )

"""The `polemos` command."""

from typing import Annotated

import typer

from bot.cli.check import check
from bot.cli.demo.command import demo
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.upkeep import backup, doctor, restore
from bot.cli.verify import verify
from bot.release import version

app = typer.Typer(
    help="Ancient-war tabletop games by post, on Discord.",
    no_args_is_help=True,
    add_completion=False,
    # Locals in a traceback would show the token.
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Polemos {version()}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


for command in (run, demo, simulate, doctor, backup, restore, verify, check):
    app.command()(command)

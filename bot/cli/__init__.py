"""The `polemos` command."""

import typer

from bot.cli.check import check
from bot.cli.demo import demo
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.upkeep import backup, doctor, restore
from bot.cli.verify import verify

app = typer.Typer(
    help="Ancient-war tabletop games by post, on Discord.",
    no_args_is_help=True,
    add_completion=False,
    # Locals in a traceback would show the token.
    pretty_exceptions_enable=False,
)
for command in (run, demo, simulate, doctor, backup, restore, verify, check):
    app.command()(command)

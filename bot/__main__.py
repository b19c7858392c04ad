"""`python -m bot` is the `polemos` command."""

from bot.cli import app

app(prog_name="polemos")

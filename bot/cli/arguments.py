"""What several commands take, and how they all give up."""

from collections.abc import Mapping
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings
from games.core.game import LENGTH, AnyGame, Options
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES, UNLISTED

LobbyOptions = Annotated[list[str] | None, typer.Option(help="A game option, as KEY=VALUE.")]
LengthOption = Annotated[str | None, typer.Option(help="full, or the house version: quick.")]


def game_named(name: str, among: Mapping[str, AnyGame] = GAMES) -> AnyGame:
    """An unlisted game is accepted too, but never suggested."""
    known = {**among, **UNLISTED}
    if name.lower() not in known:
        give_up(f"There is no game “{name}”. Choose {listed(among, 'or')}.", code=2)
    return known[name.lower()]


def chosen_options(length: str | None, typed: list[str] | None) -> Options:
    return ({LENGTH: length.lower()} if length else {}) | dict(map(_setting, typed or []))


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.lower().partition("=")
    if not equals:
        raise Refused(f"An option is written KEY=VALUE, not “{text}”.")
    return key.strip(), value.strip()


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        give_up("The file .env is not UTF-8 text. Save it again with the encoding UTF-8.")
    except OSError as error:
        give_up(f"The file .env cannot be read: {error.strerror}. Run this in another folder.")
    except ValidationError as error:
        fault = error.errors()[0]
        give_up(f"The setting {str(fault['loc'][0]).upper()} is wrong. {fault['msg']}.")


def token_trouble(settings: Settings) -> str | None:
    token = settings.token
    if not token:
        return "DISCORD_TOKEN is not set."
    if not (token.isascii() and token.isprintable()) or " " in token:
        return "DISCORD_TOKEN holds spaces or characters that no token has."
    if "." not in token:
        return "DISCORD_TOKEN is not a bot's token, which is long and has dots in it."
    return None


def give_up(message: str, code: int = 1) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(code)

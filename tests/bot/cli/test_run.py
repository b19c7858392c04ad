import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.permissions import NEEDED, invite_link
from bot.settings import Settings


@pytest.fixture
def logins(database, monkeypatch):
    """The tokens offered to a Discord that accepts none."""
    tokens = []

    async def refuse(_http, token):
        tokens.append(token)
        raise discord.LoginFailure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", refuse)
    monkeypatch.setattr(discord.utils, "setup_logging", lambda level: None)
    return tokens


def run():
    result = CliRunner().invoke(app, ["run"])
    assert result.exit_code == 1
    assert isinstance(result.exception, SystemExit)
    return result.output


def test_a_missing_token_gives_the_steps_to_get_one(logins):
    output = run()
    assert "DISCORD_TOKEN is not set" in output
    assert "Reset Token" in output
    assert logins == []


def test_a_wrong_token_gives_the_steps_and_is_not_printed(logins, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "wrong.token")
    output = run()
    assert "does not accept" in output
    assert "Reset Token" in output
    assert "wrong.token" not in output


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfDISCORD_TOKEN=a.b.c\r\nPOLEMOS_DATABASE=\r\n",
        b'\r\n# mine\r\ndiscord_token = "a.b.c" \r\nOTHER=1',
    ],
)
def test_a_dotenv_saved_on_windows_works(logins, tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    run()
    assert logins == ["a.b.c"]


def test_a_dotenv_in_another_encoding_is_named_as_the_cause(logins, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c", encoding="utf-16")
    assert "not UTF-8" in run()


def test_data_goes_to_the_users_data_folder_by_default(database, monkeypatch):
    monkeypatch.delenv("POLEMOS_DATABASE")
    assert Settings().polemos_database.parts[-2:] == ("polemos", "polemos.db")


def test_the_invite_asks_for_six_permissions():
    assert sum(granted for _, granted in NEEDED) == 6
    assert f"permissions={NEEDED.value}" in invite_link(1)


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_the_manuals_placeholder_is_no_token(logins, monkeypatch, command):
    monkeypatch.setenv("DISCORD_TOKEN", "your-token")
    result = CliRunner().invoke(app, [command])
    assert (result.exit_code, "is not a bot's token" in result.output, logins) == (1, True, [])


def test_a_wrong_log_level_is_named_with_the_right_ones(logins, monkeypatch):
    monkeypatch.setenv("POLEMOS_LOG_LEVEL", "loud")
    assert "POLEMOS_LOG_LEVEL is wrong. Input should be 'DEBUG'" in run()

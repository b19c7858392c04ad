from typer.testing import CliRunner

from bot.cli import app


def polemos(*arguments):
    result = CliRunner().invoke(app, [str(each) for each in arguments])
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result

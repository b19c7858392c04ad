from typer.testing import CliRunner

from bot.cli import app


def polemos(*arguments):
    result = CliRunner().invoke(app, [str(each) for each in arguments])
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


def restore_from(backup):
    result = polemos("restore", backup)
    assert result.exit_code == 0
    return result.output

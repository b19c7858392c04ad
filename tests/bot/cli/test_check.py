import csv
from io import StringIO

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.spreadsheets.kinds import every_kind
from bot.spreadsheets.writing import template


@pytest.fixture
def check(tmp_path):
    def run(kind, content):
        (tmp_path / "mine.csv").write_bytes(content)
        return CliRunner().invoke(app, ["check", kind, str(tmp_path / "mine.csv")])

    return run


def saved_abroad(material):
    """With a title, headings in capitals, columns reversed, semicolons, and 3,0 for 3."""
    rows = [[column.name.upper() for column in material.columns], *material.template]
    cells = [[f"{c},0" if isinstance(c, int) else c for c in row[::-1]] for row in rows]
    text = StringIO()
    csv.writer(text, delimiter=";").writerows([["Ours"], [], *([*row, ""] for row in cells)])
    return text.getvalue().encode()


@pytest.mark.parametrize("kind", every_kind())
def test_a_template_reads_as_its_own_rows_however_it_is_saved(check, kind):
    material = every_kind()[kind].material
    columns = zip(material.columns, zip(*material.template, strict=True), strict=True)
    shown = [cells for column, cells in columns if any(cells) or not column.seldom]
    rows = [" · ".join(str(cell) or "–" for cell in row) for row in zip(*shown, strict=True)]
    for content in (template(material), saved_abroad(material)):
        result = check(kind, content)
        assert result.exit_code == 0
        assert result.stdout.splitlines()[2:] == rows


def test_remarks_are_kept_apart_from_the_reading(check):
    result = check("Roster", b"unit,points,painted\nGuards,240,yes")
    assert result.stdout == "Army roster: 1 row\nunit · points\nGuards · 240\n"
    assert result.stderr == "Columns not used: “painted”.\n"


@pytest.mark.parametrize(
    ("kind", "content", "code", "cause"),
    [
        ("roster", b"unit,points\n\nGuards,1.234", 1, "Row 3: points is “1.234”"),
        ("commodities", b"Ours\nname\nWine\n\nWINE", 1, "Row 5: “WINE” is listed twice"),
        ("roster", b"unit,points\n" * 20_000, 1, "over 128 kB"),
        ("army", b"", 2, "no kind of file “army”"),
    ],
    ids=["number", "duplicate", "size", "kind"],
)
def test_an_error_prints_its_cause_and_no_reading(check, kind, content, code, cause):
    result = check(kind, content)
    assert (result.exit_code, result.stdout) == (code, "")
    assert cause in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(app, ["check", "roster", str(tmp_path / "lost.csv")])
    assert result.exit_code == 1
    assert "lost.csv cannot be read" in result.stderr

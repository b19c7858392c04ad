import csv

import pytest

from bot.spreadsheets.writing import csv_file


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("lead", ["", " ", "\t", "\r", "a\n", "a\t", "a;", "a; ", 'a;"', 'a",'])
@pytest.mark.parametrize("sign", "=+-@")
def test_no_text_becomes_a_formula_whichever_separator_opens_the_file(separator, lead, sign):
    lines = csv_file([["first", f"{lead}{sign}SUM(1)"]]).decode("utf-8-sig").splitlines()
    (cells,) = csv.reader(lines, delimiter=separator)
    assert "SUM(1)" in cells[-1]
    assert not any(cell.lstrip(' "').startswith(sign) for cell in cells)


def test_numbers_stay_numbers_and_excel_is_told_the_encoding():
    written = csv_file([["Zoë", -30, "-30", "a-b; c"]])
    assert written == b"\xef\xbb\xbf" + "Zoë,-30,'-30,a-b; c\r\n".encode()

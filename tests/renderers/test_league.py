from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image

from renderers.kit.canvas import Canvas
from renderers.league import Meeting, Row, pool_picture
from tests.renderers.checks import assert_lettering_is_clear

NAMES = ("Ajax", "Circe", "Hector")
KEY = {"Leader", "Winner", "Playing", "To come", "Void"}
MEETINGS = [Meeting(*fields) for fields in product((None, 0, 16), *[(False, True)] * 3)]


def trio(meeting=None, places=(1, 2, 3), points=(4, 1, 0)):
    """`meeting` is Ajax's with Hector. Every other cell is empty."""
    rows = [
        Row(place, name, score, score / 2, 1, 2, False, [Meeting()] * 3, place == 1 and score > 0)
        for place, name, score in zip(places, NAMES, points, strict=True)
    ]
    rows[0].meetings[2] = meeting or Meeting()
    return rows


def crowded(players):
    """Long names, large numbers and every kind of cell, with a tie for first place."""
    chance = Random(players)
    return [
        Row(
            place=max(1, index),
            name=f"{index} Penthesilea, Queen of the Amazons",
            points=128 - max(1, index),
            tiebreak=1234.5 - 17.5 * max(1, index),
            played=10,
            games=12,
            withdrawn=index % 4 == 1,
            meetings=chance.choices(MEETINGS, k=players),
            leads=index < 2,
        )
        for index in range(players)
    ]


def draw(rows, title="Winter League", *, duels=True, finished=False):
    return pool_picture(title, "Iliad · Pool B", rows, duels=duels, finished=finished)


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, and every place where it is."""
    places, write = {}, Canvas.text

    def record(canvas, text, at, *arguments, **options):
        places.setdefault(text, []).append(at)
        return write(canvas, text, at, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", record)
    return places


@pytest.mark.parametrize("players", [2, 7, 9, 10, 15])
def test_a_crowded_pool_reads_on_a_phone(players, monkeypatch):
    rows = crowded(players)
    assert_lettering_is_clear(lambda: draw(rows, "W" * 50, duels=players <= 7), monkeypatch)


def test_the_largest_pool_is_a_small_file():
    assert len(draw(crowded(15), duels=False).png) < 200_000


def test_the_text_has_a_line_for_each_player():
    ajax, circe, hector = trio()
    assert draw([ajax, circe, hector._replace(withdrawn=True)]).text.splitlines() == [
        "Winter League · Iliad · Pool B",
        "1. Ajax (leader): 4 points, tiebreak 2, played 1 of 2",
        "2. Circe: 1 point, tiebreak 0.5, played 1 of 2",
        "3. Hector (withdrawn): 0 points, tiebreak 0, played 1 of 2",
    ]


def test_all_who_share_first_place_win_a_finished_pool(written):
    text = draw(trio(places=(1, 1, 3), points=(3, 3, 0)), finished=True).text
    assert ["(winner)" in line for line in text.splitlines()[1:]] == [True, True, False]
    assert written.keys() & KEY == {"Winner"}


def test_nobody_leads_while_all_have_nothing(written):
    assert "leader" not in draw(trio(places=(1, 1, 1), points=(0, 0, 0))).text
    assert not written.keys() & KEY


def test_a_withdrawal_is_written_beside_the_name(written):
    ajax, circe, hector = trio()
    draw([ajax, circe._replace(withdrawn=True), hector])
    assert [y for _, y in written["withdrawn"]] == [written["Circe"][0][1]]


def test_a_score_lies_in_its_row_under_the_rivals_letter_though_places_are_shared(written):
    draw(trio(Meeting(16), places=(1, 1, 1)))
    [(x, y)] = written["16"]
    assert x == max(x for x, _ in written["C"])
    assert y == written["Ajax"][-1][1]


@pytest.mark.parametrize(
    ("meeting", "word"),
    [
        (Meeting(running=True), "Playing"),
        (Meeting(to_come=True), "To come"),
        (Meeting(2, void=True), "Void"),
    ],
)
def test_the_key_has_only_the_marks_that_appear(meeting, word, written):
    draw(trio(meeting))
    assert written.keys() & KEY == {"Leader", word}


@pytest.mark.parametrize("duels", [True, False])
def test_only_duels_are_told_what_a_win_is_worth(duels, written):
    draw(trio(), duels=duels)
    assert any("win 2" in text for text in written) == duels


def test_every_kind_of_meeting_differs_in_black_and_white():
    def silhouette(meeting):
        rows = trio(meeting)
        rows[1].meetings[0] = Meeting(0, True, True, True)  # So that the key is always the same.
        grey = Image.open(BytesIO(draw(rows).png)).convert("L")
        return grey.point(lambda shade: 255 * (shade > 128)).tobytes()

    assert len(set(map(silhouette, MEETINGS))) == len(MEETINGS)

import re

import pytest

from games.core.match import Match
from games.herald.data import CARDS, FAVOURS
from games.herald.game import HERALD
from games.herald.pieces import Delivery
from games.herald.printed.data import HEROES, TALENTS, TYCHE, WORKS
from games.herald.printed.pieces import Goal, Track
from games.herald.view import view
from renderers.herald import board, hand, readings, sheet, words
from renderers.herald.printed import goals, stores, tracks
from renderers.herald.printed.goods import initials
from renderers.kit.canvas import Canvas
from renderers.kit.palette import NIGHT
from renderers.kit.plates import Tag
from renderers.renderer import Picture
from tests.games.herald.kit import AJAX, Race
from tests.renderers.atlantis import SEATS, crowded
from tests.renderers.checks import assert_lettering_is_clear, assert_suits_a_phone

NAMES = ["Ajax", "Hector", "Helen", "Paris", "Nestor", "Priam", "Circe", "Medea"]
LONG_NAMES = ["W" * 32] * 8


@pytest.mark.parametrize("seats", [3, 8])
def test_a_whole_game_suits_a_phone(seats):
    match = Match(HERALD, seats, b"pictures")
    while match.waiting:
        seat = match.waiting[0]
        if match.moves % (2 * seats + 1) == 0:
            assert_suits_a_phone(board(match.view(seat), LONG_NAMES))
            assert_suits_a_phone(hand(match.view(seat), LONG_NAMES))
        match.play(seat, match.think("easy", seat))
    end = match.view(None)
    for choice in HERALD.sheets.of(end):
        assert_suits_a_phone(sheet(end, LONG_NAMES, choice.value))
    assert f"Victory to {NAMES[match.result.winners[0]]}" in board(end, NAMES).text


@pytest.mark.parametrize("winners", [(), (3,), SEATS])
def test_the_busiest_board_is_legible(winners, monkeypatch):
    state = crowded()
    state.winners = winners
    assert_lettering_is_clear(lambda: board(view(state, None), LONG_NAMES), monkeypatch)


@pytest.mark.parametrize("which", ["round:5", "totals"])
def test_the_busiest_chronicle_is_legible(which, monkeypatch):
    seen = view(crowded(), None)
    assert_lettering_is_clear(lambda: sheet(seen, LONG_NAMES, which), monkeypatch)


@pytest.mark.parametrize(
    ("goals_held", "cards"), [(0, ()), (3, CARDS[:6]), (3, CARDS[6:]), (6, FAVOURS), (8, CARDS)]
)
def test_a_sheet_of_any_size_is_legible(goals_held, cards, monkeypatch):
    state = crowded()
    faction = state.economy.factions[0]
    faction.goals = faction.goals[:goals_held]
    faction.cards, faction.favours = [card.name for card in cards], []
    assert_lettering_is_clear(lambda: hand(view(state, 0), LONG_NAMES), monkeypatch)


def test_the_board_is_the_same_for_a_seat_as_for_spectators():
    assert board(view(crowded(), 0), NAMES) == board(view(crowded(), None), NAMES)


def test_a_track_shows_what_the_round_did_to_it():
    shown = {each.good: each for each in readings.current(view(crowded(), None))}
    assert shown["Gold"] == ("Gold", Track(48, happy=True), 24, SEATS)
    assert (shown["Grain"].mood, shown["Grain"].feeders) == ("Hungry", ())


def test_the_text_ranks_factions_by_arete_and_then_income():
    state = crowded()
    state.economy.factions[7].arete += 1
    state.economy.factions[1].income += 1
    first, _, leader, second, *_ = board(view(state, None), NAMES).text.splitlines()
    assert first == "Act III, round 6 of 6. Stasis 20 of 13."
    assert leader.startswith("Medea (Amazons): 30 Arête, income 48; Gold, Timber, Wine")
    assert second.startswith("Hector (Tyrants, ready): 29 Arête, income 49;")


def test_the_text_says_how_each_goal_stands():
    lines = hand(view(crowded(), 0), NAMES).text.splitlines()
    assert {
        "Wonders goal: Can deliver.",
        "Palace goal: Outlawed.",
        "Festival goal: Lacks 21 goods.",
        "Timber goal: Lacks 33 Timber.",
    } <= set(lines)


def test_a_chronicle_is_of_the_round_asked_for():
    assert sheet(view(crowded(), None), NAMES, "round:2").text.startswith("Round 2: 64 goals")


@pytest.mark.parametrize(
    ("name", "short"), [("Tin", "Ti"), ("purple dye", "PD"), ("Oil of Attica", "OA"), ("X", "X")]
)
def test_a_commodity_without_an_icon_has_initials(name, short):
    assert initials(name) == short


def test_the_economy_draws_commodities_of_any_name_and_number(monkeypatch):
    goods = ["Tin", "Purple Dye", "Orichalcum of the deep", "W" * 30, "Μέλι", *"ABCD"]
    held = dict.fromkeys([TALENTS, TYCHE, HEROES, *WORKS, *goods], 12)
    demands = tuple(goals.Demand(good, 15, 3, (1, 2)) for good in goods[:4])
    cards = [goals.GoalCard(Goal("W" * 30, 2, tuple(goods[:4])), demands, Tag("Lacks 12"))]

    def draw():
        stores_top = 10 + tracks.height(len(goods))
        goals_top = stores_top + stores.height(len(goods))
        canvas = Canvas(goals_top + goals.height(cards), NIGHT)
        tracks.hunger(canvas, [tracks.Reading(good, Track(15), -4) for good in goods], 10)
        stores.draw(canvas, held, goods, stores_top)
        goals.draw(canvas, cards, goals_top)
        return Picture(canvas.png(), "")

    assert_lettering_is_clear(draw, monkeypatch)


def test_the_chronicles_totals_add_up_to_each_score():
    match = Match(HERALD, 3, b"totals")
    match.play_out(["strong"] * 3)
    rows = sheet(match.view(None), NAMES, "totals").text.replace("−", "-").splitlines()
    numbers = [[*map(int, re.findall(r"-?\d+", row))] for row in rows]
    assert [total - sum(parts) for total, *parts in numbers] == [0, 0, 0]
    assert any(row[-1] for row in numbers)


def test_the_last_board_keeps_the_count_that_decided_the_last_battle():
    race = Race(5, seats=8).give(AJAX, "Wine", Wine=1)
    race.resolve()
    race.hunger(Gold=3).give(AJAX, Gold=3).seal(AJAX, Delivery("Gold", feed=True))
    assert len(race.resolve().battles) == 2
    assert readings.fed(race.view(None), AJAX) == 3


def test_one_of_a_good_is_singular():
    (want,) = Race().give(AJAX, "Slaves").view(AJAX).wants()
    assert words.verdict(want) == "Lacks 1 Slave"

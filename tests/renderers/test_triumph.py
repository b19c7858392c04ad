from io import BytesIO

import pytest
from msgspec import structs
from PIL import Image

from games.core.ask import Choice
from games.core.chance import Chance
from games.core.match import Match
from games.core.steps import Step
from games.triumph.data import ARMIES, ASSASSIN, CARDS, CROSS, OMEN, ROSTER, Kind
from games.triumph.game import TRIUMPH
from games.triumph.geometry import AXIAL
from games.triumph.pieces import Board, Mark, Unit
from games.triumph.printed.pieces import Held, Phase, Scenario
from games.triumph.printed.state import Player, PrintedState
from games.triumph.state import General, State
from games.triumph.view import RUN, TARGET, TO, UNIT, view
from renderers.kit.palette import BLOOD, CLAY, EARTH, GOLD, LIVERIES, MOSS, TABLE, WHITE
from renderers.triumph import board, cards, ground, hand, sheet
from renderers.triumph.grid import centre_of
from tests.games.walking import wander
from tests.renderers.checks import assert_lettering_is_clear, assert_suits_a_phone, size

NAMES = ["Ajax", "Dido", "Xerxes"]
LONG_NAMES = ["W" * 32] * 5


def battle(*armies, paychest=0, held=(), marks=(), scenario=Scenario.TOWER):
    """An army is the hexes of its units. The first player is up, against the second."""
    field, keys = Board(len(armies), scenario), list(ARMIES)[: len(armies)]
    for seat, hexes in enumerate(armies):
        for here, kind in zip(hexes.split(), ARMIES[keys[seat]].units, strict=False):
            field.units[here] = Unit(seat, kind, here, ROSTER[kind].full_strength)
    players = [Player(paychest, list(held), enemy=1) for _ in armies]
    printed = PrintedState(scenario, 5, False, players, [], round=2, active=0, phase=Phase.MOVEMENT)
    return view(State(printed, field, [General(key) for key in keys], marks=marks), 0)


def asking(name, *labels, unit=None):
    choices = tuple(Choice(label.removesuffix(RUN), label) for label in labels)
    return Step(name, "", choices, (), ((UNIT, Choice(unit, unit)),) if unit else ())


def showing(picture, colour, right=0, down=0):
    """The hexes that have the colour at this offset from their centres."""
    image = Image.open(BytesIO(picture.png)).convert("RGB")

    def has_it(x, y):
        pixel = image.getpixel((x + right, y + down))
        return all(abs(a - b) < 16 for a, b in zip(pixel, colour, strict=True))

    return {here for here in AXIAL if has_it(*centre_of(here))}


def rimmed(picture, colour):
    return showing(picture, colour, right=41) & showing(picture, colour, right=-41)


def test_every_step_of_a_game_suits_a_phone():
    match = Match(TRIUMPH, 5, b"pictures", {"rounds": "3"})
    pictures = []
    while match.waiting:
        seat = match.waiting[0]
        if match.moves % 19 == 0:
            seen = match.view(seat)
            steps, _ = wander(TRIUMPH, seen, Chance(b"steps", match.moves))
            pictures += [hand(seen, LONG_NAMES), *(board(seen, LONG_NAMES, s) for s in steps)]
        match.play(seat, match.think("easy", seat))
    end = board(match.view(None), LONG_NAMES)
    assert "victor" in end.text.splitlines()[0]
    for picture in [*pictures, end]:
        assert_suits_a_phone(picture)


def test_the_enemy_has_a_red_rim_and_neutrals_are_round():
    picture = board(battle("C3", "E5 E8", "J4"), NAMES)
    assert rimmed(picture, BLOOD) == {"E5", "E8"}
    sides = [showing(picture, livery.colour, right=30) for livery in LIVERIES[:3]]
    corners = [showing(picture, livery.colour, down=37) for livery in LIVERIES[:3]]
    assert sides == [{"C3"}, {"E5", "E8"}, {"J4"}]
    assert corners == [{"C3"}, {"E5", "E8"}, set()]


def test_a_destination_has_a_thick_gold_outline_or_a_thin_white_one_if_it_takes_a_run():
    seen = battle("C3", "E8", "J4")
    picture = board(seen, NAMES, asking(TO, "C4", f"A1{RUN}", "stay", unit="C3"))
    assert showing(picture, GOLD, right=32) == {"C4"}
    assert "A1" in showing(picture, WHITE, right=34) & showing(picture, TABLE, right=31)


@pytest.mark.parametrize("scenario", Scenario)
@pytest.mark.parametrize("suffix", ["", RUN])
def test_woods_and_scoring_ground_show_under_destinations(scenario, suffix):
    seen = battle("", "", "", "", "", scenario=scenario)
    marked = board(seen, NAMES * 2, asking(TO, *(here + suffix for here in AXIAL)))
    woods, scoring = set(seen.board.terrain.woods), ground.scoring(seen.board)
    assert showing(marked, MOSS, right=-23, down=-13) == woods
    assert showing(marked, EARTH, right=-27, down=-15) == scoring


def test_a_unit_wears_a_badge_for_the_ground_that_it_hides():
    woods = battle("", "", "").board.terrain.woods[0]
    picture = board(battle("G6 A1", woods, "", scenario=Scenario.BLOOD), NAMES)
    assert showing(picture, CLAY, right=-16, down=-15) == {"G6"}
    assert showing(picture, MOSS, right=-16, down=-15) & {"G6", "A1", woods} == {woods}


def test_targets_have_a_gold_rim_and_the_unit_that_acts_a_white_one():
    picture = board(battle("C3", "E5 E8", "J4"), NAMES, asking(TARGET, "E5", "J4", unit="C3"))
    assert rimmed(picture, GOLD) == {"E5", "J4"}
    assert rimmed(picture, WHITE) == {"C3"}


def test_a_move_is_a_white_dart_and_a_shot_a_red_one():
    marks = (Mark(0, "move", "A1", "A4"), Mark(0, "shot", "A4", "A7"))
    picture = board(battle("A4", "A7", "J4", marks=marks), NAMES)
    assert showing(picture, WHITE) == {"A2", "A3"}
    assert showing(picture, BLOOD) == {"A5", "A6"}


@pytest.mark.parametrize("scenario", Scenario)
def test_a_crowded_board_keeps_its_lettering_clear(scenario, monkeypatch):
    armies = (" ".join(f"{row}{place}" for place in range(5, 10)) for row in "EFGHI")
    seen = battle(*armies, paychest=2950, scenario=scenario)
    assert_lettering_is_clear(lambda: board(seen, LONG_NAMES), monkeypatch)


def test_the_armies_on_offer_are_shown_until_all_have_picked(monkeypatch):
    seen = Match(TRIUMPH, 5, b"pictures").view(0)
    assert all(army.name in board(seen, LONG_NAMES).text for army in ARMIES.values())
    assert_lettering_is_clear(lambda: board(seen, LONG_NAMES), monkeypatch)


@pytest.mark.parametrize("which", ["cards", "army:1", *(f"ready:{key}" for key in ARMIES)])
def test_sheets_keep_their_lettering_clear(which, monkeypatch):
    seen = battle("C3", "E5 E8", "J4")
    assert_lettering_is_clear(lambda: sheet(seen, LONG_NAMES, which), monkeypatch)


def test_a_roster_says_how_each_unit_fares():
    seen = battle("C3", "E5", "J4")
    player = structs.replace(seen.me, fallen=(Kind.RIDERS, Kind.ARCHERS), returned=(Kind.ARCHERS,))
    text = sheet(structs.replace(seen, players=(player, *seen.players[1:])), NAMES, "army:0").text
    assert "(C3 · " in text
    assert "Riders (Destroyed, can return)" in text
    assert "Archers (Destroyed)" in text


def test_every_card_and_every_order_for_it_looks_different():
    orders = [Held(OMEN, True), Held(OMEN, True, 1), Held(OMEN, True, 2), Held(OMEN, kept=True)]
    hands = [*map(Held, CARDS), *orders]
    assert len({hand(battle("", "", "", held=[held]), NAMES).png for held in hands}) == len(hands)


def test_equal_cards_share_a_place():
    one, three = (hand(battle("", "", "", held=[Held(OMEN)] * n), NAMES) for n in (1, 3))
    assert size(one) == size(three)


def test_a_full_hand_keeps_its_lettering_clear(monkeypatch):
    held = [Held(ASSASSIN, kept=True), *[Held(OMEN, True, 1), Held(CROSS, True)] * 2]
    seen = battle("", "", "", held=held)
    assert_lettering_is_clear(lambda: hand(seen, LONG_NAMES), monkeypatch)


def test_a_card_from_any_deck_grows_to_hold_its_text():
    short, long = (cards.CardText("Bribe", "Any time", "Pay up. " * n) for n in (1, 30))
    heights = [Image.open(BytesIO(cards.deck([each], "Ours"))).height for each in (short, long)]
    assert heights[0] < heights[1]


def test_the_text_carries_the_position():
    assert board(battle("G7", "E5", "", paychest=150), NAMES).text.splitlines()[:5] == [
        "Movement phase. Round 2 of 5.",
        "Ajax, to play, Paychest 150, 0 cards: Guards G7 (10).",
        "Dido, enemy, Paychest 150, 0 cards: Chariots E5 (10).",
        "Xerxes, neutral, Paychest 150, 0 cards: no units.",
        "Tower of Screaming Death: held by Ajax.",
    ]


def test_nobody_is_up_or_an_enemy_in_a_resigned_game():
    picture = board(structs.replace(battle("C3", "E5", "J4"), waiting=()), NAMES)
    assert not rimmed(picture, BLOOD)
    assert "to play" not in picture.text

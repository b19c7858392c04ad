"""The questions, their previews, and the computer player."""

import pytest

from games.core.match import Match
from games.core.refusal import Refused
from games.triumph.actions import Advance, Cast, Move, Prepare, Shoot, ShootAll
from games.triumph.data import ARMIES, MARCH, OMEN
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Held
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle


def skirmish():
    battle = Battle("Archers G4, Wizard G3, Guards F4, Riders A1", "Guards G7", "Spearmen A2")
    return battle.holding(AJAX, MARCH, OMEN)


def test_the_busiest_first_question_is_nine_buttons_and_end_turn():
    assert len(skirmish().offered().keys() - {"done"}) == 9


def test_phases_with_nothing_to_do_are_not_offered():
    assert list(Battle("Guards A1", "Guards M7").offered()) == ["advance", "move", "enemy", "done"]


@pytest.mark.parametrize(
    ("verb", "options", "action"),
    [
        ("move", {"unit": "archers", "to": "h4"}, Move("G4", "H4")),
        ("advance", {"goal": "hector"}, Advance(HECTOR)),
        ("advance", {"goal": "centre"}, Advance("G7")),
        ("shoot", {"unit": "all hector"}, ShootAll(HECTOR)),
        ("shoot", {"unit": "g4", "target": "hector guards"}, Shoot("G4", "G7")),
        ("cast", {"target": "ward guards"}, Cast("F4")),
        ("arm", {"card": "omen", "order": "paris"}, Prepare(Held(OMEN), Held(OMEN, True, PARIS))),
    ],
)
def test_moves_are_typed_with_names_or_hexes(verb, options, action):
    assert skirmish().typed(verb, **options) == action


@pytest.mark.parametrize(
    ("verb", "options", "rule"),
    [
        ("move", {"unit": "archers", "to": "G6"}, "takes a charge"),
        ("charge", {"unit": "guards", "target": "spearmen"}, '12"'),
        ("play", {"card": "omen"}, "Arm it"),
        ("shoot", {"seat": PARIS}, "turn"),
    ],
)
def test_typing_what_is_forbidden_names_the_rule(verb, options, rule):
    with pytest.raises(Refused, match=rule):
        skirmish().typed(verb, **options)


def test_attacks_spells_and_charges_preview_their_odds():
    battle = Battle("Catapult G1, Guards G4, Wizard G2", "Wizard G7 3")
    shot = battle.offered("shoot", "G1")["G7"].preview
    assert shot == "Takes about 1.3 of its 3 wounds, 44% to kill for 100"
    assert battle.offered("charge", "G4")["G7"].preview.startswith("28% to arrive")
    assert battle.offered("cast")["G7"].preview.startswith("54% for D3")


def test_destinations_that_threaten_come_first_and_runs_last():
    first, *_, last = Battle("Guards G3", "Guards G7").offered("move").values()
    assert (first.value, first.preview) == ("G5", "72% to charge {@1}’s Guards")
    assert last.label.endswith("(run)")
    assert last.preview.startswith("17% to arrive")


def test_sheets_are_the_ready_armies_and_then_the_players_own():
    def sheets(view):
        return [choice.value for choice in TRIUMPH.sheets.of(view)]

    assert sheets(Match(TRIUMPH, 3, b"").view(0)) == [*(f"ready:{key}" for key in ARMIES), "cards"]
    assert sheets(Battle().view(HECTOR)) == ["army:1", "army:0", "army:2", "cards"]


def test_easy_beats_two_random_players():
    wins = 0
    for game in range(12):
        levels = ["easy" if seat == game % 3 else "random" for seat in range(3)]
        wins += Match(TRIUMPH, 3, bytes([game])).play_out(levels).winners == (game % 3,)
    assert wins >= 10

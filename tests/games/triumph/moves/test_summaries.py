from games.core.match import Match
from games.triumph.data import AMBUSH, ARMIES, CALTROPS, CROSS, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.events import Overflowed
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, of_kind, told


def test_sheets_are_the_ready_armies_and_then_the_players_own():
    def sheets(view):
        return [choice.value for choice in TRIUMPH.sheets.of(view)]

    assert sheets(Match(TRIUMPH, 3, b"").view(0)) == [*(f"ready:{key}" for key in ARMIES), "cards"]
    assert sheets(Battle().view(HECTOR)) == ["army:1", "army:0", "army:2", "cards"]


def test_an_unchosen_discard_stays_under_its_owners_hand_until_their_turn_is_over():
    battle = Battle().holding(HECTOR, SPY, AMBUSH, CALTROPS, CROSS, JACKAL).holding(AJAX, OMEN)
    (lost,) = of_kind(battle.deal(AJAX, HECTOR, give={OMEN: 1}), Overflowed)
    assert (told([lost]), lost.audience()) == (
        ["🗑️ Hector’s hand is full, and loses Spy."],
        (HECTOR,),
    )
    battle.end()
    assert TRIUMPH.hand(battle.view(HECTOR)).endswith("since last turn: Spy")
    assert "Spy" not in TRIUMPH.hand(battle.view(PARIS))
    battle.printed.turn_cards = [PARIS]
    battle.end()
    assert "Spy" not in TRIUMPH.hand(battle.view(HECTOR))


def test_an_unchosen_discard_says_one_if_another_copy_stays():
    battle = Battle().holding(HECTOR, SPY, SPY, CALTROPS, CROSS, JACKAL).holding(AJAX, OMEN)
    lost = of_kind(battle.deal(AJAX, HECTOR, give={OMEN: 1}), Overflowed)
    assert told(lost) == ["🗑️ Hector’s hand is full, and loses one Spy."]

"""What is summed up for a reader, and what never is."""

from games.core.seats import REFEREE
from games.triumph.data import CALTROPS, CROSS, OMEN, SPY, Card
from games.triumph.printed.events import Drew
from games.triumph.tabletop.actions import Laurel, NextPhase, Play, Skip, Start, UseDeck
from tests.games.triumph.kit import of_kind, summed_up
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, NAMES, PARIS, PRIAM, Evening


def turn_with_a_kill(evening):
    return (
        evening.do(AJAX, NextPhase(HECTOR)),
        evening.kill(AJAX, HECTOR, "Guards"),
        evening.do(AJAX, Laurel(AJAX)),
        evening.do(AJAX, Skip(None)),
    )


def test_a_turn_between_rivals_is_one_line():
    summary, next_turn = summed_up(None, *turn_with_a_kill(Evening().rolling()), names=NAMES)
    assert summary == "Ajax faces Hector, slays 1 unit and earns 1 laurel and 1 bonus: +350."
    assert next_turn.startswith("▶")


def test_the_enemy_is_told_of_each_phase_and_of_their_loss():
    story = summed_up(HECTOR, *turn_with_a_kill(Evening().rolling()), names=NAMES)
    assert story[:2] == [
        "Hero phase: the enemy is Hector.",
        "Ajax destroys Hector’s Guards: +250 coins.",
    ]


def test_a_neutral_is_told_of_their_card_and_of_the_stop_for_it():
    evening = Evening().rolling(1, 1, 6)
    evening.printed.deck = [SPY]
    moves = evening.do(AJAX, NextPhase(HECTOR)), evening.do(AJAX, Skip(None))
    assert summed_up(PARIS, *moves, names=NAMES) == [
        "Ajax faces Hector.",
        "Movement phase: the enemy is Hector. A card for Paris.",
        "Paris draws Spy (shows a rival’s hand).",
        "⏸️ Stopped in the Movement phase, where Paris may play a card.",
    ]
    assert summed_up(PRIAM, *moves, names=NAMES) == ["Ajax faces Hector."]


def test_every_card_is_shown_to_everyone_with_its_words():
    played = Evening().holding(PARIS, CALTROPS).do(PARIS, Play(CALTROPS))
    assert summed_up(PRIAM, played, names=NAMES) == [
        "Paris plays Caltrops.",
        'It reads: “A rival declares a charge: Take 3" off the roll.”',
    ]


def test_a_drawn_card_of_the_tables_own_deck_comes_with_its_own_effect():
    evening = Evening(unstarted=True)
    evening.do(REFEREE, UseDeck(((Card(SPY, "Ever", "Win."), 12),)))
    assert of_kind(evening.do(REFEREE, Start()), Drew)[0].tell().endswith("Spy ×2 (Win.).")


def test_a_player_over_the_limit_is_warned_that_the_turn_will_not_wait():
    cards = SPY, SPY, OMEN, OMEN, CROSS, CROSS
    evening = Evening().rolling().holding(PARIS, *cards)
    evening.do(AJAX, NextPhase(HECTOR))
    assert evening.tap(PARIS).prompt.endswith("If the turn ends first, you lose the oldest.")
    evening.do(AJAX, Skip(None))
    assert evening.view(PARIS).cards == list(cards[1:])

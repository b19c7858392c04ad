"""How a round reads once it is summed up."""

import pytest

from games.core.events import lines_of
from games.herald import data
from games.herald.actions import Buy, Place, Vote
from games.herald.pieces import Play
from games.herald.words import DOES
from tests.games.herald.kit import AJAX, HECTOR, HIGH, LOW, PARIS, PLAIN, TEMPLE, Race, playing
from tests.games.herald.printed.stories import summed_up


def test_those_who_are_ready_share_a_line_and_a_colossus_is_named():
    race = Race(seats=8).give(4, Colossus=1)
    moves = [race.seal(seat, ready=True) for seat in (1, 2, 3)]
    assert summed_up(None, *moves, race.play(4, Place("Colossus"))) == [
        "{@1}, {@2} and {@3} are Ready.",
        "{@4} places 1 Colossus: +2.",
    ]


def test_a_rival_s_round_is_one_line_even_around_an_unsigned_card():
    race = Race(5).give(AJAX, cards=["Arson"], Talents=2)
    race.give(HECTOR, "Wine", "Gold", cards=["Swift Ship"], Wine=1, Gold=1)
    race.seal(AJAX, plays=[Play("Arson", PARIS)])
    race.seal(HECTOR, "Wine", "Gold", plays=[Play("Swift Ship")])
    race.resolve(*PLAIN)
    line = "{@1} plays Swift Ship (delivers early) and completes 2 goals: +2."
    assert line in summed_up(AJAX, race.events)


def cursing(player):
    race = Race(5, seats=4).give(player, cards=["Curse"], Talents=4)
    race.factions[HECTOR].doom = 1
    race.seal(player, plays=[Play("Curse", HECTOR)])
    race.resolve(*PLAIN)
    return race.events


def test_the_player_of_an_unsigned_card_is_shown_it_with_its_effect():
    told = summed_up(AJAX, cursing(AJAX))
    card = told.index("Someone plays Curse on {@1}, rolling 6: it works. Doom +1.")
    assert told[card + 1] == "For {@0} alone: That Curse was yours."
    assert "{@1}’s Doom: 1 → 2, so −1 Arête. Every 2 cost 1 Arête." in told


@pytest.mark.parametrize("reader", [HECTOR, 3, None])
def test_nothing_in_the_lines_tells_who_played_an_unsigned_card(reader):
    by_ajax, by_paris = (
        [line for line in lines_of(cursing(player)) if line.reaches(reader)]
        for player in (AJAX, PARIS)
    )
    assert by_ajax == by_paris


def test_a_card_that_fails_still_says_what_it_does():
    race = playing("Piracy", HECTOR)
    race.resolve(*LOW, *HIGH)
    whole = "{@0} plays Piracy (steals goods) on {@1}, rolling 4 against 15: too low."
    assert whole in summed_up(HECTOR, race.events)
    assert "{@0} fails with Piracy (steals goods) on {@1}." in summed_up(PARIS, race.events)


def test_a_drawn_card_says_what_it_does_and_costs():
    race = Race().give(AJAX, Talents=1)
    race.factions[AJAX].deck = ["Public Games"]
    told = summed_up(AJAX, race.play(AJAX, Buy({"Talents": 1})))
    assert told[-1] == "{@0} draws Public Games (gains Arête, costs 15 Talents)."


def test_a_favour_from_the_temple_says_what_it_does():
    race = Race()
    race.economy.favour_deck = ["Athena"]
    race.seal(AJAX, errands=[TEMPLE])
    race.resolve()
    assert "2 Tyche and Athena (gains a Hero)." in race.heard(AJAX)


def test_every_card_has_its_few_words():
    assert set(DOES) == {card.name for card in (*data.CARDS, *data.FAVOURS)}


def test_a_vote_that_is_withdrawn_is_not_summed_up_with_the_vote():
    race = Race(2)
    moves = [race.play(AJAX, Vote(outlaw)) for outlaw in (True, False, True)]
    assert summed_up(None, *moves)[-1] == "{@0} votes to outlaw slavery."


def test_two_like_unsigned_cards_do_not_tell_either_player_where_the_other_sits():
    def heard(other):
        race = Race(5, seats=4)
        for player in (PARIS, other):
            race.give(player, cards=["Curse"], Talents=4).seal(
                player, plays=[Play("Curse", HECTOR)]
            )
        race.resolve(*PLAIN, *PLAIN)
        return race.heard(PARIS)

    assert heard(AJAX) == heard(3)

"""A slip of Control's, once corrected, leaves the books of a game in which it was never made."""

from collections import Counter
from functools import cache

import pytest
from msgspec import json

from games.core.chance import Chance
from games.core.events import lines_of
from games.core.log import Entry, Kind, Mover, resume_from, why_final
from games.core.referees import Reversal
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.core.slips import act_to_undo, leave_out
from games.herald.control import actions
from games.herald.control.data import STASIS
from games.herald.control.game import CONTROL
from games.herald.control.rules import grants
from games.herald.control.state import Phase
from games.herald.printed.data import BATTLE_AT
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, Megagame, random_game
from tests.games.positions import copy
from tests.games.walking import wander
from tests.marks import cases

WINDOW = 12
"""How many moves the room makes before Control notices."""


class Evening:
    """A log that starts from any state. Each move is made with the dice of the given place."""

    def __init__(self, state, key=b"evening"):
        self.state, self.key, self.log = copy(CONTROL, state), key, []

    def play(self, seat, action, place=None):
        place = place or len(self.log) + 1
        if not self.log:
            self.before = copy(CONTROL, self.state)
        dice = Chance(self.key, place)
        events = CONTROL.play(self.state, seat, action, dice)
        saved, final = json.encode(action).decode(), why_final(action, events, dice)
        self.log.append(Entry(place, Kind.MOVE, lines_of(events), seat, saved, Mover.PERSON, final))
        return self

    def trial(self):
        """Of its first move."""
        act = act_to_undo(CONTROL, self.log, self.log[0].number)
        return leave_out(CONTROL, {0: self.key}, self.log, act, self.before)

    def reverse(self):
        reversal = CONTROL.referee.reverse(self.trial().games, self.state)
        if isinstance(reversal, Reversal):
            CONTROL.play(self.state, REFEREE, reversal.action, Chance(b"unused"))
        return reversal


def books(state):
    """All that is counted. Cards that have been drawn stand, so they are left out."""
    economy = state.economy
    held = [
        {item: grants.held(economy, each, item) for item in (*each.stores, *grants.PUBLIC)}
        for each in economy.factions
    ]
    return held, economy.tracks, economy.stasis, economy.outlawed, state.harvests, state.merits()


@cache
def corrections(seats):
    """Put a random act of Control's into a random game, again and again, and correct it."""
    moves, outcomes = [move for move, _ in random_game(seats)[0]], Counter()
    whim = Chance(b"slips", seats)
    for start in range(1, len(moves) - WINDOW - 1, 3):
        first, *_, after = later = moves[start : start + WINDOW + 1]
        _, slip = wander(CONTROL, CONTROL.view(first.state, REFEREE), whim)
        evening = Evening(first.state, first.key).play(REFEREE, slip, first.place - 1)
        try:
            for move in later[:-1]:
                evening.play(move.seat, move.action, move.place)
            trial = evening.trial()
        except Refused:  # The room would have played otherwise, or the slip used the dice.
            continue
        if trial.dependent is None:
            assert trial.games.right == after.state, slip
            outcomes["undone", type(slip)] += 1
        else:
            evening.reverse()
            assert books(evening.state) == books(after.state), slip
            outcomes["reversed", type(slip)] += 1
    return outcomes


@pytest.mark.slow
@pytest.mark.parametrize("seats", cases([3], [4, 5, 6, 8]))
def test_a_corrected_slip_leaves_the_books_of_the_clean_game(seats):
    outcomes = corrections(seats)
    assert {how for how, _ in outcomes} == {"undone", "reversed"}
    assert {actions.Grant, actions.SetTrack, actions.SetHarvest} <= {kind for _, kind in outcomes}


def test_a_wrong_price_is_made_good_to_whoever_paid_it():
    game = Megagame().give(AMAZONS, Wine=9)
    evening = Evening(game.state).play(REFEREE, actions.SetTrack("Wine", 6, note=1))
    evening.play(AMAZONS, actions.Feed("Wine"))
    assert "{@0}: Wine +5\n• Wine goes to 2, Happy" in evening.reverse().preview
    assert books(evening.state) == books(game.do(AMAZONS, actions.Feed("Wine")).state)


def test_a_wrong_harvest_that_was_paid_is_taken_back_and_set_right():
    game = Megagame(phase=Phase.SETUP).do(REFEREE, actions.SetHarvest((AMAZONS,), {"Wine": 2}))
    evening = Evening(game.state).play(REFEREE, actions.SetHarvest((AMAZONS,), {"Gold": 9}))
    evening.play(REFEREE, actions.Upkeep(1)).reverse()
    assert books(evening.state) == books(game.do(REFEREE, actions.Upkeep(1)).state)


def test_a_wrongly_certified_goal_loses_its_income_and_its_suggested_award():
    game = Megagame(act=2).give(AMAZONS, goals=["Sea Lanes"])
    evening = Evening(game.state).play(REFEREE, actions.Certify(AMAZONS, "Sea Lanes", note=1))
    evening.play(REFEREE, actions.Close()).play(REFEREE, actions.Upkeep(2))
    assert evening.state.merits()
    evening.reverse()
    assert books(evening.state) == books(game.next_round().state)


def test_a_battle_that_came_of_a_wrong_stasis_is_called_off():
    game = Megagame(phase=Phase.DIPLOMACY)
    evening = Evening(game.state).play(REFEREE, actions.SetTrack(STASIS, BATTLE_AT, note=1))
    assert evening.play(REFEREE, actions.Open()).state.battle
    assert "The Stasis battle is called off" in evening.reverse().preview
    assert evening.state == game.do(REFEREE, actions.Open()).state


def test_what_has_been_spent_cannot_be_taken_back_and_is_named():
    grant = actions.Grant((AMAZONS, ARISTOCRATS), {"Wine": 5})
    evening = Evening(Megagame().state).play(REFEREE, grant).play(AMAZONS, actions.Feed("Wine"))
    reversal = evening.reverse()
    assert reversal.label == "Take it back"
    assert reversal.preview.endswith("settle in the room: {@0} 1 Wine.")
    assert [each.stores["Wine"] for each in evening.state.economy.factions] == [0, 0, 0]


def test_a_plan_sent_to_the_dice_can_be_undone_until_a_side_has_answered():
    game = Megagame().do(AMAZONS, actions.Propose(note=1))
    ruling = actions.Judge(1, actions.Ruling.DICE, ARISTOCRATS, note=2)
    evening = Evening(game.state).play(REFEREE, ruling)
    assert evening.trial().games.right == game.state
    assert evening.play(AMAZONS, actions.Answer(1, 0)).trial().dependent == evening.log[1]
    assert evening.reverse() == ""


def test_an_upkeep_draws_cards_and_so_stands():
    evening = Evening(Megagame(phase=Phase.SETUP).state).play(REFEREE, actions.Upkeep(1))
    with pytest.raises(Refused, match="drew cards"):
        evening.trial()


def test_going_back_starts_before_any_act_that_has_been_undone_since():
    grant, feed, deal = (Entry(number, Kind.MOVE, []) for number in (1, 2, 3))
    log = [Entry(0, Kind.START, []), grant, feed, deal, Entry(4, Kind.UNDO, [], target=1)]
    assert resume_from(log[:4], 3) == (2, [])
    assert resume_from(log, 3) == (0, [feed])

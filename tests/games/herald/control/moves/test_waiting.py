"""What waits for Control is settled or expressly dropped before a round opens or the game ends."""

import pytest

from games.core.seats import REFEREE, with_names
from games.core.steps import Step
from games.herald.control.actions import Close, Play, Propose
from games.herald.control.game import CONTROL
from games.herald.data import FACTIONS
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame


def after_public_games():
    game = Megagame().give(DEMOCRATS, cards=["Public Games"], Talents=15)
    return game.do(DEMOCRATS, Play("Public Games"), dice=(1, 2, 3)).do(REFEREE, Close())


def with_a_suggestion():
    return after_public_games().type(REFEREE, "done", card="all")


def test_the_game_does_not_end_over_a_queue_even_with_confirm():
    game = after_public_games().do(AMAZONS, Propose(note=1))
    step = game.asked(REFEREE, "finish", confirm="yes")
    assert isinstance(step, Step)
    prompt = with_names(step.prompt, FACTIONS)
    assert "Democrats’ Public Games and Amazons’ plan" in prompt
    assert "Democrats for special actions" in prompt
    game.type(REFEREE, "finish", waiting="drop")
    assert "Public Games by the Democrats is dropped by Control" in game.heard(DEMOCRATS)
    assert "Public Games" not in game.heard(AMAZONS) + game.heard(None)


def test_a_card_that_is_settled_first_wins_the_game():
    game = after_public_games().type(REFEREE, "queue", item="apply")
    game.type(REFEREE, "finish", waiting="award")
    assert CONTROL.result(game.state).winners == (DEMOCRATS,)
    assert game.factions[DEMOCRATS].arete == 2


@pytest.mark.parametrize(("answer", "arete"), [("award", 1), ("drop", 0)])
def test_opening_a_round_asks_about_suggested_arete(answer, arete):
    game = with_a_suggestion().type(REFEREE, "upkeep", act="same", confirm="yes")
    assert isinstance(game.asked(REFEREE, "open"), Step)
    game.type(REFEREE, "open", waiting=answer)
    assert (game.factions[DEMOCRATS].arete, game.state.phase) == (arete, "Action Round")
    assert "special actions" in game.heard(REFEREE)
    assert "special actions" not in game.heard(None)


def test_only_its_faction_hears_what_an_award_is_for():
    game = with_a_suggestion().type(REFEREE, "award", merit="all")
    assert game.heard(ARISTOCRATS) == game.heard(None) == "Control awards the Democrats 1 Arête."
    assert "for special actions" in game.heard(DEMOCRATS)
    assert [points.cause for line in game.lines for points in line.points] == ["awards"]


def test_the_room_cannot_tell_a_secret_cards_arete_from_a_grant():
    by_card = after_public_games().type(REFEREE, "queue", item="apply")
    granted = Megagame().type(REFEREE, "grant", faction="democrats", what="1 arete")
    assert by_card.heard(None) == granted.heard(None) == "Control grants the Democrats 1 Arête."

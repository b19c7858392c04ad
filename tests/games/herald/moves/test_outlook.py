from itertools import product

import pytest

from games.core.steps import walk
from games.herald.game import HERALD
from games.herald.moves import outlook
from games.herald.pieces import Orders, Play
from tests.games.herald.kit import AJAX, HECTOR, Race, building, last_round

READY = "You are Ready, but can change your orders. Forecast: "
GOAL = "1 goal for 1 Arête, rivals permitting"


def step(race):
    return walk(HERALD, race.view(AJAX))


def test_once_ready_the_prompt_previews_one_s_own_orders():
    assert step(building()).prompt.startswith(f"{READY}{GOAL}.")


def test_that_preview_follows_a_trade_that_cuts_them():
    race = building()
    race.deal(AJAX, HECTOR, {"Wine": 1, "Timber": 1}, {})
    assert step(race).prompt.startswith(f"{READY}You cannot pay for your Colossus. No goal paid")


def test_once_ready_the_suggestion_s_preview_is_marked_as_another_s():
    race = building()
    assert step(race).choices[-1].preview.startswith("Instead: ")
    race.play(AJAX, walk(HERALD, race.view(AJAX), ["accept"]))
    assert not any(choice.preview for choice in step(race).choices)


def test_the_last_round_s_preview_has_the_closing_battle():
    warning = "A closing battle takes 3 Arête if you fed least"
    assert outlook.of_ready(last_round().view(AJAX)) == f"{GOAL}. {warning}"


def test_it_has_none_if_stasis_cannot_get_there():
    assert outlook.of_ready(last_round(stasis=5).view(AJAX)) == GOAL


def test_a_closing_battle_takes_no_more_than_there_is():
    race = last_round()
    race.factions[AJAX].arete = 0
    assert "takes 1 Arête" in outlook.of_ready(race.view(AJAX))


def test_a_colossus_in_hand_is_a_loss_only_in_the_last_round():
    race = last_round(stasis=0, Colossus=1)
    assert outlook.of_ready(race.view(AJAX)) == f"A Colossus in hand scores nothing. {GOAL}"
    race.state.round = 5
    assert outlook.of_ready(race.view(AJAX)) == GOAL


@pytest.mark.parametrize(
    ("cards", "warned"),
    [
        (["Public Games"], True),
        (["Hermes", "Public Games"], False),
        (["Venture", "Public Games"], False),
        (["Public Games", "Venture"], True),
    ],
)
def test_a_card_is_called_too_dear_only_if_no_card_before_it_could_pay(cards, warned):
    view = Race().give(AJAX, cards=cards, Talents=8).view(AJAX)
    preview = outlook.of_orders(view, Orders(plays=tuple(map(Play, cards))))
    assert preview.startswith("You cannot pay for your Public Games.") == warned


def test_however_much_goes_wrong_a_preview_fits_and_keeps_the_losses():
    for stasis, colossi, cards in product((12, 13), (0, 1), ([], ["Public Games", "Offering"])):
        race = last_round(stasis, Colossus=colossi).give(AJAX, cards=cards)
        race.seal(AJAX, "Wine", plays=[*map(Play, cards)])
        preview = outlook.of_ready(race.view(AJAX))
        assert len(preview) <= 100
        assert ("Colossus in hand" in preview) == bool(colossi)
        assert ("The battle costs" in preview) == (stasis == 13)


def test_in_the_last_round_income_only_breaks_ties():
    race = last_round()
    race.factions[AJAX].income = 5
    preview = outlook.of_orders(race.view(AJAX), Orders())
    assert preview.startswith("No goal paid: income −3 (now only breaks ties). ")


@pytest.mark.parametrize(
    ("stasis", "ending"),
    [
        (0, "Public Games may add 1 Arête"),
        (12, "Public Games may add 1. Closing battle may cost 3"),
    ],
)
def test_a_preview_has_the_arete_of_public_games(stasis, ending):
    race = last_round(stasis, Talents=15).give(AJAX, cards=["Public Games"])
    race.seal(AJAX, "Wine", plays=[Play("Public Games")])
    goal = "1 goal for 1 Arête, rivals and dice permitting"
    assert outlook.of_ready(race.view(AJAX)) == f"{goal}. {ending}"

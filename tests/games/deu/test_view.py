"""What the other side is shown, told and asked must not depend on what it cannot see."""

import pytest

from games.deu.actions import Orders
from games.deu.data import Card
from games.deu.game import DEU
from renderers.deu import board
from tests.games.deu.kit import NAMES, War, cards
from tests.games.deu.subject import SUBJECT
from tests.games.leaks import check_no_leaks
from tests.games.positions import Setup

HAND = "Nomads, Horde, Psiloi, Onagers, Overrun"
SEALED = [
    Orders(cards("Horde")),
    Orders(cards("Horde"), passing=True),
    Orders(cards("Psiloi, Horde, Nomads")),
    Orders(flankers=cards("Nomads")),
    Orders(artillery=Card.ONAGERS),
    Orders(cards("Psiloi"), cards("Nomads"), Card.ONAGERS),
]


def seen(war, seat):
    view = war.view(seat)
    steps = war.step() if seat == war.up else None
    return war.up, view, DEU.hand(view), war.heard(seat), board(view, NAMES), steps


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("orders", SEALED)
def test_all_sealed_orders_look_like_none(orders, seat):
    wars = [War(HAND, "Difficult Terrain, Reserves").play(each) for each in (orders, Orders())]
    assert seen(wars[0], seat) == seen(wars[1], seat)
    assert seen(wars[0].do("reserves"), seat) == seen(wars[1].do("reserves"), seat)


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("orders", SEALED)
def test_difficult_terrain_sends_flankers_and_attackers_back_unseen(orders, seat):
    pair = orders, Orders(artillery=orders.artillery)
    wars = [War(HAND, "Difficult Terrain, Rally").play(each).do("terrain") for each in pair]
    assert seen(wars[0], seat) == seen(wars[1], seat)


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("held", ["Difficult Terrain", "Reserves", "Shields", "Bowmen"])
@pytest.mark.parametrize("orders", [Orders(), SEALED[-1]])
def test_holding_an_answer_or_not_looks_the_same_all_through_the_turn(orders, held, seat):
    wars = [War(HAND, hand).play(orders) for hand in (held, "Catapults")]
    assert wars[0].up == 1
    while wars[0].state.turn == 1:
        assert seen(wars[0], seat) == seen(wars[1], seat)
        for war in wars:
            war.play(DEU.default(war.view(war.up)))
    assert seen(wars[0], seat) == seen(wars[1], seat)


def test_sealed_orders_stay_on_their_owners_panel():
    war = War(HAND, "Rally").play(SEALED[-1])
    assert "orders: flank with Nomads; fire Onagers; attack with Psiloi" in DEU.hand(war.view(0))


@pytest.mark.slow
def test_a_quick_mirrored_game_does_not_leak_which_cards_were_dealt():
    check_no_leaks(Setup(DEU, SUBJECT, 2, {"length": "quick", "decks": "mirrored"}))

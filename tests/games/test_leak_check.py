"""The leak check must fail when a leak is planted."""

from dataclasses import replace

import pytest
from msgspec import structs

from games.core.refusal import Refused
from games.iliad.events import Drew, Hid
from games.iliad.game import ILIAD
from tests.games.auction import AUCTION, Said
from tests.games.auction import SUBJECT as AUCTION_SUBJECT
from tests.games.leaks import Leak, check_no_leaks
from tests.games.positions import Setup, twin_worlds
from tests.playthroughs.recording import recorded_setups

pytestmark = pytest.mark.slow


def assert_caught(what, **planted):
    leaky, honest = replace(ILIAD, **planted), recorded_setups(ILIAD)[0]
    with pytest.raises(Leak, match=f"Leak in {what} "):
        check_no_leaks(replace(honest, game=leaky), positions=2000)


def test_a_view_that_shows_the_inside_of_a_horse_is_caught():
    def view(state, seat):
        honest = ILIAD.view(state, seat)
        players = [structs.replace(c, army=state.players[c.seat].army) for c in honest.players]
        return structs.replace(honest, players=tuple(players))

    assert_caught("the view", view=view)


def test_a_secret_copied_into_a_public_part_of_the_state_is_caught():
    def apply(state, seat, action, chance):
        events = ILIAD.apply(state, seat, action, chance)
        if state.last_move and state.deck:
            state.last_move = structs.replace(state.last_move, card=state.deck[0])
        return events

    assert_caught("the view after a move", apply=apply)


def test_a_refusal_that_names_a_rivals_card_is_caught():
    def apply(state, seat, action, chance):
        try:
            return ILIAD.apply(state, seat, action, chance)
        except Refused as refusal:
            raise Refused(f"{refusal} Beware of {state.players[seat - 1].hand[:1]}.") from None

    assert_caught("a refusal", apply=apply)


@pytest.mark.parametrize("secret", [Drew, Hid])
def test_a_private_event_told_to_everyone_is_caught(secret):
    def apply(state, seat, action, chance):
        events = ILIAD.apply(state, seat, action, chance)
        return events + [Said(event.tell()) for event in events if isinstance(event, secret)]

    assert_caught("an event", apply=apply)


def test_skipping_a_player_who_holds_no_chariot_is_caught():
    def apply(state, seat, action, chance):
        events = ILIAD.apply(state, seat, action, chance)
        unarmed = "Chariot" not in state.players[state.turn].hand
        if unarmed and state.last_move and state.last_move.verb == "deploy" and not state.pickers:
            state.turn = seat
        return events

    assert_caught("who is waited for after a move", apply=apply)


def test_waiting_that_depends_on_a_sealed_order_is_caught():
    def waiting(state):
        stingy = [seat for seat, bid in enumerate(state.bids) if bid == ()]
        return (*AUCTION.waiting(state), *stingy)

    with pytest.raises(Leak, match="Leak in who is waited for"):
        check_no_leaks(Setup(replace(AUCTION, waiting=waiting), AUCTION_SUBJECT, 3, {}))


def test_a_redeal_that_changes_nothing_is_caught():
    idle = replace(AUCTION_SUBJECT, redeal=lambda state, seat, chance: None)
    with pytest.raises(AssertionError, match="never changed"):
        check_no_leaks(Setup(AUCTION, idle, 3, {}))


def test_twin_worlds_differ_only_out_of_sight_and_cover_every_kind_of_onlooker():
    samples = [sample for setup in recorded_setups(ILIAD) for sample in twin_worlds(setup)]
    assert all(state != twin for state, twin, _ in samples)
    assert all(ILIAD.view(state, seat) == ILIAD.view(twin, seat) for state, twin, seat in samples)
    kinds = {(seat is None, seat in ILIAD.waiting(state)) for state, _, seat in samples}
    assert kinds == {(True, False), (False, True), (False, False)}
    assert any(ILIAD.result(state) for state, _, _ in samples)

"""The leak check for deals: what is said of an offer is the same whatever the others hold."""

from dataclasses import replace

import pytest
from msgspec import structs

from bot.messages.components import sendable
from bot.messages.deals.drafts import editor
from bot.messages.deals.lists import deal_history, open_offers
from bot.messages.deals.offers import offer_card
from bot.messages.whispers import whisper_card
from bot.model.deals import LONGEST_PROMISE, OfferStage
from bot.model.whispers import LONGEST_WHISPER, Whisper
from bot.play.deals.offers import new_offer
from bot.play.deals.scene import DealScene
from games.core.haggling import explain
from games.registry import EVERY
from tests.bot.messages.kit import scene_at
from tests.games.positions import twin_worlds
from tests.limits import check_components
from tests.playthroughs.recording import recorded_setups

pytestmark = pytest.mark.slow

DEALING = {key: game for key, game in EVERY.items() if game.trading}


def messages(game, state, seat, seats, offer):
    """Of a worded offer to everyone, which each has declined, and of a whisper to them."""
    scene, trading = scene_at(game, state, seat, seats), game.trading
    view, level = scene.view, next(iter(trading.hagglers), "random")
    usual = [terms for taker in offer.takers for terms in trading.usual_offers(view, taker)]
    offer = structs.replace(offer, terms=next(iter(usual), offer.terms))
    copies = [
        structs.replace(
            offer,
            id=offer.id + taker,
            taker=taker,
            stage=OfferStage.DECLINED,
            objection=explain(trading, level, view, taker, offer.terms),
        )
        for taker in offer.takers
    ]
    whisper = Whisper(
        id=10**15 - 1,
        table_id=offer.table_id,
        author=seat,
        readers=offer.takers,
        seats=[seat, *offer.takers],
        text="*" * LONGEST_WHISPER,
        made=0,
    )
    earlier = [structs.replace(whisper, id=number) for number in range(3)]
    deals = DealScene(scene.table, view, copies, [], seat, [*earlier, whisper])
    still_open = replace(deals, offers=[structs.replace(offer, stage=OfferStage.OPEN)])
    return [
        editor(deals, offer),
        offer_card(deals, copies[0]),
        offer_card(still_open, still_open.offers[0]),
        open_offers(still_open),
        *(deal_history(deals, page) for page in range(4)),
        whisper_card(deals, whisper),
    ]


@pytest.mark.parametrize("game", DEALING.values(), ids=DEALING)
async def test_offers_and_whispers_fit_discord_and_show_nothing_that_the_seat_cannot_see(game):
    checked = 0
    worlds = [(setup, *each) for setup in recorded_setups(game) for each in twin_worlds(setup, 3)]
    for setup, state, twin, seat in worlds:
        scene = scene_at(game, state, seat, setup.seats)
        if seat in range(setup.seats) and (partners := game.trading.partners(scene.view)):
            offer = new_offer(scene.table, seat, partners)
            offer.promise = "*" * LONGEST_PROMISE
            shown = messages(game, state, seat, setup.seats, offer)
            assert shown == messages(game, twin, seat, setup.seats, offer)
            for message in shown:
                check_components(sendable(message).view.to_components())
            checked += 1
    assert checked

"""Offers and whispers together: those that are open, their history, and the ledger."""

from collections import defaultdict
from itertools import groupby, islice
from typing import NamedTuple

from msgspec import structs

from bot.messages.blocking import mute_value
from bot.messages.blocks import Beside, Button, Buttons, Menu, Message, main_button, page_buttons
from bot.messages.components import MENU
from bot.messages.deals.offers import navigation
from bot.messages.deals.terms import summary, terms_text
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import paged, plain, said
from bot.messages.whispers import whisper_choice, whisper_text
from bot.model.deals import OfferStage
from bot.play.contact import person_in
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.seats import REFEREE, Seat, who
from games.core.words import clipped, listed

ANYONE = "anyone"
_PAGE = 2000


class _Said(NamedTuple):
    """An offer or a whisper, in the history."""

    made: int
    parties: frozenset[Seat]
    text: str
    whisper: Choice | None = None
    """The whisper as an entry of the menu that opens it, if it was sent to the reader."""


def open_offers(scene: DealScene) -> Message:
    table = scene.table
    still_open = scene.at_stage(OfferStage.RECORDED) + scene.at_stage(OfferStage.OPEN)
    still_open.sort(key=lambda offer: (scene.seat not in offer.awaited, not scene.follows(offer)))
    rows = [summary(scene, offer) for offer in still_open[:MENU]]
    lines = [
        f"• **{plain(clipped(row.label, 70))}**: {plain(clipped(row.preview, 80))}"
        for row in rows[:10]
    ]
    whisper = [Button("Whisper", Press(Route.WHISPER, table.id))] if scene.listeners else []
    may_record = scene.is_referee and table.waiting
    record = [main_button("Record a deal", Press(Route.PARTIES, table.id))] if may_record else []
    history = Button("History", Press(Route.DEAL_HISTORY, table.id))
    return [
        f"{title_link(table)} · Deals",
        "\n".join(lines) or "No offer is open.",
        Menu("Read or answer an offer…", Press(Route.OFFER, table.id), rows),
        *_latest_whisper(scene),
        *(_to_partners(scene) if scene.seat not in (None, REFEREE) and table.waiting else ()),
        Buttons([*record, *whisper, history, Button("Play", Press(Route.PLAY, table.id))]),
    ]


def deal_history(scene: DealScene, page: int) -> Message:
    """A page of offers and whispers, by conversation.

    Later pages are older, and each reads forward.
    """
    table, newest_first = scene.table, _newest_first(scene)
    headed = [f"{_heading(scene, each.parties)}\n{each.text}" for each in newest_first]
    lengths = [len(texts) for texts in paged(headed, _PAGE)]
    page = min(page, len(lengths) - 1)
    shown = list(islice(newest_first, sum(lengths[:page]), sum(lengths[: page + 1])))
    body = [
        "\n".join([_heading(scene, parties), "\n\n".join([each.text for each in run][::-1])])
        for parties, run in groupby(shown, lambda each: each.parties)
    ]
    turns = page_buttons(page, len(lengths), lambda n: Press(Route.DEAL_HISTORY, table.id, n))
    heard = [each.whisper for each in shown if each.whisper]
    promised = [summary(scene, o) for o in reversed(scene.offers) if o.promises_to(scene.seat)]
    return [
        f"{title_link(table)} · History",
        "\n".join(body) or "Nothing yet.",
        Buttons(turns),
        Menu("Answer or report a whisper…", Press(Route.READ_WHISPER, table.id), heard[:MENU]),
        Menu("Mark a promise kept or broken…", Press(Route.OFFER, table.id), promised[:MENU]),
        Buttons(navigation(scene)),
    ]


def ledger(scene: DealScene, page: int = 0) -> Message:
    table = scene.table
    struck = [offer for offer in scene.offers if offer.stage is OfferStage.ACCEPTED]
    pages = paged([terms_text(scene, offer) for offer in struck], _PAGE)
    page = min(page, len(pages) - 1)
    turns = page_buttons(page, len(pages), lambda other: Press(Route.LEDGER, table.id, other))
    body = "\n\n".join(pages[page]) or "Nothing yet."
    return [f"{title_link(table)} · The ledger of deals", body, Buttons(turns)]


def _latest_whisper(scene: DealScene) -> Message:
    heard = [each for each in scene.whispers if each.author != scene.user_id and not each.offer_id]
    heard = [each for each in heard if each.seats[0] not in scene.muted]
    if not heard:
        return []
    last = heard[-1]
    text = whisper_text(scene, structs.replace(last, text=clipped(last.text, 80)))
    return [Beside(text, Button("Open", Press(Route.READ_WHISPER, last.table_id, last.id)))]


def _to_partners(scene: DealScene) -> Message:
    table, names = scene.table, scene.table.names
    partners = table.trading.partners(scene.view)
    drafts = [main_button(f"Offer {names[s]}", Press(Route.DRAFT, table.id, s)) for s in partners]
    anyone = (
        [Button("Offer anyone", Press(Route.DRAFT, table.id, value=ANYONE))] if partners else []
    )
    mutes = [_mute_choice(scene, seat) for seat in partners]
    return [
        Buttons(drafts + anyone),
        Menu("Mute or unmute someone…", Press(Route.MUTE, table.id), mutes),
    ]


def _mute_choice(scene: DealScene, seat: Seat) -> Choice:
    table, muted = scene.table, seat in scene.muted
    value = mute_value(seat, person_in(table, seat), on=not muted)
    return Choice(value, f"{'Unmute' if muted else 'Mute'} {table.names[seat]}")


def _newest_first(scene: DealScene) -> list[_Said]:
    """The offers and whispers, with each conversation kept together."""
    offers = [
        _Said(offer.made, frozenset([offer.maker, *offer.takers]), terms_text(scene, offer))
        for offer in scene.distinct
    ]
    whispers = [
        _Said(
            each.made,
            frozenset(each.seats),
            whisper_text(scene, each),
            whisper_choice(scene, each) if each.author != scene.user_id else None,
        )
        for each in scene.whispers
    ]
    conversations = defaultdict(list)
    for each in sorted(offers + whispers, key=lambda each: each.made)[::-1]:
        conversations[each.parties].append(each)
    return [each for conversation in conversations.values() for each in conversation]


def _heading(scene: DealScene, parties: frozenset[Seat]) -> str:
    others = listed(who(seat) for seat in sorted(parties) if seat != scene.seat)
    return "### " + said(
        f"{'With' if scene.seat in parties else 'Between'} {others}", scene.table.names
    )

"""Offers and deals in words: one at a time, as a list, and as a history."""

from discord import ButtonStyle

from bot.deals.answering import was_promised
from bot.deals.desk import Desk
from bot.deals.offer import Offer, Stage
from bot.messages.blocks import (
    Button,
    Buttons,
    Menu,
    Message,
    main_button,
    page_buttons,
    title_link,
)
from bot.messages.components import MENU
from bot.messages.ids import Press, Verb
from bot.messages.text import clipped, paged, plain, said
from games.core.ask import Choice
from games.core.seats import REFEREE, who, with_names
from games.core.wares import told

_FATES = {
    Stage.OPEN: "📨 {maker} makes {taker} an offer",
    Stage.ACCEPTED: "🤝 {taker} accepted this offer from {maker}",
    Stage.DECLINED: "✖️ {taker} declined this offer from {maker}",
    Stage.COUNTERED: "↩️ {taker} countered this offer from {maker}",
    Stage.WITHDRAWN: "✖️ {maker} withdrew this offer to {taker}",
    Stage.LAPSED: "⌛ This offer from {maker} to {taker} no longer stands",
    Stage.DRAFT: "✏️ Your offer to {taker}, not yet sent",
}
_MARKS = {None: "", True: " ✅ Kept.", False: " 💔 Broken."}


def terms_text(desk: Desk, offer: Offer) -> str:
    names, stage = desk.table.names, offer.stage_at(desk.table)
    fate = _FATES[stage].format(maker=who(offer.maker), taker=who(offer.taker))
    lines = [said(f"{fate}{', in public' if offer.public else ''}.", names)]
    privy = offer.concerns(desk.seat) or not desk.table.waiting
    for seat, bundle, words, kept in (
        (offer.maker, offer.terms.give, offer.promise, offer.maker_kept),
        (
            offer.taker,
            offer.paid if privy and offer.paid else offer.terms.get,
            offer.request,
            offer.taker_kept,
        ),
    ):
        gives = said(f"{who(seat)} gives {clipped(told(bundle, desk.wares), 300)}", names)
        promises = f", and promises: “{plain(words)}”" if words else "."
        lines.append(f"- {gives}{promises}{_MARKS[kept]}")
    if stage is Stage.OPEN and offer.expires:
        lines.append(f"-# Lapses <t:{offer.expires}:R>.")
    return "\n".join(lines)


def summary(desk: Desk, offer: Offer) -> Choice:
    give, get = (told(bundle, desk.wares) for bundle in (offer.terms.give, offer.terms.get))
    label = with_names(f"{who(offer.maker)} to {who(offer.taker)}", desk.table.names)
    promised = ", with a promise" if offer.promise or offer.request else ""
    return Choice(str(offer.id), label, f"{give} for {get}{promised}")


def offer_card(desk: Desk, offer: Offer) -> Message:
    def button(label: str, verb: Verb, value: str = "") -> Button:
        style = ButtonStyle.success if verb is Verb.ACCEPT else ButtonStyle.secondary
        return Button(label, Press(verb, offer.table_id, offer.id, value), style)

    buttons = []
    is_open = offer.stage_at(desk.table) is Stage.OPEN
    if is_open and desk.seat == offer.taker:
        buttons = [
            button("Accept", Verb.ACCEPT),
            button("Counter", Verb.COUNTER),
            button("Decline", Verb.DECLINE),
        ]
    elif is_open and desk.seat == offer.maker:
        buttons = [button("Withdraw", Verb.WITHDRAW)]
    elif was_promised(offer, desk.seat, desk.wares):
        buttons = [
            button("Mark kept", Verb.MARK, "kept"),
            button("Mark broken", Verb.MARK, "broken"),
        ]
    warning = "-# Payment is at once and final. Promises are never enforced." if is_open else ""
    return [
        title_link(desk.table),
        terms_text(desk, offer),
        warning,
        Buttons(buttons),
        Buttons(_ways_on(desk)),
    ]


def card_choice(desk: Desk, offer: Offer) -> Message:
    """The last step of accepting an offer that asks for any card."""
    count, cards = desk.table.trading.to_choose(desk.view, offer.terms.get)
    choices = [
        Choice(f"{key}#{cards[:index].count(key)}", desk.wares[key].label)
        for index, key in enumerate(cards)
    ]
    press = Press(Verb.ACCEPT, offer.table_id, offer.id)
    menu = Menu(f"Choose {count} to give, and so accept", press, choices[:MENU], count=count)
    back = Button("Back", Press(Verb.OFFER, offer.table_id, offer.id))
    return [title_link(desk.table), terms_text(desk, offer), menu, Buttons([back])]


def open_offers(desk: Desk) -> Message:
    table = desk.table
    standing = desk.at_stage(Stage.OPEN)
    standing.sort(key=lambda offer: (offer.taker != desk.seat, offer.maker != desk.seat))
    rows = [summary(desk, offer) for offer in standing[:MENU]]
    lines = [f"- **{plain(row.label)}**: {plain(clipped(row.preview, 80))}" for row in rows[:10]]
    message: Message = [f"{title_link(table)} · Deals", "\n".join(lines) or "No offer is open."]
    if rows:
        message.append(Menu("Read or answer an offer…", Press(Verb.OFFER, table.id), rows))
    if desk.seat not in (None, REFEREE) and table.waiting:
        partners = table.trading.partners(desk.view)
        drafts = [
            main_button(f"Offer {table.names[seat]}", Press(Verb.DRAFT, table.id, seat))
            for seat in partners
        ]
        mutes = [
            Choice(
                f"{seat}:{int(not muted)}", f"{'Unmute' if muted else 'Mute'} {table.names[seat]}"
            )
            for seat in partners
            for muted in [seat in desk.muted]
        ]
        message += [
            Buttons(drafts),
            Menu("Mute someone's offers…", Press(Verb.MUTE, table.id), mutes),
        ]
    history = Button("History", Press(Verb.DEAL_HISTORY, table.id))
    return [*message, Buttons([history, Button("Play", Press(Verb.PLAY, table.id))])]


def deal_history(desk: Desk, page: int) -> Message:
    """Each negotiation whole, the latest first."""
    chains: dict[int, list[Offer]] = {}
    for offer in desk.offers:
        chains[offer.chain] = [*chains.pop(offer.chain, []), offer]
    ordered = [offer for chain in reversed(chains.values()) for offer in chain]
    message = _pages(desk, "History of deals", ordered, page, Verb.DEAL_HISTORY)
    promised = [summary(desk, o) for o in ordered if was_promised(o, desk.seat, desk.wares)]
    if promised:
        press = Press(Verb.OFFER, desk.table.id)
        message.append(Menu("Mark a promise kept or broken…", press, promised[:MENU]))
    return [*message, Buttons(_ways_on(desk))]


def ledger(desk: Desk, page: int = 0) -> Message:
    return _pages(desk, "The ledger of deals", desk.at_stage(Stage.ACCEPTED), page, Verb.LEDGER)


def public_offer(desk: Desk, offer: Offer) -> Message:
    return [terms_text(desk, offer), Buttons([Button("Deals", Press(Verb.DEALS, desk.table.id))])]


def _pages(desk: Desk, title: str, offers: list[Offer], page: int, verb: Verb) -> Message:
    pages = paged([terms_text(desk, offer) for offer in offers], 2500)
    page = min(page, len(pages) - 1)
    turns = page_buttons(page, len(pages), lambda other: Press(verb, desk.table.id, other))
    body = "\n\n".join(pages[page]) or "Nothing yet."
    return [f"{title_link(desk.table)} · {title}", body, Buttons(turns)]


def _ways_on(desk: Desk) -> list[Button]:
    table_id = desk.table.id
    return [
        Button("Deals", Press(Verb.DEALS, table_id)),
        Button("Play", Press(Verb.PLAY, table_id)),
    ]

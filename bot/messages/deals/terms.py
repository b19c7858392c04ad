"""One offer in words: who gives what, what has changed, and what became of it."""

from collections.abc import Iterator
from functools import partial

from bot.messages.text import plain, said
from bot.model.deals import Offer, OfferStage, Pledge, Side
from bot.play.deals.answers import why_not_honoured
from bot.play.deals.recording import STRUCK_SINCE
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.deals import Terms
from games.core.haggling import turned
from games.core.seats import REFEREE, Seat, who, with_names
from games.core.wares import Nature, of_nature, told
from games.core.words import clipped, listed

_HEADINGS = {
    OfferStage.DRAFT: "✏️ Your {offer} to {takers}, not yet sent",
    OfferStage.OPEN: "📨 {maker} {makes} {takers} {an_offer}",
    OfferStage.ACCEPTED: "🤝 {taker} accepted this {offer} from {maker}",
    OfferStage.DECLINED: "✖️ {taker} declined this {offer} from {maker}",
    OfferStage.COUNTERED: "↩️ {taker} countered this {offer} from {maker}",
    OfferStage.TAKEN: "✖️ Someone else accepted this offer from {maker} first",
    OfferStage.OVERTAKEN: (
        "✖️ {maker} and {taker} struck another deal for the same thing, which closed this {offer}"
    ),
    OfferStage.WITHDRAWN: "✖️ {maker} withdrew this {offer} to {takers}",
    OfferStage.LAPSED: "⌛ This {offer} from {maker} to {takers} no longer stands",
}
_RECORDED_HEADINGS = {
    **_HEADINGS,
    OfferStage.DRAFT: "✏️ A deal between {maker} and {taker}, not yet recorded",
    OfferStage.RECORDED: "📝 {referee} has recorded this deal, for {maker} and {taker} to confirm",
    OfferStage.OPEN: "📝 This recorded deal is confirmed by {maker}, and waits for {taker}",
    OfferStage.ACCEPTED: "🤝 {maker} and {taker} confirmed this recorded deal, and it is paid",
    OfferStage.DECLINED: "✖️ {taker} rejected this recorded deal, so nothing changed hands",
    OfferStage.WITHDRAWN: "✖️ {maker} rejected this recorded deal, so nothing changed hands",
    OfferStage.CANCELLED: "✖️ {referee} cancelled this recorded deal, so nothing changed hands",
    OfferStage.LAPSED: "⌛ This recorded deal has lapsed, so nothing changed hands",
}
_ENDED = "⌛ The game ended before both had confirmed this recorded deal, so nothing changed hands"
_REFUSALS = (OfferStage.DECLINED, OfferStage.COUNTERED)
_MARKS = {None: "", True: " ✅ Kept.", False: " 💔 Broken."}
_VERDICTS = {None: "", True: " (✅ kept)", False: " (💔 broken)"}
_LOTS = 200


def terms_text(scene: DealScene, offer: Offer) -> str:
    stage = offer.stage_at(scene.table)
    earlier = scene.find(offer.answers or 0)
    answered = earlier if earlier and earlier.maker != offer.maker else None
    before = answered.sides[::-1] if answered and stage is not OfferStage.ACCEPTED else (None, None)
    lines = [
        _said(scene, offer, _heading(scene, offer, counters=answered is not None)),
        *(_side(scene, offer, *pair) for pair in zip(offer.sides, before, strict=True)),
        *(_refusals(scene, offer) if stage is not OfferStage.ACCEPTED else ()),
    ]
    if stage is OfferStage.OPEN and offer.expires and not scene.table.pause:
        lines.append(f"-# Lapses <t:{offer.expires}:R>.")
    return "\n".join(lines)


def summary(scene: DealScene, offer: Offer) -> Choice:
    takers = offer.takers if _is_unclaimed(scene, offer) else [offer.taker]
    parties = offer.with_parties(scene.table, f"{who(offer.maker)} to {listed(map(who, takers))}")
    if offer.recorded and offer.awaited:
        parties += f", for {'both' if len(offer.awaited) > 1 else who(offer.taker)} to confirm"
    label = with_names(parties, scene.table.names)
    promised = ", with a promise" if offer.promise or offer.request else ""
    return Choice(str(offer.id), label, f"{offer.terms.told(scene.wares)}{promised}")


def small_print(scene: DealScene, offer: Offer) -> str:
    wares = (scene.wares[key] for key in offer.terms.give | offer.terms.get)
    return "\n".join(f"-# {ware.small_print}" for ware in wares if ware.small_print)


def warning(scene: DealScene, offer: Offer) -> str:
    """It is worked out from the reader's secrets, so it goes only in their private messages."""
    if scene.seat not in (offer.maker, offer.taker) or (offer.recorded and not offer.awaited):
        return ""
    terms = offer.terms if scene.seat == offer.maker else turned(offer.terms)
    cost = scene.table.trading.warning(scene.view, terms.give, terms.get)
    text = _obstacle(scene, offer, terms) or cost
    return f"⚠️ {said(text, scene.table.names)}" if text else ""


def _obstacle(scene: DealScene, offer: Offer, terms: Terms) -> str | None:
    """What the reader knows that would stop the deal. `terms` are from the reader's side."""
    table, view = scene.table, scene.view
    if scene.seat == offer.maker and offer.stage is OfferStage.OPEN:
        reason = why_not_honoured(table, view, offer)
        return reason and f"{reason} Nobody can accept it, though to others it still looks open."
    if offer.stage is OfferStage.RECORDED and offer.overtaken:
        return STRUCK_SINCE
    others = offer.takers if scene.seat == offer.maker else [offer.maker]
    reasons = (table.trading.why_already_pledged(view, other, terms) for other in others)
    return next(filter(None, reasons), None)


def promises_kept(scene: DealScene, seat: Seat) -> str:
    marks = scene.marks_of(seat)
    tally = f"{marks.count(True)} kept, {marks.count(False)} broken" if marks else "none judged yet"
    return "-# " + said(f"Promises by {who(seat)} that you know of: {tally}.", scene.table.names)


def _said(scene: DealScene, offer: Offer, text: str) -> str:
    return said(offer.with_parties(scene.table, text), scene.table.names)


def _is_unclaimed(scene: DealScene, offer: Offer) -> bool:
    """Whether the offer went to several seats, not the reader's, and none has accepted it."""
    return len(offer.takers) > 1 and scene.seat != offer.taker and offer.paid is None


def _heading(scene: DealScene, offer: Offer, *, counters: bool) -> str:
    stage = offer.stage_at(scene.table)
    heading = (_RECORDED_HEADINGS if offer.recorded else _HEADINGS)[stage]
    if offer.recorded and offer.awaited and stage is OfferStage.LAPSED:
        heading = _ENDED
    elif stage in _REFUSALS and _is_unclaimed(scene, offer):
        heading = "✖️ Nobody accepted this offer from {maker}"
    elif stage is OfferStage.TAKEN and offer.answers:
        heading = "✖️ This {offer} from {maker} is closed, as the deal went to someone else"
    heading = heading.format(
        referee=who(REFEREE),
        makes=scene.table.game.verb(offer.maker, "make"),
        maker=who(offer.maker),
        taker=who(offer.taker),
        takers=listed(map(who, offer.takers)),
        offer="counter-offer" if counters else "offer",
        an_offer="a counter-offer" if counters else "an offer",
    )
    race = len(offer.takers) > 1 and stage in (OfferStage.DRAFT, OfferStage.OPEN)
    heading += ", in public." if offer.public else "."
    return f"{heading} The first to accept gets it." if race else heading


def _side(scene: DealScene, offer: Offer, side: Side, before: Side | None) -> str:
    unclaimed = side.seat == offer.taker and _is_unclaimed(scene, offer)
    verb = partial(scene.table.game.verb, side.seat)
    giver = "Whoever accepts gives" if unclaimed else f"{who(side.seat)} {verb('give')}"
    text = f"{giver} {_lots(scene, offer, side)}"
    if before and before.gives != side.gives:
        text += f" (was: {clipped(told(before.gives, scene.wares), _LOTS)})"
    text = _said(scene, offer, text)
    changed = before is not None and before.words != side.words
    if side.words:
        how = "" if not changed else "now " if before and before.words else "also "
        text += f", and {how}{verb('promise')}: “{plain(side.words)}”"
    else:
        text += f", and no longer {verb('make')} a promise." if changed else "."
    return f"• {text}{_MARKS[side.words_kept]}"


def _lots(scene: DealScene, offer: Offer, side: Side) -> str:
    """What one side gives, in words.

    A pledge comes last, with what it covers and the game's verdict.
    """
    wares, privy = scene.wares, offer.concerns(scene.seat) or not scene.table.waiting
    given = offer.paid if side.seat == offer.taker and privy and offer.paid else side.gives
    pledged, pledge = of_nature(Nature.PLEDGE, given, wares), _pledge(scene, offer, side.seat)
    things = {key: number for key, number in given.items() if key not in pledged}
    lots = [clipped(told(things, wares), _LOTS)] if things else []
    lots += [f"{wares[k].one} for their {pledge.covers}{_VERDICTS[pledge.kept]}" for k in pledged]
    return listed(lots)


def _pledge(scene: DealScene, offer: Offer, seat: Seat) -> Pledge:
    """A seat's pledge as it was made or asked for, or as it would be if it were made now."""
    if seat == offer.taker and _is_unclaimed(scene, offer):
        return Pledge(seat, "next turn")
    stands = offer.stage_at(scene.table) in (OfferStage.DRAFT, OfferStage.OPEN)
    covers = stands and scene.table.trading.pledged_for(scene.view, seat)
    return next((p for p in offer.pledges if p.seat == seat), Pledge(seat, covers or "next turn"))


def _refusals(scene: DealScene, offer: Offer) -> Iterator[str]:
    """Computers' reasons, for the maker only, and who has refused an offer to several."""
    for copy in scene.copies.get(offer.original, ()):
        name = who(copy.taker)
        if copy.objection and scene.seat == copy.maker:
            reason, price = copy.objection.reason, copy.objection.price
            asks = f" It suggests that you give {price.told(scene.wares)}." if price else ""
            yield _said(scene, copy, f"💬 {name}: “{reason}”{asks}")
        elif copy.stage in _REFUSALS and _is_unclaimed(scene, offer):
            yield "-# " + _said(
                scene, copy, f"{scene.table.game.doing(copy.taker, 'have')} {copy.stage}."
            )

"""`/deal`: finding the table, the player and the offer that typed words mean."""

from collections.abc import Sequence

from bot.handlers.context import Context, completion
from bot.handlers.deals import answers, drafts, mutes, recording
from bot.handlers.deals.partners import completions, seat_meant, seats_meant
from bot.handlers.finding import dealing_table
from bot.messages.deals.lists import open_offers
from bot.messages.deals.offers import confirm_press, offer_card
from bot.messages.deals.terms import summary
from bot.messages.ids import Press, Route, number_in
from bot.messages.text import notice
from bot.model.deals import UNANSWERED, Offer
from bot.play.deals.drafts import NOT_FOR_REFEREES, TypedTerms
from bot.play.deals.offers import why_closed
from bot.play.deals.scene import DealScene
from games.core.ask import Choice
from games.core.deals import GONE
from games.core.fuzzy import words_in
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, with_names
from games.core.steps import PREVIEW_MARK
from games.core.typed_wares import read_bundle, split_amount, units_like
from games.core.wares import Nature
from games.core.words import listed

SEVERAL = "Nothing was done, as several offers fit. Name one with “offer”, or pick it here."


async def offer(ctx: Context, to: str | None, typed: TypedTerms) -> None:
    scene = await _begin(ctx)
    if to is None and (typed.has_terms or typed.note):
        raise Refused(
            "Say whom the offer is for, with the option “to”: a name, several, or anyone."
        )
    if to is None:
        await ctx.show(open_offers(scene))
    else:
        await drafts.offer(
            ctx, scene.table.id, seats_meant(scene.table, _partners(scene), to), typed
        )


async def record(ctx: Context, first: str, second: str, typed: TypedTerms) -> None:
    scene = await _begin(ctx)
    table = scene.table
    parties = [seat_meant(table, range(table.seating.size), name) for name in (first, second)]
    await recording.begin(ctx, table.id, parties, typed)


async def counter(ctx: Context, which: str | None, typed: TypedTerms) -> None:
    scene = await _begin(ctx)
    meant = _meant(scene, Route.COUNTER, which)
    if len(meant) == 1:
        await drafts.counter(ctx, scene.table.id, meant[0].id, typed)
    else:
        await ctx.show([notice(SEVERAL), *open_offers(scene)])


async def answer(ctx: Context, route: Route, which: str | None, cards: str | None = None) -> None:
    scene = await _begin(ctx)
    meant, *others = _meant(scene, route, which)
    press = Press(route, scene.table.id, meant.id)
    if others:
        await ctx.show([notice(SEVERAL), *open_offers(scene)])
    elif route is not Route.ACCEPT:
        close = recording.cancel if meant.recorded else answers.close
        await close(ctx, press)
    elif not _is_unmistakable(scene, meant, which):
        # Its maker may just have swapped it for a worse one, so the terms are read first.
        await ctx.show(offer_card(scene, meant))
    else:
        chosen = read_bundle(cards or "", scene.wares)
        named = [key for key, n in chosen.items() for _ in range(n)]
        if meant.recorded:
            await recording.confirm(ctx, confirm_press(meant, scene.seat), named)
        else:
            await answers.accept(ctx, press, named)


async def browse(ctx: Context, route: Route) -> None:
    await answers.browse(ctx, Press(route, (await _begin(ctx)).table.id))


async def mute(ctx: Context, player: str, on: bool) -> None:
    scene = await _begin(ctx)
    await mutes.mute_seat(ctx, scene.table, _partner(scene, player), on)


async def partners(ctx: Context, text: str, *, several: bool) -> list[Choice]:
    scene = await _scene(ctx)
    return completions(scene.table, _partners(scene), text, several=several)


async def players(ctx: Context, text: str) -> list[Choice]:
    table = await dealing_table(ctx)
    return completions(table, range(table.seating.size), text, several=False)


async def answerable(ctx: Context, route: Route) -> list[Choice]:
    scene = await _scene(ctx)
    return [summary(scene, o) for o in _own(scene, route) if _can_answer(scene, o, route)]


async def lots(ctx: Context, text: str, *, own: bool) -> list[Choice]:
    """Ways to finish the last item of a list such as '100 coins, amb'."""
    scene = await _scene(ctx)
    earlier, _, last = text.rpartition(",")
    number, name = split_amount(last)
    held = {} if scene.seat is None else scene.table.trading.holdings(scene.view)
    wares = [w for w in scene.wares.values() if (held.get(w.key) if own else not w.forbidden)]
    units = units_like(name, wares, unfinished=True) if words_in(name) else None
    fitting = [(w, 1) for w in wares] if units is None else [(u.ware, u.worth) for u in units]
    choices = []
    for ware, worth in fitting:
        amount = ware.step if number * worth == 1 else number * worth
        if amount % ware.step == 0 and (amount <= 5 or ware.nature is Nature.COUNTED):
            finished = ", ".join(filter(None, [earlier.strip(), ware.amount(amount)]))
            choices.append(Choice(finished, finished))
    return choices


async def _begin(ctx: Context) -> DealScene:
    await ctx.begin()
    return await _scene(ctx)


async def _scene(ctx: Context) -> DealScene:
    return await answers.scene_at(ctx, (await dealing_table(ctx)).id)


def _partners(scene: DealScene) -> Sequence[Seat]:
    if scene.seat is None:
        raise Refused("You have no seat in this game.")
    if scene.seat == REFEREE:
        raise Refused(NOT_FOR_REFEREES)
    return scene.table.trading.partners(scene.view)


def _partner(scene: DealScene, text: str) -> Seat:
    return seat_meant(scene.table, _partners(scene), text)


def _own(scene: DealScene, route: Route) -> list[Offer]:
    """The offers, open or closed, that this person could mean by a command."""

    def is_meant(offer: Offer) -> bool:
        if offer.recorded:
            return scene.follows(offer)
        seat = offer.maker if route is Route.WITHDRAW else offer.taker
        return route is not Route.CANCEL_DEAL and seat == scene.seat

    return [*filter(is_meant, scene.distinct)]


def _can_answer(scene: DealScene, offer: Offer, route: Route) -> bool:
    """Whether a command would work now on one of the offers that `_own` gives."""
    if offer.stage_at(scene.table) not in UNANSWERED:
        return False
    if not offer.recorded or route is Route.CANCEL_DEAL:
        return True
    if route is Route.ACCEPT:
        return bool(scene.confirms_for(offer))
    return route is not Route.COUNTER and offer.concerns(scene.seat)


def _meant(scene: DealScene, route: Route, which: str | None) -> list[Offer]:
    """The open offers that `which` means: autocomplete's value or text, or the other party's name.

    If none is open, the refusal says what became of the latest.
    """
    meant = _own(scene, route)
    if which and which.isdecimal():
        meant = [each for each in meant if each is scene.find(number_in(which))]
    elif which and PREVIEW_MARK in which:
        meant = [each for each in meant if completion(summary(scene, each)) == which]
    elif which:
        seats = range(scene.table.seating.size) if scene.is_referee else _partners(scene)
        other = seat_meant(scene.table, seats, which)
        meant = [each for each in meant if other in (each.maker, *each.takers)]
    if still_open := [each for each in meant if _can_answer(scene, each, route)]:
        return still_open
    if recorded := [each for each in meant if each.stage_at(scene.table) in UNANSWERED]:
        awaited = listed(scene.table.names[seat] for seat in recorded[-1].awaited)
        raise Refused(
            f"The recorded deal waits for {awaited} to confirm it. /deal cancel calls it off."
        )
    why = with_names(why_closed(scene.table, meant[-1]) or "", scene.table.names) if meant else ""
    if which:
        raise Refused(why or GONE)
    latest = f" As for the latest: {why}" if why else ""
    if route is Route.CANCEL_DEAL:
        own = "" if scene.seat == REFEREE else " To take back an offer, use /deal withdraw."
        raise Refused(f"You have no recorded deal to cancel.{latest or own}")
    raise Refused(f"You have no open offer to {route}.{latest}")


def _is_unmistakable(scene: DealScene, offer: Offer, which: str | None) -> bool:
    """Whether what was submitted can mean only this offer, and no other that replaced it."""
    if offer.covers(scene.table, scene.view):  # The list does not say for which turn.
        return False
    if scene.seat not in offer.awaited:  # It waits for a guest, whom its buttons name.
        return False
    whole = not (offer.promise or offer.request or (which or "").endswith("…"))
    return which == str(offer.id) or (whole and which == completion(summary(scene, offer)))

"""`/deal`: finding the table, the player and the offer that typed words mean."""

from dataclasses import dataclass

from msgspec import structs

from bot.deals import offering
from bot.deals.desk import Desk, desk_of
from bot.deals.offer import Offer, Stage
from bot.handlers import dealing
from bot.handlers.finding import dealing_table
from bot.handlers.visit import Visit
from bot.messages.drafts import editor
from bot.messages.ids import Press, Verb, number_in
from bot.messages.offers import offer_card, open_offers, summary
from bot.store import offers
from games.core.ask import Choice
from games.core.deals import GONE
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Nature, read_bundle, split_amount, wares_like
from games.core.words import listed


@dataclass(frozen=True)
class Typed:
    """An offer's terms as they were typed. What was left out stays as it is."""

    give: str | None
    get: str | None
    promise: str | None
    request: str | None
    public: bool | None
    hours: int | None

    @property
    def has_terms(self) -> bool:
        return any([self.give, self.get, self.promise, self.request])


async def offer(visit: Visit, to: str | None, typed: Typed) -> None:
    desk = await _desk(visit)
    if to is None and typed.has_terms:
        raise Refused("Say whom the offer is for, with the option “to”.")
    if to is None:
        await visit.show(open_offers(desk))
    else:
        await _make(visit, desk, Verb.DRAFT, _partner(desk, to), typed)


async def counter(visit: Visit, which: str | None, typed: Typed) -> None:
    desk = await _desk(visit)
    meant = _meant(desk, Verb.COUNTER, which)
    if len(meant) == 1:
        await _make(visit, desk, Verb.COUNTER, meant[0].id, typed)
    else:
        await visit.show(open_offers(desk))


async def answer(visit: Visit, verb: Verb, which: str | None, cards: str | None = None) -> None:
    desk = await _desk(visit)
    meant, *others = _meant(desk, verb, which)
    press = Press(verb, desk.table.id, meant.id)
    if others:
        await visit.show(open_offers(desk))
    elif verb is not Verb.ACCEPT:
        await dealing.close(visit, press)
    elif which != str(meant.id):
        # Its maker may just have swapped it for a worse one, so the terms are read first.
        await visit.show(offer_card(desk, meant))
    else:
        chosen = read_bundle(cards or "", desk.wares)
        await dealing.accept(visit, press, [key for key, n in chosen.items() for _ in range(n)])


async def browse(visit: Visit, verb: Verb) -> None:
    await dealing.browse(visit, Press(verb, (await _desk(visit)).table.id))


async def mute(visit: Visit, player: str, on: bool) -> None:
    desk = await _desk(visit)
    value = f"{_partner(desk, player)}:{int(on)}"
    await dealing.mute(visit, Press(Verb.MUTE, desk.table.id, value=value))


async def partners(visit: Visit, text: str) -> list[Choice]:
    choices = _partners(await _quiet_desk(visit))
    return best_matches(text, choices, _spellings, unfinished=True) if words_in(text) else choices


async def answerable(visit: Visit, verb: Verb) -> list[Choice]:
    desk = await _quiet_desk(visit)
    return [summary(desk, each) for each in _answerable(desk, verb)]


async def lots(visit: Visit, text: str, *, own: bool) -> list[Choice]:
    """Ways to finish the last item of a list such as '100 coins, amb'."""
    desk = await _quiet_desk(visit)
    earlier, _, last = text.rpartition(",")
    number, name = split_amount(last)
    held = desk.table.trading.holdings(desk.view)
    wares = [w for w in desk.wares.values() if (held.get(w.key) if own else not w.forbidden)]
    fitting = wares_like(name, wares, unfinished=True) if words_in(name) else wares
    texts = [
        ", ".join(filter(None, [earlier.strip(), ware.amount(amount)]))
        for ware in fitting
        for amount in [ware.step if number == 1 else number]
        if amount % ware.step == 0 and (amount <= 5 or ware.nature is Nature.COUNTED)
    ]
    return [Choice(each, each) for each in texts]


async def _make(visit: Visit, desk: Desk, verb: Verb, target: int, typed: Typed) -> None:
    """With terms typed the offer goes at once; without, its editor opens."""
    make = offering.draft if verb is Verb.DRAFT else offering.draft_counter
    async with visit.hall.change(desk.table.id) as sitting:
        draft = await make(sitting, sitting.table.player(visit.user_id), target)
        _fill(draft, typed, desk)
        await (offering.send(sitting, draft) if typed.has_terms else offers.save(sitting.tx, draft))
        desk = await desk_of(sitting.tx, sitting.table, visit.user_id)
    await (
        dealing.show_sent(visit, desk, draft)
        if typed.has_terms
        else visit.show(editor(desk, draft))
    )


def _fill(draft: Offer, typed: Typed, desk: Desk) -> None:
    sides = {"give": typed.give, "get": typed.get}
    bundles = {side: read_bundle(text, desk.wares) for side, text in sides.items() if text}
    draft.terms = structs.replace(draft.terms, **bundles)
    draft.promise = offering.promise_text(typed.promise or draft.promise)
    draft.request = offering.promise_text(typed.request or draft.request)
    draft.public = draft.public if typed.public is None else typed.public
    draft.hours = typed.hours or draft.hours


async def _desk(visit: Visit) -> Desk:
    await visit.begin()
    return await _quiet_desk(visit)


async def _quiet_desk(visit: Visit) -> Desk:
    return await dealing.desk_at(visit, (await dealing_table(visit)).id)


def _partners(desk: Desk) -> list[Choice]:
    if desk.seat is None:
        raise Refused("You have no seat in this game.")
    mentions = {player.seat: (str(player.user_id),) for player in desk.table.people}
    return [
        Choice(f"seat {seat}", desk.table.names[seat], aliases=mentions.get(seat, ()))
        for seat in desk.table.trading.partners(desk.view)
    ]


def _spellings(choice: Choice) -> list[str]:
    return [choice.label, *choice.aliases]


def _partner(desk: Desk, text: str) -> Seat:
    choices = _partners(desk)
    meant = [c for c in choices if c.value == text] or best_matches(text, choices, _spellings)
    if len(meant) != 1:
        raise Refused(
            f"Who is “{text}”? Choose {listed((c.label for c in meant or choices), 'or')}."
        )
    return int(meant[0].value.removeprefix("seat "))


def _answerable(desk: Desk, verb: Verb) -> list[Offer]:
    mine = verb is Verb.WITHDRAW
    return [o for o in desk.at_stage(Stage.OPEN) if (o.maker if mine else o.taker) == desk.seat]


def _meant(desk: Desk, verb: Verb, which: str | None) -> list[Offer]:
    """By the completed option, or by the other party's name."""
    meant = _answerable(desk, verb)
    if which and which.isdecimal():
        meant = [each for each in meant if each.id == number_in(which)]
    elif which:
        other = _partner(desk, which)
        meant = [each for each in meant if other in (each.maker, each.taker)]
    if not meant:
        raise Refused(GONE if which else f"You have no open offer to {verb}.")
    return meant

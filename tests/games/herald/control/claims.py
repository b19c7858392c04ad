"""What Control's previews say, held against what the real rules then do."""

import re
from collections import Counter

from games.core.chance import Chance
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.core.steps import walk
from games.herald.control import actions, data
from games.herald.control.events.attempts import Outcome
from games.herald.control.game import CONTROL
from games.herald.control.rules import grants
from games.herald.control.state import Phase
from games.herald.printed.rules.rounds import settle_goals
from tests.games.herald.printed import claims as printed
from tests.games.herald.printed.claims import (
    AGAINST,
    AMOUNTS,
    PERCENT,
    TERMS,
    bundle,
    check_odds,
    outcome,
    spent,
)
from tests.games.positions import copy
from tests.games.promises import SEAT, Claim
from tests.games.walking import attempt

_STOCK = data.stock(slaves=True)


def one_of(texts):
    return f"({'|'.join(map(re.escape, texts))})"


def seats_in(text):
    return [int(seat) for seat in re.findall(SEAT, text)]


def earns(promise, income, cost):
    seat, done = getattr(promise.action, "seat", promise.seat), outcome(promise)
    had_one = bool(done.before.economy.factions[seat].completed)
    before, after = (
        settle_goals(copy(CONTROL, state).economy).changes[seat]
        for state in (done.before, done.after)
    )
    assert after - before * had_one == income
    assert spent(done, seat) == bundle(cost or "", done.before.economy.factions[seat].stores)


def condition(promise, text):
    assert promise.state.economy.catalogue.goals[promise.action.goal].text == text


def feeds(promise, cost, hunger):
    done, good = outcome(promise), promise.action.good
    assert spent(done, promise.seat) == {good: cost}
    assert done.after.economy.tracks[good].hunger == hunger


def waits_for(promise, seats):
    assert promise.state.contests[int(promise.choice.value)].silent == tuple(seats_in(seats))


def card_text(promise, text):
    """Where this is shown no effect follows, so the words need only be the card's own."""
    action = next(promise.actions())
    name = action.card if promise.seat != REFEREE else action.successes[0].attempt.card
    assert promise.state.economy.catalogue.card(name).text == text


def plan_text(promise, note):
    assert promise.action.successes[0].attempt.note == note


def takes_effect(promise, listing):
    done = outcome(promise)
    old, new = done.before.economy, done.after.economy
    real = {
        f"{{@{seat}}} {item} {change:+}"
        for seat, (was, now) in enumerate(zip(old.factions, new.factions, strict=True))
        for item in grants.items(old)
        if (change := grants.held(new, now, item) - grants.held(old, was, item))
    }
    real |= {f"Stasis {new.stasis - old.stasis:+}"} - {"Stasis +0"}
    assert real == set(listing.replace("−", "-").split(", ") if listing else [])


def thrown(promise):
    """The chosen roll, if the other side spends nothing. None if it never comes to the dice."""
    done = outcome(promise)
    events, waiting = done.events, done.after.contests
    number = getattr(next(promise.actions()), "contest", done.before.numbered + 1)
    if number in waiting:
        events = attempt(CONTROL, done.after, REFEREE, actions.Proceed(number), Chance(b"r")).events
    return next((event.thrown for event in events if isinstance(event, Outcome)), None)


def terms(promise, talents, kind):
    assert spent(outcome(promise), promise.seat).get("Talents") == talents
    if roll := thrown(promise):
        assert kind == ("an opposed" if roll.against else "a")
    else:
        assert not kind or "holds more cards" in promise.text


def unopposed(promise, dice, percent, proviso):
    roll = thrown(promise)
    assert (len(roll.dice), roll.against) == (dice, ()) if roll else proviso
    check_odds(promise, percent, dice)


def opposed(promise, dice, aim, *odds):
    roll, defending = thrown(promise), aim == "stop it"
    assert len(roll.against if defending else roll.dice) == dice
    for percent, tyche in zip(odds[::2], odds[1::2], strict=True):
        check_odds(promise, percent, dice, 3 + tyche, defending=defending)


def best_at(field):
    def check(promise, number):
        (merit,) = promise.action.merits
        records = [getattr(each, field) for each in promise.state.deeds]
        assert records[merit.seat] == max(records) == number

    return check


def priced_out(promise, seats):
    (merit,) = promise.action.merits
    assert promise.state.deeds[merit.seat].foiled == seats_in(seats)


def takes_income(promise, goals):
    done = outcome(promise)
    for seat, faction in enumerate(done.after.economy.factions):
        reaped = done.before.harvests.get(seat, {}).get("Talents", 0)
        assert spent(done, seat).get("Talents", 0) == -faction.income - reaped
        assert len(faction.goals) == goals


def harvests(promise, listing):
    done, told = outcome(promise), {}
    for seats, goods in re.findall(r"(\{[^;]+\}) ([^;]+)", listing):
        told |= dict.fromkeys(seats_in(seats), goods)
    for seat, faction in enumerate(done.after.economy.factions):
        gained = Counter({key: -n for key, n in spent(done, seat).items()})
        gained -= Counter(Talents=faction.income)
        goods = told.get(seat, "")
        if goods.endswith("…"):
            assert Counter(bundle(goods.rpartition(",")[0], faction.stores)) < gained
        else:
            assert bundle(goods, faction.stores) == gained


def spends_no_tyche(promise):
    done = outcome(promise)
    assert not any(spent(done, seat) for seat in range(promise.setup.seats))
    assert promise.action.contest not in done.after.contests


def no_more_uploads(promise):
    load = actions.LoadCommodities(("Tin",))
    assert attempt(CONTROL, outcome(promise).after, REFEREE, load, Chance(b"r")).refusal


def incomes(promise, listing):
    done = outcome(promise)
    factions = zip(done.before.economy.factions, done.after.economy.factions, strict=True)
    real = [(str(seat), str(a.income), str(b.income)) for seat, (a, b) in enumerate(factions)]
    assert re.findall(rf"{SEAT} (\d+) → (\d+)", listing) == real


def stasis(promise, hungry, before, after, battle):
    done = outcome(promise)
    tracks = done.before.economy.tracks
    assert re.findall(r"[A-Z]\w+", hungry or "") == [g for g in tracks if not tracks[g].happy]
    assert (done.before.economy.stasis, done.after.economy.stasis) == (before, after)
    opened = attempt(CONTROL, done.after, REFEREE, actions.Open(), Chance(b"r"))
    assert opened.state.battle == bool(battle)


def hunger_falls(promise, listing):
    done = outcome(promise)
    old, new = done.before.economy.tracks, done.after.economy.tracks
    real = [(g, str(old[g].hunger), str(new[g].hunger)) for g in old]
    assert re.findall(r"(\w+) (\d+) → (\d+)", listing) == [r for r in real if r[1] != r[2]]
    assert not any(track.happy for track in new.values())


def closes(promise):
    after = outcome(promise).after
    for seat in range(promise.setup.seats):
        try:
            verbs = [choice.value for choice in walk(CONTROL, CONTROL.view(after, seat)).choices]
        except Refused:
            continue
        assert not {"deliver", "feed", "play"} & set(verbs)


def ends(promise, listing):
    after = outcome(promise).after
    told = {int(seat): int(n) for seat, n in re.findall(rf"{SEAT} (\d+)", listing)}
    assert after.phase is Phase.OVER
    assert told == {seat: each.arete for seat, each in enumerate(after.economy.factions)}


_CHANGE = r"(?:\{@\d\} )?\w+ [+−]\d+"

CLAIMS = (
    Claim(rf"^(?:({_CHANGE}(?:, {_CHANGE})*)|It changes nothing)$", takes_effect),
    Claim(r"Harvests: (.+)\.", harvests),
    Claim(r"A side that has not answered spends no Tyche\.", spends_no_tyche),
    *printed.payments(printed.goals_starved),
    Claim(rf"Income \+(\d) at upkeep(?:, for {AMOUNTS}|:)", earns),
    Claim(one_of(goal.text for goal in data.CERTIFIED), condition),
    Claim(r"Pay (\d+); it rises to (\d+)", feeds),
    Claim(r"Waits for the (.+)", waits_for),
    Claim(TERMS, terms),
    Claim(one_of(card.text for card in (_STOCK.cards | _STOCK.favours).values()), card_text),
    Claim(r"\{#(\d+)\}", plan_text),
    Claim(rf"(\d+) dice: {PERCENT} to succeed(, if their hand is larger)?", unopposed),
    Claim(rf"(\d+) dice (succeed|stop it) {AGAINST} Tyche", opposed),
    Claim(r"Goals worth (\d+) income, and nobody has more", best_at("trade")),
    Claim(r"(\d+) successful rolls?, and nobody has more", best_at("successes")),
    Claim(r"Priced out the (.+)", priced_out),
    Claim(
        r"(?:Goals in hand expire\. )?Each faction takes its (?:new )?income and (\d) goals\.",
        takes_income,
    ),
    Claim(r"No more can be uploaded\.", no_more_uploads),
    Claim(r"Income: (.+)\.", incomes),
    Claim(
        r"(?:Still Hungry: (.+)|Every track is Happy)\. Stasis (\d+) → (\d+)\."
        r"( A Stasis battle follows\.)?",
        stasis,
    ),
    Claim(r"Hunger falls: (.+)\. Every track turns Hungry\.", hunger_falls),
    Claim(r"No more goods can be delivered, nor cards played\.", closes),
    Claim(r"End the game\? Arête: (.+)\. Award any more first\.", ends),
)

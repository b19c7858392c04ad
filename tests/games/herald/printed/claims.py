"""The phrases that the race and Control's table share: amounts, payments and odds."""

import re
from functools import cache

from games.core.chance import Chance
from games.herald.printed.rules.dice import succeeds, throw
from tests.games.promises import Claim, Outcome
from tests.games.walking import attempt

_AMOUNT = r"\d+ [A-Z][a-z]+"
AMOUNTS = rf"({_AMOUNT}(?:(?:,| and) {_AMOUNT})*)"
PERCENT = r"([\d.]+)%"
AGAINST = rf"{PERCENT} against (\d), {PERCENT} against (\d) and {PERCENT} against (\d)"
TERMS = r"^(?=For|On)(?:For (\d+) Talents)?(?:(?:, o|O)n (an opposed|a) roll)?:"
ROLLS = 3000


def bundle(text, stores):
    """'1 Talent and 2 Wine', by the names of the stores."""
    named = re.findall(r"(\d+) (\w+)", text)
    return {next(key for key in stores if key.startswith(name)): int(n) for n, name in named}


def outcome(promise):
    """Of the first move that the choice leads to."""
    game, state = promise.setup.game, promise.state
    done = attempt(game, state, promise.seat, next(promise.actions()), Chance(b"claim"))
    assert done.refusal is None
    return Outcome(state, done.state, done.events)


def spent(done, seat):
    before, after = (s.economy.factions[seat].stores for s in (done.before, done.after))
    return {key: before[key] - after[key] for key in before if before[key] != after[key]}


@cache
def _totals(dice, side):
    chance = Chance(b"odds", f"{dice} {side}")
    return [sum(throw(dice - 3, None, chance, mutual=True).dice) for _ in range(ROLLS)]


@cache
def frequency(dice, against, mutual):
    theirs = _totals(against, "target") if against else [None] * ROLLS
    rolls = zip(_totals(dice, "player"), theirs, strict=True)
    return sum(succeeds(*totals, mutual=mutual) for totals in rolls) / ROLLS


def check_odds(promise, percent, dice, against=None, *, defending=False):
    mutual = promise.state.economy.mutual_thirteen
    seen = 1 - frequency(against, dice, mutual) if defending else frequency(dice, against, mutual)
    assert abs(float(percent) / 100 - seen) < 0.03


def goals_starved(promise):
    """The live goals of which the payment leaves some good below its Hunger."""
    done = outcome(promise)
    economy, paid = done.after.economy, spent(done, promise.seat)
    faction = economy.factions[promise.seat]
    return {
        name
        for name in faction.goals
        if not (economy.outlawed and "Slaves" in economy.catalogue.goals[name].needs)
        for good in economy.catalogue.goals[name].needs
        if good in paid and faction.stores[good] < economy.tracks[good].hunger
    }


def payments(left_short):
    """`left_short(promise)` names the goals that a payment harms."""

    def pays(promise, amounts):
        done = outcome(promise)
        assert spent(done, promise.seat) == bundle(amounts, promise.view.mine.stores)
        assert "Leaves" in promise.text or not left_short(promise)

    def warns(promise, goal, number):
        short = left_short(promise)
        assert short == {goal} if goal else len(short) == number

    return (
        Claim(rf"^{AMOUNTS}(?=$|\. Leaves|\. Cancels)", pays),
        Claim(r"Leaves (?:your ([\w ]+) goal|(\d+) goals) short", warns),
    )

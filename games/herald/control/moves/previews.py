"""The odds of a roll, and what a card or the upkeep will do, in words."""

from games.core.scores import gained
from games.core.seats import who
from games.core.words import clipped, listed, percent
from games.herald.control.pieces import Attempt
from games.herald.control.rules.rounds import settle_round
from games.herald.control.view import View, copy_of
from games.herald.printed.data import DICE, FREE_GOALS
from games.herald.printed.pieces import Effect
from games.herald.printed.rules.dice import odds
from games.herald.printed.rules.rounds import battle_due
from games.herald.printed.words import amounts

_LIKELY_TYCHE = range(3)
_LONGEST_HARVEST = 130


def of_roll(view: View, tyche: int, *, opposed: bool, defending: bool = False) -> str:
    """The other side's Tyche is secret, so the likely amounts are all shown."""
    mutual = view.mutual_thirteen
    if not opposed:
        return f"{DICE + tyche} dice: {percent(odds(tyche, None, mutual=mutual), 1)} to succeed"

    def against(theirs: int) -> str:
        stopped, won = 1 - odds(theirs, tyche, mutual=mutual), odds(tyche, theirs, mutual=mutual)
        return f"{percent(stopped if defending else won, 1)} against {theirs}"

    aim = "stop it" if defending else "succeed"
    return f"{DICE + tyche} dice {aim} {listed(map(against, _LIKELY_TYCHE))} Tyche"


def of_effect(attempt: Attempt, effect: Effect) -> str:
    sides = (attempt.seat, effect.player), (attempt.target, effect.target)
    changes = [
        f"{who(seat)} {item} {gained(n)}"
        for seat, bundle in sides
        for item, n in bundle.items()
        if n and seat is not None
    ]
    changes += [f"Stasis {gained(effect.stasis)}"] if effect.stasis else []
    return ", ".join(changes) or "It changes nothing"


def of_upkeep(view: View) -> str:
    """The upkeep's own sums, done on a copy."""
    if not view.round:
        start = f"Each faction takes its income and {FREE_GOALS} goals. No more can be uploaded."
        return f"{start}\n{_of_harvests(view)}"
    economy = copy_of(view.secrets.economy)
    _, stasis = settle_round(economy)
    incomes = (
        f"{who(old.seat)} {old.income} → {new.income}"
        for old, new in zip(view.factions, economy.factions, strict=True)
    )
    falls = [
        f"{good} {view.tracks[good].hunger} → {track.hunger}"
        for good, track in economy.tracks.items()
        if track.hunger != view.tracks[good].hunger
    ]
    battle = " A Stasis battle follows." if battle_due(economy.stasis) else ""
    lines = (
        f"Income: {', '.join(incomes)}.",
        stasis.tell() + battle,
        f"Hunger falls: {', '.join(falls) or 'nowhere'}. Every track turns Hungry.",
        f"Goals in hand expire. Each faction takes its new income and {FREE_GOALS} goals.",
        _of_harvests(view),
    )
    return "\n".join(lines)


def _of_harvests(view: View) -> str:
    """Those that are alike are told together, and one too long for the panel is cut short."""
    reapers: dict[str, list[str]] = {}
    for seat, harvest in sorted(view.harvests.items()):
        reapers.setdefault(clipped(amounts(harvest), _LONGEST_HARVEST), []).append(who(seat))
    each = "; ".join(f"{listed(seats)} {harvest}" for harvest, seats in reapers.items())
    return f"Harvests: {each or 'none is set'}."

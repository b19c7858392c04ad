"""The odds of a roll and what the upkeep will do, in words."""

from games.core.seats import who
from games.core.words import listed, percent
from games.herald.control.rules.rounds import settle_round
from games.herald.control.view import View, copy_of
from games.herald.printed.data import DICE, FREE_GOALS
from games.herald.printed.rules.dice import odds
from games.herald.printed.rules.rounds import battle_due

_LIKELY_TYCHE = range(3)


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


def of_upkeep(view: View) -> str:
    """The upkeep's own sums, done on a copy."""
    if not view.round:
        return f"Each faction takes its income and {FREE_GOALS} goals. No more can be uploaded."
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
    lines = (
        f"Income: {', '.join(incomes)}.",
        stasis.tell() + " A Stasis battle follows." * battle_due(economy.stasis),
        f"Hunger falls: {', '.join(falls) or 'nowhere'}. Every track turns Hungry.",
        f"Goals in hand expire. Each faction takes its new income and {FREE_GOALS} goals.",
    )
    return "\n".join(lines)

"""The sums, in words: a hand, the odds of a roll, and what the upkeep will do."""

from textwrap import shorten

from games.core.seats import who
from games.core.words import counted, listed, percent, tallied
from games.herald.control.rounds import reckon
from games.herald.control.view import View, copy_of
from games.herald.printed.data import DICE, FREE_GOALS
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.rules.dice import odds
from games.herald.printed.rules.rounds import battle_due
from games.herald.printed.state import Faction
from games.herald.printed.words import amounts, card_text

_LIKELY_TYCHE = range(3)
_LINE = 230


def hand(view: View) -> str:
    """No rival's move changes a faction's, since a change sends each of its people a message."""
    if view.control:
        plans, cards = counted(len(view.plans), "plan"), len(view.desk.successes)
        return f"On your desk: {plans} to rule on, and {cards} to carry out."
    return of_faction(view, view.faction) if view.faction else ""


def of_faction(view: View, faction: Faction) -> str:
    held = (view.catalogue.goals[name] for name in faction.goals)
    goals = (f"{goal.name} ({goal.text})" if goal.text else goal.name for goal in held)
    lines = (
        f"Stores: {amounts({key: n for key, n in faction.stores.items() if n})}",
        f"Goals: {tallied(goals)}",
        f"Cards: {tallied(faction.hand)}",
    )
    return "\n".join(shorten(line, _LINE, placeholder=" …") for line in lines)


def of_play(card: Card) -> str:
    roll = "" if card.roll is Roll.AUTOMATIC else f" The roll is {card.roll}."
    return card_text(card) + roll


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
    economy = copy_of(view.desk.economy)
    _, stasis = reckon(economy)
    incomes = (
        f"{who(old.seat)} {old.income} → {new.income}"
        for old, new in zip(view.standings, economy.factions, strict=True)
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

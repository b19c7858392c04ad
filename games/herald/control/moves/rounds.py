"""The questions of the upkeep, the battle's result, opening and closing a round, and the end."""

from games.core.ask import Ask, Choice
from games.core.seats import who
from games.core.words import clipped, listed
from games.herald.control.actions import Action, Close, EndBattle, Finish, Open, Upkeep
from games.herald.control.moves import choices, previews
from games.herald.control.rules import rounds
from games.herald.control.view import View
from games.herald.control.words import in_brief, suggested
from games.herald.printed.data import BATTLE_AT
from games.herald.printed.words import numeral

_PRIZES = range(11)
_LONGEST_LIST = 400


def upkeep(view: View, ask: Ask) -> Action:
    def describe(act: int) -> Choice:
        label = f"{'Stay in' if act == view.act else 'Begin'} Act {numeral(act)}"
        return Choice(str(act), label, aliases=("same" if act == view.act else "next",))

    prompt = "Which Act is the next round in? A new one adds its goals and cards to the decks."
    act = ask.one("act", prompt, rounds.next_acts(view.act), describe, obvious=True)
    ask.confirm(previews.of_upkeep(view), "Do the upkeep")
    return Upkeep(act)


def open_round(view: View, ask: Ask) -> Action:
    if not (merits := view.secrets.merits):
        return Open()
    prompt = f"A new round clears the last one’s record. {_suggestions(view)}"
    return Open(awarded=merits) if _awards(ask, prompt, ends=False) else Open(dropped=merits)


def battle(view: View, ask: Ask) -> Action:
    victors = ask.some("victors", "Who won the Stasis battle?", view.seats, choices.faction)
    arete = ask.one("arete", "Arête for each?", _PRIZES, choices.number) if victors else 0
    stasis = ask.one("stasis", "Where does Stasis stand now?", range(BATTLE_AT), choices.number)
    return EndBattle(victors, arete, stasis)


def close(_view: View, ask: Ask) -> Action:
    ask.review("No more goods can be delivered, nor cards played.", "Close it")
    return Close()


def finish(view: View, ask: Ask) -> Action:
    leaders = listed(f"{who(each.seat)} {each.arete}" for each in view.ranking)
    question, merits = f"End the game? Arête: {leaders}.", view.secrets.merits
    queued = (
        *(success.attempt for success in view.secrets.successes),
        *view.plans.values(),
        *(contest.attempt for contest in view.contests),
    )
    if queued:
        names = clipped(listed(map(in_brief, queued)), _LONGEST_LIST)
        also = f" So does suggested Arête: {suggested(merits)}." if merits else ""
        prompt = f"{question}\nYour queue still waits: {names}.{also} Go back to settle it."
        drop = Choice("drop", "Drop it all and end", worked_out=True, serious=True)
        ask.one("waiting", prompt, [drop], lambda choice: choice)
        return Finish(dropped=merits, abandoned=queued)
    if merits:
        awards = _awards(ask, f"{question}\n{_suggestions(view)}", ends=True)
        return Finish(awarded=merits) if awards else Finish(dropped=merits)
    ask.confirm(f"{question} Award any more first.", "End the game")
    return Finish()


def _suggestions(view: View) -> str:
    merits = view.secrets.merits
    some = " Go back to award only some." if len(merits) > 1 else ""
    return f"{len(merits)} Arête is still suggested: {suggested(merits)}.{some}"


def _awards(ask: Ask, prompt: str, *, ends: bool) -> bool:
    """Whether Control takes every suggestion that is left, or else drops them all."""
    then = "end" if ends else "open"

    def describe(awards: bool) -> Choice:
        verb, serious = "Award" if awards else "Drop", ends or not awards
        return Choice(verb.lower(), f"{verb} it and {then}", worked_out=True, serious=serious)

    return ask.one("waiting", prompt, (True, False), describe)

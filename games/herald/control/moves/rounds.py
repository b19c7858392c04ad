"""The questions of the upkeep, the battle's result, and closing a round or the game."""

from games.core.ask import Ask, Choice
from games.core.seats import who
from games.core.words import listed
from games.herald.control.actions import Action, Close, EndBattle, Finish, Upkeep
from games.herald.control.moves import choices, previews
from games.herald.control.rules import rounds
from games.herald.control.view import View
from games.herald.printed.data import BATTLE_AT
from games.herald.printed.words import numeral

_PRIZES = range(11)


def upkeep(view: View, ask: Ask) -> Action:
    def describe(act: int) -> Choice:
        label = f"{'Stay in' if act == view.act else 'Begin'} Act {numeral(act)}"
        return Choice(str(act), label, aliases=("same" if act == view.act else "next",))

    prompt = "Which Act is the next round in? A new one adds its goals and cards to the decks."
    act = ask.one("act", prompt, rounds.next_acts(view.act), describe, obvious=True)
    ask.confirm(previews.of_upkeep(view), "Do the upkeep")
    return Upkeep(act)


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
    ask.confirm(f"End the game? Arête: {leaders}. Award any more first.", "End the game")
    return Finish()

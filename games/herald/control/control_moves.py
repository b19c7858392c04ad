"""The questions that make Control's moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from games.core.ask import Ask, Choice
from games.core.seats import Seat, quoted, who
from games.core.words import listed
from games.herald.control import actions, choices, grants, plays, previews, rounds
from games.herald.control.announcements import STASIS
from games.herald.control.deliveries import why_not_certifiable
from games.herald.control.events import with_bonus
from games.herald.control.merits import Merit
from games.herald.control.state import Success
from games.herald.control.view import View
from games.herald.printed.data import BATTLE_AT
from games.herald.printed.pieces import Goal
from games.herald.printed.words import numeral

T = TypeVar("T")

_MOST_ITEMS = 8
_PRIZES = range(11)
_RULINGS = {
    actions.Ruling.APPROVE: "Approve",
    actions.Ruling.REJECT: "Reject",
    actions.Ruling.DICE: "To the dice",
}


def why_idle(view: View, verb: str) -> str | None:
    """Why the verb has nothing to work on."""
    desk = view.desk
    match verb:
        case "close":
            return rounds.why_not_close(view)
        case "outlaw":
            return grants.why_not_outlaw(desk.economy)
        case "certify" if not any(_certifiable(view, seat) for seat in view.seats):
            return "No faction holds a goal that Control certifies."
        case "take" if all(_why_bare(view, (seat,)) for seat in view.seats):
            return "No faction has anything to take."
    work, none = {
        "battle": (view.battle, rounds.NO_BATTLE),
        "rule": (view.plans, "No plan is waiting."),
        "proceed": (view.calls, "No roll is waiting."),
        "done": (desk.successes, "There is nothing to carry out."),
        "award": (desk.merits, "The round’s record suggests nothing more."),
    }.get(verb, (True, ""))
    return None if work else none


def _upkeep(view: View, ask: Ask) -> actions.Action:
    def describe(act: int) -> Choice:
        label = f"{'Stay in' if act == view.act else 'Begin'} Act {numeral(act)}"
        return Choice(str(act), label, aliases=("same" if act == view.act else "next",))

    prompt = "Which Act is the next round in? A new one adds its goals and cards to the decks."
    act = ask.one("act", prompt, rounds.next_acts(view.act), describe, obvious=True)
    ask.confirm(previews.of_upkeep(view), "Do the upkeep")
    return actions.Upkeep(act)


def _finish(view: View, ask: Ask) -> actions.Action:
    leaders = listed(f"{who(each.seat)} {each.arete}" for each in view.ranking)
    ask.confirm(f"End the game? Arête: {leaders}. Award any more first.", "End the game")
    return actions.Finish()


def _close(_view: View, ask: Ask) -> actions.Action:
    ask.review("No more goods can be delivered, nor cards played.", "Close it")
    return actions.Close()


def _battle(view: View, ask: Ask) -> actions.Action:
    victors = ask.some("victors", "Who won the Stasis battle?", view.seats, choices.faction)
    arete = ask.one("arete", "Arête for each?", _PRIZES, choices.number) if victors else 0
    stasis = ask.one("stasis", "Where does Stasis stand now?", range(BATTLE_AT), choices.number)
    return actions.EndBattle(victors, arete, stasis)


def _why_bare(view: View, seats: Sequence[Seat]) -> str | None:
    economy = view.desk.economy
    reasons = (grants.why_not_grant(economy, seats, item, -1) for item in grants.items(economy))
    return "There is nothing to take." if all(reasons) else None


def _grant(sign: int, view: View, ask: Ask) -> actions.Action:
    economy, verb = view.desk.economy, "Grant" if sign > 0 else "Take"

    def describe(seats: tuple[Seat, ...]) -> Choice:
        return choices.faction(seats[0]) if len(seats) == 1 else Choice("all", "All factions")

    seats = ask.one(
        "faction",
        "Grant to whom?" if sign > 0 else "Take from whom?",
        [*((seat,) for seat in view.seats), tuple(view.seats)],
        describe,
        lambda seats: _why_bare(view, seats) if sign < 0 else None,
    )

    def why_not(items: Sequence[str], amount: int) -> str | None:
        reasons = (grants.why_not_grant(economy, seats, item, sign * amount) for item in items)
        return next(filter(None, reasons), None)

    items = ask.some(
        "what",
        f"{verb} what? Choose several for the same amount of each.",
        grants.items(economy),
        choices.name,
        lambda item: why_not([item], 1),
        least=1,
        most=_MOST_ITEMS,
    )
    amounts = range(1, grants.MOST + 1)
    amount = ask.one("amount", "How many?", amounts, choices.number, partial(why_not, items))
    return actions.Grant(seats, items, sign * amount)


def _track(view: View, ask: Ask) -> actions.Action:
    track = ask.one("track", "Set which track?", [STASIS, *view.tracks], choices.name)
    level = ask.one("level", "To what?", grants.levels(track), choices.number)
    if track == STASIS:
        return actions.SetTrack(track, level)
    mood = ask.one("mood", "Which side up?", ("Hungry", "Happy"), choices.name)
    return actions.SetTrack(track, level, mood == "Happy")


def _held(view: View, seat: Seat) -> list[Goal]:
    names = dict.fromkeys(view.desk.economy.factions[seat].goals)
    return [view.catalogue.goals[name] for name in names]


def _certifiable(view: View, seat: Seat) -> bool:
    return not all(map(why_not_certifiable, _held(view, seat)))


def _certify(view: View, ask: Ask) -> actions.Action:
    def why_not(seat: Seat) -> str | None:
        return None if _certifiable(view, seat) else "They hold no goal that Control certifies."

    def describe(goal: Goal) -> Choice:
        return Choice(goal.name, goal.name, f"Income +{goal.act}: {goal.text}")

    seat = ask.one("faction", "Whose goal?", view.seats, choices.faction, why_not)
    goal = ask.one("goal", "Which is met?", _held(view, seat), describe, why_not_certifiable)
    return actions.Certify(seat, goal.name)


def _rule(view: View, ask: Ask) -> actions.Action:
    def describe(number: int) -> Choice:
        return Choice(str(number), f"Plan {number}: {who(view.plans[number].seat)}")

    number = ask.one("plan", "Which plan? The oldest is first.", list(view.plans), describe)
    plan = view.plans[number]
    prompt = f"The {who(plan.seat)} propose {quoted(plan.note)}"
    ruling = ask.one("ruling", prompt, list(_RULINGS), lambda r: Choice(r.value, _RULINGS[r]))
    if ruling is not actions.Ruling.DICE:
        return actions.Judge(number, ruling)
    opponent = ask.one(
        "against",
        "Who opposes it? They will read your reason, but not the plan.",
        [None, *view.seats],
        lambda seat: choices.name("Nobody") if seat is None else choices.faction(seat),
        lambda seat: None if seat is None else plays.why_not_rival(view.seats, plan.seat, seat),
    )
    return actions.Judge(number, ruling, opponent)


def _proceed(view: View, ask: Ask) -> actions.Action:
    prompt = "Roll which now? A side that has not answered spends no Tyche."
    return actions.Proceed(ask.one("roll", prompt, view.calls, choices.call).number)


def _one_or_all(
    ask: Ask, name: str, prompt: str, options: tuple[T, ...], describe: Callable[[T], Choice]
) -> tuple[T, ...]:
    def described(some: tuple[T, ...]) -> Choice:
        everything = Choice(f"all {len(some)}", f"All {len(some)}", aliases=("all",))
        return describe(some[0]) if len(some) == 1 else everything

    groups = list(dict.fromkeys([options, *((option,) for option in options)]))
    return ask.one(name, prompt, groups, described)


def _done(view: View, ask: Ask) -> actions.Action:
    def describe(success: Success) -> Choice:
        attempt = success.attempt
        value = f"{attempt.card or attempt.note} {attempt.seat} {attempt.target} {success.alike}"
        text = view.catalogue.card(attempt.card).text if attempt.card else quoted(attempt.note)
        return Choice(value, with_bonus(success), text)

    prompt = "These have succeeded. Carry one out with Grant, Take or Set a track, and tick it off."
    return actions.CarryOut(_one_or_all(ask, "card", prompt, view.desk.successes, describe))


def _award(view: View, ask: Ask) -> actions.Action:
    def describe(merit: Merit) -> Choice:
        label = f"{who(merit.seat)}: {merit.kind}"
        return Choice(f"{merit.kind} {merit.seat}", label, merit.evidence)

    prompt = "The round’s record suggests 1 Arête for each of these. Award which?"
    return actions.Award(_one_or_all(ask, "merit", prompt, view.desk.merits, describe))


QUESTIONS: dict[str, Callable[[View, Ask], actions.Action]] = {
    "upkeep": _upkeep,
    "open": lambda _view, _ask: actions.Open(),
    "close": _close,
    "finish": _finish,
    "battle": _battle,
    "grant": partial(_grant, 1),
    "take": partial(_grant, -1),
    "track": _track,
    "certify": _certify,
    "rule": _rule,
    "proceed": _proceed,
    "done": _done,
    "award": _award,
    "outlaw": lambda _view, _ask: actions.Outlaw(),
}

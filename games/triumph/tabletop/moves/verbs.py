"""The questions that make a move. Whatever is common takes two taps at most."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.core.ask import VERB, Ask, Choice, Pool
from games.core.refusal import Refused
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.triumph.printed.data import HAND_LIMIT, PRIZES
from games.triumph.printed.pieces import Phase, Scenario
from games.triumph.printed.rules.treachery import excess, least_wanted, why_discard_first
from games.triumph.tabletop import actions
from games.triumph.tabletop.actions import Action
from games.triumph.tabletop.data import OBJECTIVES
from games.triumph.tabletop.moves import summaries
from games.triumph.tabletop.moves.choices import ask_unit, for_player
from games.triumph.tabletop.moves.corrections import correct
from games.triumph.tabletop.rules import cards, kills, mustering, phases
from games.triumph.tabletop.view import View


def _next(view: View, ask: Ask) -> Action:
    """The values name the moment, so two people who tap together move the turn on only once."""
    phase = phases.coming(view)
    assert phase
    contact = ' It must be a player within 3", if any is.' * (phase is Phase.COMBAT)
    enemy = ask.one(
        "enemy",
        f"Who is the enemy in the {phase.title} phase?{contact}",
        view.seats,
        lambda seat: Choice(f"seat-{seat}-{view.moment}-{phase.title}", who(seat)),
        lambda seat: phases.why_not_step(view, actions.NextPhase(seat)),
    )
    return actions.NextPhase(enemy)


def _kill(view: View, ask: Ask) -> Action:
    fled = view.phase is Phase.BATTLESHOCK
    prompt = "Which unit has fled to the last model?" if fled else "Which unit is destroyed?"
    unit = ask_unit(view, ask, prompt, partial(kills.why_not_victim, view))
    likely = kills.likely_slayers(view, unit.owner)
    if view.seat is not None and not view.keeps_score:
        likely = [view.seat]
    slayer = ask.one(
        "by",
        "Who hurt it last?",
        likely,
        for_player,
        lambda seat: kills.why_not_kill(view, actions.Kill(unit.number, seat)),
        obvious=True,
        asides=[seat for seat in view.seats if seat not in likely],
    )
    return actions.Kill(unit.number, slayer)


def _laurel(view: View, ask: Ask) -> Action:
    why_not = partial(kills.why_not_for, view)
    return actions.Laurel(
        ask.one("player", "Who has earned it?", view.seats, for_player, why_not, obvious=True)
    )


def _for_card(view: View, name: str) -> Choice:
    card = view.deck[name]
    return Choice(name, name, f"{f'Costs {card.cost}. ' * bool(card.cost)}{card.effect}"[:100])


def _play(view: View, ask: Ask) -> Action:
    card = ask.one(
        "card",
        "Which card? It is shown to everyone.",
        [*view.deck],
        partial(_for_card, view),
        lambda card: cards.why_not_play(view, actions.Play(card)),
    )
    return actions.Play(card)


def _discard(view: View, ask: Ask) -> Action:
    count, describe = excess(view.hand), partial(_for_card, view)
    prompt = f"Discard {counted(count, 'card')}."
    return actions.Discard(ask.some("cards", prompt, view.cards, describe, least=count, most=count))


def _finish(view: View, ask: Ask) -> Action:
    holders: tuple[Seat, ...] = ()
    prizes = ""
    if view.scenario in PRIZES:
        name, prize = PRIZES[view.scenario]
        prompt = f"{name} pays {prize}. Who holds it? On a tie nobody does."
        if view.scenario is Scenario.MIGHT:
            prompt = f"Each territory pays {prize}. Tap a player once for each that they hold."
        anyone, most = Pool(lambda _chosen: view.seats), OBJECTIVES[view.scenario]
        holders = ask.some("holders", prompt, anyone, for_player, most=most)
        prizes = f"{name}: {tallied(map(who, holders)) if holders else 'nobody'}. "
    if view.active is None:
        ask.review(f"{prizes}Nothing can be corrected after the count.", "Count the Paychests")
    else:
        ask.confirm(f"{prizes}End the game now, in round {view.round}?", "End the game")
    return actions.Finish(holders)


def _why_no_kill(view: View) -> str | None:
    if any(not kills.why_not_victim(view, unit) for unit in view.units.values()):
        return None
    return phases.why_no_turn(view) or "No unit on a roster is yours to destroy just now."


def _why_no_card(view: View) -> str | None:
    reasons = [cards.why_not_play(view, actions.Play(card)) for card in view.cards]
    if not reasons:
        return "You hold no card."
    return " ".join(dict.fromkeys(map(str, reasons))) if all(reasons) else None


def _why_no_discard(view: View) -> str | None:
    return cards.why_not_discard(view, actions.Discard(least_wanted(view.hand)))


class _Verb(NamedTuple):
    choice: Choice
    why_not: str | None
    questions: Callable[[View, Ask], Action]


def _verbs(view: View) -> list[_Verb]:
    def at_once(choice: Choice, why_not: str | None, action: Action) -> _Verb:
        return _Verb(choice, why_not, lambda _view, _ask: action)

    start, look = actions.Start(), actions.Look()
    no_step = partial(phases.why_no_step, view)
    coming = (phases.coming(view) or view.phase).title
    kill = "Flight" if view.phase is Phase.BATTLESHOCK else "Kill"
    finish = "Final count" if view.active is None else "End early"
    return [
        at_once(Choice("start", "Start the battle"), mustering.why_not_set_up(view, start), start),
        _Verb(Choice("discard", "Discard"), _why_no_discard(view), _discard),
        at_once(Choice("look", "Look at the hand"), cards.why_not_look(view, look), look),
        _Verb(Choice("next", f"Next: {coming}"), no_step(actions.NextPhase), _next),
        at_once(
            Choice("battleshock", "Next: Battleshock"),
            no_step(actions.Battleshock),
            actions.Battleshock(),
        ),
        at_once(Choice("done", "End turn"), no_step(actions.EndTurn), actions.EndTurn()),
        _Verb(Choice("kill", kill), _why_no_kill(view), _kill),
        _Verb(Choice("play", "Play a card"), _why_no_card(view), _play),
        _Verb(Choice("laurel", "Laurel"), kills.why_no_laurel(view), _laurel),
        _Verb(Choice("correct", "Correct"), mustering.why_not_scorekeeper(view), correct),
        _Verb(Choice("finish", finish), phases.why_no_finish(view), _finish),
    ]


def _prompt(view: View) -> str:
    if not view.round:
        missing = [who(seat) for seat in view.seats if not view.roster(seat)]
        return f"No roster yet from {listed(missing)}." if missing else "Every roster is in."
    if reason := why_discard_first(view.hand):
        return reason
    over = [who(each.seat) for each in view.accounts if each.hand_size > HAND_LIMIT]
    return summaries.allowed(view) + f" {listed(over)} must discard." * bool(over)


def compose(view: View, ask: Ask) -> Action:
    verbs = _verbs(view)
    if all(verb.why_not for verb in verbs):
        raise Refused(
            _why_no_card(view) if view.round else "Bring your army with /tabletop roster."
        )
    verb = ask.one(VERB, _prompt(view), verbs, lambda verb: verb.choice, lambda verb: verb.why_not)
    return verb.questions(view, ask)


def default(view: View) -> Action:
    """The turn goes on against the last enemy. A count made by default awards no prize."""
    if excess(view.hand):
        return actions.Discard(least_wanted(view.hand))
    if view.active is None:
        return actions.Finish(()) if view.round else actions.Start()
    return phases.step(view, view.accounts[view.active].last_enemy)

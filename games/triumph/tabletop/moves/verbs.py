"""The first question of every move. Whatever is common takes a tap or two."""

from functools import partial

from games.core.seats import who
from games.core.verbs import Verb, Verbs
from games.core.words import listed
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.treachery import excess, least_wanted, why_discard_first
from games.triumph.tabletop.actions import (
    Action,
    Battleshock,
    Discard,
    EndTurn,
    Finish,
    Look,
    NextPhase,
    Start,
)
from games.triumph.tabletop.moves import cards, corrections, kills, phases, skipping, summaries
from games.triumph.tabletop.rules.cards import why_not_look
from games.triumph.tabletop.rules.kills import why_no_laurel
from games.triumph.tabletop.rules.mustering import why_not_scorekeeper, why_not_set_up
from games.triumph.tabletop.rules.phases import coming, step, why_no_finish, why_no_step
from games.triumph.tabletop.rules.skipping import why_no_skip
from games.triumph.tabletop.view import View


def default(view: View) -> Action:
    """The turn goes on against the last enemy. A count made by default awards no prize."""
    if excess(view.hand):
        return Discard(least_wanted(view.hand))
    if view.active is None:
        return Finish(()) if view.round else Start()
    last_enemy = view.players[view.active].last_enemy
    return step(view, last_enemy if view.enemy is None else view.enemy)


def _prompt(view: View) -> str:
    if not view.round:
        missing = [who(seat) for seat in view.seats if not view.roster(seat)]
        return f"No roster yet from {listed(missing)}." if missing else "Every roster is in."
    if reason := why_discard_first(view.hand):
        waits = view.active not in (None, view.seat)
        return f"{reason} If the turn ends first, you lose the oldest." if waits else reason
    over = [who(each.seat) for each in view.players if each.hand_size > HAND_LIMIT]
    discards = f" {listed(over)} must discard." if over else ""
    can_skip = view.phase < Phase.COMBAT and not why_no_skip(view)
    skips = " Tap a phase to skip to it." if can_skip else ""
    return summaries.what_is_allowed(view) + discards + skips


def _why_none(view: View) -> str:
    no_play = cards.why_no_play(view) if view.round else None
    return no_play or "Bring your army with Paste a list, /upload or /tabletop roster."


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb(
            "start",
            "Start the battle",
            lambda _view, _ask: Start(),
            lambda view: why_not_set_up(view, Start()),
            for_referee=True,
        ),
        Verb("discard", "Discard", cards.discard, cards.why_no_discard),
        Verb(
            "look",
            "Look at the hand",
            lambda _view, _ask: Look(),
            lambda view: why_not_look(view, Look()),
        ),
        Verb(
            "next",
            lambda view: f"Next: {(coming(view) or view.phase).title}",
            phases.next_phase,
            partial(why_no_step, kind=NextPhase),
            opens=lambda view: view.turn_is_fresh,
            seldom=lambda view: not view.turn_is_fresh,
            for_referee=True,
        ),
        Verb(
            "battleshock",
            "Next: Battleshock",
            lambda _view, _ask: Battleshock(),
            partial(why_no_step, kind=Battleshock),
            seldom=True,
            for_referee=True,
        ),
        Verb(
            "done",
            "End turn",
            lambda _view, _ask: EndTurn(),
            partial(why_no_step, kind=EndTurn),
            seldom=True,
            for_referee=True,
        ),
        Verb(
            "kill",
            lambda view: "Flight" if view.phase is Phase.BATTLESHOCK else "Kill",
            kills.kill,
            kills.why_no_kill,
            for_referee=True,
        ),
        Verb("skip", "Skip", skipping.skip, why_no_skip, opens=True, for_referee=True),
        Verb("enemy", "New enemy", skipping.new_enemy, skipping.why_no_new_enemy, for_referee=True),
        Verb("play", "Play a card", cards.play, cards.why_no_play),
        Verb("laurel", "Laurel", kills.laurel, why_no_laurel, for_referee=True),
        Verb("correct", "Correct", corrections.correct, why_not_scorekeeper, for_referee=True),
        Verb(
            "finish",
            lambda view: "Final count" if view.active is None else "End early",
            phases.finish,
            why_no_finish,
            seldom=lambda view: view.active is not None,
            for_referee=True,
        ),
    ],
    prompt=_prompt,
    why_none=_why_none,
)

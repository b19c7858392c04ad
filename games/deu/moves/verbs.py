"""The kinds of move, when each is allowed, and the default move."""

from collections.abc import Callable
from typing import TypeAlias

from games.core.ask import allowed
from games.core.seats import who
from games.core.verbs import Verb, Verbs
from games.deu import words
from games.deu.actions import (
    Action,
    Block,
    Draw,
    Lose,
    Orders,
    Rally,
    Reserves,
    Respond,
    Scout,
    Tactics,
)
from games.deu.data import COMBAT_TACTICS, HAND_SIZE, UNITS, Card
from games.deu.moves import previews, stakes
from games.deu.moves.drawing import ask_discard, ask_rally, ask_scout
from games.deu.moves.fighting import ask_block, ask_casualties, ask_tactics
from games.deu.moves.orders import ask_attack, ask_support
from games.deu.rules.drawing import why_no_rally, why_no_scouting, why_not_held
from games.deu.rules.fighting import least_from_hand, open_plays
from games.deu.rules.legality import why_not_now
from games.deu.state import LOSING, Phase
from games.deu.view import View

_WhyNot: TypeAlias = Callable[[View], str | None]

_DEFAULTS: dict[Phase, Action] = {
    Phase.DRAW: Draw(),
    Phase.ORDERS: Orders(),
    Phase.RESPONSE: Respond(),
    Phase.BLOCKS: Block(),
    Phase.TACTICS: Tactics(),
}


def default(view: View) -> Action:
    if view.phase in LOSING:
        return Lose(view.me.hand[: least_from_hand(view)])
    return _DEFAULTS[view.phase]


def _prompt(view: View) -> str:
    if view.phase is Phase.RESPONSE:
        return f"{who(view.attacker)} has sent sealed orders. Anything before they are opened?"
    if view.phase is Phase.TACTICS:
        proviso = "" if _why_no_tactics(view) else previews.proviso(view)
        return f"Play any Tactics? As it stands: {previews.toll(view.field)}.{proviso}"
    if view.phase is Phase.DRAW:
        return "Draw up to five cards. You may drop some first."
    return "What are your orders?" if _why_no_attack(view) else "Attack with which units?"


def _in_phase_of(kind: type[Action], why_not: _WhyNot = allowed) -> _WhyNot:
    """A verb is allowed only in the phases of the action that it makes."""
    return lambda view: why_not_now(view, kind) or why_not(view)


def _why_no_discard(view: View) -> str | None:
    return None if view.me.hand else "You have no cards to discard."


def _why_no_attack(view: View) -> str | None:
    held = any(card in UNITS for card in view.me.hand)
    return None if held else "You have no unit to attack with."


def _why_no_tactics(view: View) -> str | None:
    held = any(card in COMBAT_TACTICS for card in view.me.hand)
    return None if held else "You have no Tactics card that can be played in combat."


def _has_only_own_tactics(view: View) -> bool:
    """The plays go behind Play Tactics if any would help the enemy, lest it be tapped in haste."""
    if view.phase is not Phase.TACTICS:
        return False
    plays = open_plays(view, ())
    return not any(stakes.helps_enemy(view.field, play, view.me.seat) for play in plays)


VERBS: Verbs[View, Action] = Verbs(
    [
        Verb(
            "draw",
            lambda view: "Draw" if view.me.hand_size < HAND_SIZE else "Keep hand",
            lambda _view, _ask: Draw(),
            _in_phase_of(Draw),
            preview=previews.of_drawing,
        ),
        Verb(
            "discard",
            "Drop",
            ask_discard,
            _in_phase_of(Draw, _why_no_discard),
            opens=True,
        ),
        Verb(
            "scout",
            "Scout",
            ask_scout,
            _in_phase_of(Scout, why_no_scouting),
            preview="Discard a scout to see the enemy hand or a Draw pile",
        ),
        Verb(
            "attack",
            "Attack",
            ask_attack,
            _in_phase_of(Orders, _why_no_attack),
            opens=True,
        ),
        Verb(
            "attack-and-pass",
            "Attack and pass",
            lambda view, ask: ask_attack(view, ask, passing=True),
            _in_phase_of(Orders, _why_no_attack),
            preview="Less waiting, but no Tactics unless the enemy plays some",
        ),
        Verb(
            "hold",
            "No attack",
            ask_support,
            _in_phase_of(Orders),
            preview=previews.of_holding,
        ),
        Verb(
            "continue",
            "Continue",
            lambda _view, _ask: Respond(),
            _in_phase_of(Respond),
        ),
        Verb(
            "terrain",
            "Difficult Terrain",
            lambda _view, _ask: Respond(difficult_terrain=True),
            _in_phase_of(Respond, lambda view: why_not_held(view, [Card.DIFFICULT_TERRAIN])),
            preview=previews.of_difficult_terrain,
        ),
        Verb(
            "rally",
            "Rally",
            ask_rally,
            _in_phase_of(Rally, why_no_rally),
            preview=words.EFFECTS[Card.RALLY],
        ),
        Verb(
            "reserves",
            "Reserves",
            lambda _view, _ask: Reserves(),
            _in_phase_of(Reserves, lambda view: why_not_held(view, [Card.RESERVES])),
            preview=previews.of_reserves,
        ),
        Verb("block", "Block", ask_block, _in_phase_of(Block)),
        Verb(
            "tactics",
            "Play Tactics",
            ask_tactics,
            _in_phase_of(Tactics, _why_no_tactics),
            opens=_has_only_own_tactics,
        ),
        Verb(
            "pass",
            "Pass",
            lambda _view, _ask: Tactics(),
            _in_phase_of(Tactics),
            preview=previews.of_passing,
        ),
        Verb("casualties", "Casualties", ask_casualties, _in_phase_of(Lose)),
    ],
    prompt=_prompt,
    obvious=lambda view: view.phase is Phase.BLOCKS or view.phase in LOSING,
)

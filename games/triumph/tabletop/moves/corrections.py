"""The questions of a correction. The bot asks for its reason last."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.triumph.printed.data import Token
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Adjust, Correction, LateKill, Revive, SetPhase, StrikeOff
from games.triumph.tabletop.moves.choices import ask_player, ask_unit
from games.triumph.tabletop.rules import corrections, kills, phases
from games.triumph.tabletop.view import View

_AMOUNTS = range(Token.BRASS, 21 * Token.BRASS, Token.BRASS)


def _adjust(sign: int, view: View, ask: Ask) -> Correction:
    def why_not(player: Seat, amount: int = _AMOUNTS[0]) -> str | None:
        return corrections.why_not_adjust(view, Adjust(player, sign * amount))

    player = ask_player(view, ask, "player", "Whose Paychest?", why_not)
    amount = ask.one(
        "amount",
        f"How much? {who(player)} has {view.players[player].paychest}.",
        _AMOUNTS,
        lambda amount: Choice(str(amount), str(amount)),
        partial(why_not, player),
    )
    return Adjust(player, sign * amount)


def _revive(view: View, ask: Ask) -> Correction:
    unit = ask_unit(
        view,
        ask,
        "Which unit still stands?",
        lambda unit: corrections.why_not_revive(view, Revive(unit.number)),
    )
    return Revive(unit.number)


def _late_kill(view: View, ask: Ask) -> Correction:
    unit = ask_unit(view, ask, "Which unit?", lambda u: kills.why_not_alive(view, u.number))
    why_not = partial(kills.why_not_slayer, view, unit)
    return LateKill(unit.number, ask_player(view, ask, "player", "Who destroyed it?", why_not))


def _strike_off(view: View, ask: Ask) -> Correction:
    unit = ask_unit(view, ask, "Which unit?", lambda u: kills.why_not_alive(view, u.number))
    return StrikeOff(unit.number)


def _set_phase(view: View, ask: Ask) -> Correction:
    phase = ask.one("phase", "Which phase is it?", [*Phase], lambda p: Choice(p.title, p.title))
    if phase is Phase.BATTLESHOCK:
        return SetPhase(phase, None)

    def why_not(enemy: Seat) -> str | None:
        return corrections.why_not_set_phase(view, SetPhase(phase, enemy))

    return SetPhase(phase, ask_player(view, ask, "player", "Who is its enemy?", why_not))


def _why_no_coins(view: View) -> str | None:
    return None if any(each.paychest for each in view.players) else "Every Paychest is empty."


def _why_none_destroyed(view: View) -> str | None:
    return None if any(unit.fall for unit in view.units.values()) else "No kill is recorded."


def _why_none_alive(view: View) -> str | None:
    return "No unit is standing." if all(unit.fall for unit in view.units.values()) else None


class _Kind(NamedTuple):
    choice: Choice
    questions: Callable[[View, Ask], Correction]
    why_not: Callable[[View], str | None] = lambda _view: None


_KINDS = (
    _Kind(Choice("give", "Give coins", "From the bank"), partial(_adjust, 1)),
    _Kind(Choice("take", "Take coins", "To the bank"), partial(_adjust, -1), _why_no_coins),
    _Kind(
        Choice(
            "wrong", "Wrong kill", "The unit stands again. Bounty and bonus go back, if unspent"
        ),
        _revive,
        _why_none_destroyed,
    ),
    _Kind(
        Choice("missed", "Missed kill", "From an earlier phase: a bounty, but no bonus"),
        _late_kill,
        _why_none_alive,
    ),
    _Kind(
        Choice("strike", "Strike off a unit", "It leaves its roster, and nobody is paid"),
        _strike_off,
        _why_none_alive,
    ),
    _Kind(
        Choice("phase", "Phase or enemy", "Within this turn, with no new rolls"),
        _set_phase,
        phases.why_no_turn,
    ),
)


def correct(view: View, ask: Ask) -> Correction:
    kind = ask.one(
        "what",
        "What needs correcting?",
        _KINDS,
        lambda each: each.choice,
        lambda each: each.why_not(view),
    )
    return kind.questions(view, ask)

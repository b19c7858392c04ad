"""Why one play is better than another, as facts that can be checked on the board.

`yours` and `other` are the mover's views after the two plays, and before any draw.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import prod
from typing import NamedTuple, TypeAlias

from msgspec import structs

from games.core.seats import Seat, who
from games.core.words import listed
from games.phalanx.actions import Advance, Move
from games.phalanx.computers.forced_wins import Turn, wins_in_one, wins_in_two
from games.phalanx.computers.threats import reaching, rivals_cards, rivals_odds
from games.phalanx.data import CITY_STATES, OBSTACLE, Card, Square
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.manoeuvres import after, captured, manoeuvres
from games.phalanx.view import View
from games.phalanx.words import span

Attack: TypeAlias = Move | Advance

POSSIBLE, LIKELY = 0.05, 0.35
"""How likely the rival must be to hold the card for a win, and for a capture, to be a reason."""
MISSED_ATTACK = "a missed attack"
"""The topic of missed wins and missed threats. A chance of either often lasts several turns."""


class Reason(NamedTuple):
    words: str
    topic: str


def forced_win(played: View, draw: Card | None) -> str:
    hand = (*played.hand, draw) if draw else played.hand
    threats = [*map(_way, wins_in_one(played.field, played.me, hand, played.beaten_at))]
    drawing = f", with {draw} drawn," if draw else ""
    return (
        f"After the better move{drawing} you win next turn, whatever {who(rival(played.me))} "
        f"plays. You threaten {listed(threats[:3])}."
    )


def differences(before: View, yours: View, other: View) -> list[Reason]:
    """The gravest ways in which the play that was made is worse than the other."""
    if not _rivals_wins(other) and (
        defeat := _open_to_a_win(yours) or _open_to_a_forced_win(yours, other)
    ):
        return [Reason(defeat, "the rival’s win")]
    taken, taken_otherwise = (captured(before.field, p.field, before.me) for p in (yours, other))
    if len(taken) > len(taken_otherwise):  # A unit that is then lost has only been traded.
        return []
    missed = _missed_capture(other, taken_otherwise) if len(taken_otherwise) > len(taken) else None
    found = [*filter(None, [missed, _open_to_capture(yours, other)])]
    return found or [*filter(None, [_missed_threats(yours, other)])]


def _open_to_a_win(yours: View) -> str | None:
    wins = _rivals_wins(yours)
    if _chance_of_any(yours, wins) < POSSIBLE:
        return None
    attack = _likeliest(yours, wins)
    return (
        f"Your move lets {who(rival(yours.me))} win by {_way(attack)}{_holding(yours, attack)}. "
        "The better move leaves them no such win."
    )


def _open_to_a_forced_win(yours: View, other: View) -> str | None:
    """With the rival's known cards, a face-up draw, and one other card at most."""
    odds = rivals_odds(yours)
    for card in (None, *sorted(odds, key=odds.__getitem__, reverse=True)):
        if card and not POSSIBLE <= odds[card] < 1:
            continue
        forced = _rivals_win_in_two(yours, card)
        if forced and isinstance(forced.play, Attack) and not _rivals_win_in_two(other, card):
            holding = f", if they hold {card}," if card else ""
            draw = f" and draw {forced.draw}" if forced.draw else ""
            return (
                f"Your move lets {who(rival(yours.me))}{holding} answer by {_way(forced.play)}"
                f"{draw}. No card that you kept could then stop them from winning. "
                "The better move prevents that."
            )
    return None


def _rivals_win_in_two(played: View, card: Card | None) -> Turn | None:
    seat = rival(played.me)
    hand = (*played.shown[seat], card) if card else played.shown[seat]
    theirs = structs.replace(played, seat=seat, waiting=(seat,), hand=hand, drawing=False)
    return next(wins_in_two(theirs, played.hand), None)


def _missed_capture(other: View, taken: Sequence[Square]) -> Reason | None:
    def answers(captures: Mapping[Attack, Sequence[Square]]) -> list[Attack]:
        return [attack for attack, lost in captures.items() if {*lost} & {*taken}]

    enemy = who(rival(other.me))
    if not answers(_rivals_captures(other)):
        safety = f"{enemy} has no way to capture back"
    elif not answers(_free_captures(other)):
        safety = f"if {enemy} captures back, so can you"
    elif _chance_of_any(other, answers(_free_captures(other))) < 0.5:
        safety = f"{enemy} probably lacks the card to capture back"
    else:
        return None
    words = f"The better move captures on {listed(taken)}, and {safety}."
    return Reason(words, f"a capture on {taken[0]}")


def _open_to_capture(yours: View, other: View) -> Reason | None:
    """A unit that can be captured for nothing, if the better move runs much less risk of that."""
    now, otherwise = _free_captures(yours), _free_captures(other)
    new = [attack for attack, lost in now.items() if lost not in otherwise.values()]
    if not new or _chance_of_any(yours, now) - _chance_of_any(other, otherwise) < LIKELY:
        return None
    attack = _likeliest(yours, new)
    lost = listed(now[attack])
    how = f"{attack.card} from {attack.unit}" if isinstance(attack, Move) else _way(attack)
    return Reason(
        f"Your move lets {who(rival(yours.me))} capture on {lost} by {how}"
        f"{_holding(yours, attack)}, and no card that you kept can capture back. "
        "The better move avoids that.",
        f"the loss of {lost}",
    )


def _missed_threats(yours: View, other: View) -> Reason | None:
    targets, targets_otherwise = _targets(yours), _targets(other)
    if len(targets_otherwise) < 2 or len(targets) >= len(targets_otherwise):
        return None
    words = f"After the better move, the cards that you keep attack {listed(targets_otherwise)}"
    return Reason(f"{words} at once.", MISSED_ATTACK)


def _targets(played: View) -> list[str]:
    field, seat = played.field, played.me
    units = {unit for lost in _captures(field, seat, played.hand).values() for unit in lost}
    attacks_home = reaching(field, seat, CITY_STATES[rival(seat)]).intersection(played.hand)
    return [*sorted(units), *(["the city-state"] if attacks_home else [])]


def _rivals_wins(played: View) -> list[Attack]:
    return [*wins_in_one(played.field, rival(played.me), rivals_cards(played), played.beaten_at)]


def _rivals_captures(played: View) -> dict[Attack, Sequence[Square]]:
    return _captures(played.field, rival(played.me), rivals_cards(played))


def _free_captures(played: View) -> dict[Attack, Sequence[Square]]:
    """The rival's captures after which the hand cannot capture on the same square."""

    def is_avenged(attack: Attack, lost: Sequence[Square]) -> bool:
        then = after(played.field, rival(played.me), attack)
        return any({*back} & {*lost} for back in _captures(then, played.me, played.hand).values())

    return {a: lost for a, lost in _rivals_captures(played).items() if not is_avenged(a, lost)}


def _captures(field: Field, seat: Seat, cards: Iterable[Card]) -> dict[Attack, Sequence[Square]]:
    plays = manoeuvres(field, seat, (card for card in cards if card != OBSTACLE))
    return {
        play: lost
        for play in plays
        if isinstance(play, Attack) and (lost := captured(field, after(field, seat, play), seat))
    }


def _chance_of_any(played: View, attacks: Iterable[Attack]) -> float:
    """Roughly how likely the rival is to be able to make one of them."""
    odds = rivals_odds(played)
    cards = dict.fromkeys(attack.card if isinstance(attack, Move) else None for attack in attacks)
    return 1 - prod(1 - odds[card] if card else 0 for card in cards)


def _likeliest(played: View, attacks: Sequence[Attack]) -> Attack:
    return max(attacks, key=lambda attack: _chance_of_any(played, [attack]))


def _way(attack: Attack) -> str:
    if isinstance(attack, Advance):
        return f"advancing {span(attack.units)}"
    return f"{attack.card} from {attack.unit} to {attack.to}"


def _holding(played: View, attack: Attack) -> str:
    if isinstance(attack, Advance):
        return ""
    is_known = attack.card in played.shown[rival(played.me)]
    return " (you saw them take that card)" if is_known else " (if they hold that card)"

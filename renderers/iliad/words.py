"""The position in words, with placeholders for names."""

from games.core.seats import Seat, who
from games.core.words import listed, signed, tallied
from games.iliad.cards import Oracle
from games.iliad.pieces import Phalanx
from games.iliad.state import LastMove
from games.iliad.view import Camp, View, headline


def leader(view: View) -> Seat | None:
    """Whose army has strictly the most points, if anyone's has."""
    first, second, *_ = sorted(view.camps, key=lambda camp: camp.army_points, reverse=True)
    return first.seat if first.army_points > second.army_points else None


def _victors(view: View) -> str:
    return (
        f"{listed(map(who, view.winners))} {'wins' if len(view.winners) == 1 else 'share the win'}"
    )


def deed(move: LastMove) -> str:
    """The last move, to follow its maker's name."""
    if move.rival is not None:
        return f"destroyed {move.destroyed} with {move.card}"
    if move.verb == "deploy":
        return f"deployed {move.card}" if move.card else "hid a card in a Trojan Horse"
    return "passed" if move.verb == "pass" else "took a Victory card"


def position(view: View) -> str:
    if view.winners:
        ranked = sorted(view.camps, key=lambda camp: -camp.score)
        results = [
            f"{who(c.seat)} scores {signed(c.score)}: {tallied(_holdings(c))}." for c in ranked
        ]
        return "\n".join([f"{_victors(view)}. {headline(view)}.", *results])
    lines = [f"{headline(view)}. {_turn(view)}.", f"On offer: {tallied(view.on_offer)}."]
    lines += [_camp(view, camp) for camp in view.camps]
    if move := view.last_move:
        against = "" if move.rival is None else f", against {who(move.rival)}"
        lines.append(f"Last: {who(move.seat)} {deed(move)}{against}.")
    if view.heroes:
        lines.append(f"Heroes left: {listed(view.heroes)}.")
    lines += [f"{who(c.seat)} has {tallied(held)}." for c in view.camps if (held := _holdings(c))]
    return "\n".join([*lines, f"{view.target} points win."])


def _turn(view: View) -> str:
    if view.pickers:
        return f"To pick: {', then '.join(map(who, view.pickers))}"
    return f"{listed(map(who, view.waiting))} to play"


def _camp(view: View, camp: Camp) -> str:
    facts = [
        "leads" if camp.seat == leader(view) else "",
        "passed" if camp.passed else "",
        f"Hero {camp.hero}" if camp.hero else "",
        f"score {signed(camp.score)}",
        f"{camp.hand_size} in hand",
    ]
    pieces = [f"Hoplites {p}" if isinstance(p, Phalanx) else p for p in camp.army.pieces]
    army = f"army {camp.army_points}: {tallied(pieces)}" if pieces else f"army {camp.army_points}"
    return f"{who(camp.seat)} ({', '.join(filter(None, facts))}), {army}."


def _holdings(camp: Camp) -> list[object]:
    return [*camp.won, *camp.patrons, *(Oracle(penalty=penalty) for penalty in camp.penalties)]

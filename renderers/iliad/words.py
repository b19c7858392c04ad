"""The position in words, with placeholders for names."""

from games.core.seats import Seat, who
from games.core.words import listed, signed, tallied, winning
from games.iliad.data import Oracle
from games.iliad.moves.summaries import headline
from games.iliad.pieces import Phalanx
from games.iliad.rules.awards import is_too_soon
from games.iliad.state import LastMove
from games.iliad.view import PlayerView, View


def leader(view: View) -> Seat | None:
    """Whose army has strictly the most points, if anyone's has."""
    first, second, *_ = sorted(view.players, key=lambda player: player.army_points, reverse=True)
    return first.seat if first.army_points > second.army_points else None


def last_move(move: LastMove) -> str:
    """The last move, to follow its maker's name."""
    if move.rival is not None:
        return f"destroyed {move.destroyed} with {move.card}"
    if move.verb == "deploy":
        return f"deployed {move.card}" if move.card else "hid a card in a Trojan Horse"
    return "passed" if move.verb == "pass" else "took a Victory card"


def position(view: View) -> str:
    if view.winners:
        ranked = sorted(view.players, key=lambda player: -player.score)
        results = [
            f"{who(p.seat)} scores {signed(p.score)}: {tallied(_holdings(p))}." for p in ranked
        ]
        return "\n".join([f"{winning(view.winners)}. {headline(view)}.", *results])
    lines = [f"{headline(view)}.{_turn(view)}", f"On offer: {tallied(view.on_offer)}."]
    lines += [_player(view, player) for player in view.players]
    if move := view.last_move:
        against = "" if move.rival is None else f", against {who(move.rival)}"
        lines.append(f"Last: {who(move.seat)} {last_move(move)}{against}.")
    if view.heroes:
        lines.append(f"Heroes left: {listed(view.heroes)}.")
    lines += [f"{who(p.seat)} has {tallied(held)}." for p in view.players if (held := _holdings(p))]
    return "\n".join([*lines, f"{target(view).capitalize()}."])


def target(view: View) -> str:
    """A score wins only when a siege ends, so someone may have enough and not have won."""
    if is_too_soon(view.target, view.siege):
        return "too soon to win"
    if any(player.score >= view.target for player in view.players):
        return f"keep {view.target} to win"
    return f"{view.target} points win"


def _turn(view: View) -> str:
    if view.pickers:
        return f" To pick: {', then '.join(map(who, view.pickers))}."
    return f" {listed(map(who, view.waiting))} to play." if view.waiting else ""


def _player(view: View, player: PlayerView) -> str:
    facts = [
        "leads" if player.seat == leader(view) else "",
        "passed" if player.passed else "",
        f"Hero {player.hero}" if player.hero else "",
        f"score {signed(player.score)}",
        f"{player.hand_size} in hand",
    ]
    pieces = [f"Hoplites {p}" if isinstance(p, Phalanx) else p for p in player.army.pieces]
    army = f"army {player.army_points}"
    if pieces:
        army += f": {tallied(pieces)}"
    return f"{who(player.seat)} ({', '.join(filter(None, facts))}), {army}."


def _holdings(player: PlayerView) -> list[object]:
    lost = [Oracle(penalty=penalty) for penalty in player.penalties]
    return [*player.won, *player.patrons, *lost]

"""The position in words, with placeholders for names."""

from games.core.seats import who
from games.core.words import counted, tallied
from games.deu import actions, words
from games.deu.actions import Action
from games.deu.moves import previews
from games.deu.moves.summaries import headline
from games.deu.pieces import Battle
from games.deu.rules.combat import clashes, effects
from games.deu.state import FIGHTING
from games.deu.view import PlayerView, View


def last_move(action: Action) -> str:
    """The last move, to follow its maker's name."""
    match action:
        case actions.Scout(unit):
            return f"scouted with {unit}"
        case actions.Draw(discards):
            return f"discarded {counted(len(discards), 'card')} and drew" if discards else "drew"
        case actions.Rally(card):
            return f"rallied {card}"
        case actions.Reserves():
            return "played Reserves"
        case actions.Orders():
            return "sent sealed orders"
        case actions.Respond(difficult_terrain):
            return "played Difficult Terrain" if difficult_terrain else "opened the orders"
        case actions.Block(blocks):
            return f"blocked {counted(len(blocks), 'attacker')}" if blocks else "did not block"
        case actions.Tactics(plays):
            return f"played {tallied(play.card for play in plays)}" if plays else "passed"
        case actions.Lose():
            return "took casualties"


def position(view: View, battle: Battle | None) -> str:
    status = [f"{who(seat)} to play." for seat in view.waiting]
    status += [f"{who(seat)} wins." for seat in view.winners]
    lines = [" ".join([f"{headline(view)}.", *status]), *map(_player, view.players)]
    if battle:
        when = "attacks" if view.phase in FIGHTING else "attacked"
        lines.append(f"{who(battle.seat)} {when}: {previews.toll(battle)}.")
        for number, clash in enumerate(clashes(battle), 1):
            lines.append(f"{number}. {words.of_fight(clash, effects(battle, number))}.")
    if move := view.last_move:
        lines.append(f"Last: {who(move.seat)} {last_move(move.action)}.")
    return "\n".join(lines)


def _player(player: PlayerView) -> str:
    encircled = f", encircled by {player.encirclement}" if player.encirclement > 0 else ""
    played = f" Played: {tallied(player.played)}." if player.played else ""
    return (
        f"{who(player.seat)}: {player.surviving} left{encircled}. Hand {player.hand_size}, "
        f"Draw {player.draw_size}, Discard {len(player.discards)}, "
        f"Casualties {len(player.casualties)}.{played}"
    )

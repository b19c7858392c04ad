"""A computer player that follows rules of thumb and looks one move ahead."""

from games.core.chance import Chance
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.data import GODS, PATRON_POINTS, RANK, TROOPS, Card, Victory
from games.iliad.pieces import Army, Horse
from games.iliad.rules.attacking import attackers, attacks, damage, spent
from games.iliad.rules.awards import favourite
from games.iliad.rules.deploying import deployments
from games.iliad.rules.horses import emptied
from games.iliad.view import View

SAFE_LEAD = 12
"""A lead at which cards are better kept for the next siege."""

WORTH_A_TURN = 1.0
"""A move that promises fewer Army Points than this is not worth its card."""


def easy(view: View, chance: Chance) -> Action:
    if view.pickers:
        return best_take(view)
    sparing = _hopeless(view)
    armed = [attacker for attacker in attackers(view) if not (sparing and attacker.from_hand)]
    worth: dict[Action, float] = {
        move: _attack(view, move) for attacker in armed for move in attacks(view, attacker)
    }
    if not sparing:
        worth |= {move: _deployment(view, move) for move in deployments(view)}
    best = max(worth.values(), default=0)
    if best < WORTH_A_TURN or far_ahead(view):
        return Pass()
    return chance.choice([move for move in worth if worth[move] == best])


def best_take(view: View) -> Take:
    return Take(max(view.on_offer, key=lambda card: _victory_worth(view, card)))


def _victory_worth(view: View, card: Victory) -> int:
    """With the god whom it would bring over, unless a later pick changes that."""
    won = [(*player.won, card) if player is view.me else player.won for player in view.players]
    return card.points + sum(
        PATRON_POINTS[god]
        for god, kind in GODS.items()
        if kind is card.kind and god not in view.me.patrons and favourite(won, kind) == view.seat
    )


def _deployment(view: View, move: Deploy) -> float:
    """Points now, and most of what the move does for the troops that are still in hand.

    High Hoplites go first, so that lower ones can follow them.
    """
    before, after = view.me.army, view.me.army.deploying(move.card, move.onto)
    rest = list(view.hand)
    rest.remove(move.card)
    now = emptied(after).points - emptied(before).points
    later = _potential(after, rest) - _potential(before, list(view.hand))
    return now + 0.8 * later + _other_use(view, move.card) + RANK.get(move.card, 0)


def _other_use(view: View, card: Card) -> float:
    """What a card without points of its own is good for."""
    troops = sum(held in TROOPS for held in view.hand)
    army = view.me.army
    match card:
        case Card.BALLISTA if card not in army.pieces:
            elephants = [each for rival in view.rivals for each in rival.army.elephants]
            return max((elephant.points / 4 for elephant in elephants), default=0)
        case Card.HARROW if card not in army.pieces:
            return max((phalanx.points / 3 for phalanx in army.phalanxes), default=0)
        case Card.HORSE if not army.horses:
            return troops
        case _:
            return 0


def _attack(view: View, move: Attack) -> float:
    """Harm counts in full only against the strongest rival."""
    army = view.me.army
    strongest = view.players[move.target.seat].army_points == _to_beat(view)
    cost = army.points - spent(army, move.attacker).points + 3 * move.attacker.from_hand
    return damage(view, move) * (1 if strongest else 0.4) - cost


def _potential(army: Army, hand: list[Card]) -> int:
    """The army's points if every troop in the hand joined it, and none were killed."""
    troops = tuple(card for card in hand if card in TROOPS)
    return emptied(Army((*army.pieces, Horse(troops)))).points


def _to_beat(view: View) -> int:
    return max(rival.army_points for rival in view.rivals)


def far_ahead(view: View) -> bool:
    """Far enough ahead to stop. Passing never wins a Gorgon siege."""
    if view.oracle.gorgon:
        return False
    hero = view.heroes[0] if view.heroes_add else 0
    lead = emptied(view.me.army).points + hero - _to_beat(view)
    hidden = sum(horse.size for rival in view.rivals for horse in rival.army.horses)
    fighting = any(not rival.passed for rival in view.rivals)
    return lead > 6 * hidden + SAFE_LEAD * fighting


def _hopeless(view: View) -> bool:
    """Even the whole hand would win no Victory card, and last place is not at stake."""
    rivals = sorted((rival.army_points for rival in view.rivals), reverse=True)
    reach = _potential(view.me.army, list(view.hand)) + 3 * view.hand.count(Card.CHARIOT)
    if view.oracle.gorgon:
        return reach < rivals[0]
    safe = emptied(view.me.army).points > rivals[-1] or reach < rivals[-1]
    return safe and reach < rivals[len(view.on_offer) - 1]

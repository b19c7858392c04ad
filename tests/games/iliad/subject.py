"""Iliad's secrets are the deck, the hands and the insides of Horses."""

from collections import Counter

from games.iliad.data import ARMY_DECK, ORACLE_DECK, TROOPS, VICTORY_DECK, Patron, in_order
from games.iliad.events import HorsesOpened, Unseated
from games.iliad.pieces import Army, Horse
from tests.games.iliad.claims import CLAIMS
from tests.games.iliad.kit import gorgon, thanatos
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    others = [player for owner, player in enumerate(state.players) if owner != seat]
    unseen = list(state.deck)
    for player in others:
        unseen += player.hand + [card for horse in player.army.horses for card in horse.troops]

    def deal(count, bag):
        return in_order(chance.draw(bag) for _ in range(count))

    troops = [card for card in unseen if card in TROOPS]
    for player in others:
        player.army = Army(
            tuple(
                Horse(tuple(deal(piece.size, troops))) if isinstance(piece, Horse) else piece
                for piece in player.army.pieces
            )
        )
    rest = troops + [card for card in unseen if card not in TROOPS]
    for player in others:
        player.hand = deal(len(player.hand), rest)
    state.deck = in_order(rest)


def check_conserved(state):
    players = state.players
    held = [card for player in players for card in player.hand + player.army.cards]
    assert Counter(state.deck + state.discards + held) == ARMY_DECK

    won = [card for player in players for card in player.won]
    assert Counter(state.victory_deck + state.on_offer + won) == VICTORY_DECK
    assert Counter([*state.oracle_deck, state.oracle]) <= ORACLE_DECK

    heroes = state.heroes + [player.hero for player in players if player.hero]
    assert sorted(heroes) == ([] if state.oracle.gorgon else list(range(1, len(players) + 1)))
    patrons = [patron for player in players for patron in player.patrons]
    assert len(set(patrons)) == len(patrons)


def last_card_at_a_horse():
    siege = thanatos(ajax="catapult", hector="horse(1)", nestor="2", hands={"ajax": ""})
    siege.state.turn = 1
    siege.passes("hector", "nestor")
    return siege.state, 0, ["attack", "catapult-in-army"]


def gorgon_left_to_a_rival(**position):
    siege = gorgon(hector="4", **position)
    siege["ajax"].patrons, siege["nestor"].passed = (Patron.AGAMEMNON,), True
    return siege.state, 0, []


def game_left_to_a_rival():
    return gorgon_left_to_a_rival(won={"hector": "helen city3 city3"})


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(HorsesOpened, Unseated),
    claims=CLAIMS,
    positions_previewed=150,
    rare_steps=(last_card_at_a_horse, gorgon_left_to_a_rival, game_left_to_a_rival),
)

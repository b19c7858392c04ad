"""The rules, as `/rules` shows them."""

from games.core.rulebook import Page, Rulebook, house
from games.tricks.data import HAND_SIZE

_RULES = (
    house("Goal", f"Each player is dealt {HAND_SIZE} cards. Win the most of {HAND_SIZE} tricks."),
    house("A turn", "Play a card or pass. Your card must be of the first suit played, if it can."),
    house("A trick", "The highest card of that suit wins, and its player starts the next trick."),
)

RULEBOOK = Rulebook("Tricks is our own game.", guide=(Page("How to play", _RULES),))
